import { resolve } from 'node:path'
import pLimit from 'p-limit'
import type { Target } from '../change/change.ts'
import { messageOf, type Result } from '../errors.ts'
import type { Checkout } from '../git/port.ts'
import { withoutOwnModules } from './caches.ts'
import { findUntracked, type Untracked } from './dependencies.ts'
import { defaultLimits, type Limits, RUNS_AT_ONCE, type Shared } from './job.ts'
import { bestLevel, type Level, remedyFor } from './levels.ts'
import { isWithin, realPath } from './paths.ts'
import type { RunOutcome, RunRequest, Sandbox } from './port.ts'
import { cancelled, unfinished } from './recorder.ts'
import { openSnapshots } from './snapshots.ts'
import { makeState, makeStateInMemory, removeFolder } from './state.ts'
import { type Surroundings, survey } from './survey.ts'
import { findToolchains, type Toolchains } from './toolchains.ts'
import { runUnconfined } from './unconfined.ts'
import { admit, viewOf } from './view.ts'

type SandboxOptions = {
  checkout: Checkout
  env: NodeJS.ProcessEnv
  wanted: 'auto' | 'isolated' | 'unconfined'
  /** A fork's code, which runs at `isolated` or not at all. */
  untrusted: boolean
  sudo: boolean
  /** Further paths that no run may see. */
  hide: string[]
  /** The command that runs will build with, if any. Without one, the survey warns of hidden build output. */
  build?: string
  limits?: Partial<Limits>
}

/** The best sandbox that is allowed and has just passed the canary test. The error gives the cause and the remedy. */
export async function openSandbox(options: SandboxOptions): Promise<Result<Sandbox>> {
  let state: string | undefined
  try {
    state = makeState()
    const { checkout, build } = options
    const { untracked, toolchains } = await inspectJob(options)
    const shared = { state, toolchains, limits: { ...defaultLimits(), ...options.limits } }
    const chosen = await chooseLevel(shared, options)
    if (chosen.ok)
      return { ok: true, value: sandboxIn({ chosen: chosen.value, shared, checkout, untracked, build }, options.env) }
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

function sandboxIn(surroundings: Omit<Surroundings, 'signal'>, env: NodeJS.ProcessEnv): Sandbox {
  const { chosen, shared, checkout, untracked } = surroundings
  const memory = chosen.level === 'isolated' ? makeStateInMemory(env) : undefined
  const snapshotOf = openSnapshots(checkout, { memory, disk: shared.state }, env)
  const queue = pLimit(RUNS_AT_ONCE)
  const closing = new AbortController()
  const running = new Set<Promise<unknown>>()

  function track<T>(work: Promise<T>): Promise<T> {
    running.add(work)
    return work.finally(() => running.delete(work))
  }

  async function runNow(request: RunRequest): Promise<RunOutcome> {
    const signal = AbortSignal.any([request.signal, closing.signal])
    if (signal.aborted) return cancelled()
    const view = viewOf(checkout.root, await snapshotOf(request.revision), request.bare ? [] : untracked.dependencies)
    const admitted = admit(request, view, untracked.symlinks)
    if (!admitted.ok) return unfinished('refused', admitted.error)
    return chosen.runner({ ...request, ...admitted.value, view, signal }, shared)
  }

  /** Runs follow a survey, so the head is written out while the model writes the first reproducer. */
  async function surveyAndPrepare(target: Target): ReturnType<Sandbox['survey']> {
    const result = await survey(target, { ...surroundings, signal: closing.signal })
    if (!closing.signal.aborted) void track(snapshotOf(target.head).catch(() => {}))
    return result
  }

  return {
    level: chosen.level,
    run: (request) =>
      track(
        queue(runNow, request).catch((error) => unfinished('setup', `The copy could not be made: ${messageOf(error)}`)),
      ),
    survey: (target) => track(surveyAndPrepare(target)),
    async close() {
      closing.abort()
      await Promise.allSettled(running)
      await removeFolder(shared.state)
      if (memory) await removeFolder(memory)
    },
  }
}
