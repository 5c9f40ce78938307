import { messageOf } from '../../core/errors.ts'
import type { Checkout } from '../../core/ports.ts'
import type { Review } from '../../core/review.ts'
import type { Env } from './job.ts'
import { climb, remedyFor } from './ladder.ts'
import { defaultLimits } from './limits.ts'
import { makeState, removeFolder } from './state.ts'
import { findToolchains } from './toolchains.ts'

type Diagnosis = { level: Review['sandbox']; lines: string[] }
type Machine = { checkout?: Checkout; env: Env; sudo: boolean }

/** Which level this machine reaches, why it reaches no better one, and how to get there. */
export function diagnoseSandbox(machine: Machine): Promise<Diagnosis> {
  return diagnose(machine).catch((error) => ({
    level: 'none',
    lines: [
      `The sandbox could not be prepared: ${messageOf(error)}.`,
      'Check that the temporary folder can be written.',
    ],
  }))
}

async function diagnose({ checkout, env, sudo }: Machine): Promise<Diagnosis> {
  const state = makeState()
  try {
    const toolchains = findToolchains({ env, root: checkout?.root ?? state, hide: [], virtualEnvs: [] })
    const { rung, faults } = await climb({ state, toolchains, limits: defaultLimits() }, { sudo, restricted: true })
    if (!rung) {
      const lastResort = 'For your own code, `--sandbox unconfined` runs reproducers with no confinement.'
      return {
        level: 'none',
        lines: ['No sandbox works here, so no reproducer will run.', ...faults, remedyFor(faults), lastResort],
      }
    }
    const passed = `Reproducers run ${rung.name}, and the canary test held.`
    if (rung.level === 'isolated') return { level: rung.level, lines: [passed] }
    const weakness = "At this level a reproducer cannot use loopback, and a fork's code does not run."
    return { level: rung.level, lines: [passed, weakness, ...faults, remedyFor(faults)] }
  } finally {
    await removeFolder(state)
  }
}
