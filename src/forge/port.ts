import type { Pull } from '../change/pull.ts'
import type { Anchor } from '../finding/facts.ts'

/** `id` is what the forge knows the account by; `name` is for people. */
export type Account = { id: string; name: string; bot: boolean }

/** Ids grow with time among the comments of one place. */
export type Comment = {
  id: number
  place: 'timeline' | 'inline' | 'review'
  body: string
  author: Account
  url: string
  /** By the forge's clock, in milliseconds. It orders comments of different places. */
  createdAt: number
  /** On GitHub: the first comment of its thread. */
  replyTo?: number
  /** For a comment on the diff. */
  at?: { file: string; line?: number }
}

/** Comments that answer each other, oldest first. Without `id` it takes no replies, and an answer goes on the timeline. */
export type Thread = { id?: string; comments: Comment[] }

/** `running`: it has not ended, so it cannot be started again. `gone`: the forge no longer has it. */
export type Rerun = 'started' | 'running' | 'gone'

/** A pull request in a list. */
export type ListedPull = { number: number; url: string; state: 'open' | 'merged' | 'closed' }

/** An inline comment that only its author can see so far. */
export type DraftComment = { id: number; body: string }

export type InlineNote = { anchor: Anchor; body: string }

/** `intro` is the body of the review, on a forge that gathers inline comments in one. */
export type Batch = { head: string; draft: boolean; intro: string }

export const DRAFT_ACTIONS = ['submit', 'request-changes', 'drop'] as const
export type DraftAction = (typeof DRAFT_ACTIONS)[number]

export type CommitStatus = {
  name: string
  state: 'success' | 'failure' | 'error' | 'pending'
  description: string
  url?: string
}

/**
 * One pull request on GitHub or GitLab. Every call is bounded in time, and all but `pull` reject with a `ForgeError`.
 * Reads, edits and removals are retried inside. A call that creates something is tried once, since it may have
 * landed although it failed: the caller looks before it tries again.
 */
export type Forge = {
  kind: Pull['forge']
  /** The size that a comment may have. */
  maxBytes: number
  /** Set when no token that can write was given: which one to give. */
  readOnly?: string
  /** As it is now. Throws `SetupError`. */
  pull(): Promise<Pull>
  /** Whose name our comments bear. */
  identity(): Promise<Account>
  hasWriteAccess(account: Account): Promise<boolean>
  /** Oldest first within each place. */
  comments(): Promise<Comment[]>
  post(body: string): Promise<Comment>
  edit(comment: Comment, body: string): Promise<void>
  /** Succeeds too when the comment is gone already. */
  remove(comment: Comment): Promise<void>
  /** When it rejects, any number of the notes may have landed. */
  annotate(notes: InlineNote[], batch: Batch): Promise<void>
  /** Every draft of our account, those that a person wrote included. */
  drafts(): Promise<DraftComment[]>
  /** Touches no other draft than these. */
  settle(drafts: DraftComment[], action: DraftAction): Promise<void>
  setStatus(commit: string, status: CommitStatus): Promise<void>
  /** Every comment, each in one thread. */
  threads(): Promise<Thread[]>
  reply(thread: Thread, body: string): Promise<void>
  /** Shows that a comment has been heard. A repeat does no harm. */
  react(comment: Comment): Promise<void>
  /** Resolves the thread that an inline comment opens, or takes that back. */
  resolve(first: Comment, resolved: boolean): Promise<void>
  /** Runs a CI job of the pull request again: a workflow run on GitHub, a job on GitLab. */
  rerun(job: string): Promise<Rerun>
  /** A time, by the forge's clock, since which `head` has been the head. Undefined if that cannot be told. */
  pushedAt(head: string): Promise<number | undefined>
  /** The project's pull requests that were updated last, newest first. */
  recentPulls(most: number): Promise<ListedPull[]>
}

/**
 * `denied`: the token may not. `missing`: there is no such thing. `invalid`: the forge refuses this content.
 * `unavailable`: worth another try, and a write may have landed. `failed`: anything else, or no tries are left.
 */
type ForgeFault = 'denied' | 'missing' | 'invalid' | 'unavailable' | 'failed'

export class ForgeError extends Error {
  readonly fault: ForgeFault
  readonly remedy: string | undefined
  /** How long the forge asked us to wait. */
  readonly waitMs: number | undefined

  constructor(fault: ForgeFault, message: string, details: { remedy?: string; waitMs?: number } = {}) {
    super(message)
    this.name = 'ForgeError'
    this.fault = fault
    this.remedy = details.remedy
    this.waitMs = details.waitMs
  }
}

export function hasFault(error: unknown, ...faults: ForgeFault[]): error is ForgeError {
  return error instanceof ForgeError && faults.includes(error.fault)
}

/** The result of a call, or undefined where the forge has no such thing. */
export async function unlessMissing<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call
  } catch (error) {
    if (hasFault(error, 'missing')) return undefined
    throw error
  }
}
