import { messageOf } from '../../errors.ts'
import { findCheckout } from '../../git/checkouts.ts'
import { openRepository, type Repository } from '../../git/repository.ts'
import type { Host } from '../../hosts/host.ts'
import { credentialsOf } from '../../model/access.ts'
import type { Given } from '../../options/schema.ts'
import { resolveOptions } from '../../options/schema.ts'
import { reviewerCredentials } from '../../reviewers/reviewers.ts'
import { openSecrets, type Secrets } from '../../secrets/secrets.ts'

/** One start of the program, as either entry hands it on. */
export type Invocation = {
  given: Given
  /** The command's TARGET. */
  target?: string
  mode?: 'staged' | 'working-tree' | 'repo'
  host: Host
  env: NodeJS.ProcessEnv
  cwd: string
  /** The package's folder, which holds `prompts/`. */
  root: string
  /** Fires on SIGINT and SIGTERM. */
  signal: AbortSignal
}

/** Lends `work` the repository, which is opened only if it asks, and removes the scratch objects afterwards. */
export async function withRepository<T>(
  { cwd, env, signal, host, given }: Invocation,
  work: (open: () => Promise<Repository>) => Promise<T>,
): Promise<T> {
  let opening: Promise<Repository> | undefined
  const open = async (): Promise<Repository> =>
    openRepository({ cwd: findCheckout(cwd, { path: given.path, lookBelow: host.ci }), env, signal })
  try {
    return await work(() => (opening ??= open()))
  } finally {
    const repository = await opening?.catch(() => undefined)
    await repository
      ?.close()
      .catch((error: unknown) => host.warn(`Scratch files were left behind: ${messageOf(error)}`))
  }
}

const TOKEN_VARIABLES = [
  'GITHUB_TOKEN',
  'GH_TOKEN',
  'GH_ENTERPRISE_TOKEN',
  'GITLAB_TOKEN',
  'CI_JOB_TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
]

/** A redactor that knows every credential that the operator gave us. */
export function secretsOf({ given, env }: Invocation): Secrets {
  const options = resolveOptions(given)
  const own = [options.githubToken, options.notifyWebhook, options.telegramToken]
  const tokens = [...own, ...TOKEN_VARIABLES.map((name) => env[name])].filter((token) => token !== undefined)
  return openSecrets([...credentialsOf(options, env), ...reviewerCredentials(options.reviewers, env), ...tokens])
}
