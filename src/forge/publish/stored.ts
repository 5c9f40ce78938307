import type { Pull } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import { assess } from '../../finding/assess.ts'
import { lasting } from '../../memory/recall.ts'
import { decide, historiesOf } from '../../review/decide.ts'
import { rangeOf } from '../../review/draft.ts'
import type { Memory, Review } from '../../review/review.ts'

const MAINTAINERS_WORDS = ['dismissed', 'reopened', 'objected', 'suspected']

/** A stored review may come from a job that ran someone else's workflow, so it is checked against the forge. */
export function checkStored({ change, shard }: Review, pull: Pull): void {
  if (shard) {
    throw new SetupError(
      `This is share ${shard.index} of ${shard.count} of a review.`,
      'Join the shares with `deep-review merge`.',
    )
  }
  if (change.pull && pathOf(change.pull.url) !== pathOf(pull.url)) {
    throw new SetupError(
      `This review is of ${change.pull.url}, and not of ${pull.url}.`,
      'Publish it on its own pull request.',
    )
  }
  if (change.kind !== undefined && change.kind !== 'pull' && change.kind !== 'branch') {
    throw new SetupError(`This is a ${change.kind} review, and not one of ${pull.url}.`, 'Review the pull request.')
  }
}

/** The refusal of a review whose commit is no longer the head, if it is not. */
export function overtaken({ change }: Review, pull: Pull): SetupError | undefined {
  if (change.head === pull.headSha) return undefined
  return new SetupError(
    `This review is of ${change.head?.slice(0, 7) ?? 'no commit'}, and the head is now ${pull.headSha.slice(0, 7)}.`,
    'Review the present head.',
  )
}

/**
 * The review as it may enter our comment, which later runs trust. The file chooses no link, cannot have its verdict
 * reused in place of a review, and cannot speak for a maintainer.
 */
export function vouchedFor(review: Review, { forge, number, url, blobUrl }: Pull, memory: Memory): Review {
  const histories = historiesOf(review).map(({ id, facts }) => ({
    id,
    facts: facts.filter(({ type }) => !MAINTAINERS_WORDS.includes(type)),
  }))
  const earlier = memory.previous ? lasting(memory.previous) : []
  const change = { ...review.change, pull: { forge, number, url, blobUrl } }
  const findings = assess(histories, rangeOf(review))
  return decide({ ...review, change, findings, fingerprint: undefined }, earlier, memory.dismissals)
}

/** One server may go by several names, and the forges ignore the case of a project's. */
function pathOf(url: string): string {
  return URL.canParse(url) ? new URL(url).pathname.toLowerCase() : url
}
