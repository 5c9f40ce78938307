import pLimit from 'p-limit'
import type { ModelFailure } from '../model/port.ts'
import { createNotifier, sleep, until } from './waiting.ts'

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

/** The cache keeps an entry for five minutes from the start of the last request that used it. */
const WARM_MS = 4.5 * 60_000

/** One request's turn with a prefix. */
type CacheAccess = {
  /** The reply has begun, so the prefix can be read from the cache. */
  begin: () => void
  /** The request is over. If it went alone and never began, the next one goes. */
  leave: () => void
}

/** The start that several conversations share: tools, system prompt and context. */
export type Prefix = {
  context: string
  /** No fewer than it has, once the endpoint has counted a request that holds it. */
  tokens?: number
  /**
   * Requests that start together on a cold cache each pay to write it, so one goes alone until its reply begins.
   * That holds again after a long pause, as when provers start after a slow judge.
   */
  enter(signal: AbortSignal): Promise<CacheAccess>
}

export function createPrefix(context: string, now: () => number = Date.now): Prefix {
  const changed = createNotifier()
  let warmUntil = 0
  let cacheWriter: symbol | undefined

  return {
    context,
    async enter(signal) {
      while (cacheWriter && now() >= warmUntil && !signal.aborted) await until(changed.next(), signal)
      const self = Symbol()
      if (now() >= warmUntil) cacheWriter ??= self
      const leave = (): void => {
        if (cacheWriter === self) cacheWriter = undefined
        changed.notify()
      }
      const begin = (): void => {
        warmUntil = now() + WARM_MS
        leave()
      }
      return { begin, leave }
    },
  }
}
