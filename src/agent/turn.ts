import type { Reply, Tool } from '../model/port.ts'
import type { Emit } from '../review/events.ts'
import type { Settings } from '../review/settings.ts'
import type { Caller, Failure } from './caller.ts'
import { type Messages, nextMessages } from './history.ts'
import type { Prefix } from './prefix.ts'
import { mostTokens } from './tokens.ts'

/** What stays the same from one turn of a conversation to the next. */
export type TurnContext = {
  task: string
  call: Caller
  tools: Tool[]
  system: string
  prefix: Prefix
  settings: Pick<Settings, 'effort' | 'contextTokens'>
  emit: Emit
  signal: AbortSignal
}

/** Thinking counts as output, so more effort needs more room. */
const REPLY_TOKENS: Record<string, number> = { high: 24_000, xhigh: 32_000, max: 32_000 }
const USUAL_REPLY_TOKENS = 16_000

const WHOLE = ['tool_use', 'end_turn', 'stop_sequence']
const WORTH_RESENDING = ['max_tokens', 'schema_enforcement_failed', 'malformed_tool_call', 'pause_turn']

export function replyTokens({ effort, contextTokens }: TurnContext['settings']): number {
  return Math.min(REPLY_TOKENS[effort] ?? USUAL_REPLY_TOKENS, Math.floor(contextTokens / 8))
}

/** The model's next reply, if it is whole. Nothing of any other is used or kept, since half a tool call looks valid. */
export async function takeTurn(history: Messages, context: TurnContext): Promise<{ ok: true; reply: Reply } | Failure> {
  const room = replyTokens(context.settings)
  let sent = await send(history, context, room)
  if (sent.ok && WORTH_RESENDING.includes(sent.reply.stopReason)) {
    context.emit({ type: 'task', name: context.task, status: 'retrying', error: failureOf(sent.reply).error })
    sent = await send(history, context, sent.reply.stopReason === 'max_tokens' ? room * 2 : room)
  }
  return sent.ok && !WHOLE.includes(sent.reply.stopReason) ? failureOf(sent.reply) : sent
}

function send(history: Messages, context: TurnContext, maxTokens: number): ReturnType<Caller> {
  const { task, tools, system, prefix, signal } = context
  const request = { tools, system, messages: nextMessages(history), maxTokens }
  const inputTokens = (): number => {
    if (history.messages.length > 0) return history.tokens + mostTokens(history.unsent)
    return prefix.tokens ? prefix.tokens + mostTokens(history.unsent.at(-1)) : mostTokens(request)
  }
  return context.call({ task, request, prefix, inputTokens, signal })
}

function failureOf({ stopReason, refusal }: Reply): Failure {
  const fail = (error: string, retryable = true): Failure => ({ ok: false, error, retryable })
  switch (stopReason) {
    case 'refusal':
      return fail(`The model refused the task (refusal${refusal ? `: ${refusal}` : ''}).`)
    case 'max_tokens':
      return fail('The reply was cut off at its output limit (max_tokens).')
    case 'model_context_window_exceeded':
      return fail("The reply was cut off by the model's context window. Set `context-tokens` to its size.", false)
    default:
      return fail(`The reply did not end properly (${stopReason}).`)
  }
}
