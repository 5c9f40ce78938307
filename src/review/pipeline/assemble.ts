import { countChangedLines } from '../../change/change.ts'
import { messageOf } from '../../errors.ts'
import { assess } from '../../finding/assess.ts'
import type { History } from '../../finding/facts.ts'
import { type Stamp, stamped } from '../../finding/facts.ts'
import { type Finding, isOpen } from '../../finding/finding.ts'
import { join } from '../../finding/join.ts'
import { remembered } from '../../memory/recall.ts'
import type { ReviewRequest, Services, Stage, Step } from '../../stages/stage.ts'
import { present, someOf } from '../../text/words.ts'
import { decide } from '../decide.ts'
import { type Draft, emptyDraft, rangeOf } from '../draft.ts'
import type { Review } from '../review.ts'
import { shardGap } from '../shards.ts'

/** The facts and the steps of a review in progress. */
export type Work = {
  stamp: Stamp
  steps: Step[]
  /** As the facts stand now. */
  findings: () => Finding[]
  add: (histories: History[]) => void
  /** Keeps what a stage gives. If it throws, the work so far stands and the review is not complete. */
  run: (name: string, step: Step | Promise<Step>) => Promise<Step>
}

export function startWork(request: ReviewRequest, services: Services): Work {
  const at = rangeOf(draftOf(request, services))
  return workOn(remembered(request.memory, at), at)
}

/** Begins to add to the facts that are `given`, on the commits `at`. */
export function workOn(given: History[], at: string): Work {
  let known = given
  // The clock orders jobs that cannot see each other, and the memory corrects a clock that is behind.
  const latest = known.reduce((max, { facts }) => Math.max(max, facts.at(-1)?.run ?? 0), 0)
  const stamp = { run: Math.max(Date.now(), latest + 1), at }
  const steps: Step[] = []
  const add = (histories: History[]): void => void (known = join(known, histories))
  return {
    stamp,
    steps,
    add,
    findings: () => assess(known, at),
    async run(name, work) {
      const step = await Promise.resolve(work).catch(
        (error: unknown): Step => ({ shortfalls: [`The ${name} stage broke off: ${messageOf(error)}`] }),
      )
      steps.push(step)
      add(stamped(step.observed ?? [], stamp))
      return step
    },
  }
}

/** The Review: what ran, what it found, and what is missing. */
export function assemble(
  request: ReviewRequest,
  { steps, findings }: Work,
  sandbox: { level: Review['sandbox']; caveats: string[] },
  stage: Stage,
): Review {
  const { change, plan, signal } = stage
  const all = <Item>(pick: (step: Step) => Item[] | undefined): Item[] => steps.flatMap((step) => pick(step) ?? [])
  const tasks = all((step) => step.tasks)
  const failed = tasks.filter(({ name, status }) => status === 'failed' && !name.startsWith('import:'))
  const missed = plan.files.filter((file) => file.missed).map((file) => file.path)
  const shortfalls = present([
    plan.refusal,
    ...all((step) => step.shortfalls),
    ...failed.map(({ name, error }) => `${name} failed: ${error}`),
    missed.length && `Not read in full: ${someOf(missed)}.`,
    request.memory.shortfall,
  ])
  // A cancel or the deadline can end a run in the sandbox, and then no task has failed.
  if (signal.aborted && shortfalls.length === 0) shortfalls.push(messageOf(signal.reason))
  const draft = draftOf(request, stage)
  const kept = findings().filter(({ history, dropReason }) => !(history && dropReason === 'off-diff'))
  const isCovered = plan.conversations.length > 0 || plan.files.some(({ carried }) => carried)
  const unread = !draft.shard && !isCovered && shortfalls.length === 0 && !kept.some(isOpen)
  const whole: Draft = {
    ...draft,
    skipped: unread ? 'None of the changed files can be reviewed.' : undefined,
    plan: plan.summary,
    files: plan.files.map((file) => (file.carried || shortfalls.length === 0 ? file : { ...file, digest: undefined })),
    tasks: [...plan.tasks, ...tasks],
    synthesis: all((step) => step.syntheses).join('\n\n') || undefined,
    strengths: all((step) => step.strengths),
    votes: all((step) => step.votes),
    reviewers: all((step) => step.reviewers),
    shortfalls,
    gaps: present([
      shardGap(draft.shard),
      ...change.gaps,
      ...plan.gaps,
      ...all((step) => step.gaps),
      ...sandbox.caveats,
    ]),
    sandbox: sandbox.level,
  }
  return decide(whole, kept, request.memory.dismissals)
}

export function draftOf({ change, pull }: ReviewRequest, { settings }: Pick<Services, 'settings'>): Draft {
  const draft = emptyDraft(settings, change.target, pull)
  return {
    ...draft,
    change: { ...draft.change, changedLines: countChangedLines(change.files), intent: change.intent?.source },
  }
}
