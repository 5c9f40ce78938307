import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { loadPrompts } from '../agent/prompts.ts'
import type { Occasional } from '../agent/tools.ts'
import { type Change, countChangedLines } from '../change/change.ts'
import { pathMatcher } from '../change/globs.ts'
import { openInstalled } from '../code/installed.ts'
import { SetupError } from '../errors.ts'
import type { Repository } from '../git/repository.ts'
import { watched } from '../git/watching.ts'
import { hasCredentials, missingCredentials } from '../model/access.ts'
import { resolveOptions } from '../options/schema.ts'
import { decide } from '../review/decide.ts'
import { emptyDraft } from '../review/draft.ts'
import { reviewChange } from '../review/pipeline/reuse.ts'
import type { Review } from '../review/review.ts'
import { settingsOf } from '../review/settings.ts'
import { openReviewers } from '../reviewers/reviewers.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { redacted } from '../secrets/secrets.ts'
import { scope } from '../stages/scope.ts'
import type { Services } from '../stages/stage.ts'
import { abortedReview, withExitReport } from './job/aborted.ts'
import type { Located } from './job/forge.ts'
import { type Invocation, secretsOf, withRepository } from './job/invocation.ts'
import { memoryOf, type Recalled } from './job/memory.ts'
import { agentOf, deadlineOf, limitsOf, modelOf } from './job/model.ts'
import { checkDestination, type Destination, publishReview } from './job/publishing.ts'
import { openRecords, type Records } from './job/records.ts'
import { lazySandbox } from './job/sandbox.ts'
import { type Resolved, readRequested, resolveTarget } from './job/target.ts'

type Verdict = { review: Review; destination: Destination }

/** One review, from either entry. Returns the exit code, and throws `SetupError` only before anything is spent. */
export function reviewCommand(invocation: Invocation): Promise<number> {
  return withRepository(invocation, async (open) => {
    const secrets = secretsOf(invocation)
    const { review, destination } = await reviewJob(invocation, open, secrets).catch((error: unknown) => {
      if (error instanceof SetupError && !invocation.signal.aborted) throw error
      const broken = abortedReview(emptyDraft(resolveOptions(invocation.given)), error, invocation.signal)
      invocation.host.warn(secrets.redact(broken.shortfalls.join(' ')))
      return withoutMemory(broken, invocation, secrets)
    })
    return publishReview(redacted(review, secrets), invocation, destination)
  })
}

async function reviewJob(invocation: Invocation, open: () => Promise<Repository>, secrets: Secrets): Promise<Verdict> {
  const requested = await readRequested(invocation, open)
  const { job } = requested
  const given = resolveOptions(invocation.given)
  const hasKey = hasCredentials(given, invocation.env)
  const skipped = job.skip ?? (hasKey ? undefined : job.keyless)
  if (skipped) {
    const review = decide({ ...emptyDraft(given, undefined, job.pull), skipped, keyless: !job.skip })
    return withoutMemory(review, invocation, secrets, requested)
  }

  const resolved = await resolveTarget(invocation, requested, await open())
  await checkDestination(invocation, resolved, resolved.options)
  if (!hasKey) throw missingCredentials(resolved.options, job.keyAdvice)
  return reviewTarget(invocation, resolved, secrets)
}

async function reviewTarget(invocation: Invocation, resolved: Resolved, secrets: Secrets): Promise<Verdict> {
  const { job, forge, target, options, pull } = resolved
  const records = await openRecords(invocation, secrets, { key: target.key, name: options.name })
  const draft = emptyDraft(options, target, pull)
  const skipped = reasonToSkip(resolved)
  const review = skipped
    ? decide({ ...draft, skipped })
    : await withExitReport(records.directory, draft, () => runReview(invocation, { resolved, records, secrets }))
  for (const { id, status, dropReason, priority, remarks, proof } of review.findings) {
    records.emit({ type: 'decision', id, status, dropReason, priority, remarks, proof })
  }
  return { review: withShardOptions(review, resolved), destination: { job, forge, options, records } }
}

/** A shard hands the config file's options on to `merge`, but not its own inputs: its gate is often off on purpose. */
function withShardOptions(review: Review, { config: { failOn, comment, inline, maxInline } }: Resolved): Review {
  return review.shard ? { ...review, delivery: { failOn, comment, inline, maxInline } } : review
}

/**
 * A verdict that knows nothing of earlier reviews, and so enters neither the ledger nor the comment. It may set the
 * commit status, which tells a branch rule that a review is owed.
 */
async function withoutMemory(review: Review, invocation: Invocation, secrets: Secrets, at?: Located): Promise<Verdict> {
  const options = { ...resolveOptions(invocation.given), comment: false, inline: 'off' as const }
  return { review, destination: { ...at, options, records: await openRecords(invocation, secrets) } }
}

function reasonToSkip({ pull, options }: Resolved): string | undefined {
  if (pull?.draft && options.skipDrafts)
    return 'This is a draft, and `skip-drafts` is on. Mark it ready to get a review.'
  const label = pull?.labels.find((each) => each.toLowerCase() === options.skipLabel?.toLowerCase())
  return label && `It carries the label "${label}", which \`skip-label\` names. Remove it to get a review.`
}

export type Parts = { resolved: Resolved; records: Records; secrets: Secrets; afresh?: boolean }

/** Runs the review. If it throws, returns an incomplete review that still holds the earlier blockers. */
export async function runReview(invocation: Invocation, parts: Parts): Promise<Review> {
  const { resolved, records } = parts
  const { target, options, pull } = resolved
  const sandbox = lazySandbox(invocation, resolved)
  const [recalled, services] = await Promise.all([
    memoryOf(invocation, resolved, records),
    servicesOf(invocation, parts, sandbox),
  ])
  const memory = { ...recalled.memory, afresh: parts.afresh }
  const { agent, signal } = services

  const known = { memory, recallAgain: recalled.again, pull, wantsRuns: sandbox.wanted }
  const review = await readChange(resolved, recalled, services)
    .then((change) => reviewChange({ change, ...known }, services))
    .catch((error: unknown) => {
      if (error instanceof SetupError && agent.usage().outputTokens === 0) throw error
      return abortedReview(emptyDraft(options, target, pull), error, signal, memory)
    })
    .finally(() => sandbox.close())
  const strays = memory.dismissals.filter(
    ({ id, reopens }) => !reopens && !review.findings.some((finding) => finding.id === id),
  )
  for (const { id } of strays) records.warn(`A comment dismisses ${id}, but no finding of this review has that id.`)
  const gaps = [...review.gaps, ...agent.fallbacks()]
  return { ...review, gaps, usage: agent.usage(), durationMs: Math.round(performance.now()) }
}

export async function servicesOf(
  invocation: Invocation,
  parts: Parts,
  sandbox: ReturnType<typeof lazySandbox>,
  also?: Occasional,
): Promise<Services> {
  const { env, cwd, root } = invocation
  const { resolved, records, secrets } = parts
  const { options } = resolved
  const { checkout } = resolved.repository
  const repo = watched(resolved.repository.repo, (text) => secrets.learn(text))
  const [manifest, model, reviewers] = await Promise.all([
    readFile(join(root, 'package.json'), 'utf8'),
    modelOf(invocation, options),
    openReviewers(barsReviewers(resolved) ? { ...options, reviewers: [] } : options, { checkout, cwd, env }),
  ])
  const { emit, warn } = records
  const prompts = loadPrompts(join(root, 'prompts'))
  const installed = openInstalled(checkout.root, pathMatcher(options.exclude))
  const shared = { repo, installed, secrets, prompts, emit, warn, signal: deadlineOf(invocation, options) }
  return {
    ...shared,
    settings: settingsOf(options),
    agent: agentOf(model, options, shared, also),
    reviewers,
    sandbox: sandbox.open,
    limits: limitsOf(options),
    conditions: [manifest, options.provider, options.sandbox, sandbox.wanted],
  }
}

export async function readChange(resolved: Resolved, { gap }: Recalled, services: Services): Promise<Change> {
  const { target, options, pull, stated } = resolved
  const change = await scope(target, { stated, pull }, services)
  const { label, head, base } = target
  const size = { files: change.files.length, lines: countChangedLines(change.files) }
  services.emit({ type: 'run', status: 'started', label, head, base, ...size })

  const barred = barsReviewers(resolved) ? options.reviewers : []
  const notRun = barred.map((name) => `${name} did not run: it is not confined, and the code is a fork's.`)
  return { ...change, gaps: [...change.gaps, ...notRun, ...(gap ? [gap] : [])] }
}

function barsReviewers({ untrusted, options }: Resolved): boolean {
  return untrusted && !options.runUntrusted
}
