import { resolve } from 'node:path'
import pLimit from 'p-limit'
import type { Target } from '../change/change.ts'
import { messageOf, type Result } from '../errors.ts'
import type { Checkout } from '../git/port.ts'
import { namingFailedFolder } from '../review/build.ts'
import type { ServiceName } from '../review/settings.ts'
import { anySignal } from '../signals.ts'
import { withoutOwnModules } from './caches.ts'
import { findUntracked, type Untracked } from './dependencies.ts'
import { openInstaller } from './install/install.ts'
import { defaultLimits, type Limits, RUNS_AT_ONCE, type Shared } from './job.ts'
import { bestLevel, type Level, remedyFor } from './levels.ts'
import { isWithin, realPath } from './paths.ts'
import type { RunOutcome, RunRequest, Sandbox } from './port.ts'
import { openLayers, type Ready } from './ready.ts'
import { cancelled, unfinished } from './recorder.ts'
import { makeRepository } from './repository.ts'
import { openServers, type Servers } from './services/servers.ts'
import type { Setup } from './setup.ts'
import { openSnapshots } from './snapshots.ts'
import { makeState, makeStateInMemory, placeForLayers, removeFolder } from './state.ts'
import { survey } from './survey.ts'
import { findToolchains, type Toolchains } from './toolchains.ts'
import { runUnconfined } from './unconfined.ts'
import { admit } from './view.ts'
import { unlessAborted, Work } from './work.ts'

type SandboxOptions = {
  checkout: Checkout
  env: NodeJS.ProcessEnv
  wanted: 'auto' | 'isolated' | 'unconfined'
  /** A fork's code, which runs at `isolated` or not at all. */
  untrusted: boolean
  sudo: boolean
  /** Further paths that no run may see. */
  hide: string[]
  /** The change under review. Its files say which projects to install, and its base which services to start. */
  target?: Pick<Target, 'base' | 'head'>
  /** Whether to fetch the dependencies that a revision lacks. */
  install?: boolean
  services?: 'auto' | ServiceName[]
  build?: string
  /** For the build and the runs. */
  variables?: Record<string, string>
  limits?: Partial<Limits>
}

/** The best sandbox that is allowed and has just passed the canary test. The error gives the cause and the remedy. */
export async function openSandbox(options: SandboxOptions): Promise<Result<Sandbox>> {
  let state: string | undefined
  try {
    state = makeState(placeForLayers(options.env))
    const { checkout, env } = options
    const { untracked, toolchains } = await inspectJob(options)
    const shared = { state, toolchains, limits: { ...defaultLimits(), ...options.limits } }
    const chosen = await chooseLevel(shared, options)
    if (chosen.ok)
      return { ok: true, value: sandboxIn({ chosen: chosen.value, shared, checkout, untracked, env }, options) }
    await removeFolder(state)
    return chosen
  } catch (error) {
    if (state) await removeFolder(state)
    const remedy = 'Check that the checkout can be read and the temporary folder written.'
    return { ok: false, error: `The sandbox could not be prepared: ${messageOf(error)}. ${remedy}` }
  }
}

async function inspectJob(options: SandboxOptions): Promise<{ untracked: Untracked; toolchains: Toolchains }> {
  const { checkout, env } = options
  const { root } = checkout
  const hide = options.hide
    .map((path) => realPath(resolve(root, path)) ?? resolve(root, path))
    .filter((path) => !isWithin(root, path))
  const untracked = await findUntracked(checkout, hide)
  const virtualEnvs = untracked.dependencies.filter(({ kind }) => kind === 'virtual-env').map(({ source }) => source)
  const toolchains = findToolchains({ env, root, hide, virtualEnvs })
  const caches = await Promise.all(toolchains.caches.map((cache) => withoutOwnModules(cache, checkout)))
  return { untracked, toolchains: { ...toolchains, caches } }
}

async function chooseLevel(shared: Shared, { wanted, untrusted, sudo }: SandboxOptions): Promise<Result<Level>> {
  if (wanted === 'unconfined') {
    if (!untrusted) return { ok: true, value: { level: 'unconfined', name: 'unconfined', runner: runUnconfined } }
    return { ok: false, error: "A fork's code never runs unconfined. Set `sandbox` to `auto` or `isolated`." }
  }
  const { chosen, faults } = await bestLevel(shared, { sudo, restricted: wanted === 'auto' && !untrusted })
  if (chosen) return { ok: true, value: chosen }
  const cause = untrusted ? "A fork's code runs only at the level `isolated`." : 'No sandbox works on this machine.'
  const lastResort = untrusted ? [] : ['For your own code, `sandbox: unconfined` runs reproducers with no confinement.']
  return { ok: false, error: [cause, ...faults, remedyFor(faults), ...lastResort].join(' ') }
}

function sandboxIn(opened: Omit<Setup, 'signal'>, options: SandboxOptions): Sandbox {
  const { chosen, shared, checkout, untracked, env } = opened
  const closing = new AbortController()
  const setup = { ...opened, signal: closing.signal }
  const memory = chosen.level === 'isolated' ? makeStateInMemory(env) : undefined
  const work = new Work()
  let servers: Promise<Servers> | undefined
  const install = openInstaller(setup, options)
  const snapshotOf = openSnapshots(checkout, { memory, disk: shared.state }, env)
  const layers = openLayers(setup, {
    snapshotOf: (revision) => work.track(snapshotOf(revision)),
    // Few projects need it, so the rest go on without one if it cannot be made.
    repositoryOf: (revision) =>
      work.track(
        makeRepository(revision, setup).then(
          (made) => [made],
          () => [],
        ),
      ),
    install: (revision) => work.track(install(revision)),
    servers: () => (servers ??= work.track(openServers(options.services ?? [], options.target?.base, setup))),
    build: options.build && namingFailedFolder(options.build),
    env: options.variables,
  })
  const readyAt = (revision: string): Promise<Ready> => work.setUp(layers.readyFor({ revision }))
  const queue = pLimit(RUNS_AT_ONCE)

  async function run(request: RunRequest): Promise<RunOutcome> {
    const { revision, edits = [], overwrites = [] } = request
    const signal = anySignal([request.signal, closing.signal])
    const unbuilt = await unlessAborted(signal, () => work.setUp(layers.unbuilt(revision)))
    if (!unbuilt) return cancelled()
    const admitted = admit({ ...request, overwrites: [...edits, ...overwrites] }, unbuilt.job.view, untracked.symlinks)
    if (!admitted.ok) return unfinished('refused', admitted.error)
    const { files, overwrites: written } = admitted.value
    const wanted = { ...request, edits: written.slice(0, edits.length) }
    const ready = await unlessAborted(signal, () => work.setUp(layers.readyFor(wanted)))
    if (!ready || ready.failure) return ready?.failure ?? cancelled()
    const job = {
      ...request,
      ...ready.job,
      files,
      overwrites: [...(ready.job.overwrites ?? []), ...written.slice(edits.length)],
      timeoutMs: request.timeoutMs + 1000 * (ready.extraSeconds ?? 0),
      signal,
    }
    const start = (): Promise<RunOutcome> =>
      queue(() => (signal.aborted ? cancelled() : chosen.runner(job, ready.shared)))
    return ready.turns ? ready.turns(start) : start()
  }

  return {
    level: chosen.level,
    prepare: (revision) =>
      readyAt(revision).then(
        ({ steps, installed }) => ({ steps, fetchedFrom: installed.fetchedFrom }),
        (error: unknown) => ({
          steps: [{ name: 'files', seconds: 0, output: '', fault: noCopy(error) }],
          fetchedFrom: [],
        }),
      ),
    setupTime: () => work.setupTime(),
    survey: (target) => work.track(survey(target, readyAt(target.head), { ...setup, build: options.build })),
    run: (request) => work.track(run(request).catch((error) => unfinished('setup', noCopy(error)))),
    async close() {
      closing.abort()
      await work.settled()
      await removeFolder(shared.state)
      if (memory) await removeFolder(memory)
    },
  }
}

function noCopy(error: unknown): string {
  return `The copy could not be made: ${messageOf(error)}`
}
