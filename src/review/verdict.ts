import { isSerious } from '../finding/claim.ts'
import { type Dismissal, type Finding, isEstablished, isOpen } from '../finding/finding.ts'
import { priorityOf, ranked } from '../finding/rank.ts'
import type { Disposition, Review } from './review.ts'

const MAX_NOTES = 3

export type Draft = Omit<Review, 'disposition' | 'complete'>

/** Settles each finding's status and rank, and the disposition. Deciding twice changes nothing. */
export function decide(draft: Draft, dismissals: Dismissal[] = []): Review {
  const settled = draft.findings
    .map((finding) => dismiss({ ...finding, status: statusOf(finding) }, dismissals))
    .map((finding) => ({ ...finding, priority: priorityOf(finding, draft.plan?.hotspots ?? []) }))
  const findings = ranked(capNotes(ranked(settled)))
  const complete = draft.shortfalls.length === 0
  const gaps = [...new Set([...draft.shortfalls, ...draft.gaps])]
  const { version, ...rest } = draft
  // The verdict leads the file, for whoever opens it.
  const verdict = { disposition: dispositionOf(draft, findings), complete }
  return Object.assign({ version, ...verdict }, rest, { ...verdict, findings, gaps })
}

export function statusOf(finding: Finding): Finding['status'] {
  if (!isOpen(finding) || finding.status === 'note') return finding.status
  if (finding.secret) return 'blocking'
  if (finding.severity === 'nit') return 'nit'
  const asks = finding.kind === 'question'
  if (!isSerious(finding.severity)) return asks ? 'question' : 'suggestion'
  if (finding.doubted) return 'question'
  if (finding.proof?.status === 'pre-existing') return 'suggestion'
  if (finding.proof?.status === 'reproduced' || isCarriedBlocker(finding)) return 'blocking'
  if (finding.proof?.status === 'not-reproduced') return finding.category === 'security' ? 'question' : 'suggestion'
  return asks ? 'question' : 'blocking'
}

/** A blocker of an earlier review. No model's second thoughts clear it: that takes evidence, or a maintainer. */
export function isCarriedBlocker(finding: Finding): boolean {
  return finding.history !== undefined && finding.status === 'blocking'
}

/** A blocker that an earlier review reproduced, and whose reproducer gives no answer on this head. */
export function hasLapsed({ status, proof }: Finding): boolean {
  return status === 'blocking' && proof?.origin !== undefined && proof.status !== 'reproduced'
}

export function dismiss(finding: Finding, dismissals: Dismissal[]): Finding {
  const dismissal = dismissals.find(({ id }) => id === finding.id)
  if (!dismissal || finding.status === 'dropped') return finding
  return { ...finding, status: 'dismissed', dismissal: { by: dismissal.by, reason: dismissal.reason } }
}

function capNotes(findings: Finding[]): Finding[] {
  const surplus = new Set(findings.filter((finding) => finding.status === 'note').slice(MAX_NOTES))
  return findings.map((finding) =>
    surplus.has(finding) ? { ...finding, status: 'dropped', dropReason: 'low-impact' } : finding,
  )
}

function dispositionOf(draft: Draft, findings: Finding[]): Disposition {
  if (draft.skipped !== undefined) return 'SKIPPED'
  if (findings.some((finding) => finding.status === 'blocking')) return 'REQUEST_CHANGES'
  if (draft.shortfalls.length > 0) return 'INCOMPLETE'
  return findings.some(needsDiscussion) ? 'NEEDS_DISCUSSION' : 'APPROVE'
}

export type FailOn = 'never' | 'reproduced' | 'blocking' | 'discussion'

export function needsDiscussion(finding: Finding): boolean {
  return finding.status === 'question' && isSerious(finding.severity)
}

const TRIPS: Record<FailOn, (finding: Finding) => boolean> = {
  never: () => false,
  reproduced: isEstablished,
  blocking: (finding) => finding.status === 'blocking',
  discussion: (finding) => finding.status === 'blocking' || needsDiscussion(finding),
}

export function exitCode(review: Review, failOn: FailOn): 0 | 1 | 3 {
  if (review.findings.some(TRIPS[failOn])) return 1
  return review.complete || failOn === 'never' ? 0 : 3
}
