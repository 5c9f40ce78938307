import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { GitAccess } from '../change/pull.ts'
import type { Result } from '../errors.ts'
import { GitFailure, gitLines } from './process.ts'
import { withoutCredentials } from './remotes.ts'
import type { Workspace } from './workspace.ts'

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
  const signal = attempt.signal ? AbortSignal.any([attempt.signal, timeout]) : timeout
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
