import { mkdirSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { environmentOf } from './environment.ts'
import type { Job, Runner } from './job.ts'
import { launch, type PlanRecord } from './launcher.ts'
import { entryAt, isWithin, realPath } from './paths.ts'
import type { Toolchains } from './toolchains.ts'
import { removedFrom, type View } from './view.ts'

const SCRIPT = fileURLToPath(new URL('./perl/isolated.pl', import.meta.url))

export type Entry = 'root' | 'user-namespace' | 'sudo'

/** Runs in new namespaces, with the copy at the checkout's own path, so that nothing installed needs rewriting. */
export function isolatedRunner(entry: Entry): Runner {
  return (job, { state, toolchains, limits }) => {
    const stage = join(state, 'stage')
    mkdirSync(stage, { recursive: true })
    const home = homeFor(toolchains, job.view)
    const steps = [...machineSteps(toolchains, home), ...treeSteps(job.view), ...fileSteps(job, toolchains, home)]
    const records: PlanRecord[] = [
      ['entry', entry],
      ['uid', process.getuid?.() ?? 0],
      ['gid', process.getgid?.() ?? 0],
      ['stage', stage],
      ['home', home],
      ['directory', job.view.root],
      ...steps.map((step): PlanRecord => ['step', ...step]),
    ]
    const env = environmentOf(toolchains, job.view, { home, temp: '/tmp' })
    return launch({ script: SCRIPT, sudo: entry === 'sudo', records, env }, job, limits)
  }
}

/** An empty folder at the real HOME's path, where that can be: cargo and Go key their build caches by path. */
function homeFor({ home, system }: Toolchains, view: View): string {
  const isTaken = home === '/' || [view.root, '/dev', '/proc', ...system].some((folder) => isWithin(home, folder))
  return isTaken ? '/home/sandbox' : home
}

function machineSteps({ system, installed, caches }: Toolchains, home: string): string[][] {
  const placeOf = (cache: { usualPlace: string }): string => join(home, cache.usualPlace)
  const isCache = (path: string): boolean => caches.some((cache) => isWithin(path, placeOf(cache)))
  return [
    ...system.flatMap((path) => show(path, 'bind')),
    // A socket can be reached through a read-only bind, but not through an overlay.
    ...installed.filter((path) => !isCache(path)).flatMap((path) => show(path, 'overlay')),
    ['directory', home],
    ...caches.map((cache) => ['overlay', placeOf(cache), cache.source]),
    ...caches.flatMap((cache) => cache.removed.map((path) => ['remove', join(placeOf(cache), path)])),
  ]
}

function show(path: string, folderAs: 'bind' | 'overlay'): string[][] {
  const entry = entryAt(path)
  if (entry?.isSymbolicLink()) return [['link', path, realPath(path) ?? readlinkSync(path)]]
  if (entry?.isDirectory()) return [[folderAs, path, path]]
  return entry?.isFile() ? [['bind', path, path]] : []
}

function treeSteps(view: View): string[][] {
  const dependencies = view.dependencies.flatMap(({ path, source }) => {
    const entry = entryAt(source)
    return entry ? [[entry.isDirectory() ? 'overlay' : 'bind', join(view.root, path), source]] : []
  })
  const removals = removedFrom(view).map((path) => ['remove', join(view.root, path)])
  return [['overlay', view.root, ...view.layers], ...dependencies, ...removals]
}

function fileSteps({ view, files, overwrites = [] }: Job, { settings }: Toolchains, home: string): string[][] {
  return [
    ...Object.entries(settings).map(([path, content]) => ['write', join(home, path), content]),
    ...[...files, ...overwrites].map(({ path, content }) => ['write', join(view.root, path), content]),
  ]
}
