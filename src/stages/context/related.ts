import { estimateTokens } from '../../agent/tokens.ts'
import { type DiffLine, splitLines } from '../../change/change.ts'
import { ancestry, type Block, outline } from './outline.ts'
import { tagged } from './quoting.ts'
import { inTurns, MOST_PER_SYMBOL, type Use, type Uses } from './uses.ts'
import { rowsText, type View } from './view.ts'

type Excerpt = { lines: string[]; owners: (Block | undefined)[]; shown: Set<number>; reasons: Set<string> }
type Read = (path: string) => Promise<string | undefined>

const LINES_BEFORE = 2
const LINES_AFTER = 4
/** A function up to this long is shown whole, since the line that matters can be any of them. */
const SHORT_FUNCTION = 25
const FRAME_TOKENS = 25
/** Reads that are asked for together share one call to git. */
const READ_AHEAD = 24

/** The lines around each use that the views do not show already. Symbols take turns until the tokens are spent. */
export async function relatedCode(views: View[], uses: Uses[], tokens: number, read: Read): Promise<string[]> {
  const excerpts = new Map<string, Excerpt>()
  let left = tokens
  for await (const { use, text } of withTexts(unseen(views, uses), read)) {
    const excerpt = excerpts.get(use.path) ?? excerptOf(text)
    const fresh = linesAround(use, excerpt).filter((index) => !excerpt.shown.has(index))
    left -= FRAME_TOKENS + estimateTokens(linesText(excerpt, fresh))
    if (left < 0) break
    for (const index of fresh) excerpt.shown.add(index)
    excerpt.reasons.add(`${use.relation} of ${use.symbol}`)
    if (excerpt.shown.size > 0) excerpts.set(use.path, excerpt)
  }
  return [...excerpts].map(([path, excerpt]) => {
    const shown = [...excerpt.shown].sort((a, b) => a - b)
    return tagged('related-code', linesText(excerpt, shown), { path, why: [...excerpt.reasons].join(', ') })
  })
}

function unseen(views: View[], uses: Uses[]): Use[] {
  const seen = new Map(
    views.map(({ reading, shown }) => [reading.file.path, new Set(shown.map((row) => reading.rows[row]?.headLine))]),
  )
  const lists = uses.flatMap((kind) => [...seen.keys()].flatMap((path) => kind.get(path) ?? []))
  return inTurns(
    lists.map((list) => list.filter((use) => !seen.get(use.path)?.has(use.line)).slice(0, MOST_PER_SYMBOL)),
  )
}

async function* withTexts(uses: Use[], read: Read): AsyncGenerator<{ use: Use; text?: string }> {
  for (let start = 0; start < uses.length; start += READ_AHEAD) {
    const next = uses.slice(start, start + READ_AHEAD)
    yield* await Promise.all(next.map(async (use) => ({ use, text: await read(use.path) })))
  }
}

function excerptOf(text = ''): Excerpt {
  const lines = splitLines(text)
  return { lines, owners: outline(lines), shown: new Set(), reasons: new Set() }
}

function linesAround(use: Use, { lines, owners }: Excerpt): number[] {
  const at = use.line - 1
  const [first, last] = extentOf(use, owners[at])
  const window = Array.from({ length: last - first + 1 }, (_, offset) => first + offset)
  const headers = ancestry(owners[at]).map((block) => block.start)
  return [...new Set([...headers, ...window])].filter((index) => index >= 0 && index < lines.length)
}

/** Indexes, both included. The lines before a function hold its comment. */
function extentOf({ line, relation }: Use, block: Block | undefined): [number, number] {
  const at = line - 1
  if (relation === 'definition') return [at - LINES_BEFORE, Math.min(block?.end ?? Infinity, at + SHORT_FUNCTION)]
  const whole = relation === 'caller' && block?.kind === 'function' && block.end - block.start < SHORT_FUNCTION
  return whole ? [block.start, block.end] : [at - LINES_BEFORE, at + LINES_AFTER]
}

function linesText({ lines }: Excerpt, indexes: number[]): string {
  const rows = indexes.map((index): DiffLine => ({ kind: 'context', text: lines[index] ?? '', headLine: index + 1 }))
  return rowsText(rows, indexes)
}
