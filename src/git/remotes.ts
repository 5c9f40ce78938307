import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { GitAccess } from '../change/pull.ts'
import type { Result } from '../errors.ts'
import { anySignal } from '../signals.ts'
import type { ConfigEntry } from './environment.ts'
import { GitFailure, gitLines } from './process.ts'
import type { Workspace } from './workspace.ts'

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

/** Fetches refs or commits into the private repository, and gives their ids. `depth` binds only a shallow clone. */
export type Fetch = (wanted: string[], depth: number) => Promise<Result<string[]>>

/** What git itself takes for "all of it". */
export const WHOLE_HISTORY = 2 ** 31 - 1

const TIMEOUT_MINUTES = 10
const FLAGS = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--update-shallow']

/** Tries each source, with the token and then with the user's own credentials, and stays with the first that works. */
export function createFetch(workspace: Workspace, sources: string[], access?: GitAccess, signal?: AbortSignal): Fetch {
  const credentials = access ? [access, undefined] : [undefined]
  let routes = sources.flatMap((source) => credentials.map((access) => ({ source, access })))
  return async (wanted, depth) => {
    let firstError: string | undefined
    for (const route of routes) {
      const result = await fetchFrom(workspace, { ...route, wanted, depth, signal })
      if (result.ok) {
        routes = [route]
        return result
      }
      firstError ??= result.error
    }
    return { ok: false, error: firstError ?? 'the repository has no remote' }
  }
}

export function isShallow(workspace: Workspace): boolean {
  return existsSync(join(workspace.directory, 'shallow'))
}

type Attempt = { source: string; access?: GitAccess; wanted: string[]; depth: number; signal?: AbortSignal }

async function fetchFrom(workspace: Workspace, attempt: Attempt): Promise<Result<string[]>> {
  const git = await workspace.networkGit(attempt.access)
  const timeout = AbortSignal.timeout(TIMEOUT_MINUTES * 60_000)
  const signal = attempt.signal ? anySignal([attempt.signal, timeout]) : timeout
  const prefix = `refs/fetched/${basename(workspace.newPath())}`
  const refspecs = attempt.wanted.map((name, index) => `+${name}:${prefix}/${index}`)
  const depth = isShallow(workspace) ? [`--depth=${attempt.depth}`] : []
  try {
    await git(['fetch', ...FLAGS, ...depth, '--end-of-options', attempt.source, ...refspecs], { signal })
    const names = attempt.wanted.map((_, index) => `${prefix}/${index}^{commit}`)
    return { ok: true, value: await gitLines(git, ['rev-parse', ...names]) }
  } catch (error) {
    if (timeout.aborted) return { ok: false, error: `no answer within ${TIMEOUT_MINUTES} minutes` }
    if (!(error instanceof GitFailure)) throw error
    const lines = error.stderr.split('\n').filter((line) => line.trim() !== '')
    const reason = lines.slice(0, 2).map((line) => line.replace(/^(fatal|error): /, '').trim())
    return { ok: false, error: withoutCredentials(reason.join('; ')) }
  }
}
