import { totalmem } from 'node:os'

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
