import { readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { entryAt, isWithin, namesIn, textOf } from './paths.ts'

/** One step by which `isolated.pl` builds a run's root: its kind, the path there, and what it takes. */
export type Step = [kind: string, path: string, ...from: string[]]

export function mountPoints(): string[] {
  const unescaped = (path: string): string =>
    path.replace(/\\(\d{3})/g, (_, code: string) => String.fromCharCode(parseInt(code, 8)))
  return textOf('/proc/self/mountinfo')
    .split('\n')
    .map((line) => unescaped(line.split(' ')[4] ?? ''))
}

type Showing = { folderAs: 'bind' | 'overlay' | 'optional_overlay'; mounts: string[]; removed?: string[] }

/** The steps that show `source` at `path`. An overlay does not see into mounts, so a folder with one is shown piece by piece. */
export function show(path: string, source: string, showing: Showing): Step[] {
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
