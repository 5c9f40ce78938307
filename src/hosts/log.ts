import { renderTerminal } from '../report/terminal.ts'
import type { Emit, ReviewEvent } from '../review/events.ts'
import type { Review } from '../review/review.ts'
import { escapeText } from '../text/escape.ts'
import { present } from '../text/words.ts'
import type { Results } from './host.ts'

export type Stream = Pick<NodeJS.WriteStream, 'write'> & Partial<Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'rows'>>
export type Streams = { stdout: Stream; stderr: Stream }

/** The width to which a verdict is wrapped where no terminal gives one. */
export const LOG_WIDTH = 100

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function describeStart(event: Extract<ReviewEvent, { type: 'run'; status: 'started' }>): string {
  const size = `${counted(event.files, 'file')}, ${counted(event.lines, 'changed line')}`
  return `Reviewing ${event.label}: ${size} (head ${event.head.slice(0, 10)}, base ${event.base.slice(0, 10)})`
}

function describe(event: ReviewEvent): string | undefined {
  if (event.type === 'run' && event.status === 'started') return describeStart(event)
  if (event.type !== 'task') return undefined
  switch (event.status) {
    case 'started':
      return `${event.name} started`
    case 'done':
      return `${event.name} done${event.turns ? ` in ${counted(event.turns, 'turn')}` : ''}`
    case 'failed':
      return `${event.name} failed: ${event.error ?? 'no reason was given'}`
    case 'retrying':
      return `${event.name} is trying again: ${event.error}`
    default:
      return undefined
  }
}

/** Progress as lines that are only ever added to. */
export function plainProgress(stream: Stream): Emit {
  return (event) => {
    const text = describe(event)
    if (text) stream.write(`${escapeText(text, 'log-line')}\n`)
  }
}

type Look = { json?: boolean; colour: boolean; width: number; folder?: string }

/** Standard output gets the verdict and nothing else, so that it can be piped. */
export function printVerdict(review: Review, results: Results, look: Look, streams: Streams): void {
  const verdict = look.json ? JSON.stringify(review, null, 2) : `\n${renderTerminal(review, look).trimEnd()}\n`
  streams.stdout.write(`${verdict}\n`)
  const places = present([`Results: ${results.directory}`, results.commentUrl && `Comment: ${results.commentUrl}`])
  streams.stderr.write(places.map((line) => `${escapeText(line, 'log-line')}\n`).join(''))
}
