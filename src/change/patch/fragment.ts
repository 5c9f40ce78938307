import { LIMITS, tooLarge } from '../limits.ts'
import type { FilePatch, PatchHunk } from './series.ts'

/** The files of one side, by name. Names and contents hold bytes, as in a `FilePatch`. */
export type Fragment = Map<string, string>

/** One file through a series of patches. A line that no hunk shows is undefined. */
type Draft = { origin?: string; base: Line[]; head: Line[] }
/** A line that no hunk has changed is one object on both sides, so text learned later appears in both. */
type Line = { text?: string }

/** Blank lines that stand in for what the patch does not show, in all its files together. */
const MAX_FILLER = 4 * LIMITS.lines

/** Rebuilds both sides from a patch alone: its own lines at their own numbers, and blank lines between them. */
export function fragmentsOf(files: FilePatch[]): { base: Fragment; head: Fragment } {
  const reach = files.map(({ hunks }) =>
    hunks.reduce((most, { baseStart, headStart }) => Math.max(most, baseStart, headStart), 0),
  )
  if (reach.reduce((sum, lines) => sum + lines, 0) > MAX_FILLER) throw tooLarge('lines')
  const all: Draft[] = []
  const present = new Map<string, Draft>()
  for (const { from, to, copy, hunks } of files) {
    const source = copy ? undefined : from
    const known = source === undefined ? undefined : present.get(source)
    const draft = known ?? { origin: source, base: [], head: [] }
    if (!known) all.push(draft)
    applyHunks(draft, hunks)
    if (source !== undefined) present.delete(source)
    if (to !== undefined) present.set(to, draft)
  }
  const base: Fragment = new Map()
  for (const draft of all)
    if (draft.origin !== undefined && !base.has(draft.origin)) base.set(draft.origin, textOf(draft.base))
  return { base, head: new Map([...present].map(([name, draft]) => [name, textOf(draft.head)])) }
}

function applyHunks(draft: Draft, hunks: PatchHunk[]): void {
  const next: Line[] = []
  let at = 0
  const takeLine = (): Line => {
    const line = draft.head[at++] ?? {}
    if (at > draft.head.length) draft.base.push(line)
    return line
  }
  for (const { baseStart, baseCount, lines } of hunks) {
    // A hunk with no base lines names the line before it.
    const start = baseCount === 0 ? baseStart : baseStart - 1
    while (at < start) next.push(takeLine())
    for (const written of lines.filter((line) => !line.startsWith('\\'))) {
      const line = written.startsWith('+') ? {} : takeLine()
      line.text ??= written.slice(1)
      if (!written.startsWith('-')) next.push(line)
    }
  }
  draft.head = next.concat(draft.head.slice(at))
}

function textOf(lines: Line[]): string {
  return lines.map(({ text = '' }) => `${text}\n`).join('')
}
