import type { PullAddress } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import { apiUrlOf } from '../actions/event.ts'
import { webUrl, withoutEndSlash } from '../reference.ts'

type Env = NodeJS.ProcessEnv
type Forge = PullAddress['forge']

/** `chosen` is set when a variable names the server, and not when it is the default. */
export type Server = Pick<PullAddress, 'forge' | 'serverUrl' | 'apiUrl'> & { chosen?: boolean }

export const PUBLIC_SERVERS = [
  serverAt('github', 'https://github.com'),
  serverAt('gitlab', 'https://gitlab.com'),
] as const

/** The variable with which a person names their own server, as for `gh` and `glab`. */
export const HOST_VARIABLE = { github: 'GH_HOST', gitlab: 'GITLAB_HOST' } as const

export function serverAt(forge: Forge, serverUrl: string): Server {
  return { forge, serverUrl, apiUrl: forge === 'github' ? apiUrlOf(serverUrl) : `${serverUrl}/api/v4` }
}

/** The server of each forge to which the operator's token belongs. */
export function homeServers(env: Env): Record<Forge, Server> {
  const [github, gitlab] = PUBLIC_SERVERS
  return {
    github: homeServer(github, urlIn(env, 'GH_HOST') ?? urlIn(env, 'GITHUB_SERVER_URL'), urlIn(env, 'GITHUB_API_URL')),
    gitlab: homeServer(gitlab, urlIn(env, 'GITLAB_HOST') ?? urlIn(env, 'CI_SERVER_URL'), urlIn(env, 'CI_API_V4_URL')),
  }
}

function homeServer(fallback: Server, serverUrl: string | undefined, apiUrl: string | undefined): Server {
  const root = serverUrl ?? (apiUrl === fallback.apiUrl ? undefined : apiUrl?.replace(/\/api\/v\d$/, ''))
  if (!root) return fallback
  const server = serverAt(fallback.forge, root)
  return { ...server, apiUrl: apiUrl ?? server.apiUrl, chosen: true }
}

function urlIn(env: Env, name: string): string | undefined {
  const value = env[name]?.trim()
  if (!value) return undefined
  const url = webUrl(value.includes('://') ? value : `https://${value}`)
  if (url) return withoutEndSlash(url.origin + url.pathname)
  throw new SetupError(`${name} is neither a host name nor a web address.`, 'Give it a value like git.example.com.')
}
