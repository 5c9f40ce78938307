import { hasCredentials, missingCredentials } from './adapters/anthropic/access.ts'
import type { Repository } from './adapters/git/repository.ts'
import { decide } from './core/decide.ts'
import { emptyDraft } from './core/draft.ts'
import { SetupError } from './core/errors.ts'
import type { Secrets } from './core/ports.ts'
import type { Review } from './core/review.ts'
import { resolveOptions } from './options/resolve.ts'
import { brokenOff, withLastWord } from './wiring/breakdown.ts'
import { checkOutlet, deliver, type Outlet } from './wiring/delivery.ts'
import { examine } from './wiring/examination.ts'
import type { Invocation } from './wiring/invocation.ts'
import type { Located } from './wiring/pull.ts'
import { openRecords } from './wiring/records.ts'
import { withRepository } from './wiring/repository.ts'
import { redacted, secretsOf } from './wiring/secrets.ts'
import { pinSubject, readWish, type Subject } from './wiring/subject.ts'

type Verdict = { review: Review; outlet: Outlet }

/** One review, from either entry. Returns the exit code, and throws `SetupError` only before anything is spent. */
export function run(invocation: Invocation): Promise<number> {
  return withRepository(invocation, async (open) => {
    const secrets = secretsOf(invocation)
    const { review, outlet } = await reviewJob(invocation, open, secrets).catch((error: unknown) => {
      if (error instanceof SetupError && !invocation.signal.aborted) throw error
      const broken = brokenOff(emptyDraft(resolveOptions(invocation.given)), error, invocation.signal)
      invocation.host.warn(secrets.redact(broken.shortfalls.join(' ')))
      return unexamined(broken, invocation, secrets)
    })
    return deliver(redacted(review, secrets), invocation, outlet)
  })
}

async function reviewJob(invocation: Invocation, open: () => Promise<Repository>, secrets: Secrets): Promise<Verdict> {
  const wish = await readWish(invocation, open)
  const { job } = wish
  const given = resolveOptions(invocation.given)
  const hasKey = hasCredentials(given, invocation.env)
  const skipped = job.skip ?? (hasKey ? undefined : job.keyless)
  if (skipped) {
    const review = decide({ ...emptyDraft(given, undefined, job.pull), skipped, keyless: !job.skip })
    return unexamined(review, invocation, secrets, wish)
  }

  const subject = await pinSubject(invocation, wish, await open())
  await checkOutlet(invocation, subject, subject.options)
  if (!hasKey) throw missingCredentials(subject.options, job.keyAdvice)
  return reviewSubject(invocation, subject, secrets)
}

async function reviewSubject(invocation: Invocation, subject: Subject, secrets: Secrets): Promise<Verdict> {
  const { job, forge, target, options, pull } = subject
  const records = await openRecords(invocation, secrets, { key: target.key, name: options.name })
  const draft = emptyDraft(options, target, pull)
  const skipped = reasonToSkip(subject)
  const review = skipped
    ? decide({ ...draft, skipped })
    : await withLastWord(records.directory, draft, () => examine(invocation, { subject, records, secrets }))
  for (const { id, status, dropReason, priority, remarks, proof } of review.findings) {
    records.emit({ type: 'decision', id, status, dropReason, priority, remarks, proof })
  }
  return { review: withDelivery(review, subject), outlet: { job, forge, options, records } }
}

/** A shard hands the config file's wishes on to `merge`, but not its own inputs: its gate is often off on purpose. */
function withDelivery(review: Review, { config: { failOn, comment, inline, maxInline } }: Subject): Review {
  return review.shard ? { ...review, delivery: { failOn, comment, inline, maxInline } } : review
}

/**
 * A verdict that knows nothing of earlier reviews, and so enters neither the ledger nor the comment. It may set the
 * commit status, which tells a branch rule that a review is owed.
 */
async function unexamined(review: Review, invocation: Invocation, secrets: Secrets, at?: Located): Promise<Verdict> {
  const options = { ...resolveOptions(invocation.given), comment: false, inline: 'off' as const }
  return { review, outlet: { ...at, options, records: await openRecords(invocation, secrets) } }
}

function reasonToSkip({ pull, options }: Subject): string | undefined {
  if (pull?.draft && options.skipDrafts)
    return 'This is a draft, and `skip-drafts` is on. Mark it ready to get a review.'
  const label = pull?.labels.find((each) => each.toLowerCase() === options.skipLabel?.toLowerCase())
  return label && `It carries the label "${label}", which \`skip-label\` names. Remove it to get a review.`
}
