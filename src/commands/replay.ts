import { resolve } from 'node:path'
import { SetupError } from '../errors.ts'
import type { Reproducer } from '../finding/claim.ts'
import type { Finding } from '../finding/finding.ts'
import type { ProofRun } from '../finding/proof.ts'
import { hasShownBug } from '../finding/proof.ts'
import { resolveOptions } from '../options/schema.ts'
import { readLastReview } from '../output/stored.ts'
import { runAt } from '../proof/run.ts'
import type { Review } from '../review/review.ts'
import { escapeText } from '../text/escape.ts'
import type { Invocation } from './job/invocation.ts'
import { secretsOf, withRepository } from './job/invocation.ts'
import { lazySandbox } from './job/sandbox.ts'

type Replay = { finding: Finding; reproducer: Reproducer }

const WORDS: Record<ProofRun['result'], string> = { fail: 'FAILS ', pass: 'passes', error: 'ERROR ' }

/** Runs stored reproducers on the work tree as it is now. Exit 1 if one fails, and 3 if one gives no answer. */
export function replayCommand(invocation: Invocation, path: string, id?: string): Promise<number> {
  return withRepository(invocation, async (open) => {
    const { cwd, signal } = invocation
    const review = await readLastReview(resolve(cwd, path))
    const replays = choose(review, id)
    const lost = review.findings.filter((finding) => !isWhole(finding) && (id ?? finding.id) === finding.id)
    for (const finding of lost)
      print(`ERROR   ${finding.id}  Its reproducer held a secret, and was not stored as it ran.`)
    if (replays.length === 0) {
      print(`This review holds no reproducer that showed a bug. Its verdict was ${review.disposition}.`)
      return review.complete && lost.length === 0 ? 0 : 3
    }

    const { build, env, services } = review
    const options = resolveOptions({ build, env, services, ...invocation.given, reproduce: true })
    const repository = await open()
    const target = await repository.pin({ kind: 'working-tree' })
    const sandbox = lazySandbox(invocation, { repository, options, target, untrusted: false })
    try {
      const box = await sandbox.open()
      if (!box.ok) throw new SetupError('The reproducers cannot run here.', box.error)
      const context = { box: box.value, change: { target }, settings: options, secrets: secretsOf(invocation), signal }
      process.stderr.write('Running on your work tree. If dependencies must be fetched first, that can take minutes.\n')
      const results = new Set<ProofRun['result']>()
      for (const { finding, reproducer } of replays) {
        const { run, ending } = await runAt('head', { reproducer, stored: true }, context)
        results.add(run.result)
        print(ending === 'cancelled' ? `cancelled  ${finding.id}` : describe(finding, run))
      }
      print(`Sandbox: ${box.value.level}.`)
      if (results.has('fail')) return 1
      return results.has('error') || lost.length > 0 ? 3 : 0
    } finally {
      await sandbox.close()
    }
  })
}

/** A reproducer is stored whole or not at all, but a review without facts may hold one that redaction has altered. */
function isWhole({ status, proof, facts }: Finding): boolean {
  if (status !== 'blocking' || !proof?.origin) return true
  return (
    proof.reproducer !== undefined && (facts.length > 0 || !JSON.stringify(proof.reproducer).includes('[REDACTED]'))
  )
}

function choose({ findings }: Review, id?: string): Replay[] {
  const all = findings.flatMap((finding) =>
    finding.proof?.reproducer ? [{ finding, reproducer: finding.proof.reproducer }] : [],
  )
  if (id === undefined) return all.filter(({ finding }) => finding.status !== 'dismissed' && hasShownBug(finding.proof))
  const named = all.filter(({ finding }) => finding.id === id)
  if (named.length > 0) return named
  const ids = all.map(({ finding }) => finding.id).join(', ')
  throw new SetupError(
    `This review holds no reproducer with the id ${id}.`,
    ids ? `It has: ${ids}.` : 'It has none at all.',
  )
}

function describe({ id, title }: Finding, { result, output }: ProofRun): string {
  const line = `${WORDS[result]}  ${id}  ${escapeText(title, 'log-line')}`
  return result === 'pass' ? line : `${line}\n${escapeText(output.trimEnd(), 'log').replace(/^/gm, '  | ')}`
}

function print(text: string): void {
  process.stdout.write(`${text}\n`)
}
