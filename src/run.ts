import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { hasCredentials, missingCredentials } from './adapters/anthropic/access.ts'
import type { Repository } from './adapters/git/repository.ts'
import { openReviewers } from './adapters/reviewers/reviewers.ts'
import { loadPrompts } from './agent/prompts.ts'
import { countChangedLines } from './core/change.ts'
import { decide } from './core/decide.ts'
import { emptyDraft } from './core/draft.ts'
import { messageOf, SetupError } from './core/errors.ts'
import type { Secrets } from './core/ports.ts'
import type { Review } from './core/review.ts'
import { settingsOf } from './core/settings.ts'
import { resolveOptions } from './options/resolve.ts'
import { scope } from './pipeline/scope.ts'
import { reachVerdict } from './pipeline/verdict.ts'
import { agentOf, deadlineOf, modelOf } from './wiring/agent.ts'
import { checkOutlet, deliver, outOf } from './wiring/delivery.ts'
import type { Invocation } from './wiring/invocation.ts'
import { memoryGaps, memoryOf } from './wiring/memory.ts'
import { openRecords, type Records } from './wiring/records.ts'
import { withRepository } from './wiring/repository.ts'
import { lazySandbox } from './wiring/sandbox.ts'
import { redacted, secretsOf } from './wiring/secrets.ts'
import { pinSubject, readWish, type Subject, type Wish } from './wiring/subject.ts'

type Parts = {
  invocation: Invocation
  wish: Wish
  subject: Subject
  repository: Repository
  records: Records
  secrets: Secrets
}

/** One review, from either entry. Returns the exit code, and throws `SetupError` only before anything is spent. */
export function run(invocation: Invocation): Promise<number> {
  return withRepository(invocation, async (openRepository) => {
    const secrets = secretsOf(invocation)
    const wish = await readWish(invocation, openRepository)
    const { job } = wish
    const given = resolveOptions(invocation.given)
    const hasKey = hasCredentials(given, invocation.env)
    const skipped = job.skip ?? (hasKey ? undefined : job.keyless)
    if (skipped) {
      const review = decide({ ...emptyDraft(given, undefined, job.pull), skipped, keyless: !job.skip })
      // Such a run can seldom write, so it tries only the status, which tells a branch rule that a review is owed.
      const options = { ...given, comment: false, inline: 'off' as const }
      return deliver(review, invocation, { ...wish, options, ...(await openRecords(invocation, secrets)) })
    }

    const repository = await openRepository()
    const subject = await pinSubject(invocation, wish, repository)
    const { options, target } = subject
    await checkOutlet(invocation, wish, options)
    if (!hasKey) throw missingCredentials(options, job.keyAdvice)

    const records = await openRecords(invocation, secrets, { key: target.key, name: options.name })
    const review = redacted(await examine({ invocation, wish, subject, repository, records, secrets }), secrets)
    for (const { id, status, dropReason, priority, remarks, proof } of review.findings) {
      records.emit({ type: 'decision', id, status, dropReason, priority, remarks, proof })
    }
    return deliver(review, invocation, { ...wish, options, ...records })
  })
}

async function examine(parts: Parts): Promise<Review> {
  const { invocation, subject, repository, records, secrets } = parts
  const { env, cwd, root } = invocation
  const { repo, checkout } = repository
  const { target, options, pull } = subject
  const settings = settingsOf(options)
  const draft = emptyDraft(settings, target, pull)
  const skipped = reasonToSkip(subject)
  if (skipped) return decide({ ...draft, skipped })

  const untrusted = pull?.fork === true
  const barred = untrusted && !options.runUntrusted ? options.reviewers : []
  const [memory, model, reviewers] = await Promise.all([
    memoryOf(invocation, { forge: parts.wish.forge, subject, repository, records }),
    modelOf(invocation, options),
    openReviewers({ ...options, reviewers: barred.length > 0 ? [] : options.reviewers }, { checkout, cwd, env }),
  ])
  const change = await scope(target, { stated: subject.stated, pull, memory }, { repo, settings })
  const { label, head, base } = target
  const size = { files: change.files.length, lines: countChangedLines(change.files) }
  records.emit({ type: 'run', status: 'started', label, head, base, ...size })
  change.gaps.push(...barred.map((name) => `${name} did not run: it is not confined, and the code is a fork's.`))
  if (pull) change.gaps.push(...memoryGaps(memory, options))

  const sandbox = lazySandbox(options, { checkout, env, untrusted, out: outOf(invocation) })
  const shared = {
    repo,
    secrets,
    prompts: loadPrompts(join(root, 'prompts')),
    signal: deadlineOf(invocation, options),
    ...records,
  }
  const agent = agentOf(model, options, shared)
  const services = { ...shared, settings, agent, reviewers, sandbox: sandbox.open }
  const conditions = [
    readFileSync(join(root, 'package.json'), 'utf8'),
    options.provider,
    options.sandbox,
    sandbox.wanted,
  ]
  const review = await reachVerdict({ change, memory, pull, wantsRuns: sandbox.wanted }, conditions, services)
    .catch((error: unknown) => {
      if (error instanceof SetupError && agent.usage().outputTokens === 0) throw error
      const findings = memory.previous?.findings ?? []
      return decide({ ...draft, findings, shortfalls: [`The review broke off: ${messageOf(error)}`] })
    })
    .finally(() => sandbox.close())
  return { ...review, usage: agent.usage(), durationMs: Math.round(performance.now()) }
}

function reasonToSkip({ pull, options }: Subject): string | undefined {
  if (pull?.draft && options.skipDrafts)
    return 'This is a draft, and `skip-drafts` is on. Mark it ready to get a review.'
  const label = pull?.labels.find((each) => each.toLowerCase() === options.skipLabel?.toLowerCase())
  return label && `It carries the label "${label}", which \`skip-label\` names. Remove it to get a review.`
}
