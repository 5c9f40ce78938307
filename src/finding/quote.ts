import type { Citation } from './claim.ts'

/** The first and the last line of a stretch of text, counted from 1. */
export type Span = { start: number; end: number }

const MAX_OCCURRENCES = 10_000

export function withoutSpace(text: string): string {
  return text.replace(/\s+/g, '')
}

/** Every place where `quote` stands in `lines`, white space aside. */
export function findQuote(lines: string[], quote: string): Span[] {
  const needle = withoutSpace(quote)
  if (needle === '') return []
  const packed = lines.map(withoutSpace)
  const haystack = packed.join('')
  let length = 0
  const ends = packed.map((line) => (length += line.length))

  const spans: Span[] = []
  let first = 0
  for (let at = haystack.indexOf(needle); at !== -1 && spans.length < MAX_OCCURRENCES; ) {
    first = lineAt(ends, at, first)
    spans.push({ start: first + 1, end: lineAt(ends, at + needle.length - 1, first) + 1 })
    at = haystack.indexOf(needle, ends[first])
  }
  return spans
}

function lineAt(ends: number[], offset: number, from: number): number {
  let index = from
  while ((ends[index] ?? Infinity) <= offset) index++
  return index
}

export function distance(span: Span, line: number): number {
  return Math.max(span.start - line, line - span.end, 0)
}

/** The lines that a checked citation covers. */
export function spanOf({ line, quote }: { line: number; quote: string }): Span {
  return { start: line, end: line + quote.trim().split('\n').length - 1 }
}

/** Whether two citations quote the same code. A faulty line is no evidence that it was mended, or that it was meant. */
export function sameCode(a: Citation, b: Citation): boolean {
  const sameSide = (a.side ?? 'head') === (b.side ?? 'head')
  return a.file === b.file && sameSide && withoutSpace(a.quote) === withoutSpace(b.quote)
}

/** Whether the lines of one citation lie within those of the other. */
export function onSameLines(first: Citation, second: Citation): boolean {
  const [a, b] = [spanOf(first), spanOf(second)]
  const nested = (a.start <= b.start && a.end >= b.end) || (b.start <= a.start && b.end >= a.end)
  return nested && first.file === second.file && (first.side ?? 'head') === (second.side ?? 'head')
}
