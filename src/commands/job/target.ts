import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import type { Intent, Target } from '../../change/change.ts'
import type { Pull } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import type { Repository } from '../../git/repository.ts'
import type { TargetRequest } from '../../git/targets.ts'
import { configOriginOf, readConfig } from '../../options/config.ts'
import type { Given, Options } from '../../options/schema.ts'
import { resolveOptions } from '../../options/schema.ts'
import { decodeText } from '../../text/encoding.ts'
import { type Located, locatePull } from './forge.ts'
import type { Invocation } from './invocation.ts'

/** What was asked for. `request` is absent when that is the job's pull request or the present branch. */
export type Requested = Located & {
  request?: TargetRequest
  /** The job is a fork's, so that whatever it has checked out is a fork's code. */
  inFork?: boolean
}

/** What is reviewed, and under which options. */
export type Resolved = Located & {
  repository: Repository
  target: Target
  options: Options
  /** What the config file alone says. */
  config: Given
  pull?: Pull
  stated?: Intent
  /** The code is a fork's. */
  untrusted: boolean
}

export async function readRequested(invocation: Invocation, repository: () => Promise<Repository>): Promise<Requested> {
  const { given, target, mode } = invocation
  const named = mode ? { kind: mode } : target === undefined ? undefined : await (await repository()).interpret(target)
  const pr = named?.kind === 'pull-reference' ? named.reference : given.pr
  const located = await locatePull(invocation, { ...given, pr }, async () => (await repository()).remoteUrl())
  if (!named || named.kind === 'pull-reference') return located
  // A target of its own takes the place of the job's pull request, and nothing is posted there.
  const request = named.kind === 'branch' ? { ...named, base: given.base ?? named.base } : named
  const job = { ...located.job, skip: undefined, pull: undefined, address: undefined }
  return { job, request, inFork: located.job.pull?.fork }
}

export async function resolveTarget(
  invocation: Invocation,
  requested: Requested,
  repository: Repository,
): Promise<Resolved> {
  const { given, cwd } = invocation
  const { job, forge } = requested
  const pull = job.pull ? await withPresentBase(job.pull, requested, invocation) : await forge?.pull()
  const refs = { base: given.base, head: given.head }
  const usual: TargetRequest = pull
    ? { kind: 'pull', pull, ...refs }
    : { kind: 'branch', defaultBranch: job.defaultBranch, ...refs }
  const target = await repository.pin(requested.request ?? usual, job.access)

  const rootNames = (await repository.repo.list(target.trusted, '.')).map(({ path }) => path)
  const config = await readConfig(
    rootNames,
    (name) => repository.readBytes(target.trusted, name),
    configOriginOf(target),
  )
  const options = resolveOptions(given, config)
  const untrusted = pull?.fork === true || requested.inFork === true
  if (untrusted && options.sandbox === 'unconfined') {
    throw new SetupError(
      "`sandbox: unconfined` is refused for a fork's code.",
      'Use `sandbox: auto` for this pull request.',
    )
  }
  return { job, forge, repository, target, options, config, pull, untrusted, stated: await statedIntent(options, cwd) }
}

const ASK_FOR_BASE_MS = 10_000

/**
 * A pull request can be given another base after its event. The event's base stands only if the forge does not answer,
 * as for a token that may read nothing but the code.
 */
async function withPresentBase(pull: Pull, { job, forge }: Located, { host }: Invocation): Promise<Pull> {
  const asked = forge?.pull().catch(() => undefined)
  const now = await Promise.race([asked, delay(ASK_FOR_BASE_MS, undefined, { ref: false })])
  if (!now && job.rerun) {
    host.warn(
      `The pull request could not be read, so its base is taken to be ${pull.baseBranch}, as when this job first ran. ` +
        'If that has changed, grant `pull-requests: read` or push a commit.',
    )
  }
  return { ...pull, baseBranch: now?.baseBranch ?? pull.baseBranch }
}

const MAX_INTENT_BYTES = 1_000_000

/** What the operator gave as `brief` or `spec`: the text itself, or a file that holds it. */
async function statedIntent({ brief, spec }: Options, cwd: string): Promise<Intent | undefined> {
  const given = Object.entries({ brief, spec }).filter((entry): entry is [string, string] => entry[1] !== undefined)
  if (given.length === 0) return undefined
  const texts = await Promise.all(given.map(([option, value]) => textOrFile(option, value, cwd)))
  return { source: brief === undefined ? 'spec' : 'brief', text: texts.join('\n\n') }
}

async function textOrFile(option: string, value: string, cwd: string): Promise<string> {
  const path = resolve(cwd, value)
  const found = await stat(path).catch(() => undefined)
  const remedy = `Give \`${option}\` a text file of at most ${MAX_INTENT_BYTES} bytes, or the text itself.`
  if (!found?.isFile()) {
    if (/^\S+\.(md|txt|rst|adoc)$/i.test(value)) throw new SetupError(`${option}: there is no file ${value}.`, remedy)
    return value
  }
  const text = found.size <= MAX_INTENT_BYTES ? decodeText(await readFile(path)) : undefined
  if (text === undefined) throw new SetupError(`${option}: ${value} is too large, or is not text.`, remedy)
  return text
}
