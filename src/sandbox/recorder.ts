import type { Job, Phase } from './job.ts'
import { describeLimit, type Limits } from './limits.ts'
import type { RunOutcome } from './port.ts'
import { Transcript } from './transcript.ts'

type Ending =
  | { kind: 'exited'; code: number }
  | { kind: 'limit'; limit: keyof Limits }
  | { kind: 'setup'; cause: string }
  | { kind: 'timeout' | 'cancelled' }

export function unfinished(ending: RunOutcome['ending'], detail: string): RunOutcome {
  return { ending, exitCode: null, detail, output: '', sightings: [] }
}

/** Follows one run at any level and words its outcome. Only the command's output is searched, never the build's. */
export class Recorder {
  readonly #job: Job
  readonly #limits: Limits
  readonly #end = new AbortController()
  #phase: Phase['name'] = 'command'
  #transcript = new Transcript()
  #bytes = 0
  #ending: Ending | undefined

  constructor(job: Job, limits: Limits) {
    this.#job = job
    this.#limits = limits
  }

  /** Fires when the run's ending is known, and whatever still runs should be stopped. */
  get ended(): AbortSignal {
    return this.#end.signal
  }

  begin(phase: Phase['name']): void {
    if (this.#ending) return
    this.#phase = phase
    this.#transcript = new Transcript(phase === 'command' ? this.#job.watchFor : undefined)
  }

  add(bytes: Buffer): void {
    this.#transcript.add(bytes)
    this.#bytes += bytes.length
    if (this.#bytes > this.#limits.output) this.end({ kind: 'limit', limit: 'output' })
  }

  /** The first ending stands: what follows it is only its consequence. */
  end(ending: Ending): void {
    this.#ending ??= ending
    this.#end.abort()
  }

  outcome(otherwise: Ending): RunOutcome {
    return { ...this.#verdict(this.#ending ?? otherwise), ...this.#transcript.finish() }
  }

  #verdict(ending: Ending): Omit<RunOutcome, 'output' | 'sightings'> {
    const subject = `The ${this.#phase}`
    switch (ending.kind) {
      case 'exited':
        if (this.#phase === 'command') return { ending: 'exited', exitCode: ending.code }
        return unfinished('build', `The build failed with exit code ${ending.code}.`)
      case 'limit':
        return unfinished('limit', `${subject} passed the limit of ${describeLimit(ending.limit, this.#limits)}.`)
      case 'timeout':
        return unfinished('timeout', `${subject} was stopped after ${this.#job.timeoutMs / 1000} s.`)
      case 'cancelled':
        return unfinished('cancelled', 'The run was cancelled.')
      case 'setup':
        return unfinished('setup', `The sandbox could not start: ${ending.cause.trim()}.`)
    }
  }
}
