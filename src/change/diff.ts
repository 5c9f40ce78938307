import { decode } from '../text/encoding.ts'
import type { DiffLine, Hunk } from './change.ts'

/** One file's part of git's output. `header` is its `diff --git` line. */
export type DiffSection = { header: string; binary: boolean; hunks: Hunk[] }

export type HunkRange = Omit<Hunk, 'lines'>

const HUNK_HEADER = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@/
const KINDS: Record<string, DiffLine['kind']> = { ' ': 'context', '+': 'added', '-': 'deleted' }

export function parseHunkHeader(line: string): HunkRange | undefined {
  const match = HUNK_HEADER.exec(line)
  if (!match) return undefined
  const [, baseStart, baseCount = 1, headStart, headCount = 1] = match
  return {
    baseStart: Number(baseStart),
    baseCount: Number(baseCount),
    headStart: Number(headStart),
    headCount: Number(headCount),
  }
}

/** Parses what git itself printed, where every line of content has a prefix and so cannot pass for a header. */
export function parseDiff(output: Buffer): DiffSection[] {
  const sections: DiffSection[] = []
  let append: ((kind: DiffLine['kind'], text: string) => void) | undefined
  for (const line of decode(output).split('\n')) {
    const section = sections.at(-1)
    const kind = KINDS[line.charAt(0)]
    const range = parseHunkHeader(line)
    if (kind) {
      append?.(kind, line.slice(1, line.endsWith('\r') ? -1 : undefined))
    } else if (line.startsWith('diff --git ')) {
      sections.push({ header: line, binary: false, hunks: [] })
      append = undefined
    } else if (section && range) {
      const hunk = { ...range, lines: [] }
      section.hunks.push(hunk)
      append = appender(hunk)
    } else if (section && line.startsWith('Binary files ')) {
      section.binary = true
    }
  }
  return sections
}

function appender(hunk: Hunk): (kind: DiffLine['kind'], text: string) => void {
  let baseLine = hunk.baseStart
  let headLine = hunk.headStart
  return (kind, text) => {
    const line: DiffLine = { kind, text }
    if (kind !== 'added') line.baseLine = baseLine++
    if (kind !== 'deleted') line.headLine = headLine++
    if (line.baseLine === 1 || line.headLine === 1) line.text = text.replace(/^\uFEFF/, '')
    hunk.lines.push(line)
  }
}
