import { StringDecoder } from 'node:string_decoder'
import { describeLimit, type Job, type Limits, type Phase } from './job.ts'
import type { RunOutcome } from './port.ts'

type Ending =
  | { kind: 'exited'; code: number }
  | { kind: 'limit'; limit: keyof Limits }
  | { kind: 'setup'; cause: string }
  | { kind: 'timeout' | 'cancelled' }

export function unfinished(ending: RunOutcome['ending'], detail: string): RunOutcome {
  return { ending, exitCode: null, detail, output: '', sightings: [] }
}

export function cancelled(): RunOutcome {
  return unfinished('cancelled', 'The run was cancelled.')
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
    this.#transcript = phase === 'command' ? new Transcript(this.#job.watchFor, this.#job.onOutput) : new Transcript()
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
        if (this.#phase === 'services') return unfinished('setup', 'A service did not start.')
        return unfinished('build', `The build failed with exit code ${ending.code}.`)
      case 'limit':
        return unfinished('limit', `${subject} passed the limit of ${describeLimit(ending.limit, this.#limits)}.`)
      case 'timeout':
        return unfinished('timeout', `${subject} was stopped after ${this.#job.timeoutMs / 1000} s.`)
      case 'cancelled':
        return cancelled()
      case 'setup':
        return unfinished('setup', `The sandbox could not start: ${ending.cause.trim()}.`)
    }
  }
}

const KEPT_AT_EACH_END = 8000
const AROUND_A_SIGHTING = 300
const MOST_SIGHTINGS = 50

const ESCAPE = '\u001b'
const COLOUR_CODE = new RegExp(
  `${ESCAPE}(?:\\[[0-?]{0,64}[ -/]?[@-~]|\\][^\u0007${ESCAPE}\n]{0,512}(?:\u0007|${ESCAPE}\\\\)|\\(B)`,
  'g',
)
const UNFINISHED_CODE = new RegExp(`${ESCAPE}(?:\\[[0-?]{0,64}[ -/]?|\\][^\u0007${ESCAPE}\n]{0,512}${ESCAPE}?|\\()?$`)

/** Takes output of any length in bounded memory: keeps its start and its end, and every line that holds `watchFor`. */
export class Transcript {
  readonly #decoder = new StringDecoder('utf8')
  readonly #sightings = new Set<string>()
  readonly #watchFor: string
  readonly #onText: Job['onOutput']
  #unfinishedCode = ''
  #start = ''
  #end = ''
  #length = 0
  /** The latest text, of which the part before `#searched` is only context for a later match. */
  #window = ''
  #searched = 0

  constructor(watchFor = '', onText?: Job['onOutput']) {
    this.#onText = onText
    this.#watchFor = watchFor
  }

  add(bytes: Buffer): void {
    const text = this.#unfinishedCode + this.#decoder.write(bytes)
    const cut = UNFINISHED_CODE.exec(text)?.index ?? text.length
    this.#unfinishedCode = text.slice(cut)
    this.#take(text.slice(0, cut).replace(COLOUR_CODE, ''), false)
  }

  finish(): { output: string; sightings: string[] } {
    this.#take(this.#unfinishedCode + this.#decoder.end(), true)
    const omitted = this.#length - this.#start.length - this.#end.length
    const gap = omitted > 0 ? `\n[${omitted} characters left out]\n` : ''
    return { output: wellFormed(this.#start + gap + this.#end), sightings: [...this.#sightings] }
  }

  #take(text: string, last: boolean): void {
    const room = KEPT_AT_EACH_END - this.#start.length
    this.#start += text.slice(0, room)
    this.#end = (this.#end + text.slice(room)).slice(-KEPT_AT_EACH_END)
    this.#length += text.length
    this.#onText?.(text)
    if (this.#watchFor) this.#search(text, last)
  }

  /** A match is taken only once the text after it has come, so the result does not depend on where chunks end. */
  #search(text: string, last: boolean): void {
    const window = this.#window + text
    const settled = last ? window.length : window.length - this.#watchFor.length - AROUND_A_SIGHTING
    let at = window.indexOf(this.#watchFor, this.#searched)
    while (at !== -1 && at < settled) {
      this.#sight(lineAround(window, at, at + this.#watchFor.length))
      at = window.indexOf(this.#watchFor, at + this.#watchFor.length)
    }
    const searched = Math.max(this.#searched, settled)
    const keptFrom = Math.max(0, searched - AROUND_A_SIGHTING)
    this.#window = window.slice(keptFrom)
    this.#searched = searched - keptFrom
  }

  /** Past the limit, the longest line makes way: an echo of source code is longer than the text that it prints. */
  #sight(line: string): void {
    this.#sightings.add(line)
    if (this.#sightings.size <= MOST_SIGHTINGS) return
    this.#sightings.delete(
      [...this.#sightings].reduce((longest, next) => (next.length >= longest.length ? next : longest)),
    )
  }
}

function lineAround(text: string, from: number, to: number): string {
  const before = text.slice(Math.max(0, from - AROUND_A_SIGHTING), from)
  const [after] = text.slice(to, to + AROUND_A_SIGHTING).split(/[\r\n]/, 1)
  return wellFormed(before.slice(before.lastIndexOf('\n') + 1) + text.slice(from, to) + after)
}

/** A cut can split a surrogate pair, and the model's API refuses half of one. */
function wellFormed(text: string): string {
  return Buffer.from(text).toString()
}
