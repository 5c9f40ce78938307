import type { Stats } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Dependency } from './dependencies.ts'
import { entryAt, parentsOf } from './paths.ts'
import type { Snapshot } from './snapshots.ts'

/** The tree that a run sees: a revision's files, and the job's dependencies set into it. `root` is the checkout's path. */
export type View = Snapshot & { root: string; dependencies: Dependency[] }

/** A dependency is left out where the revision has files of its own, or lacks the folder that held it. */
export function viewOf(root: string, snapshot: Snapshot, dependencies: Dependency[]): View {
  const bare: View = { ...snapshot, root, dependencies: [] }
  const fits = ({ path }: Dependency): boolean => {
    const parents = parentsOf(path).map((parent) => entryIn(bare, parent))
    const mayLackParent = /(^|\/)(\.yarn|vendor)$/.test(dirname(path))
    return parents.every((entry) => entry?.isDirectory() ?? mayLackParent) && !entryIn(bare, path)
  }
  return { ...bare, dependencies: dependencies.filter(fits) }
}

/** What stands at `path`, whose parents the caller has found to be folders. */
export function entryIn(view: View, path: string): Stats | undefined {
  const lineage = [path, ...parentsOf(path)]
  const dependency = view.dependencies.find((candidate) => lineage.includes(candidate.path))
  const removed = dependency ? dependency.removed : view.removed
  if (removed.some((gone) => lineage.includes(gone))) return undefined
  if (dependency) return entryAt(dependency.source + path.slice(dependency.path.length))
  return view.layers.map((layer) => entryAt(join(layer, path))).find(Boolean)
}

export function removedFrom(view: View): string[] {
  return [...view.removed, ...view.dependencies.flatMap(({ removed }) => removed)]
}
