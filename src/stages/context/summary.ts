import { estimateTokens } from '../../agent/tokens.ts'
import { type ChangedFile, changedLines, type DiffLine, type Target } from '../../change/change.ts'
import { powersIn } from '../../change/code.ts'
import type { Repo } from '../../git/port.ts'
import { clip } from './quoting.ts'
import { type Reading, readChanged } from './reading.ts'
import { type View, viewOf } from './view.ts'

/** Of each kind of bulk, this many files show their first lines. */
const SAMPLED_FILES = 3
const SAMPLE_ROWS = 4
/** The largest deleted files show what they declared, within this many tokens in all. */
const OUTLINED_FILES = 30
const OUTLINE_TOKENS = 900
/** How much of a long line is shown. */
const EXCERPT = 160

/**
 * Bulk as a few of its own lines. Every new line that uses a power is among them, however many there are, so that
 * padding buries nothing. Most files get no view, and stand only in the list of changed files.
 */
export async function summaryViews(files: ChangedFile[], target: Target, repo: Repo): Promise<View[]> {
  const deleted = files.filter(({ summary }) => summary === 'outline')
  const largest = deleted.sort((a, b) => changedLines(b).length - changedLines(a).length).slice(0, OUTLINED_FILES)
  const readings = await Promise.all(largest.map((file) => readChanged(file, target, repo)))
  const views = readings.map((reading) => outlineView(reading, OUTLINE_TOKENS / readings.length))

  const sampled = new Map<string, number>()
  for (const file of files.filter(({ summary }) => summary === 'sample' || summary === 'powers')) {
    const rank = sampled.get(file.role) ?? 0
    const rows = excerpts(file, file.summary === 'sample' && rank < SAMPLED_FILES ? SAMPLE_ROWS : 0)
    if (rows.length === 0) continue
    if (file.summary === 'sample') sampled.set(file.role, rank + 1)
    views.push(viewOf({ file, rows, complete: false, units: [] }, [...rows.keys()]))
  }
  return views
}

/** The reading stays whole, so that the callers of all that was deleted are looked for. */
function outlineView(reading: Reading, tokens: number): View {
  const declarations = new Set(reading.units.flatMap(({ headers }) => headers))
  let left = tokens
  const fits = (row: number): boolean => (left -= estimateTokens(`0000- ${reading.rows[row]?.text}\n…\n`)) >= 0
  const rows = declarations.size > 0 ? [...declarations] : [...reading.rows.keys()].slice(0, SAMPLE_ROWS)
  return viewOf(reading, rows.sort((a, b) => a - b).filter(fits))
}

/** The first `sample` changed rows, and the code around each power that the file did not use before. */
function excerpts(file: ChangedFile, sample: number): DiffLine[] {
  const lines = changedLines(file)
  const known = new Set(lines.flatMap(({ kind, text }) => (kind === 'deleted' ? aroundPowers(text) : [])))
  return lines.flatMap((row, index) => {
    const uses = row.kind === 'added' ? aroundPowers(row.text).filter((text) => !known.has(text)) : []
    for (const text of uses) known.add(text)
    return (uses.length === 0 && index < sample ? [excerpt(row.text, 0)] : uses).map((text) => ({ ...row, text }))
  })
}

function aroundPowers(text: string): string[] {
  const starts = powersIn(text).map((at) => (text.length <= EXCERPT ? 0 : Math.max(0, at - EXCERPT / 4)))
  return [...new Set(starts)].map((start) => excerpt(text, start))
}

function excerpt(text: string, start: number): string {
  const piece = clip(text.slice(start).replace(/^[\udc00-\udfff]/, ''), EXCERPT)
  return `${start > 0 ? '… ' : ''}${piece}${start + EXCERPT < text.length ? ' …' : ''}`
}
