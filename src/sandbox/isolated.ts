import { createHash } from 'node:crypto'
import { mkdirSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Executor, environmentOf, type Job } from './job.ts'
import { launch, type PlanRecord } from './launcher.ts'
import { entryAt, isWithin, namesIn, realPath, textOf } from './paths.ts'
import type { Toolchains } from './toolchains.ts'
import { removedFrom, type View } from './view.ts'

const SCRIPT = fileURLToPath(new URL('./perl/isolated.pl', import.meta.url))

export type Entry = 'root' | 'user-namespace' | 'sudo'

/** Runs in new namespaces, with the copy at the checkout's own path, so that nothing installed needs rewriting. */
export function isolatedRunner(entry: Entry): Executor {
  return (job, { state, toolchains, limits }) => {
    const stage = join(state, 'stage')
    mkdirSync(stage, { recursive: true })
    const home = homeFor(toolchains, job.view)
    const mounts = mountPoints()
    const steps = [
      homeStep(job, home, stage),
      ...machineSteps(toolchains, home, mounts),
      ...treeSteps(job, mounts),
      ...Object.entries(job.binds ?? {}).map(([path, source]): MountStep => ['bind', path, source]),
      ...fileSteps(job, toolchains, home),
    ].flatMap((step) => withBuild(step, job))
    const records: PlanRecord[] = [
      ['entry', entry],
      ['uid', process.getuid?.() ?? 0],
      ['gid', process.getgid?.() ?? 0],
      ['stage', stage],
      ['kept', job.keep ?? job.inPlace ?? ''],
      ['home', home],
      ['hosts', (job.hosts ?? []).join(' ')],
      ['directory', job.view.root],
      ...steps.map((step): PlanRecord => ['step', ...step]),
    ]
    const env = environmentOf(toolchains, job, { home, temp: '/tmp' })
    return launch({ script: SCRIPT, sudo: entry === 'sudo', records, env }, job, limits)
  }
}

/** An empty folder at the real HOME's path, where that can be: cargo and Go key their build caches by path. */
function homeFor({ home, system }: Toolchains, view: View): string {
  const isTaken = home === '/' || [view.root, '/dev', '/proc', ...system].some((folder) => isWithin(home, folder))
  return isTaken ? '/home/sandbox' : home
}

function homeStep({ inPlace, keep, view }: Job, home: string, stage: string): MountStep {
  if (inPlace) return ['writable', home, join(inPlace, 'home')]
  if (!keep && !view.built) return ['directory', home]
  const empty = `${stage}-empty`
  mkdirSync(empty, { recursive: true })
  return ['overlay', home, empty]
}

/** A build keeps what it writes to each overlay, and later runs lay that over the overlay's own layers. */
function withBuild(step: MountStep, { keep, view: { built } }: Job): MountStep[] {
  const [kind, path, ...layers] = step
  // The build saw to the removals, and may have put something in their place.
  if (kind === 'remove' && built) return []
  if (!kind.endsWith('overlay')) return [step]
  const name = createHash('sha256').update(path).digest('hex').slice(0, 16)
  if (keep) mkdirSync(join(keep, name), { recursive: true })
  const written = built && namesIn(join(built, name, 'upper')).length > 0 ? [join(built, name, 'upper')] : []
  return [[kind, path, keep ? join(keep, name) : '', ...written, ...layers]]
}

function machineSteps({ system, installed, caches }: Toolchains, home: string, mounts: string[]): MountStep[] {
  const placeOf = (cache: { usualPlace: string }): string => join(home, cache.usualPlace)
  const tools = installed.filter((path) => !caches.some((cache) => isWithin(path, placeOf(cache))))
  // A chain of symlinks may pass through a place that is not shown, so each points straight at its end.
  const straighten = (step: MountStep): MountStep =>
    step[0] === 'link' ? ['link', step[1], realPath(step[1]) ?? '/nowhere'] : step
  return [
    ...system.flatMap((path) => show(path, path, { folderAs: 'bind', mounts: [] })).map(straighten),
    // A socket can be reached through a read-only bind, but not through an overlay.
    ...tools.flatMap((path) => show(path, path, { folderAs: 'optional_overlay', mounts })).map(straighten),
    ...caches.flatMap((cache) => show(placeOf(cache), cache.source, { folderAs: 'overlay', mounts })),
    ...caches.flatMap((cache) => cache.removed.map((path): MountStep => ['remove', join(placeOf(cache), path)])),
  ]
}

function treeSteps({ view, inPlace }: Job, mounts: string[]): MountStep[] {
  if (inPlace) return [['writable', view.root, join(inPlace, 'tree')]]
  const removed = removedFrom(view).map((path) => join(view.root, path))
  return [
    ['overlay', view.root, ...view.layers],
    ...view.dependencies.flatMap(({ path, source }) =>
      show(join(view.root, path), source, { folderAs: 'overlay', mounts, removed }),
    ),
    ...removed.map((path): MountStep => ['remove', path]),
  ]
}

function fileSteps({ view, files, overwrites = [] }: Job, { settings }: Toolchains, home: string): MountStep[] {
  return [
    ...Object.entries(view.built ? {} : settings).map(
      ([path, content]): MountStep => ['write', join(home, path), content],
    ),
    ...[...files, ...overwrites].map(({ path, content }): MountStep => ['write', join(view.root, path), content]),
  ]
}

/** One step by which `isolated.pl` builds a run's root: its kind, the path there, and what it takes. */
type MountStep = [kind: string, path: string, ...from: string[]]

function mountPoints(): string[] {
  const unescaped = (path: string): string =>
    path.replace(/\\(\d{3})/g, (_, code: string) => String.fromCharCode(parseInt(code, 8)))
  return textOf('/proc/self/mountinfo')
    .split('\n')
    .map((line) => unescaped(line.split(' ')[4] ?? ''))
}

type Showing = { folderAs: 'bind' | 'overlay' | 'optional_overlay'; mounts: string[]; removed?: string[] }

/** The steps that show `source` at `path`. An overlay does not see into mounts, so a folder with one is shown piece by piece. */
function show(path: string, source: string, showing: Showing): MountStep[] {
  const { folderAs, mounts, removed = [] } = showing
  const entry = entryAt(source)
  if (!entry || removed.includes(path)) return []
  if (entry.isSymbolicLink()) return [['link', path, readlinkSync(source)]]
  if (!entry.isDirectory()) return entry.isFile() ? [['bind', path, source]] : []
  if (!mounts.some((mount) => mount !== source && isWithin(mount, source))) return [[folderAs, path, source]]
  return [
    ['directory', path],
    ...namesIn(source).flatMap((name) => show(join(path, name), join(source, name), showing)),
  ]
}
