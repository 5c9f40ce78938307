import { totalmem } from 'node:os'
import { delimiter, join } from 'node:path'
import type { RunOutcome, RunRequest } from './port.ts'
import type { Toolchains } from './toolchains.ts'
import type { View } from './view.ts'

/** What all runs of one sandbox share. `state` is its private temporary folder. */
export type Shared = { state: string; toolchains: Toolchains; limits: Limits }

/** A request whose paths have been checked, and the tree that it runs on. */
export type Job = Omit<RunRequest, 'revision' | 'edits' | 'unbuilt' | 'bare'> & {
  view: View
  /** Commands that run first, in this order. The run ends if one fails. */
  services?: string
  build?: string
  /** A value may name another variable of the run, as in `${PATH}`. */
  env?: Record<string, string>
  /** An empty folder in which to keep what the run writes. Later runs name it as their view's `built`. */
  keep?: string
  /** At `isolated`: a folder whose `tree` and `home` are written in place, and stand in for the view's and for HOME. */
  inPlace?: string
  /** At `isolated`: further names for the run's loopback. */
  hosts?: string[]
  /** At `isolated`: further files and folders to show, by their path in the run. */
  binds?: Record<string, string>
}

export type Executor = (job: Job, site: Shared) => Promise<RunOutcome>

const PHASES = ['services', 'build', 'command'] as const

export type Phase = { name: (typeof PHASES)[number]; command: string }

export function phasesOf(job: Job): Phase[] {
  return PHASES.flatMap((name) => (job[name] === undefined ? [] : [{ name, command: job[name] }]))
}

/** Sizes are in bytes. `tasks` counts processes and threads; `disk` and `files` count what a run adds. */
export type Limits = { memory: number; disk: number; files: number; tasks: number; output: number }

const MIB = 2 ** 20

export const RUNS_AT_ONCE = 5

/** An isolated run's disk is memory too, so the two together stay within the machine. */
export function defaultLimits(): Limits {
  const machine = Math.min(totalmem(), process.constrainedMemory() || Infinity)
  return {
    memory: Math.min(4096 * MIB, Math.floor(machine / 2)),
    disk: Math.min(4096 * MIB, Math.floor(machine / 4)),
    files: 500_000,
    tasks: 2048,
    output: 256 * MIB,
  }
}

export function describeLimit(name: keyof Limits, limits: Limits): string {
  const size = `${Math.round(limits[name] / MIB)} MiB`
  if (name === 'tasks') return `${limits.tasks} processes and threads`
  if (name === 'disk') return `${size} or ${limits.files} files on disk`
  return `${size} of ${name}`
}

/** A tool that tried the network would fail slowly and blame the wrong thing. */
const OFFLINE = {
  CARGO_NET_OFFLINE: 'true',
  GOPROXY: 'off',
  PIP_NO_INDEX: '1',
  UV_OFFLINE: '1',
  UV_NO_SYNC: '1',
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
  pnpm_config_verify_deps_before_run: 'false',
  YARN_ENABLE_NETWORK: '0',
}

/** Offline, Maven disowns what it fetched through a mirror that is no longer named, unless it finds no record of that. */
const MAVEN_WITHOUT_ORIGINS = '-Daether.enhancedLocalRepository.trackingFilename=_untracked'

/** A run's whole environment. `move` gives the path by which the run knows a path of the job's. */
export function environmentOf(
  toolchains: Toolchains,
  { view, env = {} }: Job,
  { home, temp, move = (path) => path }: { home: string; temp: string; move?: (paths: string) => string },
): Record<string, string> {
  // A job often makes a virtual environment in one step and never activates it for the next.
  const virtualEnv = view.dependencies.find(({ kind, path }) => kind === 'virtual-env' && !path.includes('/'))
  const programs = join(view.root, virtualEnv?.path ?? '', process.platform === 'win32' ? 'Scripts' : 'bin')
  const first = virtualEnv && !toolchains.variables.VIRTUAL_ENV ? [programs] : []
  const fetched = toolchains.programs.map(({ under, path }) => join(under === 'home' ? home : view.root, path))
  const searchPath = [...fetched, ...first, ...toolchains.searchPath, join(view.root, 'node_modules/.bin')]
  const own: Record<string, string> = {
    ...Object.fromEntries(Object.entries(toolchains.variables).map(([name, value]) => [name, move(value)])),
    ...OFFLINE,
    PATH: searchPath.map(move).join(delimiter),
    HOME: home,
    TMPDIR: temp,
    GOCACHE: join(home, '.cache/go-build'),
    MAVEN_OPTS: MAVEN_WITHOUT_ORIGINS,
    LANG: 'C.UTF-8',
    CI: 'true',
    GIT_CONFIG_NOSYSTEM: '1',
    PYTHONUNBUFFERED: '1',
  }
  for (const [name, value] of Object.entries(env)) {
    own[name] = value.replace(/\$\{(\w+)\}/g, (mention, other: string) =>
      Object.hasOwn(own, other) ? (own[other] ?? '') : mention,
    )
  }
  return own
}
