import { type Finding, isOpen } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { clipped } from '../text/words.ts'

const OUTPUT_LENGTH = 600
const PROSE_LENGTH = 300
/** The quote stays whole: it is how the next run finds the code again. */
const PROSE = {
  title: PROSE_LENGTH,
  body: PROSE_LENGTH,
  explanation: PROSE_LENGTH,
  trigger: 0,
  suggestion: 0,
  remark: 0,
}

/**
 * The fullest form of a review that `fits`. Each step gives up what the next run needs least. Only the first two
 * keep `fingerprint`, since only they can show the same verdict again.
 */
export function trimToFit(review: Review, fits: (review: Review) => boolean): Review {
  let trimmed = review
  for (const step of [withShortRecords, withFindingsOnly, withShortProse]) {
    if (fits(trimmed)) return trimmed
    trimmed = step(trimmed)
  }
  for (const cut of [withoutMinorFindings, withoutReproducers, withoutFindings]) {
    if (fits(trimmed)) return trimmed
    trimmed = leastCut(trimmed, cut, fits)
  }
  return trimmed
}

/** Takes something from `count` findings, or from all that have it. */
type Cut = (findings: Finding[], count: number) => Finding[]

function leastCut(review: Review, cut: Cut, fits: (review: Review) => boolean): Review {
  const after = (count: number): Review => ({ ...review, findings: cut(review.findings, count) })
  let [low, high] = [1, review.findings.length]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (fits(after(middle))) high = middle
    else low = middle + 1
  }
  return after(high)
}

function withShortRecords(review: Review): Review {
  const findings = review.findings.map((finding) =>
    finding.status === 'dropped'
      ? shortened(finding, { ...PROSE, output: 0 })
      : shortened(finding, { output: OUTPUT_LENGTH }),
  )
  return { ...review, findings }
}

function withFindingsOnly(review: Review): Review {
  const findings = review.findings
    .filter((finding) => finding.status !== 'dropped')
    .map((finding) => shortened(finding, { output: 0, anchor: 0, fixPatch: 0 }))
  const emptied = { tasks: [], strengths: [], votes: [], reviewers: [], gaps: [] }
  const left = { fingerprint: undefined, plan: undefined, synthesis: undefined, fix: undefined }
  return {
    ...review,
    ...emptied,
    ...left,
    shortfalls: review.shortfalls.slice(0, 3).map((text) => clipped(text, PROSE_LENGTH)),
    findings,
  }
}

/** A finding that is cut must be raised again to be whole, so no file keeps its reading. */
function withShortProse(review: Review): Review {
  const findings = review.findings.map((finding) => ({ ...shortened(finding, PROSE), remarks: [] }))
  return { ...review, files: [], findings }
}

/** Cuts each field that `lengths` names, in a finding and in its facts alike. An object so named is left out. */
function shortened(finding: Finding, lengths: Record<string, number>): Finding {
  const shorten = (key: string, value: unknown): unknown => {
    const length = lengths[key]
    if (length === undefined || typeof value !== 'string') return length === undefined ? value : undefined
    if (length === 0) return ''
    return value.length <= length ? value : `${value.slice(0, length / 2)} … ${value.slice(-length / 2)}`
  }
  return JSON.parse(JSON.stringify(finding, shorten))
}

function withoutMinorFindings(findings: Finding[], count: number): Finding[] {
  const minor = findings.filter((finding) => isOpen(finding) && finding.status !== 'blocking')
  return without(findings, minor.toReversed().slice(0, count))
}

/** Blockers keep theirs longest, and the largest goes first. A blocker without one stays open until a prover settles it. */
function withoutReproducers(findings: Finding[], count: number): Finding[] {
  const sizes = new Map(findings.map((finding) => [finding, JSON.stringify(finding.proof?.reproducer)?.length ?? 0]))
  const sizeOf = (finding: Finding): number => sizes.get(finding) ?? 0
  const largestFirst = findings.filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a))
  const chosen = new Set(blockersLast(largestFirst).slice(0, count))
  return findings.map((finding) => (chosen.has(finding) ? shortened(finding, { reproducer: 0 }) : finding))
}

function withoutFindings(findings: Finding[], count: number): Finding[] {
  return without(findings, blockersLast(findings.toReversed()).slice(0, count))
}

function blockersLast(findings: Finding[]): Finding[] {
  return findings.toSorted((a, b) => Number(a.status === 'blocking') - Number(b.status === 'blocking'))
}

function without(findings: Finding[], unwanted: Finding[]): Finding[] {
  const gone = new Set(unwanted)
  return findings.filter((finding) => !gone.has(finding))
}
