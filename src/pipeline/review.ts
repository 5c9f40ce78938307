import { decide } from '../core/decide.ts'
import type { Finding } from '../core/finding.ts'
import { type IdMaker, idMaker } from '../core/identity.ts'
import type { Plan } from '../core/plan.ts'
import type { Memory, Review } from '../core/review.ts'
import { accountOf, type Request } from './account.ts'
import { anchorAll } from './anchoring.ts'
import { audit } from './audit.ts'
import { find } from './find.ts'
import { ground, unchecked } from './ground.ts'
import { judge } from './judge.ts'
import { findLeaks } from './leaks.ts'
import { type Carried, carry, remembered } from './memory.ts'
import { hearOutside } from './outside.ts'
import { plan as makePlan } from './plan.ts'
import { prove } from './prove.ts'
import { foldRepeats, unfoldFromFixed } from './repeats.ts'
import type { Services } from './services.ts'
import { createGuard } from './shortfalls.ts'
import type { Stage, Step } from './stage.ts'
import { createWorkbench } from './workbench.ts'

/** plan -> find -> ground -> judge -> prove -> decide. Stages annotate findings and never delete them. */
export async function review(request: Request, services: Services): Promise<{ review: Review; plan: Plan }> {
  const { change, memory } = request
  // The scan teaches the redactor, so it comes before the plan, which may show the change to a model.
  const leaks = await findLeaks({ ...services, change })
  const workbench = createWorkbench(change, services)
  const canRun = async (): Promise<boolean> => (await workbench.open()).ok
  const plan = await makePlan(change, { memory, canRun }, services)
  const stage: Stage = { ...services, change, plan }
  const { attempt, breaks } = createGuard()

  const [found, outside, carried] = await Promise.all([
    attempt('find', find(workbench, stage), { raised: [], tasks: [], votes: [], gaps: [] }),
    hearOutside(stage),
    attempt('memory', carry(memory, leaks, workbench, stage), uncarried(memory, leaks)),
  ])
  const raised = [...found.raised, ...outside.raised]
  const newIds = (): IdMaker => idMaker(carried.map(({ finding }) => finding.id))
  const grounded = await attempt('ground', ground(raised, newIds(), stage), unchecked(raised, newIds()))

  const candidates = foldRepeats(carried, grounded)
  const settled = new Set(carried.filter((each) => each.settled).map(({ finding }) => finding.id))
  const judged = await attempt('judge', judge(candidates, settled, memory, stage), {
    ...passOn(candidates),
    strengths: [],
  })
  const proved = await prove(unfoldFromFixed(judged.findings), workbench, stage)
  const audited = await attempt('audit', audit(proved.findings, stage), passOn(proved.findings))
  const findings = await attempt('anchor', anchorAll(audited.findings, stage), audited.findings)

  const work = { found, outside, judged, proved, audited, findings, breaks, sandbox: await workbench.used() }
  return { review: decide(accountOf(request, work, stage), memory.dismissals), plan }
}

function passOn(findings: Finding[]): Step {
  return { findings, tasks: [] }
}

/** Earlier findings that could not be brought to this head stay as they were, and no model may close them. */
function uncarried(memory: Memory, leaks: Finding[]): Carried[] {
  const earlier = remembered(memory).filter(({ id }) => !leaks.some((leak) => leak.id === id))
  return [...leaks, ...earlier].map((finding) => ({ finding, settled: true, gone: true }))
}
