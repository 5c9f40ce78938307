import { estimateTokens } from '../../agent/tokens.ts'
import type { DiffLine } from '../../change/change.ts'
import { behind, clip, tagged } from './quoting.ts'
import type { Reading } from './reading.ts'

/** The rows of a changed file that one shard shows. `part` is set when the file is cut over several shards. */
export type View = { reading: Reading; shown: number[]; text: string; tokens: number; part?: string }

const MARKS = { context: ' ', added: '+', deleted: '-' }
const MARGIN = 3
/** Around a change in a function that is too long to show. */
const WIDE_MARGIN = 20
const LONGEST_UNCHANGED_LINE = 500
/** The tags and the marks of skipped lines. */
const FRAME_TOKENS = 80

/** Each change inside its enclosing function. */
export function focusedView(reading: Reading): View {
  const wanted = new Uint8Array(reading.rows.length)
  const want = (from: number, to: number): void => void wanted.fill(1, Math.max(0, from), to + 1)
  for (const unit of reading.units) {
    const margin = unit.symbol && !unit.span ? WIDE_MARGIN : MARGIN
    for (const row of unit.changed) want(row - margin, row + margin)
    for (const row of unit.headers) want(row, row)
    if (unit.span) want(commentAbove(reading.rows, unit.span[0]), unit.span[1])
  }
  const shown = [...wanted.keys()].filter((row) => wanted[row])
  return viewOf(reading, shown)
}

export function wholeView(reading: Reading): View {
  return viewOf(reading, [...reading.rows.keys()])
}

/** A function's comment and decorators state its contract. */
function commentAbove(rows: DiffLine[], start: number): number {
  let first = start
  while (start - first < WIDE_MARGIN && /^\s*(?:\/\/|\/?\*|#|@)/.test(rows[first - 1]?.text ?? '')) first--
  return first
}

/** Cuts a view into parts of at most `limit` tokens, between hunks where it can. Undefined if one line is too long. */
export function cutView(view: View, limit: number): View[] | undefined {
  if (view.tokens <= limit) return [view]
  const room = limit - FRAME_TOKENS
  const cost = (rows: number[]): number => rows.reduce((sum, row) => sum + rowTokens(view.reading, row), 0)
  const pieces = stretches(view.shown).flatMap((rows) => (cost(rows) > room ? rows.map((row) => [row]) : [rows]))
  const parts: number[][] = []
  let used = Infinity
  for (const piece of pieces) {
    const tokens = cost(piece)
    if (tokens > room) return undefined
    if (used + tokens > room) {
      parts.push([])
      used = 0
    }
    for (const row of piece) parts.at(-1)?.push(row)
    used += tokens
  }
  return parts.map((rows, index) => viewOf(view.reading, rows, `${index + 1} of ${parts.length}`))
}

function rowTokens({ rows }: Reading, index: number): number {
  const row = rows[index]
  return row ? estimateTokens(`${rowText(row)}\n…\n`) : 0
}

function stretches(shown: number[]): number[][] {
  const result: number[][] = []
  for (const [index, row] of shown.entries()) {
    if (shown[index - 1] !== row - 1) result.push([])
    result.at(-1)?.push(row)
  }
  return result
}

export function viewOf(reading: Reading, shown: number[], part?: string): View {
  const { file, rows, complete } = reading
  const whole = complete && shown.length === rows.length
  const visible = shown.flatMap((index) => rows[index] ?? [])
  const extent = file.summary ? 'summary' : file.cells ? 'cells, without outputs' : whole ? 'whole' : 'excerpts'
  const attributes = { path: file.path, status: file.status, from: file.oldPath, shown: extent }
  const text = tagged('changed-file', rowsText(visible, shown), { ...attributes, part })
  return { reading, shown, text, tokens: estimateTokens(text), part }
}

/** Numbered rows, with a mark wherever lines were skipped. `positions` says where each row stands in its file. */
export function rowsText(rows: DiffLine[], positions: number[]): string {
  const skips = (index: number): boolean => {
    const [before, line] = [rows[index - 1]?.headLine, rows[index]?.headLine]
    if (before !== undefined && line !== undefined) return line > before + 1
    return index > 0 && positions[index] !== (positions[index - 1] ?? 0) + 1
  }
  return rows.map((row, index) => (skips(index) ? `…\n${rowText(row)}` : rowText(row))).join('\n')
}

function rowText({ kind, text, baseLine, headLine }: DiffLine): string {
  const gutter = `${kind === 'deleted' ? baseLine : headLine}${MARKS[kind]}`
  if (kind !== 'context' || text.length <= LONGEST_UNCHANGED_LINE) return behind(gutter, text)
  return `${behind(gutter, clip(text, LONGEST_UNCHANGED_LINE))}\n… (the line above goes on)`
}
