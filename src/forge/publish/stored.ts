import type { Pull } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import type { Memory, Review } from '../../review/review.ts'
import { dismiss } from '../../review/verdict.ts'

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
  if (change.head !== pull.headSha) {
    throw new SetupError(
      `This review is of ${change.head?.slice(0, 7) ?? 'no commit'}, and the head is now ${pull.headSha.slice(0, 7)}.`,
      'Review the present head.',
    )
  }
}

/**
 * The review as it may enter our comment, which later runs trust. The file chooses no link, cannot have its verdict
 * reused in place of a review, and dismisses nothing that a maintainer has not.
 */
export function vouchedFor(review: Review, { forge, number, url, blobUrl }: Pull, memory: Memory): Review {
  const dismissed = new Set(memory.dismissals.map(({ id }) => id))
  const own = review.findings.filter(({ id, status }) => status !== 'dismissed' || dismissed.has(id))
  // A review without memory cannot close an earlier blocker, so a dismissal has to do that here.
  const earlier = (memory.previous?.findings ?? [])
    .filter(({ id }) => dismissed.has(id) && !own.some((finding) => finding.id === id))
    .map((finding) => dismiss(finding, memory.dismissals))
  const change = { ...review.change, pull: { forge, number, url, blobUrl } }
  return { ...review, change, findings: [...own, ...earlier], fingerprint: undefined }
}

/** One server may go by several names, and the forges ignore the case of a project's. */
function pathOf(url: string): string {
  return URL.canParse(url) ? new URL(url).pathname.toLowerCase() : url
}
