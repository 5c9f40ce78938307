import { type Change, countChangedLines } from '../core/change.ts'
import { type Draft, decide } from '../core/decide.ts'
import { emptyDraft } from '../core/draft.ts'
import { messageOf } from '../core/errors.ts'
import { type Finding, isOpen } from '../core/finding.ts'
import { type IdMaker, idMaker } from '../core/identity.ts'
import { shardGap } from '../core/merge.ts'
import type { Plan } from '../core/plan.ts'
import type { Pull } from '../core/pull.ts'
import type { Memory, Review } from '../core/review.ts'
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
import { createGuard, failedTasks, missedFiles, untriedBlockers } from './shortfalls.ts'
import type { Stage, Step } from './stage.ts'
import { createWorkbench } from './workbench.ts'

export type Request = {
  change: Change
  memory: Memory
  pull?: Pull
  /** False where the operator chose to run nothing, so that an untried blocker leaves the review complete. */
  wantsRuns: boolean
}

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
  const judged = await attempt('judge', judge(candidates, settled, stage), { ...passOn(candidates), strengths: [] })
  const proved = await prove(unfoldFromFixed(judged.findings), workbench, stage)
  const audited = await attempt('audit', audit(proved.findings, stage), passOn(proved.findings))
  const findings = await attempt('anchor', anchorAll(audited.findings, stage), audited.findings)

  const laterTasks = [...judged.tasks, ...proved.tasks, ...audited.tasks]
  const untried = untriedBlockers(findings, proved.untried)
  const shortfalls = [
    ...breaks,
    ...failedTasks([...found.tasks, ...laterTasks]),
    ...missedFiles(plan.files),
    ...(request.wantsRuns && !change.target.fragment ? untried : []),
    ...(memory.shortfall ? [memory.shortfall] : []),
  ]
  // A cancel or the deadline can end a run in the sandbox, and then no task has failed.
  if (services.signal.aborted && shortfalls.length === 0) shortfalls.push(messageOf(services.signal.reason))
  const { level, caveats } = await workbench.used()
  const draft: Draft = {
    ...draftOf(request, services),
    plan: plan.summary,
    files: plan.files,
    tasks: [...plan.tasks, ...found.tasks, ...outside.tasks, ...laterTasks],
    findings,
    synthesis: [judged.synthesis, audited.synthesis].filter(Boolean).join('\n\n') || undefined,
    strengths: judged.strengths,
    votes: found.votes,
    reviewers: outside.reviewers,
    shortfalls,
    gaps: [...change.gaps, ...plan.gaps, ...found.gaps, ...outside.gaps, ...untried, ...caveats],
    sandbox: level,
  }
  return { review: decide(placeInWhole(draft, plan), memory.dismissals), plan }
}

export function draftOf({ change, pull }: Request, { settings }: Pick<Services, 'settings'>): Draft {
  const draft = emptyDraft(settings, change.target, pull)
  return {
    ...draft,
    change: { ...draft.change, changedLines: countChangedLines(change.files), intent: change.intent?.source },
  }
}

/** A shard says that it is one. A whole review in which no lens had anything to read is skipped, never approved. */
function placeInWhole(draft: Draft, plan: Plan): Draft {
  const gap = shardGap(draft.shard)
  if (gap) return { ...draft, gaps: [gap, ...draft.gaps] }
  if (plan.conversations.length > 0 || draft.shortfalls.length > 0 || draft.findings.some(isOpen)) return draft
  return { ...draft, skipped: 'None of the changed files can be reviewed.' }
}

function passOn(findings: Finding[]): Step {
  return { findings, tasks: [] }
}

/** Earlier findings that could not be brought to this head stay as they were, and no model may close them. */
function uncarried(memory: Memory, leaks: Finding[]): Carried[] {
  const earlier = remembered(memory).filter(({ id }) => !leaks.some((leak) => leak.id === id))
  return [...leaks, ...earlier].map((finding) => ({ finding, settled: true, gone: true }))
}
