import { z } from 'zod'
import { Reproducer } from './claim.ts'
import { digest } from './identity.ts'

export const ProofRun = z.object({
  at: z.enum(['head', 'base', 'fixed']),
  result: z.enum(['fail', 'pass', 'error']),
  output: z.string(),
})

export type ProofRun = z.infer<typeof ProofRun>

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
  /** The arbiter has not read it. */
  unaudited: z.boolean().optional(),
  /** Where a prover could not settle the claim: a digest of the toolchains and dependencies that it had. */
  triedWith: z.string().optional(),
  /** What is wrong with the set-up or the sandbox, if that kept the runs from an answer, and how to mend it. */
  obstacle: z.string().optional(),
})

export type Proof = z.infer<typeof Proof>

export function resultsAt(runs: ProofRun[], at: ProofRun['at']): ProofRun['result'][] {
  return runs.filter((run) => run.at === at).map((run) => run.result)
}

/** Whether the reproducer ran twice at head, both times with this result. */
export function twiceAtHead(runs: ProofRun[], result: ProofRun['result']): boolean {
  const results = resultsAt(runs, 'head')
  return results.length >= 2 && results.every((each) => each === result)
}

/** Only a reproducer that once failed says anything by passing. */
export function hasShownBug(proof?: Proof): proof is Proof & { reproducer: Reproducer } {
  return proof?.reproducer !== undefined && (proof.origin !== undefined || twiceAtHead(proof.runs, 'fail'))
}

export function testOf({ files, command }: Reproducer): string {
  return digest([files.map(({ path, content }) => [path, content]), command]).slice(0, 12)
}
