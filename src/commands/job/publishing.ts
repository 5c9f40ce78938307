import { messageOf, SetupError } from '../../errors.ts'
import { isEstablished } from '../../finding/finding.ts'
import { checkPublishing, type Published, publish } from '../../forge/publish/publish.ts'
import { openFetch } from '../../network.ts'
import type { Options } from '../../options/schema.ts'
import { renderNotice } from '../../report/notice.ts'
import { decide } from '../../review/decide.ts'
import type { Review } from '../../review/review.ts'
import { verdictOf } from '../../review/verdict.ts'
import { count, present } from '../../text/words.ts'
import type { Located } from './forge.ts'
import type { Invocation } from './invocation.ts'
import type { Records } from './records.ts'

/** Where a review goes. */
export type Destination = Partial<Located> & { options: Options; records: Records }

/** Refuses what could never be posted. In a config file, `comment` means "where there is a pull request". */
export async function checkDestination({ given }: Invocation, { forge }: Located, options: Options): Promise<void> {
  if (forge) return checkPublishing(forge, options)
  const wanted = {
    comment: given.comment,
    'commit-status': given.commitStatus,
    inline: (given.inline ?? 'off') !== 'off',
  }
  const [asked] = Object.entries(wanted).find(([, isOn]) => isOn) ?? []
  if (!asked) return
  throw new SetupError(
    `\`${asked}\` needs a pull or merge request, and this review has none.`,
    `Name one with \`pr\` (a number or a URL), run on a pull request's event, or leave \`${asked}\` out.`,
  )
}

/** Returns the exit code. */
export async function publishReview(given: Review, invocation: Invocation, destination: Destination): Promise<number> {
  return verdictOf((await deliverReview(given, invocation, destination)).review).exitCode
}

/** Disk first, then the forge, then the host: a failed post loses nothing. */
export async function deliverReview(
  given: Review,
  invocation: Invocation,
  destination: Destination,
): Promise<Published> {
  const { options, records } = destination
  const store = (review: Review): Promise<Review> =>
    records.store(review).then(
      () => review,
      (error: unknown) => {
        const shortfall = `The results could not be written to ${records.directory}: ${messageOf(error)}. Free some space there, or set \`out\`.`
        return decide({ ...review, shortfalls: [...review.shortfalls, shortfall] })
      },
    )
  records.emit({ type: 'run', status: 'ended', disposition: given.disposition })
  const stored = await store({ ...given, failOn: options.failOn })
  // A shard's verdict is not the change's: `deep-review merge` announces that.
  const posted = given.shard ? undefined : await announce(stored, invocation, destination)
  // The comment may have held a blocker that this review did not know.
  const overruled = posted && verdictOf(posted.review).exitCode !== verdictOf(stored).exitCode
  const review = overruled ? await store(posted.review) : stored
  await records.close()

  for (const message of letThrough(review)) records.warn(message)
  await invocation.host.present(review, { directory: records.directory, commentUrl: posted?.commentUrl })
  return { delivered: true, ...posted, review }
}

/** What a green job would otherwise hide. */
function letThrough(review: Review): string[] {
  if (verdictOf(review).exitCode !== 0) return []
  const unproven = review.findings.filter((finding) => finding.status === 'blocking' && !isEstablished(finding))
  return present([
    !review.complete && `The review is not complete. ${review.shortfalls.join(' ')}`,
    unproven.length && `\`fail-on: ${review.failOn}\` lets ${count(unproven.length, 'unproven blocker')} pass.`,
  ])
}

async function announce(
  review: Review,
  { host, env }: Invocation,
  destination: Destination,
): Promise<Published | undefined> {
  const { options, job, forge } = destination
  const { emit, warn } = destination.records
  const channels = { warn, emit, ask: host.ask?.bind(host) }
  const posted =
    forge && (await publish(review, forge, { ...options, runUrl: job?.runUrl, checkId: job?.checkId }, channels))
  if (review.disposition !== 'SKIPPED' && (options.notifyWebhook || options.telegramToken || options.telegramChat)) {
    const { sendNotice } = await import('../../forge/notice.ts')
    const link = posted?.commentUrl ?? review.change.pull?.url ?? job?.runUrl
    await sendNotice(renderNotice(posted?.review ?? review, link), options, { fetch: await openFetch(env), warn })
  }
  return posted
}
