import { lstatSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Target } from '../../change/change.ts'
import { SetupError } from '../../errors.ts'
import { resolveCommit } from '../history.ts'
import type { Location } from '../location.ts'
import { takeSnapshot } from '../trees.ts'
import { currentBranch, type Pinning, type Sides } from './pinning.ts'

export async function pinRepo(pinning: Pinning): Promise<Target> {
  return { kind: 'repo', label: 'the whole repository', key: 'repo', ...(await againstNothing(pinning, 'tracked')) }
}

export async function pinPath(pinning: Pinning, typed: string): Promise<Target> {
  const path = pathInRepository(pinning.workspace.location, typed)
  const paths = path === '' ? undefined : [path]
  return { kind: 'path', label: path || '.', key: `path-${path}`, paths, ...(await againstNothing(pinning, 'all')) }
}

export async function pinUncommitted({ workspace }: Pinning, kind: 'staged' | 'working-tree'): Promise<Target> {
  const what = kind === 'staged' ? 'staged changes' : 'uncommitted changes'
  const [commit, branch, { tree, gaps }] = await Promise.all([
    resolveCommit(workspace, 'HEAD'),
    currentBranch(workspace),
    takeSnapshot(workspace, kind === 'staged' ? 'index' : 'all'),
  ])
  const base = commit ?? workspace.emptyTree
  return {
    kind,
    label: branch ? `${what} on ${branch}` : what,
    key: `${kind}-${branch ?? 'detached'}`,
    head: tree,
    base,
    trusted: base,
    headCommit: null,
    mergeBase: commit ?? null,
    messages: [],
    gaps,
  }
}

/** The files as they are on disk, with every line taken as new. */
async function againstNothing({ workspace, objects }: Pinning, extent: 'tracked' | 'all'): Promise<Sides> {
  const commit = await resolveCommit(workspace, 'HEAD')
  const { tree, gaps } = await takeSnapshot(workspace, commit ? extent : 'all')
  const unedited = commit !== undefined && (await objects.info(`${commit}^{tree}`))?.id === tree
  return {
    head: unedited ? commit : tree,
    base: workspace.emptyTree,
    trusted: commit ?? workspace.emptyTree,
    headCommit: unedited ? commit : null,
    mergeBase: null,
    messages: [],
    gaps,
  }
}

function pathInRepository({ cwd, root }: Location, typed: string): string {
  const full = resolve(cwd, typed)
  const found = lstatSync(full, { throwIfNoEntry: false })
  if (!found) throw new SetupError(`${typed} does not exist.`, 'Name a file or a directory of this repository.')
  const real = found.isSymbolicLink() ? join(realpathSync(dirname(full)), basename(full)) : realpathSync.native(full)
  const path = relative(root, real)
  if (path.split(sep)[0] === '..' || isAbsolute(path))
    throw new SetupError(
      `${typed} is outside the repository at ${root}.`,
      'Run deep-review in the repository that holds it.',
    )
  return path.split(sep).join('/')
}
