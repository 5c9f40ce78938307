import type { Checkout } from '../git/port.ts'
import { excerpt, present } from '../text/words.ts'
import type { Untracked } from './dependencies.ts'
import type { Job, Shared } from './job.ts'
import type { Level } from './levels.ts'
import type { RunOutcome, SetupStep } from './port.ts'
import type { View } from './view.ts'

/** What every step of making a revision ready works with. `env` is the job's, and `signal` fires when the sandbox closes. */
export type Setup = {
  chosen: Level
  shared: Shared
  checkout: Checkout
  untracked: Untracked
  env: NodeJS.ProcessEnv
  signal: AbortSignal
}

const STEP_MINUTES = 10
/** What a step keeps goes to the disk and not to memory, so it may be this many times more than a run's. */
const ROOM = 4

/** The log was written inside the sandbox, and is gone with it. Before npm 9, its path has a line of its own. */
const LOG_ADVICE = /^npm .*(complete log of this run|\/_logs\/).*\n?/gm

export type Done = { outcome: RunOutcome; ok: boolean; seconds: number }

/** Runs one step of the set-up, confined like any run. */
export async function runStep(
  job: Omit<Job, 'files' | 'timeoutMs' | 'signal'>,
  { chosen, shared, signal }: Setup,
): Promise<Done> {
  const { limits } = shared
  const began = performance.now()
  const outcome = await chosen.runner(
    { ...job, files: [], timeoutMs: STEP_MINUTES * 60_000, signal },
    { ...shared, limits: { ...limits, disk: limits.disk * ROOM, files: limits.files * ROOM } },
  )
  return { outcome, ok: outcome.exitCode === 0, seconds: (performance.now() - began) / 1000 }
}

/** `fault` and `remedy` are used only if the step failed. */
export function stepOf(name: string, { outcome, ok, seconds }: Done, fault: string, remedy?: string): SetupStep {
  const output = outcome.output.replace(LOG_ADVICE, '')
  const lines = tellingLines(output)
  const why = present([fault, outcome.detail, lines && `It printed: “${excerpt(lines, 4)}”`, remedy]).join(' ')
  return { name, seconds, output, fault: ok ? undefined : why }
}

/** A text that holds a step's fault, for a reader who is shown the output itself. */
export function withoutOutput(text: string): string {
  return text.replace(/ It printed: “.*”/s, '')
}

/** The first lines that name an error, or else the last ones. */
function tellingLines(output: string): string {
  const lines = output.split('\n').filter((line) => /\w/.test(line))
  const errors = lines.filter((line) => /error|ERR_|fail|fatal/i.test(line))
  return (errors.length > 0 ? errors.slice(0, 4) : lines.slice(-4)).join('\n')
}

/** A view with no files, for a step that needs none or brings its own. */
export function emptyView({ checkout }: Setup, ...layers: string[]): View {
  return { root: checkout.root, layers, removed: [], dependencies: [] }
}
