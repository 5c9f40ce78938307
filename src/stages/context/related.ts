import { estimateTokens } from '../../agent/tokens.ts'
import { type DiffLine, splitLines } from '../../change/change.ts'
import { ancestry, type Block, isComment, outline } from './outline.ts'
import { tagged } from './quoting.ts'
import { rowsText, type View } from './view.ts'

/** A place that bears on the change. `line` is an index into the file's lines. */
export type Use = {
  path: string
  line: number
  why: string
  /** The blocks around it, innermost first, where the file was parsed. */
  around?: { kind: Block['kind'] | 'variable'; start: number; end: number }[]
  /** The innermost block is the thing to show. */
  defines?: boolean
  /** It waits until the others have had a few turns. */
  minor?: boolean
}
/** For each symbol of the changed file at `path`, its uses, best first. */
export type Uses = { path: string; uses: Use[] }[]

type Excerpt = { lines: string[]; owners?: (Block | undefined)[]; shown: Set<number>; reasons: Set<string> }
type Read = (path: string) => Promise<string | undefined>

const MOST_PER_SYMBOL = 8
const MINOR_WAITS = 2
const LINES_BEFORE = 3
const LINES_AFTER = 5
/** A function up to this long is shown whole, since the line that matters can be any of them. */
const SHORT_FUNCTION = 25
const LONGEST_DEFINITION = 40
const LONGEST_TYPE = 15
const LONGEST_COMMENT = 8
const FRAME_TOKENS = 25
/** Reads that are asked for together share one call to git. */
const READ_AHEAD = 24

/** The lines around each use that the views do not show already. Symbols take turns until the tokens are spent. */
export async function relatedCode(views: View[], uses: Uses, tokens: number, read: Read): Promise<string[]> {
  const seen = new Map(
    views.map(({ reading, shown }) => [
      reading.file.path,
      new Set(shown.map((row) => (reading.rows[row]?.headLine ?? 0) - 1)),
    ]),
  )
  const excerpts = new Map<string, Excerpt>()
  let left = tokens
  for await (const { use, text } of withTexts(unseen(seen, uses), read)) {
    const excerpt = excerpts.get(use.path) ?? { lines: splitLines(text ?? ''), shown: new Set(), reasons: new Set() }
    const fresh = linesAround(use, excerpt).filter(
      (index) => !excerpt.shown.has(index) && !seen.get(use.path)?.has(index),
    )
    const cost = (fresh.length > 0 ? FRAME_TOKENS : 0) + estimateTokens(`${use.why}${linesText(excerpt, fresh)}`)
    if (left < 4 * FRAME_TOKENS) break
    if (cost > left || (use.minor && fresh.length === 0)) continue
    left -= cost
    for (const index of fresh) excerpt.shown.add(index)
    excerpt.reasons.add(use.why)
    if (excerpt.shown.size > 0) excerpts.set(use.path, excerpt)
  }
  return [...excerpts].map(([path, excerpt]) => {
    const shown = [...excerpt.shown].sort((a, b) => a - b)
    return tagged('related-code', linesText(excerpt, shown), { path, why: [...excerpt.reasons].join(', ') })
  })
}

function unseen(seen: Map<string, Set<number>>, uses: Uses): Use[] {
  const lists = uses
    .filter(({ path }) => seen.has(path))
    .map((symbol) => symbol.uses.filter((use) => !seen.get(use.path)?.has(use.line)).slice(0, MOST_PER_SYMBOL))
  const waiting = lists.map((list) =>
    list[0]?.minor ? [...Array<undefined>(MINOR_WAITS).fill(undefined), ...list] : list,
  )
  const places = inTurns(waiting).filter((use) => use !== undefined)
  return [...new Map(places.map((use) => [`${use.line} ${use.why} ${use.path}`, use])).values()]
}

export function inTurns<T>(lists: T[][]): T[] {
  const placed = lists.flatMap((list) => list.map((item, turn) => ({ item, turn })))
  return placed.sort((a, b) => a.turn - b.turn).map(({ item }) => item)
}

async function* withTexts(uses: Use[], read: Read): AsyncGenerator<{ use: Use; text?: string }> {
  for (let start = 0; start < uses.length; start += READ_AHEAD) {
    const next = uses.slice(start, start + READ_AHEAD)
    yield* await Promise.all(next.map(async (use) => ({ use, text: await read(use.path) })))
  }
}

function linesAround(use: Use, excerpt: Excerpt): number[] {
  const { lines } = excerpt
  if (!use.around) excerpt.owners ??= outline(lines)
  const blocks = use.around ?? ancestry(excerpt.owners?.[use.line])
  const [first, last] = use.defines ? definitionExtent(use.line, blocks[0], lines) : useExtent(use.line, blocks)
  const window = Array.from({ length: last - first + 1 }, (_, offset) => first + offset)
  // A block starts at its decorators, which do not say what it is.
  const headers = blocks.map(
    ({ start }) =>
      start +
      Math.max(
        0,
        lines.slice(start, start + 9).findIndex((it) => !/^\s*[@[]/.test(it)),
      ),
  )
  return [...new Set([...headers, ...window])].filter((index) => index >= 0 && index < lines.length)
}

/** Indexes, both included. The comment above a definition states its contract. */
function definitionExtent(
  start: number,
  block: NonNullable<Use['around']>[number] | undefined,
  lines: string[],
): [number, number] {
  let first = start
  while (start - first < LONGEST_COMMENT && isComment(lines[first - 1] ?? '')) first--
  const length = (block?.end ?? start + LINES_AFTER) - start
  const isCut = block?.kind !== 'function' && length > SHORT_FUNCTION
  return [first, start + Math.min(length, isCut ? LONGEST_TYPE : LONGEST_DEFINITION)]
}

function useExtent(line: number, blocks: NonNullable<Use['around']>): [number, number] {
  const functions = blocks.filter(({ kind }) => kind === 'function')
  const short = functions.findLast(({ start, end }) => end - start < SHORT_FUNCTION && end > start)
  if (short) return [short.start, short.end]
  const { start = 0, end = Infinity } = functions.at(-1) ?? {}
  return [Math.max(start, line - LINES_BEFORE), Math.min(end, line + LINES_AFTER)]
}

function linesText({ lines }: Excerpt, indexes: number[]): string {
  const rows = indexes.map((index): DiffLine => ({ kind: 'context', text: lines[index] ?? '', headLine: index + 1 }))
  return rowsText(rows, indexes)
}
