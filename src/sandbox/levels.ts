import { messageOf } from '../errors.ts'
import type { Checkout } from '../git/port.ts'
import type { Review } from '../review/review.ts'
import { canaryFault } from './canary.ts'
import { type Entry, isolatedRunner } from './isolated.ts'
import { defaultLimits, type Executor, type Shared } from './job.ts'
import type { Sandbox } from './port.ts'
import { runRestricted } from './restricted.ts'
import { makeState, removeFolder } from './state.ts'
import { findToolchains } from './toolchains.ts'

export type Level = { level: Sandbox['level']; name: string; runner: Executor }

/** The best level that passed the canary test, if any did, and why each better one did not. */
type Choice = { chosen?: Level; faults: string[] }

type Allowed = { sudo: boolean; restricted: boolean }

export async function bestLevel(shared: Shared, allowed: Allowed): Promise<Choice> {
  if (process.platform !== 'linux') return { faults: [`Confinement needs Linux, and this is ${process.platform}.`] }
  const faults: string[] = []
  for (const { barred, ...chosen } of levels(allowed)) {
    const fault = barred || (await canaryFault(chosen.runner, shared).catch(messageOf))
    if (!fault) return { chosen, faults }
    faults.push(`Not ${chosen.name}: ${fault}.`)
  }
  return { faults }
}

function levels({ sudo, restricted }: Allowed): (Level & { barred?: string | false })[] {
  const isRoot = process.getuid?.() === 0
  const by = (entry: Entry, name: string): Level => ({ level: 'isolated', name, runner: isolatedRunner(entry) })
  const userNamespace = by('user-namespace', 'isolated through a user namespace')
  const isolated = isRoot
    ? [by('root', 'isolated as root'), userNamespace]
    : [userNamespace, { ...by('sudo', 'isolated through sudo'), barred: !sudo && 'the option `sudo` is off' }]
  if (!restricted) return isolated
  const barred = !isRoot && 'only root can change to a throwaway user'
  return [...isolated, { level: 'restricted', name: 'restricted', runner: runRestricted, barred }]
}

/** How to reach `isolated`, given why it was not reached. */
export function remedyFor(faults: string[]): string {
  if (process.platform !== 'linux') return 'Run the review on Linux.'
  if (faults.some((fault) => fault.includes('perl is not installed')))
    return 'Install Perl (the package perl-base or perl).'
  if (process.getuid?.() === 0)
    return 'Run the job on a virtual machine or in a privileged container, on Linux 5.12 or later.'
  return 'Allow unprivileged user namespaces, or give this user sudo without a password and leave the option `sudo` on. In a container, run the job as root.'
}

type Diagnosis = { level: Review['sandbox']; lines: string[] }
type Machine = { checkout?: Checkout; env: NodeJS.ProcessEnv; sudo: boolean }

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
    const shared = { state, toolchains, limits: defaultLimits() }
    const { chosen, faults } = await bestLevel(shared, { sudo, restricted: true })
    if (!chosen) {
      const lastResort = 'For your own code, `--sandbox unconfined` runs reproducers with no confinement.'
      const lines = ['No sandbox works here, so no reproducer will run.', ...faults, remedyFor(faults), lastResort]
      return { level: 'none', lines }
    }
    const passed = `Reproducers run ${chosen.name}, and a probe could not reach outside.`
    if (chosen.level === 'isolated') return { level: chosen.level, lines: [passed] }
    const weakness = "At this level a reproducer cannot use loopback, and a fork's code does not run."
    return { level: chosen.level, lines: [passed, weakness, ...faults, remedyFor(faults)] }
  } finally {
    await removeFolder(state)
  }
}
