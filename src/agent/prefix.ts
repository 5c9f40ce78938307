import { createBell, until } from './waiting.ts'

/** The cache keeps an entry for five minutes from the start of the last request that used it. */
const WARM_MS = 4.5 * 60_000

/** One request's turn with a prefix. */
type Visit = {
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
  enter(signal: AbortSignal): Promise<Visit>
}

export function createPrefix(context: string, now: () => number = Date.now): Prefix {
  const changed = createBell()
  let warmUntil = 0
  let scout: symbol | undefined

  return {
    context,
    async enter(signal) {
      while (scout && now() >= warmUntil && !signal.aborted) await until(changed.next(), signal)
      const self = Symbol()
      if (now() >= warmUntil) scout ??= self
      const leave = (): void => {
        if (scout === self) scout = undefined
        changed.ring()
      }
      const begin = (): void => {
        warmUntil = now() + WARM_MS
        leave()
      }
      return { begin, leave }
    },
  }
}
