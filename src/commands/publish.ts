import { resolve } from 'node:path'
import { SetupError } from '../errors.ts'
import { factsOf } from '../finding/facts.ts'
import { checkPublishing, publish } from '../forge/publish/publish.ts'
import { checkStored, overtaken, vouchedFor } from '../forge/publish/stored.ts'
import { recall } from '../memory/comment.ts'
import type { Given, Options } from '../options/schema.ts'
import { resolveOptions } from '../options/schema.ts'
import { readStoredReview } from '../output/stored.ts'
import type { Emit } from '../review/events.ts'
import { redacted } from '../secrets/secrets.ts'
import { escapeText } from '../text/escape.ts'
import { openPosting } from './job/forge.ts'
import type { Invocation } from './job/invocation.ts'
import { secretsOf } from './job/invocation.ts'

/** Posts a stored review. The gate was the reviewing job's, so the exit code says only whether all was posted. */
export async function publishCommand(invocation: Invocation, reviewPath: string): Promise<number> {
  const { given, host, cwd } = invocation
  const options = optionsOf(given)
  const stored = redacted(await readStoredReview(resolve(cwd, reviewPath)), secretsOf(invocation))
  const { job, forge, pull, warn } = await openPosting(invocation, given.pr)
  checkStored(stored, pull)
  // What an overtaken review has proved must still reach the next one.
  const refusal = overtaken(stored, pull)
  if (refusal && !stored.findings.some((finding) => factsOf(finding, 'blocked').some(({ test }) => test))) throw refusal
  await checkPublishing(forge, options)

  const name = given.name ?? stored.name
  const review = vouchedFor({ ...stored, name }, pull, await recall(forge, name, warn, options.selfDismiss))
  const channels = { warn, emit: printOutput, ask: host.ask?.bind(host) }
  const failOn = given.failOn ?? stored.failOn ?? options.failOn
  const { delivered } = await publish(review, forge, { ...options, failOn, runUrl: job.runUrl }, channels)
  if (refusal) throw refusal
  return delivered ? 0 : 3
}

/** Told nothing of where to post, it posts the comment. */
function optionsOf(given: Given): Options {
  const chosen = (given.inline ?? 'off') !== 'off' || given.commitStatus === true
  const options = resolveOptions(given, { comment: !chosen })
  if (options.comment || chosen) return options
  throw new SetupError('There is nothing to publish.', 'Turn on `comment`, `inline` or `commit-status`.')
}

const printOutput: Emit = (event) => {
  if (event.type === 'output')
    process.stdout.write(`Posted the ${event.surface}: ${escapeText(event.location, 'log-line')}\n`)
}
