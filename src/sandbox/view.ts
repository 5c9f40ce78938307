import type { Stats } from 'node:fs'
import { dirname, join, posix } from 'node:path'
import type { TextFile } from '../change/edits.ts'
import type { Result } from '../errors.ts'
import type { Dependency } from './dependencies.ts'
import { entryAt, parentsOf } from './paths.ts'
import type { RunRequest } from './port.ts'
import type { Snapshot } from './snapshots.ts'

/** The tree that a run sees: a revision's files, and the job's dependencies set into it. `root` is the checkout's path. */
export type View = Snapshot & {
  root: string
  dependencies: Dependency[]
  /** The folder in which a build of all this was kept. */
  built?: string
}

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
function entryIn(view: View, path: string): Stats | undefined {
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

const LONGEST_NAME = 255
const LONGEST_PATH = 1024
/** Linux takes no longer argument. */
const LONGEST_COMMAND = 128_000

type Files = { files: TextFile[]; overwrites: TextFile[] }

/**
 * The request's files with their paths made plain, or why it is refused. `symlinks` are the checkout's untracked ones:
 * the copy lacks them, but someone who replays the reproducer would write through them.
 */
export function admit(
  request: Pick<RunRequest, 'files' | 'overwrites' | 'command'>,
  view: View,
  symlinks: string[],
): Result<Files> {
  const plain = (file: TextFile): TextFile => ({ ...file, path: posix.normalize(file.path) })
  const files = request.files.map(plain)
  const overwrites = (request.overwrites ?? []).map(plain)
  const paths = [...files, ...overwrites].map(({ path }) => path)

  for (const [index, { path: given }] of [...request.files, ...(request.overwrites ?? [])].entries()) {
    const path = posix.normalize(given)
    const mustBeNew = index < files.length
    const fault = faultInName(given) ?? faultInPlace(path, view, symlinks, mustBeNew) ?? clash(path, paths)
    if (fault) return { ok: false, error: `The path ${JSON.stringify(given)} ${fault}.` }
  }
  if (request.command.includes('\0') || Buffer.byteLength(request.command) > LONGEST_COMMAND) {
    return { ok: false, error: 'The command is too long or holds a NUL character. Put it in a script file.' }
  }
  return { ok: true, value: { files, overwrites } }
}

function faultInName(path: string): string | undefined {
  const names = path.split('/')
  if (/^(\/|[a-z]:)/i.test(path) || names.includes('..'))
    return "leaves the copy: give it from the repository's root, without `..`"
  if (/[\p{Cc}\\]/u.test(path)) return 'holds a backslash or a control character'
  if (['', '.'].includes(names.at(-1) ?? '')) return 'names no file'
  if (names.some((name) => name.toLowerCase() === '.git')) return "is in git's own folder"
  if (path.length > LONGEST_PATH || names.some((name) => Buffer.byteLength(name) > LONGEST_NAME)) return 'is too long'
  return undefined
}

function faultInPlace(path: string, view: View, symlinks: string[], mustBeNew: boolean): string | undefined {
  for (const parent of parentsOf(path).reverse()) {
    const entry = entryIn(view, parent)
    if (entry?.isSymbolicLink() || symlinks.includes(parent)) return `passes through the symlink ${parent}`
    if (entry && !entry.isDirectory()) return `passes through the file ${parent}`
  }
  const entry = entryIn(view, path)
  if (entry?.isSymbolicLink() || symlinks.includes(path)) return 'is a symlink'
  if (entry && mustBeNew) return 'already exists: a reproducer may only add new files'
  return entry?.isDirectory() ? 'is a folder' : undefined
}

function clash(path: string, paths: string[]): string | undefined {
  if (paths.indexOf(path) !== paths.lastIndexOf(path)) return 'is given twice'
  const file = parentsOf(path).find((parent) => paths.includes(parent))
  return file && `passes through the file ${file}`
}
