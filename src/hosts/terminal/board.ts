import pc from 'picocolors'
import type { Colours } from '../../report/terminal/writer.ts'
import type { Emit, ReviewEvent } from '../../review/events.ts'
import { escapeText } from '../../text/escape.ts'
import { counted, describeStart, type Stream } from '../log.ts'

/** `print` puts a lasting line above the rows. `settle` draws them a last time and leaves them on the screen. */
export type Board = { emit: Emit; print(line: string): void; settle(): void }

const FRAME_MS = 100
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const NAME_WIDTH = 28

/** With wrapping off a row takes one line, however wide its characters are, so the cursor finds its way back. */
const WRAP_OFF = '\x1b[?7l'
const WRAP_ON = '\x1b[?7h'

/** Live progress on a terminal: one row for each task, redrawn in place. */
export function openBoard(stream: Stream, colour: boolean): Board {
  const colours = pc.createColors(colour)
  const rows = new Map<string, TaskRow>()
  let drawn = 0
  let timer: NodeJS.Timeout | undefined

  function draw(above = ''): void {
    const lines = frame([...rows.values()], (stream.rows || 24) - 2, colours)
    const erase = drawn > 0 ? `\r\x1b[${drawn}A\x1b[J` : ''
    const body = lines.length > 0 ? `${WRAP_OFF}${lines.join('\n')}\n${WRAP_ON}` : ''
    stream.write(erase + above + body)
    drawn = lines.length
  }

  function settle(): void {
    clearInterval(timer)
    timer = undefined
    draw()
    rows.clear()
    drawn = 0
  }

  const print = (line: string): void => draw(`${line}\n`)
  const emit: Emit = (event) => {
    if (event.type === 'run')
      return event.status === 'started' ? print(escapeText(describeStart(event), 'log-line')) : settle()
    track(rows, event, Date.now())
    if (rows.size > 0) timer ??= setInterval(() => draw(), FRAME_MS).unref()
  }
  return { emit, print, settle }
}

/** The cursor cannot go back past the top of the screen, so when rows are too many the finished ones give way. */
function frame(rows: TaskRow[], height: number, colours: Colours): string[] {
  const nameWidth = Math.min(NAME_WIDTH, Math.max(...rows.map(({ name }) => name.length)))
  const render = (row: TaskRow): string => renderRow(row, nameWidth, colours)
  if (rows.length <= height) return rows.map(render)

  const shown = rows.filter(({ state }) => state !== 'done').slice(0, Math.max(0, height - 1))
  const done = rows.filter(({ state }) => state === 'done').length
  return [...shown.map(render), colours.dim(`  ${done} of ${rows.length} tasks done`)]
}

function renderRow(row: TaskRow, nameWidth: number, { cyan, green, red, dim }: Colours): string {
  const now = Date.now()
  const spinner = SPINNER[Math.floor(now / FRAME_MS) % SPINNER.length]
  const mark = { running: cyan(spinner), done: green('✓'), failed: red('✗') }[row.state]
  const seconds = `${Math.round(((row.endedAt ?? now) - row.startedAt) / 1000)}s`
  const detail = escapeText(detailOf(row).slice(0, 200), 'log-line')
  return `  ${mark} ${escapeText(row.name, 'log-line').padEnd(nameWidth)} ${dim(seconds.padStart(4))}  ${dim(detail)}`
}

type TaskRow = {
  name: string
  state: 'running' | 'done' | 'failed'
  /** What it is doing, or why it failed. */
  detail: string
  candidates: number
  startedAt: number
  endedAt?: number
}

const ACTIVITIES = new Map(
  Object.entries({
    read_file: 'reading',
    grep: 'searching for',
    list_files: 'listing',
    find_definition: 'looking up',
    find_references: 'looking up',
    read_dependency: 'reading',
    run_reproducer: 'running',
    run_command: 'running',
  }),
)

/** Brings the rows of the progress display, by task name, up to date with an event. */
function track(rows: Map<string, TaskRow>, event: ReviewEvent, now: number): void {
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

function detailOf({ state, detail, candidates }: TaskRow): string {
  return state === 'done' && candidates > 0 ? counted(candidates, 'finding') : detail
}

function activity(tool: string, input: unknown): string {
  const { name, path, pattern, glob, command } = (input ?? {}) as Record<string, unknown>
  const subject = [name, path, pattern, glob, command].find((value) => typeof value === 'string')
  const verb = ACTIVITIES.get(tool)
  return verb ? `${verb} ${subject ?? 'files'}` : ''
}
