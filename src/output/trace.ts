import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Emit } from '../review/events.ts'

const TRACE_VERSION = 1

type Trace = { emit: Emit; close(): Promise<void> }

/**
 * Each event is on disk before `emit` returns, so a run that is killed leaves its trace.
 * A trace that cannot be written ends there and never stops the review.
 */
export function openTrace(directory: string, redact: (text: string) => string): Trace {
  let descriptor = create(join(directory, 'trace.jsonl'))
  const stop = (): void => {
    if (descriptor !== undefined) closeSync(descriptor)
    descriptor = undefined
  }
  return {
    emit(event) {
      if (descriptor === undefined) return
      const entry = { version: TRACE_VERSION, time: new Date().toISOString(), ...event }
      const line = JSON.stringify(entry, (_, value) => (typeof value === 'string' ? redact(value) : value))
      try {
        writeFileSync(descriptor, `${line}\n`)
      } catch {
        stop()
      }
    },
    close: async () => stop(),
  }
}

/** Exclusive creation follows no symlink. */
function create(path: string): number | undefined {
  try {
    rmSync(path, { force: true })
    return openSync(path, 'ax')
  } catch {
    return undefined
  }
}
