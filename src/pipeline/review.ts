import { anchorOf } from '../core/anchor.ts'
import { type Change, countChangedLines } from '../core/change.ts'
import { type Draft, decide, statusOf } from '../core/decide.ts'
import { emptyDraft } from '../core/draft.ts'
import { messageOf } from '../core/errors.ts'
import { type Finding, isOpen } from '../core/finding.ts'
import { idMaker } from '../core/identity.ts'
import { shardGap } from '../core/merge.ts'
import type { Plan } from '../core/plan.ts'
import type { Pull } from '../core/pull.ts'
import type { Memory, Review, TaskRecord } from '../core/review.ts'
import { audit } from './audit.ts'
import { find } from './find.ts'
import { ground } from './ground.ts'
import { judge } from './judge.ts'
import { findLeaks } from './leaks.ts'
import { carry, foldRepeats } from './memory.ts'
import { hearOutside } from './outside.ts'
import { plan as makePlan } from './plan.ts'
import { prove } from './prove.ts'
import { repair } from './repair.ts'
import type { Services } from './services.ts'
import type { Stage } from './stage.ts'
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
  const leaks = await findLeaks(idMaker(), { ...services, change })
  const workbench = createWorkbench(change, services)
  const canRun = async (): Promise<boolean> => (await workbench.open()).ok
  const plan = await makePlan(change, { memory, canRun }, services)
  const stage: Stage = { ...services, change, plan }

  const [found, outside, carried] = await Promise.all([
    find(workbench, stage),
    hearOutside(stage),
    carry(memory, leaks, workbench, stage),
  ])
  const earlier = carried.map(({ finding }) => finding)
  const settled = new Set(carried.filter((each) => each.settled).map(({ finding }) => finding.id))

  const grounded = await ground([...found.raised, ...outside.raised], idMaker(earlier.map(({ id }) => id)), stage)
  const judged = await judge(foldRepeats(earlier, grounded), settled, stage)
  const proved = await prove(judged.findings, workbench, stage)
  const audited = await audit(proved.findings, settled, stage)

  const essential = [...found.tasks, ...judged.tasks, ...proved.tasks, ...audited.tasks]
  const untried = untriedBlockers(audited.findings, proved.untried ?? carried.find((each) => each.untried)?.untried)
  const mustRun = request.wantsRuns && !change.target.fragment
  const forgotten = memory.shortfall ? [memory.shortfall] : []
  const { level, caveats } = await workbench.used()
  const draft: Draft = {
    ...draftOf(request, services),
    plan: plan.summary,
    files: plan.files,
    tasks: [...plan.tasks, ...found.tasks, ...outside.tasks, ...essential.slice(found.tasks.length)],
    findings: await Promise.all(audited.findings.map((finding) => anchored(finding, stage))),
    synthesis: [judged.synthesis, audited.synthesis].filter(Boolean).join('\n\n') || undefined,
    strengths: judged.strengths,
    votes: found.votes,
    reviewers: outside.reviewers,
    shortfalls: [...unfinished(essential, stage), ...missedFiles(plan), ...(mustRun ? untried : []), ...forgotten],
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

/** Adds what publishing needs from git: the place for an inline comment, and a verified fix as a patch. */
async function anchored(finding: Finding, stage: Stage): Promise<Finding> {
  if (!isOpen(finding)) return finding
  const { proof } = finding
  const { repo, change } = stage
  const anchor = anchorOf(finding, change)
  const fix = proof?.fixVerified && (await repair(proof.reproducer?.fix ?? [], stage))
  if (!fix || !fix.ok) return { ...finding, anchor }
  const fixPatch = await repo.patch(change.target.head, await repo.derive(change.target.head, fix.value.files))
  return { ...finding, anchor: fix.value.anchor ?? anchor, proof: { ...proof, fixPatch } }
}

/** A cancel or the deadline can end a run in the sandbox, and then no task has failed. */
function unfinished(tasks: TaskRecord[], { signal }: Stage): string[] {
  const failures = tasks.filter((task) => task.status === 'failed').map((task) => `${task.name} failed: ${task.error}`)
  return failures.length === 0 && signal.aborted ? [messageOf(signal.reason)] : failures
}

function missedFiles({ files }: Plan): string[] {
  const missed = files.filter((file) => file.missed).map((file) => file.path)
  return missed.length === 0 ? [] : [`Not read in full: ${listOf(missed)}.`]
}

function untriedBlockers(findings: Finding[], reason: string | undefined): string[] {
  const count = findings.filter((each) => statusOf(each) === 'blocking' && each.proof?.status === 'not-run').length
  return reason && count > 0
    ? [`${count === 1 ? 'A blocker was' : `${count} blockers were`} not put to the proof. ${reason}`]
    : []
}

function listOf(names: string[]): string {
  const shown = 8
  return names.slice(0, shown).join(', ') + (names.length > shown ? ` and ${names.length - shown} more` : '')
}
