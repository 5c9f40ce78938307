import type { Repository } from '../adapters/git/repository.ts'
import type { TargetRequest } from '../adapters/git/targets.ts'
import type { Intent, Target } from '../core/change.ts'
import { SetupError } from '../core/errors.ts'
import type { Pull } from '../core/pull.ts'
import { readConfig } from '../options/config.ts'
import { resolveOptions } from '../options/resolve.ts'
import type { Given, Options } from '../options/schema.ts'
import { statedIntent } from './intent.ts'
import type { Invocation } from './invocation.ts'
import { type Located, locatePull } from './pull.ts'

/** What was asked for. `request` is absent when that is the job's pull request or the present branch. */
export type Wish = Located & {
  request?: TargetRequest
  /** The job is a fork's, so that whatever it has checked out is a fork's code. */
  inFork?: boolean
}

/** What is reviewed, and under which options. */
export type Subject = Located & {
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

export async function readWish(invocation: Invocation, repository: () => Promise<Repository>): Promise<Wish> {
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

export async function pinSubject(invocation: Invocation, wish: Wish, repository: Repository): Promise<Subject> {
  const { given, cwd } = invocation
  const { job, forge } = wish
  const pull = job.pull ?? (await forge?.pull())
  const refs = { base: given.base, head: given.head }
  const usual: TargetRequest = pull
    ? { kind: 'pull', pull, ...refs }
    : { kind: 'branch', defaultBranch: job.defaultBranch, ...refs }
  const target = await repository.pin(wish.request ?? usual, job.access)

  const rootNames = (await repository.repo.list(target.trusted, '.')).map(({ path }) => path)
  const config = await readConfig(rootNames, (name) => repository.readBytes(target.trusted, name))
  const options = resolveOptions(given, config)
  const untrusted = pull?.fork === true || wish.inFork === true
  if (untrusted && options.sandbox === 'unconfined') {
    throw new SetupError(
      "`sandbox: unconfined` is refused for a fork's code.",
      'Use `sandbox: auto` for this pull request.',
    )
  }
  return { job, forge, repository, target, options, config, pull, untrusted, stated: await statedIntent(options, cwd) }
}
