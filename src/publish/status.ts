import type { CommitStatus } from '../core/forge.ts'
import { exitCode, type FailOn } from '../core/gate.ts'
import type { Review } from '../core/review.ts'
import { headline } from '../report/headline.ts'

/** GitHub's limit, and the lower one. */
const DESCRIPTION_LENGTH = 140
const STATES = { 0: 'success', 1: 'failure', 3: 'error' } as const

/** A change that is still owed a review waits, so that a required status cannot be met by a run without a key. */
export function statusOf(review: Review, failOn: FailOn, url: string | undefined): CommitStatus {
  return {
    name: review.name === 'default' ? 'deep-review' : `deep-review/${review.name}`,
    state: review.keyless ? 'pending' : STATES[exitCode(review, failOn)],
    description: describe(review),
    url,
  }
}

/** GitHub refuses a description with a character that takes four bytes. */
function describe(review: Review): string {
  const text = headline(review).replace(/[\u{10000}-\u{10ffff}]/gu, '')
  return text.length <= DESCRIPTION_LENGTH ? text : `${text.slice(0, DESCRIPTION_LENGTH - 1)}…`
}
