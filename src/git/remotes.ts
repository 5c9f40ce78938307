import type { ConfigEntry } from './environment.ts'

type Remote = { name: string; url: string }

/** The remote that changes are sent to comes first: in a fork's clone, that is `upstream`. */
export function remotesOf(config: ConfigEntry[]): Remote[] {
  const remotes = config.flatMap(([key, url]) => {
    const name = /^remote\.(.+)\.url$/.exec(key)?.[1]
    return name ? [{ name, url }] : []
  })
  const rank = ({ name }: Remote): number => ['origin', 'upstream'].indexOf(name)
  return remotes.toSorted((a, b) => rank(b) - rank(a))
}

/**
 * The ways to reach the repository at `cloneUrl`, best first. The user's own remote for it may use SSH. One with the
 * same path on another host is likely an SSH alias or a runner's inside address.
 */
export function sourcesFor(remotes: Remote[], cloneUrl: string): string[] {
  const wanted = addressOf(cloneUrl)
  const samePath = remotes.filter(({ url }) => addressOf(url).path === wanted.path)
  const sameHost = samePath.filter(({ url }) => addressOf(url).host === wanted.host)
  const otherHost = samePath.filter((remote) => !sameHost.includes(remote))
  const direct = sameHost.some(({ url }) => url === cloneUrl) ? [] : [cloneUrl]
  return [...sameHost.map(({ name }) => name), ...direct, ...otherHost.map(({ name }) => name)]
}

/** Takes the user name and password out of each web address in `text`. */
export function withoutCredentials(text: string): string {
  return text.replace(/(https?:\/\/)[^/\s]*@/gi, '$1')
}

function addressOf(url: string): { host: string; path: string } {
  const [, host = '', path = url] =
    /^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?(\/.*)$/i.exec(url) ?? /^(?:[^/@]*@)?([^/:]+):(.*)$/.exec(url) ?? []
  return { host: host.toLowerCase(), path: path.replace(/^\/|(\.git)?\/?$/g, '').toLowerCase() }
}
