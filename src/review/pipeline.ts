import type { Finding } from '../finding/finding.ts'
import { type IdMaker, idMaker } from '../finding/identity.ts'
import { type Carried, carry, remembered } from '../memory/recall.ts'
import { foldRepeats, unfoldFromFixed } from '../memory/repeats.ts'
import { audit } from '../proof/arbiter.ts'
import { prove } from '../proof/prover.ts'
import { anchorAll } from '../proof/repair.ts'
import { createRunner } from '../proof/runner.ts'
import { find } from '../stages/find.ts'
import { ground, unchecked } from '../stages/ground.ts'
import { importFindings } from '../stages/import.ts'
import { judge } from '../stages/judge.ts'
import { findLeaks } from '../stages/leaks.ts'
import { plan as makePlan } from '../stages/plan.ts'
import type { ReviewRequest, Services, Stage, Step } from '../stages/stage.ts'
import { assemble, createGuard } from './pipeline/assemble.ts'
import type { Plan } from './plan.ts'
import type { Memory, Review } from './review.ts'
import { decide } from './verdict.ts'

/** plan -> find -> ground -> judge -> prove -> decide. Stages annotate findings and never delete them. */
export async function review(request: ReviewRequest, services: Services): Promise<{ review: Review; plan: Plan }> {
  const { change, memory } = request
  // The scan teaches the redactor, so it comes before the plan, which may show the change to a model.
  const leaks = await findLeaks({ ...services, change })
  const runner = createRunner(change, services)
  const canRun = async (): Promise<boolean> => (await runner.open()).ok
  const plan = await makePlan(change, { memory, canRun }, services)
  const stage: Stage = { ...services, change, plan }
  const { attempt, breaks } = createGuard()

  const [found, imported, carried] = await Promise.all([
    attempt('find', find(runner, stage), { raised: [], tasks: [], votes: [], gaps: [] }),
    importFindings(stage),
    attempt('memory', carry(memory, leaks, runner, stage), uncarried(memory, leaks)),
  ])
  const raised = [...found.raised, ...imported.raised]
  const newIds = (): IdMaker => idMaker(carried.map(({ finding }) => finding.id))
  const grounded = await attempt('ground', ground(raised, newIds(), stage), unchecked(raised, newIds()))

  const candidates = foldRepeats(carried, grounded)
  const settled = new Set(carried.filter((each) => each.settled).map(({ finding }) => finding.id))
  const judged = await attempt('judge', judge(candidates, settled, memory, stage), {
    ...passOn(candidates),
    strengths: [],
  })
  const proved = await prove(unfoldFromFixed(judged.findings), runner, stage)
  const audited = await attempt('audit', audit(proved.findings, stage), passOn(proved.findings))
  const findings = await attempt('anchor', anchorAll(audited.findings, stage), audited.findings)

  const work = { found, imported, judged, proved, audited, findings, breaks, sandbox: await runner.used() }
  return { review: decide(assemble(request, work, stage), memory.dismissals), plan }
}

function passOn(findings: Finding[]): Step {
  return { findings, tasks: [] }
}

/** Earlier findings that could not be brought to this head stay as they were, and no model may close them. */
function uncarried(memory: Memory, leaks: Finding[]): Carried[] {
  const earlier = remembered(memory).filter(({ id }) => !leaks.some((leak) => leak.id === id))
  return [...leaks, ...earlier].map((finding) => ({ finding, settled: true, gone: true }))
}
