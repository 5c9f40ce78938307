import { messageOf } from '../errors.ts'
import { type Model, type ModelRequest, NO_TOKENS, promptTokens, type Tokens } from '../model/port.ts'
import type { Emit } from '../review/events.ts'
import type { Budget } from './budget.ts'
import type { Limiter } from './limiter.ts'
import type { Prefix } from './prefix.ts'
import { estimateTokens } from './tokens.ts'

export type Call = {
  task: string
  request: ModelRequest
  prefix: Prefix
  /** The most tokens that the request can have. It is asked late, since a count may arrive while the call waits. */
  inputTokens(): number
  signal: AbortSignal
}

export type Line = { model: Model; budget: Budget; limiter: Limiter; emit: Emit }

type Sent = Awaited<ReturnType<Model['send']>>

/** A broken stream never says how much was written, so it is charged as if a very fast model wrote all the while. */
const FASTEST_TOKENS_PER_SECOND = 400

/**
 * Sends a request once, when the cache, the limiter and the budget allow.
 * `patience` ends the waiting, while only the call's own signal ends a reply under way.
 */
export async function attempt(call: Call, line: Line, patience: AbortSignal): Promise<Sent> {
  const visit = await call.prefix.enter(patience)
  const release = await line.limiter.acquire(patience)
  try {
    return await sendOnBudget(call, line, patience, visit.begin)
  } finally {
    // Deferred, so that the caller can pause or halt the others before the next of them goes.
    setImmediate(() => {
      release()
      visit.leave()
    })
  }
}

async function sendOnBudget(call: Call, line: Line, patience: AbortSignal, begin: () => void): Promise<Sent> {
  const { task, request, prefix, signal } = call
  const claim = { task, inputTokens: call.inputTokens(), maxTokens: request.maxTokens }
  const reserved = await line.budget.reserve(claim, patience)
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
  const sent = await line.model.send({ ...request, maxTokens }, { signal, onBegin })

  let tokens = NO_TOKENS
  if (sent.ok) {
    const outputTokens = sent.reply.tokens.outputTokens || estimateTokens(JSON.stringify(sent.reply.content))
    tokens = counted({ ...sent.reply.tokens, outputTokens }, request)
  } else if (began) {
    const written = Math.ceil(((Date.now() - began.at) / 1000) * FASTEST_TOKENS_PER_SECOND)
    tokens = counted({ ...began.tokens, outputTokens: Math.min(maxTokens, written) }, request)
  }
  const usage = settle(tokens)
  if (tokens !== NO_TOKENS) line.emit({ type: 'usage', task, ...usage })
  if (sent.ok) return { ok: true, reply: { ...sent.reply, tokens } }
  return signal.aborted ? { ok: false, kind: 'rejected', error: messageOf(signal.reason) } : sent
}

/** Some servers report no usage, and the limits must hold there too. */
function counted(tokens: Tokens, request: ModelRequest): Tokens {
  return promptTokens(tokens) > 0 ? tokens : { ...tokens, inputTokens: estimateTokens(JSON.stringify(request)) }
}
