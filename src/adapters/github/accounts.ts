import { type Account, hasFault, unlessMissing } from '../../core/forge.ts'
import { persist } from '../../core/retry.ts'
import { type Client, graphql } from './client.ts'

const ACTIONS_BOT = 'github-actions[bot]'

/** A deleted account's comments have no user. */
export function accountOf(user: { login: string; type?: string } | null): Account {
  const name = user?.login ?? 'ghost'
  return { id: name.toLowerCase(), name, bot: user?.type === 'Bot' || name.endsWith('[bot]') }
}

/** `GET /user` serves only a person's token. The job's token and an app's are refused, and GraphQL knows their name. */
export async function whoAmI(client: Client): Promise<Account> {
  try {
    return accountOf((await client.octokit.rest.users.getAuthenticated()).data)
  } catch (error) {
    if (!hasFault(error, 'denied', 'missing') || error.remedy === client.service.tokenAdvice) throw error
    return accountOf({ login: await botLogin(client) })
  }
}

async function botLogin(client: Client): Promise<string> {
  try {
    const { viewer } = await persist(() => graphql<{ viewer: { login: string } }>(client, '{ viewer { login } }'))
    // Without the suffix, which GraphQL may leave out, the name could be a person's.
    return viewer.login.endsWith('[bot]') ? viewer.login : `${viewer.login}[bot]`
  } catch (error) {
    if (hasFault(error, 'denied', 'missing', 'invalid')) return ACTIONS_BOT
    throw error
  }
}

/** `permission` folds the finer roles: maintain reads as write, and triage as read. */
export async function hasWriteAccess({ octokit, repo }: Client, account: Account): Promise<boolean> {
  const found = await unlessMissing(
    octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username: account.name }),
  )
  return found?.data.permission === 'admin' || found?.data.permission === 'write'
}
