import { countChangedLines } from '../../change/change.ts'
import { messageOf } from '../../errors.ts'
import { type Finding, isOpen } from '../../finding/finding.ts'
import type { Found } from '../../stages/find.ts'
import type { Imported } from '../../stages/import.ts'
import type { ReviewRequest, Services, Stage, Step } from '../../stages/stage.ts'
import { emptyDraft } from '../draft.ts'
import type { Plan } from '../plan.ts'
import type { FileRecord, Review, TaskRecord } from '../review.ts'
import { shardGap } from '../shards.ts'
import { type Draft, hasLapsed, statusOf } from '../verdict.ts'

/** What the stages left behind. `breaks` names those that threw. */
type Work = {
  found: Found
  imported: Imported
  judged: Step & Pick<Review, 'strengths'>
  proved: Step & { untried?: string }
  audited: Step
  findings: Finding[]
  breaks: string[]
  sandbox: { level: Review['sandbox']; caveats: string[] }
}

/** The account of a review: what ran, what it found, and what is missing. */
export function assemble(request: ReviewRequest, work: Work, stage: Stage): Draft {
  const { change, plan, signal } = stage
  const { found, imported, judged, proved, audited, findings, sandbox } = work
  const laterTasks = [...judged.tasks, ...proved.tasks, ...audited.tasks]
  const untried = untriedBlockers(findings, proved.untried)
  const shortfalls = [
    ...work.breaks,
    ...failedTasks([...found.tasks, ...laterTasks]),
    ...missedFiles(plan.files),
    ...(request.wantsRuns && !change.target.fragment ? untried : []),
    ...(request.memory.shortfall ? [request.memory.shortfall] : []),
  ]
  // A cancel or the deadline can end a run in the sandbox, and then no task has failed.
  if (signal.aborted && shortfalls.length === 0) shortfalls.push(messageOf(signal.reason))
  const draft: Draft = {
    ...draftOf(request, stage),
    plan: plan.summary,
    files: plan.files,
    tasks: [...plan.tasks, ...found.tasks, ...imported.tasks, ...laterTasks],
    findings,
    synthesis: [judged.synthesis, audited.synthesis].filter(Boolean).join('\n\n') || undefined,
    strengths: judged.strengths,
    votes: found.votes,
    reviewers: imported.reviewers,
    shortfalls,
    gaps: [...change.gaps, ...plan.gaps, ...found.gaps, ...imported.gaps, ...untried, ...sandbox.caveats],
    sandbox: sandbox.level,
  }
  return placeInWhole(draft, plan)
}

export function draftOf({ change, pull }: ReviewRequest, { settings }: Pick<Services, 'settings'>): Draft {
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

/** The reasons for which a review is not complete, each as a sentence for its verdict. */

const NAMES_SHOWN = 8

/** Keeps the work so far when a stage throws: `attempt` gives the fallback in place of the stage's result. */
type Guard = { attempt: <T>(stage: string, work: Promise<T>, fallback: T) => Promise<T>; breaks: string[] }

export function createGuard(): Guard {
  const breaks: string[] = []
  return {
    breaks,
    attempt: (stage, work, fallback) =>
      work.catch((error: unknown) => {
        breaks.push(`The ${stage} stage broke off: ${messageOf(error)}`)
        return fallback
      }),
  }
}

export function failedTasks(tasks: TaskRecord[]): string[] {
  return tasks.filter((task) => task.status === 'failed').map((task) => `${task.name} failed: ${task.error}`)
}

export function missedFiles(files: FileRecord[]): string[] {
  const missed = files.filter((file) => file.missed).map((file) => file.path)
  return missed.length === 0 ? [] : [`Not read in full: ${listOf(missed)}.`]
}

/** `obstacle` is why nothing could run, if that was so. */
export function untriedBlockers(findings: Finding[], obstacle: string | undefined): string[] {
  if (!obstacle) return lapsedProofs(findings)
  const count = findings.filter((each) => statusOf(each) === 'blocking' && each.proof?.status === 'not-run').length
  if (count === 0) return []
  return [`${count === 1 ? 'A blocker was' : `${count} blockers were`} not put to the proof. ${obstacle}`]
}

/** The default gate lets an unproven blocker pass, so breaking its reproducer would otherwise turn the job green. */
function lapsedProofs(findings: Finding[]): string[] {
  const ids = findings.filter(hasLapsed).map(({ id }) => id)
  return ids.length === 0 ? [] : [`Reproduced earlier, and now neither shown again nor shown fixed: ${listOf(ids)}.`]
}

function listOf(names: string[]): string {
  const more = names.length - NAMES_SHOWN
  return names.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '')
}
