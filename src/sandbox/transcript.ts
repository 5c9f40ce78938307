import { StringDecoder } from 'node:string_decoder'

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
  #unfinishedCode = ''
  #start = ''
  #end = ''
  #length = 0
  /** The latest text, of which the part before `#searched` is only context for a later match. */
  #window = ''
  #searched = 0

  constructor(watchFor = '') {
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
