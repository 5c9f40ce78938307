import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { basename, join, posix } from 'node:path'
import type { Checkout } from '../git/port.ts'
import { gitRecords } from '../git/process.ts'
import { entryAt, isWithin, namesIn, realPath, textOf } from './paths.ts'
import { isSecretName } from './system.ts'

export type Dependency = {
  kind: 'packages' | 'virtual-env' | 'cargo-target' | 'repository'
  /** Its place in the copy, and where its content really is. */
  path: string
  source: string
  /** What is left out of it (credentials, the project's own build output), by path in the copy. */
  removed: string[]
}

/** What the checkout holds beside its tracked files. Only `dependencies` reach a run. */
export type Untracked = { dependencies: Dependency[]; others: string[]; symlinks: string[] }

/** `_version.py` is written when a Python project is installed, and importing the project fails without it. */
const PACKAGES =
  /(^|\/)(node_modules|bower_components|vendor\/bundle|__pypackages__|[^/]+\.egg-info|_version\.py|\.pnp\.(cjs|loader\.mjs|data\.json)|\.yarn\/(cache|unplugged|install-state\.gz))$/

const MANIFESTS = ['package.json', 'pyproject.toml', 'setup.py', 'requirements.txt', 'Cargo.toml', 'go.mod']

/** How far into an untracked folder, such as a package that is not yet committed, dependencies are looked for. */
const SEARCH_DEPTH = 2

export async function findUntracked(checkout: Checkout, hide: string[]): Promise<Untracked> {
  const { root } = checkout
  const listing = await gitRecords(checkout.git, ['ls-files', '--others', '--directory', '-z'])
  const paths = listing.map((path) => path.replace(/\/$/, ''))
  const visible = paths.filter((path) => !hide.some((hidden) => isWithin(join(root, path), hidden)))
  const dependencies = visible.flatMap((path) => dependenciesAt(root, path, SEARCH_DEPTH))
  for (const dependency of dependencies) dependency.removed = await leftOutOf(dependency, root, hide)
  const kept = new Set(dependencies.map(({ path }) => path))
  return {
    dependencies,
    others: visible.filter((path) => !kept.has(path)),
    symlinks: paths.filter((path) => entryAt(join(root, path))?.isSymbolicLink()),
  }
}

/** What a package manager has made in `folders` of a tree that holds nothing else. No symlink of its making is followed. */
export function findFetched(tree: string, folders: string[]): Dependency[] {
  const paths = folders
    .flatMap((folder) => [folder, posix.join(folder, '.yarn')])
    .flatMap((folder) => namesIn(join(tree, folder)).map((name) => posix.join(folder, name)))
  return [...new Set(paths)].flatMap((path) => {
    const source = join(tree, path)
    const kind = realPath(source) === source ? kindOf(path, source) : undefined
    if (!kind) return []
    const own = kind === 'cargo-target' ? ownCargoOutput(source, join(source, '../Cargo.lock')) : []
    return [{ kind, path, source, removed: own.map((name) => posix.join(path, name)) }]
  })
}

function dependenciesAt(root: string, path: string, depth: number): Dependency[] {
  const source = realPath(join(root, path))
  if (!source || isWithin(root, source)) return []
  const kind = kindOf(path, source)
  if (kind) return [{ kind, path, source, removed: [] }]
  if (depth === 0 || !entryAt(join(root, path))?.isDirectory()) return []
  const names = namesIn(source)
  const isProject = /(^|\/)(\.yarn|vendor)$/.test(path) || names.some((name) => MANIFESTS.includes(name))
  return names
    .flatMap((name) => dependenciesAt(root, `${path}/${name}`, depth - 1))
    .filter((dependency) => isProject || posix.dirname(dependency.path) !== path)
}

/** Go, Composer and cargo each leave a mark, without which the folder may be someone's uncommitted source. */
function isVendored(source: string): boolean {
  const isMark = (name: string): boolean =>
    ['modules.txt', 'autoload.php'].includes(name) || existsSync(join(source, name, '.cargo-checksum.json'))
  return basename(source) === 'vendor' && namesIn(source).some(isMark)
}

function kindOf(path: string, source: string): Dependency['kind'] | undefined {
  if (PACKAGES.test(path) || isVendored(source)) return 'packages'
  if (existsSync(join(source, 'pyvenv.cfg'))) return 'virtual-env'
  if (basename(path) === 'target' && existsSync(join(source, '.rustc_info.json'))) return 'cargo-target'
  return undefined
}

async function leftOutOf({ kind, path, source }: Dependency, root: string, hide: string[]): Promise<string[]> {
  const inner =
    kind === 'cargo-target' ? ownCargoOutput(source, join(root, path, '../Cargo.lock')) : await strays(source, '')
  const hidden = hide.filter((other) => isWithin(other, source)).map((other) => other.slice(source.length + 1))
  return [...inner, ...hidden].map((name) => posix.join(path, name))
}

/** Credentials at any depth, and TypeScript's record of a build whose output the copy lacks. */
async function strays(source: string, folder: string): Promise<string[]> {
  const entries = await readdir(join(source, folder), { withFileTypes: true }).catch(() => [])
  const isStray = (name: string): boolean => isSecretName(name) || name.endsWith('.tsbuildinfo')
  const folders = entries.filter((entry) => entry.isDirectory() && !isStray(entry.name))
  const deeper = await Promise.all(folders.map(({ name }) => strays(source, posix.join(folder, name))))
  return [...entries.filter(({ name }) => isStray(name)).map(({ name }) => posix.join(folder, name)), ...deeper.flat()]
}

/**
 * Third-party crates stay built. The workspace's own programs go, and so do the fingerprints by which cargo would take
 * them for current if the user built again after we wrote the revision out.
 */
function ownCargoOutput(target: string, lockFile: string): string[] {
  const ownCrates = textOf(lockFile)
    .split('[[package]]')
    .filter((entry) => !/^source = /m.test(entry))
    .flatMap((entry) => /^name = "(.+)"/m.exec(entry)?.[1] ?? [])
  const isOwn = (name: string): boolean => ownCrates.includes(name.replace(/-[0-9a-f]+$/, ''))
  return ['debug', 'release'].flatMap((profile) => {
    const programs = namesIn(join(target, profile)).filter(
      (name) => !/^(deps|build|incremental|examples|\..*)$/.test(name),
    )
    const fingerprints = namesIn(join(target, profile, '.fingerprint')).filter(isOwn)
    return [...programs, ...fingerprints.map((name) => `.fingerprint/${name}`)].map((name) => `${profile}/${name}`)
  })
}
