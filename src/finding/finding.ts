import { z } from 'zod'
import { Candidate, isSerious, Severity } from './claim.ts'
import { Anchor, Closer, Dismissal, Fact, Remark, Ruling } from './facts.ts'
import { Proof } from './proof.ts'

/** A finding as `review.json` shows it. Every field but `id` and `facts` is derived from the facts, by `assess`. */
export const Finding = Candidate.omit({ lens: true }).extend({
  /** Names a folder and is typed in comments, so it holds only letters, digits and hyphens. */
  id: z.string().regex(/^[\w-]+$/),
  lenses: z.array(z.string()),
  status: z.enum(['blocking', 'suggestion', 'question', 'note', 'nit', 'dropped', 'fixed', 'dismissed']),
  dropReason: z.enum(['fabricated', 'off-diff', 'false-absence', 'duplicate', 'low-impact', 'refuted']).optional(),
  proof: Proof.optional(),
  remarks: z.array(Remark).default([]),
  /** 0 to 100; orders findings within a rank. */
  priority: z.number().default(0),
  /** As the lens gave it, when a later stage changed it. */
  claimedSeverity: Severity.optional(),
  duplicateOf: z.string().optional(),
  /** The judge's ruling, where it gave one. */
  ruling: Ruling.optional(),
  /** A prover or the arbiter gave a reason to ask a person, which `remarks` holds. */
  doubted: z.boolean().optional(),
  /** Found by the secret scan, not claimed by a model. It trips the gate as a reproduced finding does. */
  secret: z.boolean().optional(),
  /** For a secret that a later commit removed: the commit that still holds it. It does not block. */
  onlyIn: z.string().optional(),
  /** A maintainer asked for it to be put to the proof. */
  requested: z.boolean().optional(),
  /** Set when an earlier review of this change had the finding too. */
  history: z.enum(['open', 'returned', 'fixed']).optional(),
  /** For status `fixed`: what closed it. */
  closedBy: Closer.optional(),
  dismissal: Dismissal.pick({ by: true, reason: true }).optional(),
  anchor: Anchor.optional(),
  /** Empty in a review that release 0.1 stored. */
  facts: z.array(Fact).default([]),
})

export type Finding = z.infer<typeof Finding>

/** Still a matter for the reader: not dropped, fixed or dismissed. */
export function isOpen(finding: Finding): boolean {
  return !['dropped', 'fixed', 'dismissed'].includes(finding.status)
}

/** A blocker that code established, by a run or by the secret scan. */
export function isEstablished(finding: Finding): boolean {
  return finding.status === 'blocking' && (finding.secret === true || finding.proof?.status === 'reproduced')
}

/** A blocker that was reproduced once, and whose reproducer gives no answer on this head. */
export function hasLapsed({ status, proof }: Finding): boolean {
  return status === 'blocking' && proof?.origin !== undefined && proof.status !== 'reproduced'
}

/** A serious finding must be tried, as must a maintainer's claim, and one that was critical before the judge lowered it. */
export function needsProof({
  severity,
  claimedSeverity,
  requested,
}: Pick<Finding, 'severity' | 'claimedSeverity' | 'requested'>): boolean {
  return isSerious(severity) || claimedSeverity === 'critical' || requested === true
}
