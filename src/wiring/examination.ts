import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { openReviewers } from '../adapters/reviewers/reviewers.ts'
import { loadPrompts } from '../agent/prompts.ts'
import { type Change, countChangedLines } from '../core/change.ts'
import { emptyDraft } from '../core/draft.ts'
import { SetupError } from '../core/errors.ts'
import type { Secrets } from '../core/ports.ts'
import type { Review } from '../core/review.ts'
import { settingsOf } from '../core/settings.ts'
import { scope } from '../pipeline/scope.ts'
import type { Services } from '../pipeline/services.ts'
import { reachVerdict } from '../pipeline/verdict.ts'
import { agentOf, deadlineOf, modelOf } from './agent.ts'
import { brokenOff } from './breakdown.ts'
import type { Invocation } from './invocation.ts'
import { memoryOf, type Recalled } from './memory.ts'
import type { Records } from './records.ts'
import { lazySandbox } from './sandbox.ts'
import type { Subject } from './subject.ts'

type Parts = { subject: Subject; records: Records; secrets: Secrets }

/** Takes a subject through the pipeline. Once its memory is known, a failure gives an incomplete review that keeps it. */
export async function examine(invocation: Invocation, parts: Parts): Promise<Review> {
  const { subject, records } = parts
  const { target, options, pull } = subject
  const sandbox = lazySandbox(invocation, subject)
  const [recalled, manifest, services] = await Promise.all([
    memoryOf(invocation, subject, records),
    readFile(join(invocation.root, 'package.json'), 'utf8'),
    servicesOf(invocation, parts, sandbox.open),
  ])
  const { memory } = recalled
  const { agent, signal } = services
  const conditions = [manifest, options.provider, options.sandbox, sandbox.wanted]

  const review = await readChange(subject, recalled, services)
    .then((change) => reachVerdict({ change, memory, pull, wantsRuns: sandbox.wanted }, conditions, services))
    .catch((error: unknown) => {
      if (error instanceof SetupError && agent.usage().outputTokens === 0) throw error
      return brokenOff(emptyDraft(options, target, pull), error, signal, memory)
    })
    .finally(() => sandbox.close())
  const strays = memory.dismissals.filter(({ id }) => !review.findings.some((finding) => finding.id === id))
  for (const { id } of strays) records.warn(`A comment dismisses ${id}, but no finding of this review has that id.`)
  return { ...review, usage: agent.usage(), durationMs: Math.round(performance.now()) }
}

async function servicesOf(invocation: Invocation, parts: Parts, sandbox: Services['sandbox']): Promise<Services> {
  const { env, cwd, root } = invocation
  const { subject, records, secrets } = parts
  const { options } = subject
  const { repo, checkout } = subject.repository
  const [model, reviewers] = await Promise.all([
    modelOf(invocation, options),
    openReviewers(barsReviewers(subject) ? { ...options, reviewers: [] } : options, { checkout, cwd, env }),
  ])
  const { emit, warn } = records
  const prompts = loadPrompts(join(root, 'prompts'))
  const shared = { repo, secrets, prompts, emit, warn, signal: deadlineOf(invocation, options) }
  return { ...shared, settings: settingsOf(options), agent: agentOf(model, options, shared), reviewers, sandbox }
}

async function readChange(subject: Subject, { memory, gap }: Recalled, services: Services): Promise<Change> {
  const { target, options, pull, stated } = subject
  const change = await scope(target, { stated, pull, memory }, services)
  const { label, head, base } = target
  const size = { files: change.files.length, lines: countChangedLines(change.files) }
  services.emit({ type: 'run', status: 'started', label, head, base, ...size })

  const barred = barsReviewers(subject) ? options.reviewers : []
  const unheard = barred.map((name) => `${name} did not run: it is not confined, and the code is a fork's.`)
  return { ...change, gaps: [...change.gaps, ...unheard, ...(gap ? [gap] : [])] }
}

function barsReviewers({ untrusted, options }: Subject): boolean {
  return untrusted && !options.runUntrusted
}
