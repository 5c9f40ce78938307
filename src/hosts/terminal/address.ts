import type { PullAddress } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import type { Warn } from '../../review/events.ts'
import { apiUrlOf } from '../actions/event.ts'
import type { Env, Job, JobRequest } from '../host.ts'
import { gitAccess, type PullPage, parseReference, projectUnder, webUrl, withoutEndSlash } from '../reference.ts'

type Forge = PullAddress['forge']

/** `chosen` is set when a variable names the server, and not when it is the default. */
type Server = Pick<PullAddress, 'forge' | 'serverUrl' | 'apiUrl'> & { chosen?: boolean }

const PUBLIC_SERVERS = [serverAt('github', 'https://github.com'), serverAt('gitlab', 'https://gitlab.com')] as const

/** The variable with which a person names their own server, as for `gh` and `glab`. */
const HOST_VARIABLE = { github: 'GH_HOST', gitlab: 'GITLAB_HOST' } as const

function serverAt(forge: Forge, serverUrl: string): Server {
  return { forge, serverUrl, apiUrl: forge === 'github' ? apiUrlOf(serverUrl) : `${serverUrl}/api/v4` }
}

/** The server of each forge to which the operator's token belongs. */
function homeServers(env: Env): Record<Forge, Server> {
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

/** `trusted` says that the operator named this server, so that it may see their token. */
type Location = { server: Server; project: string; trusted: boolean }

/** Finds the pull request that a person typed, from its URL or from its number and the checkout's remote. */
export async function locatePull(
  pr: string,
  request: JobRequest,
  { env, warn }: { env: Env; warn: Warn },
): Promise<Pick<Job, 'address' | 'access'>> {
  const { number, page } = parseReference(pr)
  // A URL needs no checkout, as when a stored review is posted.
  const remoteUrl = await (page ? request.remoteUrl().catch(() => undefined) : request.remoteUrl())
  const remote = parseRemote(remoteUrl ?? '')
  const homes = homeServers(env)
  const { server, project, trusted } = page ? byPage(page, remote, homes[page.forge]) : byRemote(remote, homes)
  const { forge, serverUrl, apiUrl } = server

  const token = forge === 'github' ? request.githubToken : env.GITLAB_TOKEN?.trim() || undefined
  if (token && !trusted) {
    warn(`Your token is not sent to ${serverUrl}. If it belongs there, set ${HOST_VARIABLE[forge]}=${serverUrl}.`)
  }
  const address = { forge, serverUrl, apiUrl, project, number, token: trusted ? token : undefined }
  return { address, access: gitAccess(address) }
}

function byPage(page: PullPage, remote: Remote | undefined, home: Server): Location {
  const atHome = projectUnder(home.serverUrl, page)
  if (atHome) return { server: home, project: atHome, trusted: true }

  // A link that someone sent must not be enough to draw a token out: the checkout has to come from there too.
  const clonedThere = remote?.hostname === new URL(page.origin).hostname
  // An SSH remote has the project's path alone, so what stands before it in the page's is the server's sub-path.
  const project = clonedThere && !remote.origin && page.path.endsWith(`/${remote.path}`) ? remote.path : page.path
  const serverUrl = `${page.origin}/${page.path}`.slice(0, -project.length - 1)
  const trusted = clonedThere && !home.chosen && isOwnServer(page, remote)
  return { server: serverAt(page.forge, serverUrl), project, trusted }
}

/** Not a public forge under the other's name, and not a plainer scheme or another port than git already uses. */
function isOwnServer({ origin }: PullPage, remote: Remote): boolean {
  if (PUBLIC_SERVERS.some(({ serverUrl }) => new URL(serverUrl).hostname === remote.hostname)) return false
  return remote.origin ? remote.origin === origin : origin.startsWith('https:')
}

function byRemote(remote: Remote | undefined, homes: Record<string, Server>): Location {
  if (!remote) {
    throw new SetupError(
      'A number does not say where the pull request is, and this repository has no remote on GitHub or GitLab.',
      "Give the URL of the pull request's page.",
    )
  }
  const named = Object.values(homes)
  for (const server of [...named, ...PUBLIC_SERVERS]) {
    const project = projectOf(remote, server)
    if (project) return { server, project, trusted: named.includes(server) }
  }
  throw new SetupError(
    `The remote is on ${remote.hostname}, which could be GitHub or GitLab.`,
    `Give the URL of the pull request's page, or set GH_HOST or GITLAB_HOST to ${remote.origin ?? remote.hostname}.`,
  )
}

function projectOf({ hostname, origin, path }: Remote, { serverUrl }: Server): string | undefined {
  if (origin) return projectUnder(serverUrl, { origin, path })
  return hostname === new URL(serverUrl).hostname ? path : undefined
}

/** `origin` is absent for SSH, whose port says nothing of the web server's and whose path has no sub-path. */
type Remote = { hostname: string; path: string; origin?: string }

const SCP_FORM = /^(?:[^@/]+@)?([^:/]{2,}):(?!\/\/)(.+)$/

/** Hosts that offer SSH on port 443. */
const ALIASES = new Map(Object.entries({ 'ssh.github.com': 'github.com', 'altssh.gitlab.com': 'gitlab.com' }))

/** Where a git remote's URL points, without its credentials. A local path gives nothing. */
function parseRemote(text: string): Remote | undefined {
  const [, host, path] = SCP_FORM.exec(text) ?? []
  if (host && path) return remoteAt(host, path)
  if (!URL.canParse(text)) return undefined
  const url = new URL(text)
  if (url.protocol === 'file:' || !url.hostname) return undefined
  return { ...remoteAt(url.hostname, url.pathname), origin: webUrl(text)?.origin }
}

function remoteAt(host: string, path: string): Remote {
  const hostname = host.toLowerCase()
  return {
    hostname: ALIASES.get(hostname) ?? hostname,
    path: withoutEndSlash(path)
      .replace(/^\//, '')
      .replace(/\.git$/, ''),
  }
}
