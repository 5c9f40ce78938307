import { messageOf } from '../../core/errors.ts'
import type { Sandbox } from '../../core/ports.ts'
import { canaryFault } from './canary.ts'
import { isolatedRunner } from './isolated.ts'
import type { Runner, Site } from './job.ts'
import { runRestricted } from './restricted.ts'

export type Rung = { level: Sandbox['level']; name: string; runner: Runner }

/** The best rung that passed the canary test, if any did, and why each better one did not. */
export type Climb = { rung?: Rung; faults: string[] }

type Allowed = { sudo: boolean; restricted: boolean }

export async function climb(site: Site, allowed: Allowed): Promise<Climb> {
  if (process.platform !== 'linux') return { faults: [`Confinement needs Linux, and this is ${process.platform}.`] }
  const faults: string[] = []
  for (const { barred, ...rung } of rungs(allowed)) {
    const fault = barred || (await canaryFault(rung.runner, site).catch(messageOf))
    if (!fault) return { rung, faults }
    faults.push(`Not ${rung.name}: ${fault}.`)
  }
  return { faults }
}

function rungs({ sudo, restricted }: Allowed): (Rung & { barred?: string | false })[] {
  const isRoot = process.getuid?.() === 0
  const userNamespace: Rung = {
    level: 'isolated',
    name: 'isolated through a user namespace',
    runner: isolatedRunner('user-namespace'),
  }
  const isolated: ReturnType<typeof rungs> = isRoot
    ? [{ level: 'isolated', name: 'isolated as root', runner: isolatedRunner('root') }, userNamespace]
    : [
        userNamespace,
        {
          level: 'isolated',
          name: 'isolated through sudo',
          runner: isolatedRunner('sudo'),
          barred: !sudo && 'the option `sudo` is off',
        },
      ]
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
