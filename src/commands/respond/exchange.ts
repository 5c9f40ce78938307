import type { Pull } from '../../change/pull.ts'
import type { Finding } from '../../finding/finding.ts'
import type { Account, Comment, Forge, Thread } from '../../forge/port.ts'
import type { Job } from '../../hosts/host.ts'
import type { Warn } from '../../review/events.ts'
import type { Invocation } from '../job/invocation.ts'

/** A maintainer's comment that waits for its answer. */
export type Exchange = {
  invocation: Invocation
  job: Job
  forge: Forge
  warn: Warn
  /** The `name` option. */
  name: string
  /** As it was when the comment was taken up. */
  pull: Pull
  self: Account
  comment: Comment
  thread: Thread
  threads: Thread[]
  /** The finding in whose thread the comment stands. */
  findingId?: string
}

/**
 * Markdown, redacted and escaped. `brief` stands in when `text` does not fit in a comment. Of the answers to one
 * comment, only the last `verdict` is shown.
 */
export type Answer = { text: string; brief?: string; verdict?: string; failed?: boolean; costUsd?: number | null }

/** Under `self-dismiss: false`, no word of the author's clears a blocker. */
export function isBarred({ status }: Finding, { comment, pull, invocation }: Exchange): boolean {
  const isOwn = comment.author.name.toLowerCase() === pull.author.toLowerCase()
  return isOwn && status === 'blocking' && invocation.given.selfDismiss === false
}
