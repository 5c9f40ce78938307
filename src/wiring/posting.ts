import type { Job } from '../adapters/hosts/host.ts'
import { SetupError } from '../core/errors.ts'
import type { Warn } from '../core/events.ts'
import type { Forge } from '../core/forge.ts'
import type { Pull } from '../core/pull.ts'
import type { Invocation } from './invocation.ts'
import { locatePull } from './pull.ts'
import { withRepository } from './repository.ts'
import { secretsOf } from './secrets.ts'

export type Posting = { job: Job; forge: Forge; pull: Pull; warn: Warn }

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
