import { lasting, recheck } from '../memory/recall.ts'
import { foldParts, foldRepeats } from '../memory/repeats.ts'
import { audit } from '../proof/arbiter.ts'
import { dueForProof, prove } from '../proof/prover.ts'
import { anchorAll } from '../proof/repair.ts'
import { createRunner, type Runner } from '../proof/runner.ts'
import { find } from '../stages/find.ts'
import { ground } from '../stages/ground.ts'
import { importFindings } from '../stages/import.ts'
import { judge } from '../stages/judge.ts'
import { findLeaks } from '../stages/leaks.ts'
import { plan as makePlan } from '../stages/plan.ts'
import type { ReviewRequest, Services, Stage } from '../stages/stage.ts'
import { present } from '../text/words.ts'
import { assemble, startWork, type Work } from './pipeline/assemble.ts'
import type { Plan } from './plan.ts'
import type { Review } from './review.ts'

/** plan -> find -> ground -> judge -> prove -> decide. Stages only observe: what they learn is joined to the facts. */
export async function review(request: ReviewRequest, services: Services): Promise<{ review: Review; plan: Plan }> {
  const { change, memory } = request
  // The scan teaches the redactor, so it comes before the plan, which may show the change to a model.
  const leaks = await findLeaks(memory, { ...services, change })
  const runner = createRunner(request, services)
  const plan = await makePlan(change, { memory, canRun: () => runner.canRun() }, services)
  const work = startWork(request, services)
  const { run, findings } = work
  const stage: Stage = { ...services, change, plan, stamp: work.stamp }

  await run('secrets', leaks)
  const [found, imported] = await Promise.all([
    run('find', find(runner, stage)),
    run('import', importFindings(stage)),
    run('memory', recheck(findings(), runner, stage)),
  ])
  await run('ground', ground([...(found.raised ?? []), ...(imported.raised ?? [])], findings(), stage))
  await run('memory', foldRepeats(findings(), stage))
  const judged = await run('judge', judge(findings(), memory, stage))
  const parts = await run('ground', ground(judged.raised ?? [], findings(), stage))
  await run('memory', foldParts(judged, parts, findings(), stage))
  await settle(work, runner, stage)

  // Another job may have proved something while this one worked, and a maintainer may have spoken.
  const { previous, shortfall, dismissals } = await (request.recallAgain?.() ?? memory)
  if (previous) work.add(lasting(previous))
  await run('memory', { shortfalls: present([shortfall]) })
  await run('memory', recheck(findings(), runner, stage))
  await settle(work, runner, stage)
  await run('anchor', anchorAll(findings(), stage))
  const latest = { ...request, memory: { ...memory, dismissals: [...memory.dismissals, ...dismissals] } }
  return { review: assemble(latest, work, await runner.used(), stage), plan }
}

/** Proves and audits until nothing is due: a claim becomes due when the finding that it repeats fails to block. */
export async function settle({ run, findings }: Work, runner: Runner, stage: Stage): Promise<void> {
  for (;;) {
    const due = await dueForProof(findings(), runner, stage)
    const proved = due.length > 0 ? await run('prove', prove(due, runner, stage)) : {}
    await run('audit', audit(findings(), stage))
    if (!proved.observed) return
  }
}
