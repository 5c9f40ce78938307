import { messageOf } from '../errors.ts'
import {
  type Model,
  type ModelFailure,
  type ModelRequest,
  NO_TOKENS,
  promptTokens,
  type Reply,
  type Tokens,
} from '../model/port.ts'
import type { Emit } from '../review/events.ts'
import { anySignal } from '../signals.ts'
import type { Budget } from './budget.ts'
import type { Limiter, Prefix } from './pacing.ts'
import { estimateTokens } from './tokens.ts'
import { createNotifier, sleep, until } from './waiting.ts'

export type Failure = {
  ok: false
  error: string
  retryable: boolean
  /** Set when the fault lies with this model, so that another may do better. */
  blame?: 'refused' | 'overloaded' | 'unserved'
}

/** Gets one whole reply, through any faults that pass. */
export type Caller = (call: Call) => Promise<{ ok: true; reply: Reply } | Failure>

const MOST_ATTEMPTS = 6
/** An endpoint that has never answered is more likely misspelt than down. */
const MOST_ATTEMPTS_TO_REACH = 3
const LONGEST_WAIT_MS = 5 * 60_000

export function createCaller(context: CallContext): Caller {
  const halt = new AbortController()
  /** Why the endpoint will not serve a model, for each that it has turned down. */
  const unserved = new Map<string, string>()
  let replies = 0
  /** The calls whose replies have begun and not yet ended. */
  const streaming = new Set<Call>()
  const ended = createNotifier()

  /** Waits out the replies under way, and says whether one of them came whole. */
  async function isOvertaken(repliesSeen: number, signal: AbortSignal): Promise<boolean> {
    while (replies === repliesSeen && streaming.size > 0 && !signal.aborted) await until(ended.next(), signal)
    return replies > repliesSeen
  }

  /** Why no call at all is worth making any more. */
  function reasonToHalt({ kind, error, retryAfterMs = 0 }: ModelFailure, count: number): string | undefined {
    if (kind === 'fatal') return error
    if (kind === 'unreachable' && replies === 0 && count >= MOST_ATTEMPTS_TO_REACH) return error
    if (retryAfterMs <= LONGEST_WAIT_MS) return undefined
    return `${error} It asks for a wait of ${Math.round(retryAfterMs / 60_000)} minutes.`
  }

  return async (call) => {
    const waitSignal = anySignal([call.signal, halt.signal])
    let count = 0
    let repliesSeen = replies
    for (;;) {
      const sent = await attempt(call, context, waitSignal, unserved, () => streaming.add(call))
      if (streaming.delete(call)) ended.notify()
      if (sent.ok) {
        replies += 1
        return sent
      }
      if (sent.kind === 'unserved') {
        unserved.set(call.request.model, sent.error)
        return { ok: false, error: sent.error, retryable: false, blame: 'unserved' }
      }
      // Under a rate limit, a call that others overtake is queueing, not failing.
      count = sent.kind === 'throttled' && replies > repliesSeen ? 1 : count + 1
      repliesSeen = replies

      const reason = reasonToHalt(sent, count)
      if (reason) halt.abort(new Error(reason))
      if (reason || sent.kind === 'rejected') return { ok: false, error: reason ?? sent.error, retryable: false }
      const delay = context.limiter.backOff(sent, count)
      // Our own replies can fill the limit for longer than all the attempts take.
      if (count >= MOST_ATTEMPTS && sent.kind === 'throttled' && (await isOvertaken(repliesSeen, waitSignal))) count = 0
      if (count >= MOST_ATTEMPTS) {
        const blame = sent.kind === 'unreachable' ? undefined : 'overloaded'
        return { ok: false, error: `${sent.error} Tried ${count} times.`, retryable: true, blame }
      }
      context.emit({ type: 'task', name: call.task, status: 'retrying', error: sent.error })
      await sleep(delay, waitSignal)
    }
  }
}

type Call = {
  task: string
  request: ModelRequest
  prefix: Prefix
  /** The most tokens that the request can have. It is asked late, since a count may arrive while the call waits. */
  inputTokens(): number
  signal: AbortSignal
}

type CallContext = { model: Model; budget: Budget; limiter: Limiter; emit: Emit }

type Sent = Awaited<ReturnType<Model['send']>>

/** A broken stream never says how much was written, so it is charged as if a very fast model wrote all the while. */
const FASTEST_TOKENS_PER_SECOND = 400

/**
 * Sends a request once, when the cache, the limiter and the budget allow.
 * `waitSignal` ends the waiting, while only the call's own signal ends a reply under way.
 */
async function attempt(
  call: Call,
  context: CallContext,
  waitSignal: AbortSignal,
  unserved: Map<string, string>,
  onBegin: () => void,
): Promise<Sent> {
  const access = await call.prefix.enter(waitSignal)
  const release = await context.limiter.acquire(waitSignal)
  try {
    const error = unserved.get(call.request.model)
    if (error) return { ok: false, kind: 'unserved', error }
    return await sendOnBudget(call, context, waitSignal, () => {
      access.begin()
      onBegin()
    })
  } finally {
    // Deferred, so that the caller can pause or halt the others before the next of them goes.
    setImmediate(() => {
      release()
      access.leave()
    })
  }
}

async function sendOnBudget(
  call: Call,
  context: CallContext,
  waitSignal: AbortSignal,
  begin: () => void,
): Promise<Sent> {
  const { task, request, prefix, signal } = call
  const claim = { task, model: request.model, inputTokens: call.inputTokens(), maxTokens: request.maxTokens }
  const reserved = await context.budget.reserve(claim, waitSignal)
  if (!reserved.ok) return { ok: false, kind: 'rejected', error: reserved.error }
  const { maxTokens, narrow, settle } = reserved.value

  let began: { at: number; tokens: Tokens } | undefined
  const onBegin = (tokens: Tokens): void => {
    began = { at: Date.now(), tokens }
    if (promptTokens(tokens) > 0) {
      prefix.tokens = Math.min(prefix.tokens ?? Infinity, promptTokens(tokens))
      narrow(tokens)
    }
    begin()
  }
  const sent = await context.model.send({ ...request, maxTokens }, { signal, onBegin })

  let tokens = NO_TOKENS
  if (sent.ok) {
    const outputTokens = sent.reply.tokens.outputTokens || estimateTokens(JSON.stringify(sent.reply.content))
    tokens = withInputCount({ ...sent.reply.tokens, outputTokens }, request)
  } else if (began) {
    const written = Math.ceil(((Date.now() - began.at) / 1000) * FASTEST_TOKENS_PER_SECOND)
    tokens = withInputCount({ ...began.tokens, outputTokens: Math.min(maxTokens, written) }, request)
  }
  const usage = settle(tokens)
  if (tokens !== NO_TOKENS) context.emit({ type: 'usage', task, model: request.model, ...usage })
  if (sent.ok) return { ok: true, reply: { ...sent.reply, tokens } }
  return signal.aborted ? { ok: false, kind: 'rejected', error: messageOf(signal.reason) } : sent
}

/** Some servers report no usage, and the limits must hold there too. */
function withInputCount(tokens: Tokens, request: ModelRequest): Tokens {
  return promptTokens(tokens) > 0 ? tokens : { ...tokens, inputTokens: estimateTokens(JSON.stringify(request)) }
}
