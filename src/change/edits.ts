import { z } from 'zod'
import type { Result } from '../errors.ts'
import { changedLines, type FileDiff, splitLines } from './change.ts'

export const Edit = z.object({
  file: z.string(),
  find: z.string().describe('Text that stands exactly once in the file. Empty to add a new file'),
  replace: z.string(),
})

export type Edit = z.infer<typeof Edit>

export const TextFile = z.object({ path: z.string(), content: z.string() })

export type TextFile = z.infer<typeof TextFile>

/** Lines `start` to `end` of a file become `lines`. An insertion has `end` one less than `start`. */
export type Rewrite = { start: number; end: number; lines: string[] }

export function applyEdit(text: string, edit: Edit): Result<string> {
  if (text === '' && edit.find === '') return { ok: true, value: edit.replace }
  // A model never sees line endings, so its edit takes those of the file.
  const adapt = (part: string): string => (text.includes('\r\n') ? part.replace(/\r?\n/g, '\r\n') : part)
  const find = adapt(edit.find)
  const at = find === '' ? -1 : text.indexOf(find)
  if (at === -1) return { ok: false, error: `The text to find does not stand in ${edit.file}.` }
  if (text.includes(find, at + 1))
    return { ok: false, error: `The text to find stands more than once in ${edit.file}.` }
  return { ok: true, value: text.slice(0, at) + adapt(edit.replace) + text.slice(at + find.length) }
}

/** The smallest single rewrite that turns one text into the other. */
export function rewriteBetween(before: string, after: string): Rewrite {
  const old = splitLines(before)
  const now = splitLines(after)
  const shortest = Math.min(old.length, now.length)
  let lead = 0
  while (lead < shortest && old[lead] === now[lead]) lead++
  let tail = 0
  while (tail < shortest - lead && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  return { start: lead + 1, end: old.length - tail, lines: now.slice(lead, now.length - tail) }
}

/** Whether a rewrite of the head's text edits the change: its added lines, or a place where it deleted some. */
export function editsChange(rewrite: Rewrite, file: FileDiff): boolean {
  const inserts = rewrite.end < rewrite.start
  const [first, last] = inserts ? [rewrite.end, rewrite.start] : [rewrite.start, rewrite.end]
  const added = changedLines(file).some(({ headLine }) => headLine && headLine >= first && headLine <= last)
  return added || deletionSites(file).some((after) => after >= rewrite.start - 1 && after <= rewrite.end)
}

/** The head lines after which lines were deleted and none took their place. */
function deletionSites(file: FileDiff): number[] {
  return file.hunks.flatMap(({ lines, headStart }) => {
    let after = Math.max(headStart - 1, 0)
    return lines.flatMap((line, index) => {
      after = line.headLine ?? after
      return line.kind === 'deleted' && (lines[index + 1]?.kind ?? 'context') === 'context' ? [after] : []
    })
  })
}
