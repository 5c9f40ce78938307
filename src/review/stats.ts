import { SEVERITIES } from '../finding/claim.ts'
import { type Finding, isOpen } from '../finding/finding.ts'
import type { Review } from './review.ts'

/** What one pull request's comments remember. `spent` has the dollars and milliseconds of each of its reviews. */
export type PullRecord = { merged: boolean; review: Review; spent: [number | null, number][]; answerCosts: number[] }

export type Tally = { raised: number; reproduced: number; fixed: number; dismissed: number; mergedOpen: number }

/** Null where nothing was measured. */
export type Spread = { median: number; max: number } | null
export type Spending = { costUsd: Spread; seconds: Spread }

export type Stats = {
  pulls: { read: number; reviewed: number; merged: number }
  findings: Tally
  bySeverity: Record<string, Tally>
  /** A finding that several lenses raised counts for each. */
  byLens: Record<string, Tally>
  /** `unpriced` reviews used a model with no known price, and are not in `costUsd`. */
  reviews: { count: number; unpriced: number; costUsd: number; medianSeconds: number | null }
  answers: { count: number; costUsd: number }
  /** What one review cost and took, and what one pull request did with all its reviews. Its cost includes answers. */
  perReview: Spending
  perPull: Spending
  gap?: string
}

type Shown = Finding & { merged: boolean }

/** What became of the findings that people were shown. */
export function statsOf(records: PullRecord[], read: number): Stats {
  const shown = records.flatMap(({ review, merged }) =>
    review.findings
      .filter(({ status }) => status !== 'dropped' && (status !== 'nit' || review.display.nits))
      .map((finding) => ({ ...finding, merged })),
  )
  const lenses = [...new Set(shown.flatMap((finding) => finding.lenses))].sort()
  const spent = records.flatMap((record) => record.spent)
  const answerCosts = records.flatMap((record) => record.answerCosts)
  const perReview = spendingOf(spent)
  return {
    pulls: { read, reviewed: records.length, merged: records.filter(({ merged }) => merged).length },
    findings: tally(shown),
    bySeverity: talliesBy(SEVERITIES, (severity) => shown.filter((finding) => finding.severity === severity)),
    byLens: talliesBy(lenses, (lens) => shown.filter((finding) => finding.lenses.includes(lens))),
    reviews: {
      count: spent.length,
      unpriced: spent.filter(([usd]) => usd === null).length,
      costUsd: dollars(spent.map(([usd]) => usd ?? 0)),
      medianSeconds: perReview.seconds?.median ?? null,
    },
    answers: { count: answerCosts.length, costUsd: dollars(answerCosts) },
    perReview,
    perPull: spendingOf(records.filter((record) => record.spent.length > 0).map(totalOf)),
  }
}

function talliesBy(keys: readonly string[], pick: (key: string) => Shown[]): Record<string, Tally> {
  return Object.fromEntries(keys.flatMap((key) => (pick(key).length > 0 ? [[key, tally(pick(key))]] : [])))
}

function tally(findings: Shown[]): Tally {
  const those = (fits: (finding: Shown) => boolean): number => findings.filter(fits).length
  return {
    raised: findings.length,
    reproduced: those(({ proof, doubted }) => proof?.origin !== undefined && !doubted),
    fixed: those(({ status }) => status === 'fixed'),
    dismissed: those(({ status }) => status === 'dismissed'),
    mergedOpen: those((finding) => finding.merged && isOpen(finding)),
  }
}

function dollars(amounts: number[]): number {
  return Number(amounts.reduce((sum, amount) => sum + amount, 0).toFixed(4))
}

function totalOf({ spent, answerCosts }: PullRecord): [number | null, number] {
  const isPriced = spent.every(([usd]) => usd !== null)
  const cost = dollars([...spent.map(([usd]) => usd ?? 0), ...answerCosts])
  return [isPriced ? cost : null, spent.reduce((sum, [, ms]) => sum + ms, 0)]
}

function spendingOf(spent: PullRecord['spent']): Spending {
  const costs = spent.flatMap(([usd]) => usd ?? [])
  const seconds = spent.map(([, ms]) => ms / 1000)
  return { costUsd: spreadOf(costs, 4), seconds: spreadOf(seconds, 0) }
}

function spreadOf(values: number[], digits: number): Spread {
  const sorted = values.toSorted((a, b) => a - b)
  const [low, high, max] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1], sorted.at(-1)]
  if (low === undefined || high === undefined || max === undefined) return null
  return { median: Number(((low + high) / 2).toFixed(digits)), max: Number(max.toFixed(digits)) }
}
