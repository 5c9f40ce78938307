import { resolve } from 'node:path'
import { openFetch } from '../adapters/network.ts'
import { writeResults } from '../adapters/output/directory.ts'
import { SetupError } from '../core/errors.ts'
import type { Emit, Warn } from '../core/events.ts'
import { exitCode } from '../core/gate.ts'
import type { Review } from '../core/review.ts'
import type { Options } from '../options/schema.ts'
import { checkPublishing, publish } from '../publish/publish.ts'
import { renderNotice } from '../report/notice.ts'
import type { Invocation } from './invocation.ts'
import type { Located } from './pull.ts'

/** Where a review goes. `seal` is called when the files under `out` must be whole, before the host shows them. */
export type Outlet = Located & { options: Options; emit: Emit; warn: Warn; seal(review: Review): Promise<void> }

export function outOf({ given, host, cwd }: Invocation): string {
  return resolve(cwd, given.out ?? host.out)
}

/** Refuses what could never be posted. In a config file, `comment` means "where there is a pull request". */
export async function checkOutlet({ given }: Invocation, { forge }: Located, options: Options): Promise<void> {
  if (forge) return checkPublishing(forge, options)
  const asked = given.comment
    ? 'comment'
    : given.commitStatus
      ? 'commit-status'
      : (given.inline ?? 'off') !== 'off' && 'inline'
  if (!asked) return
  throw new SetupError(
    `\`${asked}\` needs a pull or merge request, and this review has none.`,
    `Name one with \`pr\` (a number or a URL), run on a pull request's event, or leave \`${asked}\` out.`,
  )
}

/** Disk first, then the forge, then the host: a failed post loses nothing. Returns the exit code. */
export async function deliver(review: Review, invocation: Invocation, outlet: Outlet): Promise<number> {
  const { host } = invocation
  const { options, emit, warn } = outlet
  const directory = outOf(invocation)
  emit({ type: 'run', status: 'ended', disposition: review.disposition })
  await writeResults(directory, review, emit)

  // A shard's verdict is not the change's: `deep-review merge` announces that.
  const commentUrl = review.shard ? undefined : await announce(review, invocation, outlet)
  await outlet.seal(review)
  const code = exitCode(review, options.failOn)
  if (!review.complete && options.failOn === 'never') warn(`The review is not complete. ${review.shortfalls.join(' ')}`)
  await host.present(review, { directory, commentUrl })
  return code
}

async function announce(review: Review, { host, env }: Invocation, outlet: Outlet): Promise<string | undefined> {
  const { options, job, forge, emit, warn } = outlet
  const channels = { warn, emit, ask: host.ask?.bind(host) }
  const posted = forge && (await publish(review, forge, { ...options, runUrl: job.runUrl }, channels))
  if (review.disposition !== 'SKIPPED' && (options.notifyWebhook || options.telegramToken || options.telegramChat)) {
    const { sendNotice } = await import('../adapters/notice.ts')
    const link = posted?.commentUrl ?? review.change.pull?.url ?? job.runUrl
    await sendNotice(renderNotice(review, link), options, { fetch: await openFetch(env), warn })
  }
  return posted?.commentUrl
}
