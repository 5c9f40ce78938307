import type { Job } from '../adapters/hosts/host.ts'
import { openFetch } from '../adapters/network.ts'
import type { Forge } from '../core/forge.ts'
import type { Options } from '../options/schema.ts'
import { openForge } from './forge.ts'
import type { Invocation } from './invocation.ts'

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
