import type { Target } from '../change/change.ts'
import type { TextFile } from '../change/edits.ts'

export type RunRequest = {
  revision: string
  /** Must be new: a path that exists in the copy, leaves it or passes through a symlink is refused. */
  files: TextFile[]
  /** Written whether or not they exist, under the same rule on leaving the copy. */
  overwrites?: TextFile[]
  /** Runs first, in the same copy. If it fails, the run ends as `setup`. */
  build?: string
  command: string
  /** Text to look for in the whole of the command's output, however long. */
  watchFor?: string
  timeoutMs: number
  signal: AbortSignal
}

export type RunOutcome = {
  /** Anything but `exited` says nothing about the code under test; `detail` says what happened. */
  ending: 'exited' | 'timeout' | 'limit' | 'setup' | 'refused' | 'cancelled'
  exitCode: number | null
  detail?: string
  /** Both streams without colour codes. Long output keeps its start and its end. */
  output: string
  /** The distinct output lines that hold `watchFor`. */
  sightings: string[]
}

export type Sandbox = {
  level: 'isolated' | 'restricted' | 'unconfined'
  /** `inventory` tells a prover what it has; `caveats` tell the reader what weakens a proof, and how to mend it. */
  survey(target: Target): Promise<{ inventory: string; caveats: string[] }>
  run(request: RunRequest): Promise<RunOutcome>
  close(): Promise<void>
}
