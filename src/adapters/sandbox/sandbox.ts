import { join, resolve } from 'node:path'
import pLimit from 'p-limit'
import { messageOf, type Result } from '../../core/errors.ts'
import type { Checkout, RunOutcome, RunRequest, Sandbox } from '../../core/ports.ts'
import { admit } from './admission.ts'
import { findUntracked, type Untracked } from './dependencies.ts'
import type { Env, Site } from './job.ts'
import { climb, type Rung, remedyFor } from './ladder.ts'
import { defaultLimits, type Limits, RUNS_AT_ONCE } from './limits.ts'
import { realPath } from './paths.ts'
import { notRun } from './recorder.ts'
import { openSnapshots } from './snapshots.ts'
import { makeState, removeFolder } from './state.ts'
import { findToolchains } from './toolchains.ts'
import { viewOf } from './view.ts'

type SandboxOptions = {
  checkout: Checkout
  env: Env
  wanted: 'auto' | 'isolated' | 'unconfined'
  /** A fork's code, which runs at `isolated` or not at all. */
  untrusted: boolean
  sudo: boolean
  /** Further paths that no run may see. */
  hide: string[]
  limits?: Partial<Limits>
}

/** The best sandbox that is allowed and has just passed the canary test. The error gives the cause and the remedy. */
export async function openSandbox(options: SandboxOptions): Promise<Result<Sandbox>> {
  let state: string | undefined
  try {
    state = makeState()
    const { checkout, env } = options
    const hide = options.hide.map((path) => resolve(checkout.root, path)).map((path) => realPath(path) ?? path)
    const untracked = await findUntracked(checkout, hide)
    const virtualEnvs = untracked.dependencies
      .filter(({ kind }) => kind === 'virtual-env')
      .map(({ path }) => join(checkout.root, path))
    const toolchains = findToolchains({ env, root: checkout.root, hide, virtualEnvs })
    const site = { state, toolchains, limits: { ...defaultLimits(), ...options.limits } }
    const rung = await chooseRung(site, options)
    if (rung.ok) return { ok: true, value: sandboxOn(rung.value, site, checkout, untracked) }
    await removeFolder(state)
    return rung
  } catch (error) {
    if (state) await removeFolder(state)
    const remedy = 'Check that the checkout can be read and the temporary folder written.'
    return { ok: false, error: `The sandbox could not be prepared: ${messageOf(error)}. ${remedy}` }
  }
}

async function chooseRung(site: Site, { wanted, untrusted, sudo }: SandboxOptions): Promise<Result<Rung>> {
  if (wanted === 'unconfined') {
    return { ok: false, error: "A fork's code never runs unconfined. Set `sandbox` to `auto` or `isolated`." }
  }
  const { rung, faults } = await climb(site, { sudo, restricted: wanted === 'auto' && !untrusted })
  if (rung) return { ok: true, value: rung }
  const cause = untrusted ? "A fork's code runs only at the level `isolated`." : 'No sandbox works on this machine.'
  const lastResort = untrusted ? [] : ['For your own code, `sandbox: unconfined` runs reproducers with no confinement.']
  return { ok: false, error: [cause, ...faults, remedyFor(faults), ...lastResort].join(' ') }
}

function sandboxOn({ level, runner }: Rung, site: Site, checkout: Checkout, untracked: Untracked): Sandbox {
  const snapshotOf = openSnapshots(checkout, site.state)
  const queue = pLimit(RUNS_AT_ONCE)
  const closing = new AbortController()
  const running = new Set<Promise<RunOutcome>>()

  async function runNow(request: RunRequest): Promise<RunOutcome> {
    const signal = AbortSignal.any([request.signal, closing.signal])
    if (signal.aborted) return notRun('cancelled', 'The run was cancelled.')
    const view = viewOf(checkout.root, await snapshotOf(request.revision), untracked.dependencies)
    const admitted = admit(request, view, untracked.symlinks)
    if (!admitted.ok) return notRun('refused', admitted.error)
    return runner({ ...request, ...admitted.value, view, signal }, site)
  }

  function run(request: RunRequest): Promise<RunOutcome> {
    const outcome = queue(runNow, request).catch((error) =>
      notRun('setup', `The copy could not be made: ${messageOf(error)}`),
    )
    running.add(outcome)
    return outcome.finally(() => running.delete(outcome))
  }

  return {
    level,
    run,
    survey: async () => ({ inventory: 'There is no network. Loopback works.', caveats: [] }),
    async close() {
      closing.abort()
      await Promise.all(running)
      await removeFolder(site.state)
    },
  }
}
