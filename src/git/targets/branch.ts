import type { Target } from '../../change/change.ts'
import { SetupError } from '../../errors.ts'
import { type Fetch, isShallow } from '../fetcher.ts'
import {
  FETCH_REMEDY,
  FIRST_DEPTH,
  findMergeBase,
  resolveCommit,
  startOfChange,
  subjectsBetween,
  type Tip,
} from '../history.ts'
import { gitLines, gitText } from '../process.ts'
import type { Workspace } from '../workspace.ts'
import { currentBranch, fetchFromRemotes, namedTip, type Pinning, remoteNames, short } from './pinning.ts'
import { pinWorkingTree } from './uncommitted.ts'

type Request = { base?: string; head?: string; defaultBranch?: string }

const USUAL_BASES = ['upstream/main', 'origin/main', 'upstream/master', 'origin/master']

export async function pinBranch(pinning: Pinning, request: Request): Promise<Target> {
  const { workspace } = pinning
  const fetch = fetchFromRemotes(pinning)
  const inCi = request.defaultBranch !== undefined
  const fetchMissing = inCi || isShallow(workspace) ? fetch : undefined
  // In CI the work tree holds only what the job's own steps left there.
  const isLocal = !inCi && request.head === undefined
  const head = request.head ? await namedTip(workspace, request.head, fetchMissing) : await presentTip(workspace)
  if (!head) return pinWorkingTree(pinning)
  const base = request.base
    ? await namedTip(workspace, request.base, fetchMissing)
    : await discoverBase(workspace, fetch, request.defaultBranch, head)
  const mergeBase = await startOfChange(workspace, await findMergeBase(workspace, fetch, base, head), base.id, head.id)
  if (mergeBase === head.id && isLocal) return pinWorkingTree(pinning)
  const lateGaps = isLocal ? editGaps(workspace) : undefined
  const messages = await subjectsBetween(workspace, mergeBase, head.id)
  return {
    kind: 'branch',
    label: `${head.name} against ${base.name}`,
    key: `branch-${head.name.replace(/^refs\/heads\//, '')}`,
    head: head.id,
    base: mergeBase,
    trusted: base.id,
    headCommit: head.id,
    mergeBase,
    messages,
    lateGaps,
  }
}

/** Undefined before the first commit. */
async function presentTip(workspace: Workspace): Promise<Tip | undefined> {
  const [id, branch] = await Promise.all([resolveCommit(workspace, 'HEAD'), currentBranch(workspace)])
  return id === undefined ? undefined : { id, name: branch ?? short(id) }
}

async function discoverBase(workspace: Workspace, fetch: Fetch, known: string | undefined, head: Tip): Promise<Tip> {
  const remotes = remoteNames(workspace)
  const tracking = (names: string[]): string[] => names.map((name) => `refs/remotes/${name}`)
  const ofRemotes = (branch: string): string[] => tracking(remotes.map((remote) => `${remote}/${branch}`))
  if (known) {
    const present = await firstPresent(workspace, remotes.length > 0 ? ofRemotes(known) : [`refs/heads/${known}`])
    return present ?? fetchBase(fetch, `refs/heads/${known}`, known)
  }
  const candidates = [...tracking(USUAL_BASES), ...ofRemotes('HEAD'), 'refs/heads/main', 'refs/heads/master']
  const present = await firstPresent(workspace, candidates)
  if (present) return present
  if (isShallow(workspace)) return fetchBase(fetch, 'HEAD', "the remote's default branch")
  throw new SetupError(
    `No base was found for ${head.name}: there is no main or master branch, and no remote has a default branch.`,
    'Name the base with `--base`, or review uncommitted work with `--working-tree`.',
  )
}

async function firstPresent({ userGit }: Workspace, refs: string[]): Promise<Tip | undefined> {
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
  return edits ? ['Uncommitted edits were not reviewed. Commit them, or review them with --working-tree.'] : []
}
