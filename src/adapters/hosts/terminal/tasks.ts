import type { ReviewEvent } from '../../../core/events.ts'
import { counted } from '../log.ts'

export type TaskRow = {
  name: string
  state: 'running' | 'done' | 'failed'
  /** What it is doing, or why it failed. */
  detail: string
  candidates: number
  startedAt: number
  endedAt?: number
}

const ACTIVITIES: Record<string, string> = {
  read_file: 'reading',
  grep: 'searching for',
  list_files: 'listing',
  run_reproducer: 'running',
}

/** Brings the rows of the progress display, by task name, up to date with an event. */
export function track(rows: Map<string, TaskRow>, event: ReviewEvent, now: number): void {
  if (event.type === 'candidate') {
    const row = rows.get(event.task)
    if (row) row.candidates += 1
  }
  if (event.type !== 'task') return

  const { name } = event
  const row = rows.get(name) ?? { name, state: 'running', detail: '', candidates: 0, startedAt: now }
  if (event.status === 'tool') rows.set(name, { ...row, detail: activity(event.tool, event.input) })
  else if (event.status === 'retrying') rows.set(name, { ...row, detail: `trying again: ${event.error}` })
  else if (event.status === 'started') rows.set(name, { ...row, state: 'running', detail: '', endedAt: undefined })
  else rows.set(name, { ...row, state: event.status, detail: event.error ?? '', endedAt: now })
}

export function detailOf({ state, detail, candidates }: TaskRow): string {
  return state === 'done' && candidates > 0 ? counted(candidates, 'candidate') : detail
}

function activity(tool: string, input: unknown): string {
  const { path, pattern, glob, command } = (input ?? {}) as Record<string, unknown>
  const subject = [path, pattern, glob, command].find((value) => typeof value === 'string')
  const verb = ACTIVITIES[tool]
  return verb ? `${verb} ${subject ?? 'files'}` : ''
}
