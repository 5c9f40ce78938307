import type { Emit, ReviewEvent } from '../../core/events.ts'
import { inert } from '../../core/inert.ts'
import type { Review } from '../../core/review.ts'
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
    if (text) stream.write(`${inert(text, 'log-line')}\n`)
  }
}

/** Where the rest of the review is to be found. */
export function describeResults({ directory, commentUrl }: Results): string {
  const lines = [`Results: ${directory}`, ...(commentUrl ? [`Comment: ${commentUrl}`] : [])]
  return lines.map((line) => `${inert(line, 'log-line')}\n`).join('')
}

export function reviewJson(review: Review): string {
  return `${JSON.stringify(review, null, 2)}\n`
}
