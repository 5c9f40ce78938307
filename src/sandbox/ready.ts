import { mkdtemp } from 'node:fs/promises'
import { join } from 'node:path'
import pLimit, { type LimitFunction } from 'p-limit'
import type { TextFile } from '../change/edits.ts'
import { cached } from '../cached.ts'
import { shellWord } from '../text/words.ts'
import type { Dependency } from './dependencies.ts'
import type { Installed } from './install/install.ts'
import type { Job, Shared } from './job.ts'
import type { RunOutcome, RunRequest, SetupStep } from './port.ts'
import type { Servers } from './services/servers.ts'
import { type Done, runStep, type Setup } from './setup.ts'
import type { Snapshot } from './snapshots.ts'
import { type View, viewOf } from './view.ts'

/** files -> dependencies -> build. Each is made once for a revision, and every run starts from a fresh copy. */

export type Ready = {
  /** What a run on this revision needs beside its request. */
  job: Pick<Job, 'view' | 'env' | 'services' | 'binds' | 'hosts' | 'build' | 'overwrites'>
  shared: Shared
  installed: Installed
  servers: Servers
  steps: SetupStep[]
  /** Seconds that a run needs beyond its own, because it must build first. */
  extraSeconds?: number
  /** The outcome of every run, if the build failed. */
  failure?: RunOutcome
  /** Runs wait their turn here, where they cannot go side by side. */
  turns?: LimitFunction
}

type Parts = {
  snapshotOf: (revision: string) => Promise<Snapshot>
  repositoryOf: (revision: string) => Promise<Dependency[]>
  install: (revision: string) => Promise<Installed>
  servers: () => Promise<Servers>
  build?: string
  env?: Record<string, string>
}

type Layers = {
  unbuilt: (revision: string) => Promise<Ready>
  /** As the request wants it: with its edits, and built with them unless it says otherwise. */
  readyFor: (request: Pick<RunRequest, 'revision' | 'edits' | 'unbuilt' | 'bare'>) => Promise<Ready>
}

const BUILD_IN_RUN_SECONDS = 600

export function openLayers(setup: Setup, parts: Parts): Layers {
  const unbuilt = cached(async (revision): Promise<Ready> => {
    const [snapshot, repository, installed, servers] = await Promise.all([
      parts.snapshotOf(revision),
      parts.repositoryOf(revision),
      parts.install(revision),
      parts.servers(),
    ])
    const view = viewOf(setup.checkout.root, snapshot, [...repository, ...installed.dependencies])
    return {
      job: { view, ...servers.job, env: withChosen(servers.job.env, parts.env) },
      shared: { ...setup.shared, toolchains: installed.toolchains },
      installed,
      servers,
      steps: [...installed.steps, ...servers.steps],
    }
  })
  const built = cached(async (key): Promise<Ready> => {
    const [revision, edits] = JSON.parse(key) as [string, TextFile[]]
    const ready = withEdits(await unbuilt(revision), edits)
    const commands = [...ready.installed.ownScripts, ...(parts.build ? [`sh -c ${shellWord(parts.build)}`] : [])]
    return commands.length > 0 ? build(commands.join('\n'), ready, setup) : ready
  })
  return {
    unbuilt,
    async readyFor({ revision, edits = [], ...wanted }) {
      if (!wanted.unbuilt && !wanted.bare) return built(JSON.stringify([revision, edits]))
      const ready = withEdits(await unbuilt(revision), edits)
      if (!wanted.bare) return ready
      const dependencies = ready.job.view.dependencies.filter(({ kind }) => kind === 'repository')
      return { ...ready, job: { ...ready.job, view: { ...ready.job.view, dependencies }, build: parts.build } }
    },
  }
}

/** A chosen variable may extend the service's own of that name, which it replaces. */
function withChosen(services: Job['env'] = {}, chosen: Job['env'] = {}): Job['env'] {
  const extended = Object.entries(chosen).map(([name, value]) => {
    const mention = `\${${name}}`
    return [name, value.replaceAll(mention, services[name] ?? mention)]
  })
  return { ...services, ...Object.fromEntries(extended) }
}

function withEdits(ready: Ready, edits: TextFile[]): Ready {
  return { ...ready, job: { ...ready.job, overwrites: edits } }
}

/** Every build starts from the unbuilt files, so nothing that was made without an edit can stand in for it. */
async function build(command: string, ready: Ready, setup: Setup): Promise<Ready> {
  const { job, shared, steps } = ready
  const isolated = setup.chosen.level === 'isolated'
  const keep = await mkdtemp(join(shared.state, 'deep-review-built-'))
  const done = await runStep({ ...job, build: command, command: ':', keep }, { ...setup, shared })
  // Some file systems cannot hold an overlay's writes. Each run then builds for itself.
  if (isolated && done.outcome.ending === 'setup') {
    return { ...ready, job: { ...job, build: command }, extraSeconds: BUILD_IN_RUN_SECONDS }
  }
  const failure = failureOf(done)
  const step = { name: 'build', seconds: done.seconds, output: done.outcome.output, fault: failure?.detail }
  const view: View = { ...job.view, built: keep }
  const turns = isolated ? undefined : pLimit(1)
  return { ...ready, job: { ...job, view, overwrites: [] }, steps: [...steps, step], failure, turns }
}

/** A build that runs out of time or memory has failed like any other. */
function failureOf({ ok, outcome }: Done): RunOutcome | undefined {
  if (ok) return undefined
  return outcome.ending === 'timeout' || outcome.ending === 'limit' ? { ...outcome, ending: 'build' } : outcome
}
