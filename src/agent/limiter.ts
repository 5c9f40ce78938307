import pLimit from 'p-limit'
import type { ModelFailure } from '../model/port.ts'
import { sleep, until } from './waiting.ts'

const FIRST_DELAY_MS = 500

/** Paces the calls of all tasks together. */
export type Limiter = {
  /** Waits for a free place and for the end of any pause. Call the result to give the place back. */
  acquire(signal: AbortSignal): Promise<() => void>
  /** How long a call should wait after its `count`th failure. A rate limit pauses every other call as well. */
  backOff(failure: ModelFailure, count: number): number
}

export function createLimiter(concurrency: number): Limiter {
  const limit = pLimit(concurrency)
  let pausedUntil = 0

  return {
    async acquire(signal) {
      let release = (): void => {}
      const released = new Promise<void>((resolve) => (release = resolve))
      const admitted = new Promise<void>((admit) => {
        void limit(() => {
          admit()
          return released
        })
      })
      await until(admitted, signal)
      while (Date.now() < pausedUntil && !signal.aborted) await sleep(jittered(pausedUntil - Date.now()), signal)
      return release
    },
    backOff({ kind, retryAfterMs }, count) {
      const delay = retryAfterMs ?? FIRST_DELAY_MS * 2 ** (count - 1)
      const shared = retryAfterMs ?? (kind === 'throttled' ? FIRST_DELAY_MS : 0)
      pausedUntil = Math.max(pausedUntil, Date.now() + shared)
      return jittered(delay)
    },
  }
}

/** Never shorter than asked, and spread so that calls which failed together do not return together. */
function jittered(ms: number): number {
  return ms * (1 + Math.random() / 4)
}
