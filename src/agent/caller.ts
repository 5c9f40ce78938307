import type { ModelFailure, Reply } from '../model/port.ts'
import { attempt, type Call, type Line } from './attempt.ts'
import { sleep } from './waiting.ts'

export type Failure = { ok: false; error: string; retryable: boolean }

/** Gets one whole reply, through any faults that pass. */
export type Caller = (call: Call) => Promise<{ ok: true; reply: Reply } | Failure>

const MOST_ATTEMPTS = 6
/** An endpoint that has never answered is more likely misspelt than down. */
const MOST_ATTEMPTS_TO_REACH = 3
const LONGEST_WAIT_MS = 5 * 60_000

export function createCaller(line: Line): Caller {
  const halt = new AbortController()
  let replies = 0

  /** Why no call at all is worth making any more. */
  function reasonToHalt({ kind, error, retryAfterMs = 0 }: ModelFailure, count: number): string | undefined {
    if (kind === 'fatal') return error
    if (kind === 'unreachable' && replies === 0 && count >= MOST_ATTEMPTS_TO_REACH) return error
    if (retryAfterMs <= LONGEST_WAIT_MS) return undefined
    return `${error} It asks for a wait of ${Math.round(retryAfterMs / 60_000)} minutes.`
  }

  return async (call) => {
    const patience = AbortSignal.any([call.signal, halt.signal])
    let count = 0
    let repliesSeen = replies
    for (;;) {
      const sent = await attempt(call, line, patience)
      if (sent.ok) {
        replies += 1
        return sent
      }
      // Under a rate limit, a call that others overtake is queueing, not failing.
      count = sent.kind === 'throttled' && replies > repliesSeen ? 1 : count + 1
      repliesSeen = replies

      const reason = reasonToHalt(sent, count)
      if (reason) halt.abort(new Error(reason))
      if (reason || sent.kind === 'rejected') return { ok: false, error: reason ?? sent.error, retryable: false }
      const delay = line.limiter.backOff(sent, count)
      if (count >= MOST_ATTEMPTS) return { ok: false, error: `${sent.error} Tried ${count} times.`, retryable: true }
      line.emit({ type: 'task', name: call.task, status: 'retrying', error: sent.error })
      await sleep(delay, patience)
    }
  }
}
