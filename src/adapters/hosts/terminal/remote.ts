import { webUrl, withoutEndSlash } from '../reference.ts'

/** `origin` is absent for SSH, whose port says nothing of the web server's and whose path has no sub-path. */
export type Remote = { hostname: string; path: string; origin?: string }

const SCP_FORM = /^(?:[^@/]+@)?([^:/]{2,}):(?!\/\/)(.+)$/

/** Hosts that offer SSH on port 443. */
const ALIASES: Record<string, string> = { 'ssh.github.com': 'github.com', 'altssh.gitlab.com': 'gitlab.com' }

/** Where a git remote's URL points, without its credentials. A local path gives nothing. */
export function parseRemote(text: string): Remote | undefined {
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
    hostname: ALIASES[hostname] ?? hostname,
    path: withoutEndSlash(path)
      .replace(/^\//, '')
      .replace(/\.git$/, ''),
  }
}
