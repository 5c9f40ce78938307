import type { Limits } from './limits.ts'
import type { RunOutcome, RunRequest } from './port.ts'
import type { Toolchains } from './toolchains.ts'
import type { View } from './view.ts'

/** What all runs of one sandbox share. `state` is its private temporary folder. */
export type Shared = { state: string; toolchains: Toolchains; limits: Limits }

/** A request whose paths have been checked, and the tree that it runs on. */
export type Job = Omit<RunRequest, 'revision'> & { view: View }

export type Executor = (job: Job, site: Shared) => Promise<RunOutcome>

export type Phase = { name: 'build' | 'command'; command: string }

export function phasesOf({ build, command }: Job): Phase[] {
  const last: Phase = { name: 'command', command }
  return build ? [{ name: 'build', command: build }, last] : [last]
}
