import { posix } from 'node:path'
import { cached } from '../cached.ts'
import { gitRecords } from '../git/process.ts'
import type { Dependency } from './dependencies.ts'
import { parentsOf } from './paths.ts'
import type { Setup } from './setup.ts'
import type { Toolchains } from './toolchains.ts'

/** The files of a revision, read from git's objects. */
export type Tracked = { files: Set<string>; read(path: string): Promise<string> }

/** What is known of a revision and of the job. */
export type Project = Tracked & {
  root: string
  submodules: string[]
  dependencies: Dependency[]
  toolchains: Toolchains
}

export async function readTracked(
  revision: string,
  checkout: Setup['checkout'],
): Promise<Tracked & { submodules: string[] }> {
  const entries = await gitRecords(checkout.git, ['ls-tree', '-r', '-z', '--end-of-options', revision])
  const pathsOf = (mode: string): string[] =>
    entries.filter((entry) => entry.startsWith(mode)).map((entry) => entry.slice(entry.indexOf('\t') + 1))
  return {
    // Git stores a tree that names `..`, though it never checks one out.
    files: new Set(pathsOf('100').filter((path) => !path.split('/').includes('..'))),
    submodules: pathsOf('160000'),
    read: cached(async (path) => (await checkout.git(['cat-file', 'blob', `${revision}:${path}`])).toString()),
  }
}

export async function readProject(revision: string, { checkout, shared, untracked }: Setup): Promise<Project> {
  const { root } = checkout
  return {
    ...(await readTracked(revision, checkout)),
    root,
    dependencies: untracked.dependencies,
    toolchains: shared.toolchains,
  }
}

const ASIDE =
  /(^|\/)(docs?|examples?|samples?|tests?|e2e|fuzz|bench\w*|\w*fixtures\w*|testdata|templates?|vendor|node_modules|\.[^/]+)\//
const DEEPEST = 2
const MOST_MANIFESTS = 6

/** The manifests of a repository's projects. One below another is a member of its workspace, unless it has its own lock. */
export function manifestsOf(manifest: RegExp | undefined, { files }: Tracked, lock?: RegExp): string[] {
  const near = [...files].filter((path) => parentsOf(path).length <= DEEPEST && !ASIDE.test(path))
  const foldersWith = (name?: RegExp): Set<string> =>
    new Set(near.filter((path) => name?.test(posix.basename(path))).map((path) => posix.dirname(path)))
  const [projects, locked] = [foldersWith(manifest), foldersWith(lock)]
  const standsAlone = (path: string): boolean =>
    locked.has(posix.dirname(path)) || ![...parentsOf(path), '.'].slice(1).some((folder) => projects.has(folder))
  return near
    .filter((path) => manifest?.test(posix.basename(path)) && standsAlone(path))
    .sort((a, b) => parentsOf(a).length - parentsOf(b).length)
    .slice(0, MOST_MANIFESTS)
}

/** The tracked files in or below `folder` whose path from there matches. */
export function filesUnder(folder: string, pattern: RegExp, { files }: Tracked): string[] {
  const prefix = folder === '.' ? '' : `${folder}/`
  return [...files].filter((path) => path.startsWith(prefix) && pattern.test(path.slice(prefix.length)))
}

export async function readAll(paths: string[], tracked: Tracked): Promise<Record<string, string>> {
  const texts: Record<string, string> = {}
  for (const path of paths) if (tracked.files.has(path)) texts[path] = await tracked.read(path)
  return texts
}
