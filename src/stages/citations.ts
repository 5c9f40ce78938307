import { posix } from 'node:path'
import type { Side } from '../change/change.ts'
import { type Change, changedFile, revisionOf, splitLines } from '../change/change.ts'
import { cellsOf, scriptOf } from '../change/notebook.ts'
import { diffLinesIn, isChanged } from '../finding/anchor.ts'
import type { Citation } from '../finding/claim.ts'
import { distance, findQuote, type Span } from '../finding/quote.ts'
import type { Repo } from '../git/port.ts'
import { MASK, type Secrets } from '../secrets/secrets.ts'

export type Sources = { change: Change; repo: Repo; secrets: Secrets }

/** Where a quote really stands. `code` is the whole of its first line; `changed` says that the change touches it. */
export type Place = { citation: Citation & { side: Side }; code: string; changed: boolean }

/** Looks for a quote at the cited side, and then at the other. */
export async function locate(citation: Citation, sources: Sources): Promise<Place | undefined> {
  const side = citation.side ?? 'head'
  const other = side === 'head' ? 'base' : 'head'
  return (await locateAt(side, citation, sources)) ?? locateAt(other, citation, sources)
}

/** A citation that git confirms, with its true line and side. */
export async function confirm(citation: Citation | undefined, sources: Sources): Promise<Citation | undefined> {
  return citation && (await locate(citation, sources))?.citation
}

export async function locateAt(side: Side, citation: Citation, sources: Sources): Promise<Place | undefined> {
  const { change, repo, secrets } = sources
  const named = await realPath(citation.file, sources)
  const diff = changedFile(change, named)
  const path = side === 'base' ? (diff?.oldPath ?? named) : (diff?.path ?? named)
  const text = (await repo.read(revisionOf(change.target, side), path)) ?? ''
  const lines = splitLines(text)
  const isTouched = (span: Span): boolean => diff !== undefined && diffLinesIn(diff, side, span).some(isChanged)

  // A model reads, and so quotes, a line with its secrets masked.
  const exact = findIn(path, text, citation.quote)
  const isMasked = exact.length === 0 && citation.quote.includes(MASK)
  const found = isMasked ? findIn(path, secrets.redact(text), secrets.redact(citation.quote)) : exact

  // The same code can stand in several places: the cited one wins, then the nearest in the change, then the nearest.
  const spans = found.sort((a, b) => distance(a, citation.line) - distance(b, citation.line))
  const span = spans.find((each) => distance(each, citation.line) === 0) ?? spans.find(isTouched) ?? spans[0]
  if (!span) return undefined
  return {
    citation: { file: diff?.path ?? named, line: span.start, quote: citation.quote, side },
    code: lines[span.start - 1] ?? '',
    changed: isTouched(span),
  }
}

function findIn(path: string, text: string, quote: string): Span[] {
  return findInCells(path, text, quote) ?? findQuote(splitLines(text), quote)
}

/** A notebook's code is shown, and so quoted, without the escapes of its JSON. */
function findInCells(path: string, text: string, quote: string): Span[] | undefined {
  const script = scriptOf((path.endsWith('.ipynb') && cellsOf(text)) || [])
  const lineOf = (row: number): number => script[row - 1]?.line ?? 1
  const spans = findQuote(
    script.map((row) => row.text),
    quote,
  )
  return spans.length > 0 ? spans.map(({ start, end }) => ({ start: lineOf(start), end: lineOf(end) })) : undefined
}

/** The path that a model means, though it saw a part of it masked. The changed files have the first claim. */
export async function realPath(cited: string, { change, repo, secrets }: Sources): Promise<string> {
  const named = cleanPath(cited)
  if (!named.includes(MASK)) return named
  const fits = (path: string): boolean => secrets.redact(path) === named
  const changed = change.files.flatMap(({ path, oldPath = path }) => [path, oldPath])
  return changed.find(fits) ?? (await repo.list(change.target.head)).find(({ path }) => fits(path))?.path ?? named
}

export function cleanPath(path: string): string {
  return posix.normalize(path).replace(/^\/+/, '')
}

export function notFound({ file, quote }: Citation): string {
  return `The quote ${JSON.stringify(quote.slice(0, 120))} does not stand in ${file}, at head or at base.`
}
