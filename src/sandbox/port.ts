import type { Target } from '../change/change.ts'
import type { TextFile } from '../change/edits.ts'

export type RunRequest = {
  revision: string
  /** Must be new: a path that exists in the copy, leaves it or passes through a symlink is refused. */
  files: TextFile[]
  /** Written whether or not they exist, under the same rule on leaving the copy. */
  overwrites?: TextFile[]
  /** Leaves out the packages that the job installed in the checkout. */
  bare?: boolean
  /** Changes to the revision's own files. The run gets a build of its own, made with them. */
  edits?: TextFile[]
  /** Leaves the build out, and all that it would make. */
  unbuilt?: boolean
  command: string
  /** Text to look for in the whole of the command's output, however long. */
  watchFor?: string
  /** Gets all of the command's output as it comes. */
  onOutput?: (text: string) => void
  timeoutMs: number
  signal: AbortSignal
}

export type RunOutcome = {
  /** Anything but `exited` says nothing about the code under test; `detail` says what happened. */
  ending: 'exited' | 'timeout' | 'limit' | 'build' | 'setup' | 'refused' | 'cancelled'
  exitCode: number | null
  detail?: string
  /** Both streams without colour codes. Long output keeps its start and its end. */
  output: string
  /** The distinct output lines that hold `watchFor`. */
  sightings: string[]
}

/** A part of the project's set-up that is missing. A run that it stops prints `clue`; it is needed by `sources`. */
export type Lack = { remedy: string; clue: RegExp; sources?: RegExp }

export type Survey = {
  /** Tells a prover what it has. */
  inventory: string
  /** Tell the reader what weakens a proof, and how to mend it. */
  caveats: string[]
  lacks: Lack[]
  /** The job installed packages, which revisions share unless they get their own. */
  installed: boolean
}

/** One step of making a revision ready. `fault` says what went wrong, and how to mend it. */
export type SetupStep = { name: string; seconds: number; output: string; fault?: string }

export type Readiness = {
  steps: SetupStep[]
  /** The manifests and lock files from which the revision's own dependencies were fetched. */
  fetchedFrom: string[]
}

export type Sandbox = {
  level: 'isolated' | 'restricted' | 'unconfined'
  /** Fetches what the revision lacks and builds it, once. A survey and a run do so by themselves. Never rejects. */
  prepare(revision: string): Promise<Readiness>
  /** The milliseconds so far in which some revision was being made ready. */
  setupTime(): number
  survey(target: Target): Promise<Survey>
  run(request: RunRequest): Promise<RunOutcome>
  close(): Promise<void>
}
