import { randomBytes } from 'node:crypto'
import { readdir } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { messageOf } from '../../errors.ts'
import type { Warn } from '../../review/events.ts'
import type { Review } from '../../review/review.ts'
import { present } from '../../text/words.ts'
import { counted } from '../log.ts'
import { serverUrlOf } from './event.ts'

/** Left alone, the client retries for two minutes and waits five for a stalled upload. */
const UPLOAD_LIMIT_MS = 60_000

/** One such character in a path makes the client refuse the whole artifact. */
const REFUSED_IN_PATHS = /["*:<>?|\r\n]/

/** What a review writes. `out` can be a folder that holds other things, which are not ours to upload. */
const OURS = /^(review\.(json|md|sarif)$|codequality\.json$|trace\.jsonl$|fix\.patch$|(reproducers|ledger)[/\\])/

type Context = { env: NodeJS.ProcessEnv; warn: Warn; limitMs?: number }

/** The client speaks only to GitHub's own service. Enterprise Server has another protocol. */
export function hasArtifactService(env: NodeJS.ProcessEnv): boolean {
  const { hostname } = new URL(serverUrlOf(env))
  const hosted = hostname === 'github.com' || hostname.endsWith('.ghe.com') || hostname.endsWith('.localhost')
  return hosted && Boolean(env.ACTIONS_RESULTS_URL && env.ACTIONS_RUNTIME_TOKEN)
}

export async function uploadResults(review: Review, directory: string, context: Context): Promise<void> {
  try {
    await within(context.limitMs ?? UPLOAD_LIMIT_MS, upload(review, directory, context))
  } catch (error) {
    context.warn(`The artifact was not uploaded (${messageOf(error)}). The results are in ${directory}.`)
  }
}

async function upload(review: Review, directory: string, { env, warn }: Context): Promise<void> {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true })
  const ours = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)))
    .filter((path) => OURS.test(path))
  const files = ours.filter((path) => !REFUSED_IN_PATHS.test(path)).map((path) => join(directory, path))
  if (files.length < ours.length) {
    const count = counted(ours.length - files.length, 'file')
    warn(`The artifact leaves out ${count} with a name that GitHub refuses. review.json holds every reproducer.`)
  }
  const { default: client } = await import('@actions/artifact')
  await client.uploadArtifact(artifactName(review, env), files, directory)
}

/** A name can be used once in a run, and the legs of a matrix share every variable that could tell them apart. */
function artifactName({ name, shard }: Review, env: NodeJS.ProcessEnv): string {
  const share = shard && `${shard.index}of${shard.count}`
  const parts = ['deep-review', name, share, env.GITHUB_JOB, env.GITHUB_RUN_ATTEMPT, randomBytes(3).toString('hex')]
  return present(parts)
    .join('-')
    .replace(/[^\w.-]/g, '_')
}

/** The client takes no abort signal, so work that is late is left behind, for the entry's exit to end. */
async function within(limitMs: number, work: Promise<void>): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`it did not finish within ${limitMs / 1000} s`)), limitMs)
  })
  await Promise.race([work, late]).finally(() => clearTimeout(timer))
}
