import type { Reproducer } from '../finding/claim.ts'
import type { Observation } from '../finding/facts.ts'
import type { Finding } from '../finding/finding.ts'
import { type Proof, testOf, twiceAtHead } from '../finding/proof.ts'
import type { Stage } from '../stages/stage.ts'
import { wasRemoved, whyNotMended } from './mending.ts'
import { runProof } from './run.ts'
import type { Runner } from './runner.ts'

type Proved = Finding & { proof: Proof & { reproducer: Reproducer } }

/** Runs a finding's stored reproducer on this head, and says whether that closes it. */
export async function replay(finding: Proved, runner: Runner, stage: Stage): Promise<Observation[]> {
  const { id, status } = finding
  const { reproducer, origin } = finding.proof
  const replayed = (proof: Proof): Observation => ({
    id,
    type: 'replayed',
    test: testOf(reproducer),
    proof: { ...proof, reproducer: undefined },
  })
  const context = await runner.open()
  if (!context.ok) return [replayed({ ...runner.untried(context.error), origin })]

  const now = await runProof({ reproducer, stored: true, finding }, context.value)
  if (twiceAtHead(now.runs, 'fail')) {
    // Its control passed when it was first proved, so a fix that no longer applies takes nothing from the proof.
    const holds = now.status === 'inconclusive' && origin
    return [replayed(holds ? { ...now, status: 'reproduced', origin, reason: undefined, obstacle: undefined } : now)]
  }
  if (status === 'fixed') return now.obstacle ? [replayed(now)] : []
  const closed = (by: 'reproducer' | 'removal'): Observation[] => [
    replayed({ ...now, origin }),
    { id, type: 'closed', by },
  ]
  const open = (reason = ''): Observation[] => [
    replayed({ ...now, status: 'inconclusive', origin, reason: `Its stored reproducer gives no answer. ${reason}` }),
  ]
  if (!twiceAtHead(now.runs, 'pass')) {
    return (await wasRemoved(finding, stage)) ? closed('removal') : open(now.reason)
  }
  const doubt = status === 'blocking' ? await whyNotMended(finding, reproducer, context.value) : undefined
  return doubt ? open(doubt) : closed('reproducer')
}
