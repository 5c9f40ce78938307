import type { Pull, PullAddress } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import type { Forge } from '../../forge/port.ts'
import type { Job } from '../../hosts/host.ts'
import { openFetch } from '../../network.ts'
import type { Options } from '../../options/schema.ts'
import type { Warn } from '../../review/events.ts'
import { type Invocation, secretsOf, withRepository } from './invocation.ts'

export type Located = { job: Job; forge?: Forge }

/** Asks the host which pull request is meant, if any, and opens its forge. Nothing is sent yet. */
export async function locatePull(
  { host, env }: Invocation,
  { pr, githubToken }: Pick<Options, 'pr' | 'githubToken'>,
  remoteUrl: () => Promise<string | undefined>,
): Promise<Located> {
  const token = githubToken ?? (env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined)
  const job = await host.job({ pr, githubToken: token, remoteUrl })
  return { job, forge: job.address && (await openForge(job.address, await openFetch(env))) }
}

/** Each client is heavy, so only the one in use is loaded. */
export async function openForge(address: PullAddress, fetch: typeof globalThis.fetch): Promise<Forge> {
  if (address.forge === 'github') return (await import('../../forge/github/forge.ts')).openGithub(address, fetch)
  return (await import('../../forge/gitlab/forge.ts')).openGitlab(address, fetch)
}

type Posting = { job: Job; forge: Forge; pull: Pull; warn: Warn }

/** For commands that only post: the job's or the operator's pull request, with a token that can write. */
export async function openPosting(invocation: Invocation, pr: string | undefined): Promise<Posting> {
  const { given, host } = invocation
  const { job, forge } = await withRepository(invocation, (open) => {
    // A URL needs no checkout.
    const remoteUrl = (): Promise<string | undefined> =>
      open().then(
        (repository) => repository.remoteUrl(),
        () => undefined,
      )
    return locatePull(invocation, { pr, githubToken: given.githubToken }, remoteUrl)
  })
  if (!forge) {
    throw new SetupError(
      'There is no pull request to post on, and a stored file may not choose one.',
      'Name it with `--pr`, by its number or its URL.',
    )
  }
  if (forge.readOnly) throw new SetupError('There is no token that can write.', forge.readOnly)
  const secrets = secretsOf(invocation)
  return { job, forge, pull: await forge.pull(), warn: (message) => host.warn(secrets.redact(message)) }
}
