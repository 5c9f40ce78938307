import type { Edit } from '../change/edits.ts'
import type { Finding } from '../finding/finding.ts'

/** The reproducer's fix as a diff to read. It has no line numbers, and names a file only where the reader needs it. */
export function fixDiff(finding: Finding): string {
  const edits = finding.proof?.reproducer?.fix ?? []
  const named = edits.length > 1 || edits.some((edit) => edit.file !== finding.file)
  return edits
    .flatMap((edit) => [...(named ? [`@@ ${edit.file} @@`] : []), ...editLines(widened(edit, finding))])
    .join('\n')
}

/** An edit may change a few characters. Where they lie in the quoted code, whole lines read better. */
function widened(edit: Edit, { file, quote, side }: Finding): Edit {
  const parts = quote.split(edit.find)
  if (edit.file !== file || side === 'base' || parts.length !== 2) return edit
  return { file, find: quote, replace: parts.join(edit.replace) }
}

function editLines({ find, replace }: Edit): string[] {
  const [before, after] = [linesOf(find), linesOf(replace)]
  const shorter = Math.min(before.length, after.length)
  let start = 0
  while (start < shorter && before[start] === after[start]) start++
  let end = 0
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++
  return [
    ...before.slice(0, start).map((line) => `  ${line}`),
    ...before.slice(start, before.length - end).map((line) => `- ${line}`),
    ...after.slice(start, after.length - end).map((line) => `+ ${line}`),
    ...before.slice(before.length - end).map((line) => `  ${line}`),
  ]
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/)
}
