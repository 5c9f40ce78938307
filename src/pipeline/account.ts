import { type Change, countChangedLines } from '../core/change.ts'
import type { Draft } from '../core/decide.ts'
import { emptyDraft } from '../core/draft.ts'
import { messageOf } from '../core/errors.ts'
import { type Finding, isOpen } from '../core/finding.ts'
import { shardGap } from '../core/merge.ts'
import type { Plan } from '../core/plan.ts'
import type { Pull } from '../core/pull.ts'
import type { Memory, Review } from '../core/review.ts'
import type { Found } from './find.ts'
import type { Heard } from './outside.ts'
import type { Services } from './services.ts'
import { failedTasks, missedFiles, untriedBlockers } from './shortfalls.ts'
import type { Stage, Step } from './stage.ts'

export type Request = {
  change: Change
  memory: Memory
  pull?: Pull
  /** False where the operator chose to run nothing, so that an untried blocker leaves the review complete. */
  wantsRuns: boolean
}

/** What the stages left behind. `breaks` names those that threw. */
type Work = {
  found: Found
  outside: Heard
  judged: Step & Pick<Review, 'strengths'>
  proved: Step & { untried?: string }
  audited: Step
  findings: Finding[]
  breaks: string[]
  sandbox: { level: Review['sandbox']; caveats: string[] }
}

/** The account of a review: what ran, what it found, and what is missing. */
export function accountOf(request: Request, work: Work, stage: Stage): Draft {
  const { change, plan, signal } = stage
  const { found, outside, judged, proved, audited, findings, sandbox } = work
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
    tasks: [...plan.tasks, ...found.tasks, ...outside.tasks, ...laterTasks],
    findings,
    synthesis: [judged.synthesis, audited.synthesis].filter(Boolean).join('\n\n') || undefined,
    strengths: judged.strengths,
    votes: found.votes,
    reviewers: outside.reviewers,
    shortfalls,
    gaps: [...change.gaps, ...plan.gaps, ...found.gaps, ...outside.gaps, ...untried, ...sandbox.caveats],
    sandbox: sandbox.level,
  }
  return placeInWhole(draft, plan)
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
