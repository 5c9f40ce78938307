import { z } from 'zod'
import { Candidate, Citation, Reproducer, Severity } from './claim.ts'

export const ProofRun = z.object({
  at: z.enum(['head', 'base', 'fixed']),
  result: z.enum(['fail', 'pass', 'error']),
  output: z.string(),
})

export const Proof = z.object({
  status: z.enum(['reproduced', 'not-reproduced', 'pre-existing', 'inconclusive', 'not-run']),
  origin: z.enum(['regression', 'new-code']).optional(),
  fixVerified: z.boolean(),
  reproducer: Reproducer.optional(),
  runs: z.array(ProofRun),
  /** Why it is not `reproduced`, or why its fix is not verified. Written by code. */
  reason: z.string().optional(),
  /** The prover's own account. */
  explanation: z.string().optional(),
  /** The reproducer's fix as text that `git apply` takes at head. */
  fixPatch: z.string().optional(),
  /** The arbiter has yet to read it. A later review makes up for that. */
  unaudited: z.boolean().optional(),
  /** Where a prover could not settle the claim: a digest of the toolchains and dependencies that it had. */
  triedWith: z.string().optional(),
})

/** A line of the forge's three-line-context diff that can carry an inline comment. */
export const Anchor = z.object({
  path: z.string(),
  oldPath: z.string(),
  kind: z.enum(['added', 'deleted', 'context']),
  headLine: z.int().optional(),
  baseLine: z.int().optional(),
  /** For a deleted line: the line of the head that stands nearest to where it was. */
  nearLine: z.int().optional(),
  /** A verified fix as new text for head lines `startLine` to `headLine`, all in one hunk. No lines deletes them. */
  replacement: z.object({ startLine: z.int(), lines: z.array(z.string()) }).optional(),
})

export const Dismissal = z.object({ id: z.string(), by: z.string(), reason: z.string() })

/** What a stage did to a finding, and why. */
export const Remark = z.object({
  by: z.enum(['ground', 'judge', 'prover', 'arbiter', 'memory']),
  text: z.string(),
  citation: Citation.optional(),
})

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
  ruling: z.enum(['keep', 'question', 'duplicate', 'low-impact', 'refuted', 'note', 'fixed']).optional(),
  /** A prover or the arbiter gave a reason to ask a person, which `remarks` holds. */
  doubted: z.boolean().optional(),
  /** Found by the secret scan, not claimed by a model. It trips the gate as a reproduced finding does. */
  secret: z.boolean().optional(),
  /** Set when an earlier review of this change had the finding too. */
  history: z.enum(['open', 'returned', 'fixed']).optional(),
  /** For status `fixed`: what closed it. */
  closedBy: z.enum(['reproducer', 'judge', 'scan']).optional(),
  dismissal: Dismissal.omit({ id: true }).optional(),
  anchor: Anchor.optional(),
})

export type ProofRun = z.infer<typeof ProofRun>
export type Proof = z.infer<typeof Proof>
export type Anchor = z.infer<typeof Anchor>
export type Dismissal = z.infer<typeof Dismissal>
export type Remark = z.infer<typeof Remark>
export type Finding = z.infer<typeof Finding>

/** Still a matter for the reader: not dropped, fixed or dismissed. */
export function isOpen(finding: Finding): boolean {
  return !['dropped', 'fixed', 'dismissed'].includes(finding.status)
}

/** A blocker that code established, by a run or by the secret scan. */
export function isEstablished(finding: Finding): boolean {
  return finding.status === 'blocking' && (finding.secret === true || finding.proof?.status === 'reproduced')
}

export function remark(finding: Finding, entry: Remark, changes: Partial<Finding> = {}): Finding {
  return { ...finding, ...changes, remarks: [...finding.remarks, entry] }
}
