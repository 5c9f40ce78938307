import type { GitAccess, PullAddress } from '../change/pull.ts'
import { SetupError } from '../errors.ts'

/** The page of a pull request. `path` is the project's, after any sub-path of the server. */
export type PullPage = { forge: PullAddress['forge']; origin: string; path: string }

/** A pull request as a person names it: by number, or by the URL of its page. */
type Reference = { number: number; page?: PullPage }

/** The project in which a CI job runs. */
export type Place = Omit<PullAddress, 'number'>

const NUMBER = /^[#!]?([1-9]\d{0,9})$/
const PAGES = [
  { forge: 'gitlab', pattern: /^\/(.+?\/.+?)(?:\/-)?\/merge_requests\/([1-9]\d{0,9})(?:[/.]|$)/ },
  { forge: 'github', pattern: /^\/([^/]+\/[^/]+)\/pull\/([1-9]\d{0,9})(?:[/.]|$)/ },
] as const

export function parseReference(text: string): Reference {
  const number = NUMBER.exec(text.trim())?.[1]
  if (number) return { number: Number(number) }

  const url = webUrl(text)
  for (const { forge, pattern } of PAGES) {
    const [, path, digits] = pattern.exec(url?.pathname ?? '') ?? []
    if (url && path) return { number: Number(digits), page: { forge, origin: url.origin, path } }
  }
  throw new SetupError(
    `"${url ? url.origin + url.pathname : text}" does not name a pull request.`,
    'Give its number, or the URL of its page, which ends in /pull/7 or /-/merge_requests/7.',
  )
}

/** The project that `path` on `origin` names, if it lies under `serverUrl`, which may have a sub-path. */
export function projectUnder(serverUrl: string, { origin, path }: Omit<PullPage, 'forge'>): string | undefined {
  const server = new URL(serverUrl)
  const root = `${withoutEndSlash(server.pathname)}/`
  if (server.origin !== origin || !`/${path}`.startsWith(root)) return undefined
  return `/${path}`.slice(root.length)
}

/** In CI the job's token belongs to one server, so a page elsewhere is refused. */
export function addressOnServer(pr: string, place: Place): PullAddress {
  const { number, page } = parseReference(pr)
  if (!page) return { ...place, number }
  const project = page.forge === place.forge ? projectUnder(place.serverUrl, page) : undefined
  if (project) return { ...place, number, project }
  throw new SetupError(
    `${page.origin}/${page.path} is not on ${place.serverUrl}, where this job runs.`,
    'Give the number of a pull request in this repository.',
  )
}

export function gitAccess({ forge, serverUrl, token, jobToken }: Place): GitAccess | undefined {
  const { origin } = new URL(serverUrl)
  if (jobToken) return { origin, username: 'gitlab-ci-token', token: jobToken }
  return token ? { origin, username: forge === 'github' ? 'x-access-token' : 'oauth2', token } : undefined
}

export function webUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined
  return url && ['http:', 'https:'].includes(url.protocol) ? url : undefined
}

/** The address of a server or its API, from one of a runner's variables. */
export function rootUrl(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const value = env[name]
  if (!value) return undefined
  if (webUrl(value)) return withoutEndSlash(value)
  throw new SetupError(`${name} is not a web address.`, 'Leave it as the runner sets it, with https:// in front.')
}

export function withoutEndSlash(url: string): string {
  return url.endsWith('/') ? withoutEndSlash(url.slice(0, -1)) : url
}
