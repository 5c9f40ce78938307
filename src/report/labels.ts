import { SEVERITIES, type Severity } from '../finding/claim.ts'
import type { Remark } from '../finding/facts.ts'
import type { Finding } from '../finding/finding.ts'
import type { Proof, ProofRun } from '../finding/proof.ts'
import type { Review } from '../review/review.ts'
import { count, listed, present } from '../text/words.ts'

/** What every surface says about how firmly a finding stands. All of it is plain text, not yet escaped. */

type Opening = 'Bug' | 'Secret' | 'Unproven' | 'Potential' | 'Question' | 'Suggestion'

export function openingOf({ status, secret, proof }: Finding): Opening {
  if (status === 'question') return 'Question'
  if (status !== 'blocking') return proof?.status === 'not-reproduced' ? 'Potential' : 'Suggestion'
  if (secret) return 'Secret'
  return proof?.status === 'reproduced' ? 'Bug' : 'Unproven'
}

/** The label, and the few words that qualify it. */
export function proofLabel({ status, secret, proof }: Finding): [label: string, detail: string] | undefined {
  if (secret) return ['Secret', 'found by the scan']
  if (proof?.status === 'reproduced') {
    if (status === 'question') return ['In doubt', 'although its test fails']
    return ['Reproduced', proof.origin === 'regression' ? 'as a regression' : 'in new code']
  }
  if (status === 'blocking' && proof?.origin) return ['Unproven', 'on this commit, but reproduced before']
  if (proof?.status === 'pre-existing') return ['Pre-existing', 'on the base too']
  if (proof?.status === 'not-reproduced') return ['Potential', 'bug, but its test passes']
  if (status !== 'blocking') return undefined
  return ['Unproven', proof?.status === 'inconclusive' ? '(its test was inconclusive)' : '(no test was run)']
}

export function severityText({ severity, claimedSeverity }: Finding, review: Review): string {
  const word = (level: Severity): string => review.display.labels[level] ?? level
  if (!claimedSeverity || claimedSeverity === severity) return word(severity)
  const raised = SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(claimedSeverity)
  return `${word(severity)}, ${raised ? 'raised' : 'lowered'} from ${word(claimedSeverity)}`
}

export function sourceText({ lenses, secret }: Finding, { reviewers, plan }: Review): string {
  if (secret || lenses.length === 0) return ''
  const [first = ''] = lenses
  const isLens = first === 'sweep' || plan?.lenses.includes(first)
  if (lenses.length === 1) return `found by ${isLens ? `the ${first} lens` : first}`
  const outside = lenses.filter((name) => reviewers.some((reviewer) => reviewer.name === name))
  const ours = lenses.filter((name) => !outside.includes(name))
  const panel = ours.length > 0 && `${count(ours.length, 'lens', 'lenses')} (${ours.join(', ')})`
  return `${listed(present([panel, ...outside]))} agree`
}

/** What stands beside a finding's place and proof label. */
export function detailsOf(finding: Finding, review: Review): string[] {
  return present([...standingOf(finding, review), sourceText(finding, review)])
}

/** Its severity, and whether an earlier review had it. */
export function standingOf(finding: Finding, review: Review): string[] {
  const history = finding.history === 'returned' ? 'returned after a fix' : finding.history === 'open' && 'still open'
  return present([severityText(finding, review), history])
}

export function placeText({ file, line, side }: Pick<Finding, 'file' | 'line' | 'side'>): string {
  return `${file}:${line}${side === 'base' ? ' (base)' : ''}`
}

/** Remarks that change how a finding reads. The others are for whoever opens its evidence. */
export function keyRemarks(finding: Finding): Remark[] {
  const regraded = finding.claimedSeverity !== undefined && finding.claimedSeverity !== finding.severity
  return finding.remarks.filter(({ by }) => {
    if (by === 'judge') return regraded || finding.status === 'question' || finding.ruling === 'refuted'
    return by === 'arbiter' || (by === 'prover' && finding.status === 'question')
  })
}

export const SIDES: Record<ProofRun['at'], string> = {
  head: 'on this change',
  base: 'on the base',
  fixed: 'with the fix',
}
const VERBS: Record<ProofRun['result'], string> = { fail: 'fails', pass: 'passes', error: 'gives an error' }

type Outcome = { result: ProofRun['result']; text: string }

/** One entry a side: "fails twice on this change". Runs that disagree are each named. */
export function outcomesOf(proof: Proof): Outcome[] {
  return (['head', 'base', 'fixed'] as const).flatMap((at): Outcome[] => {
    const results = proof.runs.filter((run) => run.at === at).map((run) => run.result)
    const [result] = results
    if (!result) return []
    if (results.some((other) => other !== result)) {
      return [{ result: 'error', text: `${results.map((one) => VERBS[one]).join(', then ')} ${SIDES[at]}` }]
    }
    const times = results.length === 2 ? 'twice' : results.length > 2 && count(results.length, 'time')
    return [{ result, text: present([VERBS[result], times, SIDES[at]]).join(' ') }]
  })
}

export function outcomesText({ proof }: Finding): string {
  return proof ? listed(outcomesOf(proof).map(({ text }) => text)) : ''
}

export function closingText({ closedBy }: Finding): string {
  if (closedBy === 'removal') return 'the faulty code was taken out'
  if (closedBy === 'reproducer') return 'its reproducer now passes'
  return closedBy === 'scan'
    ? 'gone from the files, but revoke it if it was ever pushed'
    : 'confirmed by reading, not by a run'
}
