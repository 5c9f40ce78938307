import { stripVTControlCharacters } from 'node:util'
import type { z } from 'zod'
import type { Target } from '../change/change.ts'
import type { Result } from '../errors.ts'
import type { Candidate } from '../finding/claim.ts'

/** What another tool says. Items that name no quote get the one at their line; `prose` needs a model to read it. */
export type OutsideReport = {
  items: (Omit<Candidate, 'quote'> & { quote?: string })[]
  prose?: string
  /** Set when the tool itself says that it did only part of its work. */
  gap?: string
}

export type OutsideReviewer = {
  name: string
  review(target: Target, signal: AbortSignal): Promise<Result<OutsideReport>>
}

type Item = OutsideReport['items'][number]

/** A finding as a tool gave it, which may lack a place or a title. */
export type ToolFinding = Omit<Item, 'file' | 'line' | 'title'> & { file?: string; line?: number; title?: string }

const LONGEST_TITLE = 160
const LONGEST_BODY = 4000

/** What names a line becomes an item. The rest is left as prose, for a model to place. */
export function reportOf(findings: ToolFinding[]): OutsideReport {
  const items: Item[] = []
  const unplaced: string[] = []
  for (const said of findings) {
    const body = said.body.trim().slice(0, LONGEST_BODY)
    const title = titleOf(said.title?.trim() || body)
    if (said.file && said.line && said.line > 0) items.push({ ...said, file: said.file, line: said.line, title, body })
    else unplaced.push(`- [${said.severity}] ${said.file ? `${said.file}: ` : ''}${title}\n  ${body}`)
  }
  return unplaced.length > 0 ? { items, prose: unplaced.join('\n') } : { items }
}

function titleOf(text: string): string {
  const [line = ''] = text.split('\n', 1)
  if (line.length > LONGEST_TITLE) return `${line.slice(0, LONGEST_TITLE - 1)}…`
  return line.trim() || 'A finding with no description'
}

/** A linter's message as a title and a body. One that was wrapped from a terminal's output keeps its colour codes. */
export function worded(message: string, rule?: string | null): Pick<ToolFinding, 'title' | 'body'> {
  const title = stripVTControlCharacters(message).trim()
  return { title, body: rule ? `${title}\n\nRule: ${rule}` : title }
}

/** Unlike the error of `JSON.parse`, this never repeats what it could not read. */
export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Throws a sentence that names the first field that is not as `format` has it. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, format: string): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const path = result.error.issues[0]?.path.join('.')
  throw new Error(`Its output is not ${format}${path ? `: ${path} is missing or of the wrong type` : ''}.`)
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).filter((line) => line.trim())
}
