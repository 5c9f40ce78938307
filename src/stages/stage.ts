import type { Limits } from '../agent/budget.ts'
import type { Prompts } from '../agent/prompts.ts'
import type { SubmissionName } from '../agent/submissions.ts'
import type { Agent, Outcome, Task } from '../agent/task.ts'
import type { Change } from '../change/change.ts'
import type { Pull } from '../change/pull.ts'
import type { Installed } from '../code/installed.ts'
import type { Result } from '../errors.ts'
import type { Candidate } from '../finding/claim.ts'
import { type Fact, factsOf, type Observation, type Stamp } from '../finding/facts.ts'
import type { Finding } from '../finding/finding.ts'
import type { Repo } from '../git/port.ts'
import type { Emit, Warn } from '../review/events.ts'
import type { Plan } from '../review/plan.ts'
import type { Memory, Review, TaskRecord } from '../review/review.ts'
import type { Settings } from '../review/settings.ts'
import type { OutsideReviewer } from '../reviewers/item.ts'
import type { Sandbox } from '../sandbox/port.ts'
import type { Secrets } from '../secrets/secrets.ts'

export type ReviewRequest = {
  change: Change
  memory: Memory
  /** Reads the memory once more. Absent where no other job can write to it. */
  recallAgain?: () => Promise<Memory>
  pull?: Pull
  /** False where the operator chose to run nothing, so that an untried blocker leaves the review complete. */
  wantsRuns: boolean
}

/** All that the stages may use. */
export type Services = {
  settings: Settings
  limits: Limits
  /** Whatever else could change a verdict, such as this program's version. */
  conditions: unknown
  repo: Repo
  installed?: Installed
  agent: Agent
  prompts: Prompts
  secrets: Secrets
  reviewers: OutsideReviewer[]
  /** Opened at the first call, so that a review with nothing to run pays for no canary test. */
  sandbox(): Promise<Result<Sandbox>>
  emit: Emit
  warn: Warn
  /** Fires at the deadline or on a cancel; its reason is an Error that says which. */
  signal: AbortSignal
}

/** What each stage after the plan works with. */
export type Stage = Services & { change: Change; plan: Plan; stamp: Stamp }

/** A candidate, with the task that raised it and the lens or reviewer that answers for it. */
export type Raised = {
  task: string
  lens: string
  candidate: Candidate
  /** The id of the finding from which the judge split it. */
  bundle?: string
}

/** What a stage hands on. It can add to what is known of a finding, and change nothing. */
export type Step = Partial<Pick<Review, 'tasks' | 'gaps' | 'shortfalls' | 'strengths' | 'votes' | 'reviewers'>> & {
  observed?: Observation[]
  raised?: Raised[]
  syntheses?: string[]
}

/** Whether this very review has added a fact of one of these types. */
export function learnt(finding: Finding, { stamp }: Stage, ...types: Fact['type'][]): boolean {
  return factsOf(finding, ...types).some(({ run }) => run === stamp.run)
}

/** Runs a task, and once more if it failed in a way that a fresh conversation might not. */
export async function runWithRetry<Name extends SubmissionName>(
  task: Task<Name>,
  { agent }: Pick<Services, 'agent'>,
): Promise<Outcome<Name>> {
  const first = await agent.run(task)
  return first.ok || !first.retryable ? first : agent.run(task)
}

export function recordOf(name: string, outcome: Outcome<SubmissionName>): TaskRecord {
  const { turns } = outcome
  return outcome.ok ? { name, status: 'done', turns } : { name, status: 'failed', error: outcome.error, turns }
}

/** The context that shows the change behind a finding. The lenses have cached it already. */
export function contextOf(finding: Finding, { plan }: Pick<Stage, 'plan'>): string {
  return plan.contextFor(finding.causedBy?.file ?? finding.file)
}

/** Groups findings that share a context, neighbours together, at most `size` to a group. */
export function inBatches(findings: Finding[], size: number, stage: Stage): { context: string; findings: Finding[] }[] {
  const byContext = new Map<string, Finding[]>()
  for (const finding of findings) {
    const context = contextOf(finding, stage)
    byContext.set(context, [...(byContext.get(context) ?? []), finding])
  }
  return [...byContext].flatMap(([context, group]) => {
    const sorted =
      group.length > size ? group.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line) : group
    const starts = Array.from({ length: Math.ceil(sorted.length / size) }, (_, index) => index * size)
    return starts.map((start) => ({ context, findings: sorted.slice(start, start + size) }))
  })
}

/** A finding as a model is shown it. */
export function briefOf(finding: Finding): Record<string, unknown> {
  const { id, title, severity, kind, confidence, file, line, side, quote, causedBy, body, trigger, suggestion } =
    finding
  return { id, title, severity, kind, confidence, file, line, side, quote, causedBy, body, trigger, suggestion }
}
