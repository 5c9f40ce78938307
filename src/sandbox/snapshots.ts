import { existsSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { sealedEnv } from '../git/environment.ts'
import { cached } from '../cached.ts'
import { SUBMODULE_MODE } from '../git/objects.ts'
import type { Checkout } from '../git/port.ts'
import { gitIn } from '../git/process.ts'
import { outermost, realPath } from './paths.ts'

/** A revision's tracked files: `layers` (topmost first) laid over each other, less the `removed` paths. */
export type Snapshot = { layers: string[]; removed: string[] }

/** Where layers are written. One that does not fit in memory goes to the disk. */
type Places = { memory?: string; disk: string }

type Difference = { modes: string; status: string; path: string }

/** Each run repeats a snapshot's removals, so past this many a whole layer is cheaper. */
const MOST_REMOVALS = 500
const SETTINGS = [
  'core.sparseCheckout=false',
  'core.splitIndex=false',
  'core.fsmonitor=false',
  'core.hooksPath=/dev/null',
  'checkout.workers=0',
]

/**
 * Writes revisions out from git's objects, never from the work tree, so no edit there can reach a run. The first
 * revision is written whole, and each later one as its difference from the first. Every file is stamped with the present
 * time, so no build tool takes its cached output for current.
 */
export function openSnapshots(
  checkout: Checkout,
  places: Places,
  env: NodeJS.ProcessEnv,
): (revision: string) => Promise<Snapshot> {
  let first: { revision: string; layer: Promise<string> } | undefined

  async function writeLayer(revision: string, paths?: string[], place = places.memory ?? places.disk): Promise<string> {
    const layer = await mkdtemp(join(place, 'layer-'))
    try {
      await writeTree(checkout, { revision, paths, into: layer, indexFile: `${layer}.index` }, env)
      return layer
    } catch (error) {
      if (place === places.disk) throw error
      await rm(layer, { recursive: true, force: true })
      return writeLayer(revision, paths, places.disk)
    }
  }

  async function write(revision: string): Promise<Snapshot> {
    if (!first) {
      first = { revision, layer: writeLayer(revision) }
      first.layer.catch(() => (first = undefined))
      return { layers: [await first.layer], removed: [] }
    }
    const { revision: origin, layer } = first
    const whole = await layer.catch(() => undefined)
    const delta = whole && deltaOf(await differences(checkout, origin, revision))
    if (!delta) return { layers: [await writeLayer(revision)], removed: [] }
    return { layers: [await writeLayer(revision, delta.written), whole], removed: delta.removed }
  }

  return cached(write)
}

async function differences(checkout: Checkout, from: string, to: string): Promise<Difference[]> {
  const flags = ['-r', '-t', '-z', '--no-renames', '--ignore-submodules=none']
  const raw = await checkout.git(['diff-tree', ...flags, '--end-of-options', from, to])
  const records = raw.toString().matchAll(/:(\d+ \d+) \w+ \w+ (\w)\0([^\0]+)\0/g)
  return [...records].map(([, modes = '', status = '', path = '']) => ({ modes, status, path }))
}

function deltaOf(changes: Difference[]): { written: string[]; removed: string[] } | undefined {
  const needsWholeLayer = ({ modes, path }: Difference): boolean =>
    modes.includes(SUBMODULE_MODE) || basename(path) === '.gitattributes' || path.includes('\ufffd')
  const present = changes.filter(({ status }) => status !== 'D')
  // Where a file and a folder swap places, the upper layer hides the lower by itself.
  const replaced = new Set(present.map(({ path }) => path))
  const deleted = changes.filter(({ status }) => status === 'D').map(({ path }) => path)
  const removed = outermost(deleted).filter((path) => !replaced.has(path))
  if (deleted.length > MOST_REMOVALS || changes.some(needsWholeLayer)) return undefined
  return { written: present.filter(({ modes }) => !modes.endsWith('040000')).map(({ path }) => path), removed }
}

type Tree = { revision: string; paths?: string[]; into: string; indexFile: string }

async function writeTree(
  checkout: Checkout,
  { revision, paths, into, indexFile }: Tree,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  const settings = [...SETTINGS, ...(await filtersOff(checkout))].flatMap((setting) => ['-c', setting])
  const git = (args: string[], input?: string): Promise<Buffer> =>
    checkout.git([...settings, ...args], { indexFile, input, workTree: into })

  await git(['read-tree', '--no-recurse-submodules', '--end-of-options', revision])
  if (paths)
    await git(['checkout-index', `--prefix=${into}/`, '-z', '--stdin'], paths.map((path) => `${path}\0`).join(''))
  else await git(['checkout-index', `--prefix=${into}/`, '--all'])
  const hasSubmodules = !paths && existsSync(join(into, '.gitmodules'))
  const entries = hasSubmodules ? (await git(['ls-files', '--stage', '-z'])).toString() : ''
  await rm(indexFile, { force: true })

  for (const [, commit = '', path = ''] of entries.matchAll(/(?:^|\0)160000 (\w+) \d\t([^\0]+)/g)) {
    const root = join(checkout.root, path)
    if (realPath(root) !== root || !existsSync(join(root, '.git'))) continue
    // A submodule whose commit was never fetched stays empty.
    const tree = { revision: commit, into: join(into, path), indexFile }
    await writeTree(submoduleAt(root, env), tree, env).catch(() => {})
  }
}

function submoduleAt(root: string, env: NodeJS.ProcessEnv): Checkout {
  const git = gitIn(root, { ...sealedEnv(env), GIT_DIR: join(root, '.git') })
  return {
    root,
    git: (args, { input, indexFile, workTree = root } = {}) =>
      git(args, { input, env: { GIT_WORK_TREE: workTree, ...(indexFile && { GIT_INDEX_FILE: indexFile }) } }),
  }
}

/** A smudge filter runs outside the sandbox, and may fetch (LFS) or decrypt (git-crypt). */
async function filtersOff(checkout: Checkout): Promise<string[]> {
  const names = await checkout.git(['config', '--list', '--name-only'])
  const filters = new Set(names.toString().match(/^filter\..+(?=\.\w+$)/gm))
  return [...filters].flatMap((filter) => [`${filter}.smudge=`, `${filter}.process=`, `${filter}.required=false`])
}
