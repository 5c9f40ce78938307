import { type Target, UNCOMMITTED_EDITS } from '../../change/change.ts'
import { SetupError } from '../../errors.ts'
import { shortCommit } from '../../text/words.ts'
import {
  FETCH_REMEDY,
  FIRST_DEPTH,
  findMergeBase,
  parentsOf,
  resolveCommit,
  startOfChange,
  type Tip,
} from '../history.ts'
import { gitLines, gitText } from '../process.ts'
import { type Fetch, isShallow } from '../remotes.ts'
import type { Workspace } from '../workspace.ts'
import { commitRange, currentBranch, fetchFromRemotes, namedTip, type Pinning, remoteNames } from './pinning.ts'
import { pinUncommitted } from './uncommitted.ts'

type Request = { base?: string; head?: string; defaultBranch?: string }

const USUAL_BASES = ['main', 'master']

export async function pinBranch(pinning: Pinning, request: Request): Promise<Target> {
  const { workspace } = pinning
  const fetch = fetchFromRemotes(pinning)
  const inCi = request.defaultBranch !== undefined
  const fetchMissing = inCi || isShallow(workspace) ? fetch : undefined
  // In CI the work tree holds only what the job's own steps left there.
  const isLocal = !inCi && request.head === undefined
  const head = request.head ? await namedTip(workspace, request.head, fetchMissing) : await presentTip(workspace)
  if (!head) return pinUncommitted(pinning, 'working-tree')
  const base = request.base
    ? await namedTip(workspace, request.base, fetchMissing)
    : await discoverBase(workspace, fetch, request.defaultBranch, head)
  const mergeBase = await startOfChange(workspace, await findMergeBase(workspace, fetch, base, head), base.id, head.id)
  if (mergeBase === head.id && isLocal) return pinUncommitted(pinning, 'working-tree')
  const lateGaps = isLocal ? editGaps(workspace) : undefined
  return {
    kind: 'branch',
    label: `${head.name} against ${base.name}`,
    key: `branch-${head.name.replace(/^refs\/heads\//, '')}`,
    ...(await commitRange(workspace, mergeBase, base, head)),
    lateGaps,
  }
}

/** Undefined before the first commit. */
async function presentTip(workspace: Workspace): Promise<Tip | undefined> {
  const [id, branch] = await Promise.all([resolveCommit(workspace, 'HEAD'), currentBranch(workspace)])
  return id === undefined ? undefined : { id, name: branch ?? shortCommit(id) }
}

async function discoverBase(workspace: Workspace, fetch: Fetch, known: string | undefined, head: Tip): Promise<Tip> {
  const remotes = remoteNames(workspace)
  const ofRemotes = (branch: string): string[] => remotes.map((remote) => `refs/remotes/${remote}/${branch}`)
  if (known) {
    const present = await firstPresent(workspace, remotes.length > 0 ? ofRemotes(known) : [`refs/heads/${known}`])
    return present ?? fetchBase(fetch, `refs/heads/${known}`, known)
  }
  // A remote that was added after the clone has no HEAD, and likely has the default branch of the one that was cloned.
  const named = await firstPresent(workspace, ofRemotes('HEAD'))
  const branches = ['HEAD', ...(named ? [named.name.replace(/^[^/]+\//, '')] : []), ...USUAL_BASES]
  const tracking = remotes.flatMap((remote) => branches.map((branch) => `refs/remotes/${remote}/${branch}`))
  const present = await firstPresent(workspace, [...tracking, ...USUAL_BASES.map((name) => `refs/heads/${name}`)])
  if (present) return present
  if (isShallow(workspace)) return fetchBase(fetch, 'HEAD', "the remote's default branch")
  throw new SetupError(
    `No base was found for ${head.name}: there is no main or master branch, and no remote has a default branch.`,
    'Name the base with `--base`, or review uncommitted work with `--working-tree`.',
  )
}

async function firstPresent({ userGit }: Workspace, refs: string[]): Promise<Tip | undefined> {
  if (refs.length === 0) return undefined
  const format = '--format=%(refname) %(objectname) %(symref)'
  const rows = (await gitLines(userGit, ['for-each-ref', format, ...refs])).map((line) => line.split(' '))
  const [ref, id, alias] = refs.map((wanted) => rows.find(([name]) => name === wanted)).find(Boolean) ?? []
  return ref && id ? { id, name: (alias || ref).replace(/^refs\/\w+\//, '') } : undefined
}

async function fetchBase(fetch: Fetch, ref: string, name: string): Promise<Tip> {
  const fetched = await fetch([ref], FIRST_DEPTH)
  if (fetched.ok) return { id: fetched.value[0] ?? '', name, ref }
  throw new SetupError(
    `The clone lacks ${name}, and fetching it failed: ${fetched.error}.`,
    `${FETCH_REMEDY} Or name another base with \`--base\`.`,
  )
}

/** Git looks at every tracked file for this, which takes a while in a large repository. */
async function editGaps({ userGit }: Workspace): Promise<string[]> {
  const args = ['status', '--porcelain', '--untracked-files=no', '--ignore-submodules', '--no-renames']
  const edits = await gitText(userGit, args).catch(() => '')
  return edits ? [UNCOMMITTED_EDITS] : []
}

/** A commit against its first parent, which for a merge shows all that it brought in. */
export async function pinCommit(pinning: Pinning, ref: string): Promise<Target> {
  const { workspace } = pinning
  const { id } = await namedTip(workspace, ref)
  const [[parent, ...merged], message] = await Promise.all([
    parentsOf(workspace, id),
    gitText(workspace.git, ['log', '-1', '--format=%B', id, '--']),
  ])
  if (parent && !(await resolveCommit(workspace, parent))) {
    const fetched = await fetchFromRemotes(pinning)([id], 2)
    if (!fetched.ok)
      throw new SetupError(
        `The clone lacks the parent of ${ref}, and fetching it failed: ${fetched.error}.`,
        FETCH_REMEDY,
      )
  }
  const base = parent ?? workspace.emptyTree
  return {
    kind: 'commit',
    label: merged.length > 0 ? `merge ${shortCommit(id)} against its first parent` : `commit ${shortCommit(id)}`,
    key: `commit-${id}`,
    head: id,
    base,
    trusted: base,
    headCommit: id,
    mergeBase: parent ?? null,
    messages: message ? [message] : [],
  }
}
