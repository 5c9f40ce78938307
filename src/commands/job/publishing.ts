import { SetupError } from '../../errors.ts'
import { isEstablished } from '../../finding/finding.ts'
import { checkPublishing, publish } from '../../forge/publish/publish.ts'
import { openFetch } from '../../network.ts'
import type { Options } from '../../options/schema.ts'
import { renderNotice } from '../../report/notice.ts'
import type { Review } from '../../review/review.ts'
import { exitCode, type FailOn } from '../../review/verdict.ts'
import { count } from '../../text/words.ts'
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

/** Disk first, then the forge, then the host: a failed post loses nothing. Returns the exit code. */
export async function publishReview(review: Review, invocation: Invocation, destination: Destination): Promise<number> {
  const { options, records } = destination
  const { failOn } = options
  records.emit({ type: 'run', status: 'ended', disposition: review.disposition })
  await records.store(review)
  // A shard's verdict is not the change's: `deep-review merge` announces that.
  const commentUrl = review.shard ? undefined : await announce(review, invocation, destination)
  await records.close()

  for (const message of letThrough(review, failOn)) records.warn(message)
  await invocation.host.present(review, { directory: records.directory, commentUrl })
  return exitCode(review, failOn)
}

/** What a green job would otherwise hide. */
function letThrough(review: Review, failOn: FailOn): string[] {
  if (exitCode(review, failOn) !== 0) return []
  const unproven = review.findings.filter((finding) => finding.status === 'blocking' && !isEstablished(finding))
  const passes = `\`fail-on: ${failOn}\` lets ${count(unproven.length, 'unproven blocker')} pass.`
  return [
    ...(review.complete ? [] : [`The review is not complete. ${review.shortfalls.join(' ')}`]),
    ...(unproven.length > 0 ? [passes] : []),
  ]
}

async function announce(
  review: Review,
  { host, env }: Invocation,
  destination: Destination,
): Promise<string | undefined> {
  const { options, job, forge } = destination
  const { emit, warn } = destination.records
  const channels = { warn, emit, ask: host.ask?.bind(host) }
  const posted = forge && (await publish(review, forge, { ...options, runUrl: job?.runUrl }, channels))
  if (review.disposition !== 'SKIPPED' && (options.notifyWebhook || options.telegramToken || options.telegramChat)) {
    const { sendNotice } = await import('../../forge/notice.ts')
    const link = posted?.commentUrl ?? review.change.pull?.url ?? job?.runUrl
    await sendNotice(renderNotice(review, link), options, { fetch: await openFetch(env), warn })
  }
  return posted?.commentUrl
}
