import type { Target } from '../../change/change.ts'
import type { GitAccess } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import { FIRST_DEPTH, resolveCommit, subjectsBetween, type Tip } from '../history.ts'
import type { Objects } from '../objects.ts'
import { gitText, unlessFailed } from '../process.ts'
import { createFetch, type Fetch, remotesOf } from '../remotes.ts'
import type { Workspace } from '../workspace.ts'

/** What pinning any target may use. */
export type Pinning = { workspace: Workspace; objects: Objects; access?: GitAccess; signal?: AbortSignal }

export type Sides = Omit<Target, 'kind' | 'label' | 'key'>

export function remoteNames({ location }: Workspace): string[] {
  return [...new Set(remotesOf(location.config).map(({ name }) => name))]
}

export function fetchFromRemotes({ workspace, access, signal }: Pinning): Fetch {
  return createFetch(workspace, remoteNames(workspace), access, signal)
}

/** Undefined when HEAD is detached. */
export function currentBranch({ userGit }: Workspace): Promise<string | undefined> {
  return unlessFailed(gitText(userGit, ['branch', '--show-current'])).then((name) => name || undefined)
}

/** Finds a ref that the user named: here, or on a remote, or, given `fetch`, by fetching what a CI clone left out. */
export async function namedTip(workspace: Workspace, name: string, fetch?: Fetch): Promise<Tip> {
  const remotes = remoteNames(workspace)
  for (const candidate of [name, ...remotes.map((remote) => `refs/remotes/${remote}/${name}`)]) {
    const id = await resolveCommit(workspace, candidate)
    if (id) return { id, name }
  }
  const remote = remotes.find((each) => name.startsWith(`${each}/`))
  const ref = remote ? `refs/heads/${name.slice(remote.length + 1)}` : name
  const fetched = /^[^\s:*^~?[\\-][^\s:*^~?[\\]*$/.test(ref) ? await fetch?.([ref], FIRST_DEPTH) : undefined
  if (fetched?.ok && fetched.value[0]) return { id: fetched.value[0], name, ref }
  const why = fetched?.ok === false ? `, and fetching it failed: ${fetched.error}` : ''
  throw new SetupError(
    `"${name}" is not a branch, tag or commit of this repository${why}.`,
    'Check the spelling, or fetch it first.',
  )
}

/** The sides of a change that is made of the commits from `mergeBase` to `head`. */
export async function commitRange(workspace: Workspace, mergeBase: string, base: Tip, head: Tip): Promise<Sides> {
  const messages = await subjectsBetween(workspace, mergeBase, head.id)
  return { head: head.id, base: mergeBase, trusted: base.id, headCommit: head.id, mergeBase, messages }
}
