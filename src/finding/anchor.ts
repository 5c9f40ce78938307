import type { Side } from '../change/change.ts'
import { type Change, changedFile, type DiffLine, type FileDiff } from '../change/change.ts'
import type { Rewrite } from '../change/edits.ts'
import type { Anchor } from './facts.ts'
import type { Finding } from './finding.ts'
import { type Span, spanOf } from './quote.ts'

/** The lines of a file's diff that lie in `span`, on one side. */
export function diffLinesIn(file: FileDiff, side: Side, span: Span): DiffLine[] {
  return file.hunks.flatMap((hunk) =>
    hunk.lines.filter((line) => {
      const number = side === 'head' ? line.headLine : line.baseLine
      return number !== undefined && number >= span.start && number <= span.end
    }),
  )
}

/** Where an inline comment on a finding belongs: its own lines if the diff shows them, or else the line that caused it. */
export function anchorOf(finding: Finding, change: Change): Anchor | undefined {
  const own = changedFile(change, finding.file)
  const lines = own ? diffLinesIn(own, finding.side ?? 'head', spanOf(finding)) : []
  const line = lines.find(isChanged) ?? lines[0]
  if (own && line) return anchorAt(own, line)

  const cause = finding.causedBy && changedFile(change, finding.causedBy.file)
  const causing = cause && finding.causedBy && changedLineAt(cause, finding.causedBy.line)
  return cause && causing ? anchorAt(cause, causing) : undefined
}

/** An added line with this number or, failing that, a deleted one. */
export function changedLineAt(file: FileDiff, line: number): DiffLine | undefined {
  const span = { start: line, end: line }
  return [...diffLinesIn(file, 'head', span), ...diffLinesIn(file, 'base', span)].find(isChanged)
}

export function isChanged(line: DiffLine): boolean {
  return line.kind !== 'context'
}

/** An anchor that carries a fix as a one-click suggestion. A forge takes one only within a single hunk. */
export function anchorWithFix(file: FileDiff, rewrite: Rewrite): Anchor | undefined {
  const inserts = rewrite.end < rewrite.start
  // A suggestion can only replace, so an insertion takes in the line below it or, at a hunk's end, the one above.
  const choices = inserts
    ? [rewrite.start, rewrite.end].map((line) => ({ start: line, end: line }))
    : [{ start: rewrite.start, end: rewrite.end }]
  for (const span of choices) {
    const hunk = file.hunks.find(
      ({ headStart, headCount }) => span.start >= headStart && span.end < headStart + headCount,
    )
    const last = hunk?.lines.find((line) => line.headLine === span.end)
    if (!last) continue
    const around = span.start === rewrite.start ? [...rewrite.lines, last.text] : [last.text, ...rewrite.lines]
    return { ...anchorAt(file, last), replacement: { startLine: span.start, lines: inserts ? around : rewrite.lines } }
  }
  return undefined
}

function anchorAt(file: FileDiff, line: DiffLine): Anchor {
  const { kind, headLine, baseLine } = line
  const nearLine = kind === 'deleted' ? headLineNear(line, file) : undefined
  return { path: file.path, oldPath: file.oldPath ?? file.path, kind, headLine, baseLine, nearLine }
}

/** The line that follows a deleted one or, at the end of a file, the last that is left. */
function headLineNear(deleted: DiffLine, { hunks }: FileDiff): number | undefined {
  const lines = hunks.find((hunk) => hunk.lines.includes(deleted))?.lines ?? []
  const isAtHead = (line: DiffLine): boolean => line.headLine !== undefined
  return (lines.slice(lines.indexOf(deleted)).find(isAtHead) ?? lines.findLast(isAtHead))?.headLine
}
