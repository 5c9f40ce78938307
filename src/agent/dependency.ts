import { z } from 'zod'
import { splitLines } from '../change/change.ts'
import type { Result } from '../errors.ts'
import { fit, framed, linesOf, type ReadScope, tidy } from './reading.ts'

export const ReadDependency = z.object({
  path: z.string().min(1).describe('An installed package, or a folder or file in it'),
  find: z.string().optional().describe('Literal text to search for there'),
  startLine: z.int().optional(),
  endLine: z.int().optional(),
})

const LONGEST_ROW = 300
const MOST_ROWS = 100
const MOST_SEARCHED_CHARACTERS = 20_000_000

export function readDependency(input: z.infer<typeof ReadDependency>, scope: ReadScope): Result<string> {
  const { installed } = scope
  const path = installed?.locate(tidy(input.path), '.')
  if (!installed || !path) {
    return { ok: false, error: `${input.path} is no source of a package that is installed in the checkout.` }
  }
  const text = installed.read(path)
  if (text !== undefined && !input.find) return linesOf(text, { ...input, path, where: 'as installed' }, scope)

  const files = text === undefined ? installed.list(path) : [path]
  const rows = input.find ? [] : files
  let left = MOST_SEARCHED_CHARACTERS
  for (const file of input.find ? files : []) {
    if (left < 0 || rows.length > MOST_ROWS) break
    const content = installed.read(file) ?? ''
    left -= content.length
    // Searched as it would be shown, so that a search cannot spell out what is redacted.
    const lines = content.includes(input.find ?? '') ? splitLines(scope.redact(content)) : []
    for (const [index, line] of lines.entries())
      if (line.includes(input.find ?? '')) rows.push(`${file}:${index + 1}\t${line}`)
  }
  const { shown } = fit(rows.slice(0, MOST_ROWS), LONGEST_ROW, scope)
  const notices = [`${input.find ? 'Matching lines' : 'Source files'} in ${path}: ${shown.length}.`]
  if (shown.length < rows.length || left < 0) notices.push('There may be more; narrow the path.')
  return { ok: true, value: framed(notices, input.find ? 'matches' : 'files', shown) }
}
