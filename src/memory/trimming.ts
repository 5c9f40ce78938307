import { type Finding, isOpen, type Proof } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'

const OUTPUT_LENGTH = 600
const PROSE_LENGTH = 300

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
  const findings = review.findings.map((finding) => {
    if (finding.status === 'dropped') return { ...essentials(finding), proof: undefined }
    const { proof } = finding
    const runs = proof?.runs.map((run) => ({ ...run, output: clipped(run.output, OUTPUT_LENGTH) })) ?? []
    return { ...finding, proof: proof && { ...proof, runs } }
  })
  return { ...review, findings }
}

function withFindingsOnly(review: Review): Review {
  const { version, name, disposition, complete, change, sandbox, build, display, usage, durationMs } = review
  const findings = review.findings
    .filter((finding) => finding.status !== 'dropped')
    .map((finding) => ({ ...finding, anchor: undefined, proof: finding.proof && bareProof(finding.proof) }))
  const emptied = { shortfalls: [], files: [], tasks: [], strengths: [], votes: [], reviewers: [], gaps: [] }
  return {
    version,
    name,
    disposition,
    complete,
    change,
    sandbox,
    build,
    display,
    usage,
    durationMs,
    findings,
    ...emptied,
  }
}

/** The results stay, since they say whether the reproducer ever showed the bug. */
function bareProof(proof: Proof): Proof {
  return { ...proof, fixPatch: undefined, runs: proof.runs.map((run) => ({ ...run, output: '' })) }
}

function withShortProse(review: Review): Review {
  return { ...review, findings: review.findings.map(essentials) }
}

/** The quote stays whole: it is how the next run finds the code again. */
function essentials(finding: Finding): Finding {
  const { title, body, proof } = finding
  return {
    ...finding,
    title: clipped(title, PROSE_LENGTH),
    body: clipped(body, PROSE_LENGTH),
    trigger: undefined,
    suggestion: undefined,
    remarks: [],
    proof: proof && { ...proof, explanation: proof.explanation && clipped(proof.explanation, PROSE_LENGTH) },
  }
}

function withoutMinorFindings(findings: Finding[], count: number): Finding[] {
  const minor = findings.filter((finding) => isOpen(finding) && finding.status !== 'blocking')
  return without(findings, minor.toReversed().slice(0, count))
}

/** Blockers keep theirs longest, and the largest goes first. A blocker without one stays open until it is judged. */
function withoutReproducers(findings: Finding[], count: number): Finding[] {
  const sizes = new Map(findings.map((finding) => [finding, JSON.stringify(finding.proof?.reproducer)?.length ?? 0]))
  const sizeOf = (finding: Finding): number => sizes.get(finding) ?? 0
  const largestFirst = findings.filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a))
  const chosen = new Set(blockersLast(largestFirst).slice(0, count))
  return findings.map((finding) =>
    chosen.has(finding) && finding.proof ? { ...finding, proof: { ...finding.proof, reproducer: undefined } } : finding,
  )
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

/** A run's output says most at its end, and prose at its start. */
function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length / 2)} … ${text.slice(-length / 2)}`
}
