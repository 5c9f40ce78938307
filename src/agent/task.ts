import { z } from 'zod'
import type { Target } from '../change/change.ts'
import type { Result } from '../errors.ts'
import type { Reproducer } from '../finding/claim.ts'
import type { Usage } from '../review/review.ts'
import type { Failure } from './caller.ts'
import type { Submission, SubmissionName } from './submissions.ts'

export const Exploration = z.object({
  command: z.string().describe('Run by sh, from the root of a fresh copy'),
  side: z.enum(['head', 'base']).optional(),
})

export type Exploration = z.infer<typeof Exploration>

/** One conversation that ends when the model calls `submit` with a valid value. */
export type Task<Name extends SubmissionName> = {
  /** `lens:bugs`, `judge`, `prove:<id>`. */
  name: string
  /** The change as every task sees it. Tasks with equal contexts share one cached prefix. */
  context: string
  /** The task's own text, which the agent wraps in `<task name="…">` and puts last. */
  text: string
  submit: Name
  /** What the reading tools read. */
  target: Target
  /** Answers `run_reproducer`. Without it, that tool answers with an error. */
  run?: (reproducer: Reproducer, signal: AbortSignal) => Promise<Result<string>>
  /** Answers `run_command` in the same way. */
  explore?: (request: Exploration, signal: AbortSignal) => Promise<Result<string>>
  /** An objection to a valid value. The model is told, and may submit again up to `mends` times (default 1). */
  object?: (value: Submission<Name>) => Promise<string | undefined>
  mends?: number
  maxTurns: number
  /** Ends this task alone; the agent has the review's own signal. */
  signal?: AbortSignal
  /** Goes on with a finished conversation instead of opening one. */
  after?: Conversation
}

/** A finished conversation. Only the agent looks inside. */
export type Conversation = { readonly model: string; readonly messages: readonly unknown[] }

export type Outcome<Name extends SubmissionName> =
  | {
      ok: true
      /** The last valid value, also when the model failed to mend it. */
      value: Submission<Name>
      /** Valid values before it, which drew an objection. */
      earlier: Submission<Name>[]
      turns: number
      conversation: Conversation
    }
  | {
      ok: false
      error: string
      /** False when another conversation cannot do better: a bad key, the budget, the deadline. */
      retryable: boolean
      blame?: Failure['blame']
      turns: number
    }

export type Agent = {
  /** Never rejects. */
  run<Name extends SubmissionName>(task: Task<Name>): Promise<Outcome<Name>>
  usage(): Usage
  /** For the verdict: which tasks another model took over, and why. */
  fallbacks(): string[]
}
