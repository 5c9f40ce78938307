import type { Spending, Stats, Tally } from '../review/stats.ts'
import { escapeText } from '../text/escape.ts'
import { count, paragraphs, present } from '../text/words.ts'

const COLUMNS: [keyof Tally, string][] = [
  ['raised', 'Raised'],
  ['reproduced', 'Reproduced'],
  ['fixed', 'Fixed'],
  ['dismissed', 'Dismissed'],
  ['mergedOpen', 'Merged while open'],
]

export function statsText(stats: Stats): string {
  return `${paragraphs(overview(stats).join('\n'), ...tablesOf(stats).map(aligned))}\n`
}

/** For a job summary, where GitHub draws the chart. */
export function statsMarkdown(stats: Stats): string {
  const markdown = ([head = [], ...rows]: string[][]): string =>
    [head, head.map((_, index) => (index === 0 ? '---' : '--:')), ...rows]
      .map((cells) => `| ${cells.join(' | ')} |`)
      .join('\n')
  const gap = stats.gap && `⚠️ ${escapeText(stats.gap, 'line')}`
  const lines = overview(stats).map((line) => `- ${line.replaceAll('$', '\\$')}`)
  return `${paragraphs('## deep-review in figures', gap, lines.join('\n'), chart(stats), ...tablesOf(stats).map(markdown))}\n`
}

function overview({ pulls, findings, reviews, answers, perReview, perPull }: Stats): string[] {
  const lead = `Reviewed ${pulls.reviewed} of the last ${count(pulls.read, 'pull request')}`
  if (pulls.reviewed === 0) return [`${lead}. Only reviews that left a summary comment are counted.`]
  const usd = (amount: number): string => `$${amount.toFixed(2)}`
  const total = reviews.costUsd + answers.costUsd
  const each = (what: string, { costUsd, seconds }: Spending): string[] =>
    present([
      costUsd && `${what} cost ${usd(costUsd.median)} at the median, and ${usd(costUsd.max)} at most.`,
      seconds && `${what} took ${seconds.median} s at the median, and ${seconds.max} s at most.`,
    ])
  return present([
    `${lead}, of which ${pulls.merged} merged.`,
    `${count(reviews.count, 'review')} cost ${usd(reviews.costUsd)}.`,
    reviews.unpriced &&
      `That leaves out the cost of ${count(reviews.unpriced, 'review')} by a model with no known price.`,
    answers.count && `${count(answers.count, 'answer')} to comments cost ${usd(answers.costUsd)}.`,
    ...each('One review', perReview),
    ...each('One pull request', perPull),
    findings.fixed && !reviews.unpriced && `Each finding that was fixed cost ${usd(total / findings.fixed)}.`,
  ])
}

function tablesOf({ findings, bySeverity, byLens }: Stats): string[][][] {
  // A lens's name comes from a stored comment.
  const row = ([name, tally]: [string, Tally]): string[] => [
    name.replace(/[^\p{L}\d.+-]+/gu, ' ').slice(0, 40),
    ...COLUMNS.map(([key]) => String(tally[key])),
  ]
  const table = (title: string, tallies: Record<string, Tally>): string[][] => [
    [title, ...COLUMNS.map(([, heading]) => heading)],
    ...Object.entries(tallies).map(row),
  ]
  return findings.raised > 0 ? [table('Severity', { ...bySeverity, all: findings }), table('Lens', byLens)] : []
}

function aligned(rows: string[][]): string {
  const width = (column: number): number =>
    Math.max(column === 0 ? 14 : 0, ...rows.map((row) => row[column]?.length ?? 0))
  return rows
    .map((row) =>
      row.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join('  '),
    )
    .join('\n')
}

function chart({ findings: { raised, fixed, dismissed, mergedOpen } }: Stats): string {
  const rest = raised - fixed - dismissed - mergedOpen
  const slices = Object.entries({
    Fixed: fixed,
    Dismissed: dismissed,
    'Merged while open': mergedOpen,
    'Open, not merged': rest,
  })
  const lines = slices.flatMap(([label, amount]) => (amount > 0 ? [`  "${label}": ${amount}`] : []))
  return raised > 0
    ? ['```mermaid', 'pie showData', '  title What became of the findings', ...lines, '```'].join('\n')
    : ''
}
