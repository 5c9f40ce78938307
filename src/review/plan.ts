import type { Category } from '../finding/claim.ts'
import type { FileRecord, PlanSummary, TaskRecord } from './review.ts'

/** One Markdown file of `prompts/lenses/` or `.deep-review-lenses/`. */
export type Lens = {
  name: string
  prompt: string
  /** Of its findings, where a finding names none. */
  category: Category
  /** Its findings are never more severe than this. */
  ceiling?: 'medium' | 'nit'
  /** It votes, as the bench does. */
  votes: boolean
  /** It may call `run_reproducer`, and so needs a sandbox. */
  runs: boolean
}

export type LensTask = {
  /** `lens:bugs`, `lens:bugs#2`, `lens:bugs+qa`. */
  name: string
  lenses: Lens[]
  context: string
  text: string
  /** The changed files that `context` shows. */
  paths: string[]
}

export type Estimate = {
  tokens: number
  /** Null when the model has no known price. */
  usd: number | null
  /** What must be free beyond that, since a call reserves more than it costs. In dollars, or else in tokens. */
  headroom: number
}

export type Plan = {
  summary: PlanSummary
  /** They run side by side. The tasks inside one run in turn, in one conversation. */
  conversations: LensTask[][]
  estimate: Estimate
  /** Why there are no conversations, if the change does not fit the budget. */
  refusal?: string
  /** Every changed file, and whether this job's tasks are shown it. */
  files: FileRecord[]
  /** The context of the shard that shows `path`, or of the first one. Later stages reuse it to read the cache. */
  contextFor(path?: string): string
  /** The planning call, when there was one. */
  tasks: TaskRecord[]
  gaps: string[]
}
