import { type Message, promptTokens, type Reply, type TextBlock, type Tool, type UserBlock } from '../model/port.ts'
import type { Emit } from '../review/events.ts'
import type { Settings } from '../review/settings.ts'
import type { Caller, Failure } from './caller.ts'
import type { Prefix } from './pacing.ts'
import type { Conversation } from './task.ts'
import { mostTokens } from './tokens.ts'

/**
 * A conversation so far. The API binds each thinking block to all that came before it, so what was sent is never
 * changed: only `unsent`, the next user message, is open.
 */
export type Messages = Conversation & {
  messages: Message[]
  unsent: UserBlock[]
  /** The endpoint's own count of `messages`, with the tools and the system prompt. */
  tokens: number
}

const MARK = { cache_control: { type: 'ephemeral' } } as const

export function textBlock(text: string): TextBlock {
  return { type: 'text', text }
}

export function openHistory(context: string, after?: Conversation): Messages {
  if (after) {
    const { messages, unsent, tokens } = after as Messages
    return { messages: [...messages], unsent: [...unsent], tokens }
  }
  return { messages: [], unsent: context.trim() ? [{ ...textBlock(context), ...MARK }] : [], tokens: 0 }
}

export function record(history: Messages, reply: Reply): void {
  history.messages.push({ role: 'user', content: history.unsent }, { role: 'assistant', content: reply.content })
  history.unsent = []
  history.tokens = promptTokens(reply.tokens) + reply.tokens.outputTokens
}

/**
 * The messages of the next request. One mark writes the conversation to the cache for the next turn. Another stands
 * where the last turn wrote it, since a read looks back only 20 blocks.
 */
function nextMessages({ messages, unsent }: Messages): Message[] {
  const all: Message[] = [...messages, { role: 'user', content: unsent }]
  return all.map((message, index) => {
    if (message.role === 'assistant' || index < all.length - 3) return message
    const content = message.content.map((block, at, blocks) =>
      at === blocks.length - 1 ? { ...block, ...MARK } : block,
    )
    return { role: 'user', content }
  })
}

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
