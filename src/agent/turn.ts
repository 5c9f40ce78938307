import {
  type Message,
  promptTokens,
  type Reply,
  type TextBlock,
  type Tool,
  takesEffort,
  type UserBlock,
} from '../model/port.ts'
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

/** A conversation goes on only with the model that held it, since no other can read its thinking. */
export function openHistory(model: string, context: string, after?: Conversation): Messages {
  if (after?.model === model) {
    const { messages, unsent, tokens } = after as Messages
    return { model, messages: [...messages], unsent: [...unsent], tokens }
  }
  return { model, messages: [], unsent: context.trim() ? [{ ...textBlock(context), ...MARK }] : [], tokens: 0 }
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
  model: string
  call: Caller
  tools: Tool[]
  system: string
  prefix: Prefix
  settings: Pick<Settings, 'effort' | 'contextTokens'>
  emit: Emit
  signal: AbortSignal
}

/** Thinking counts as output, so more effort needs more room. */
const REPLY_ROOM: Record<string, Room> = {
  high: { tokens: 24_000, share: 1 / 8 },
  xhigh: { tokens: 64_000, share: 1 / 3 },
  max: { tokens: 64_000, share: 1 / 3 },
}
const USUAL_ROOM: Room = { tokens: 16_000, share: 1 / 8 }

/** `share` is the most of the context window that a reply may take. */
type Room = { tokens: number; share: number }

const WHOLE = ['tool_use', 'end_turn', 'stop_sequence']
const WORTH_RESENDING = ['max_tokens', 'schema_enforcement_failed', 'malformed_tool_call', 'pause_turn']

export function replyTokens({ model, settings }: TurnContext): number {
  const { tokens, share } = REPLY_ROOM[settings.effort] ?? USUAL_ROOM
  // A model that is not sent the effort thinks no longer for it, and may have a lower limit of its own.
  const room = takesEffort(model) ? { tokens, share } : { tokens: Math.min(tokens, 32_000), share: USUAL_ROOM.share }
  return Math.min(room.tokens, Math.floor(settings.contextTokens * room.share))
}

/** The model's next reply, if it is whole. Nothing of any other is used or kept, since half a tool call looks valid. */
export async function takeTurn(history: Messages, context: TurnContext): Promise<{ ok: true; reply: Reply } | Failure> {
  const room = replyTokens(context)
  let sent = await send(history, context, room)
  if (sent.ok && WORTH_RESENDING.includes(sent.reply.stopReason)) {
    context.emit({ type: 'task', name: context.task, status: 'retrying', error: failureOf(sent.reply).error })
    sent = await send(history, context, sent.reply.stopReason === 'max_tokens' ? room * 2 : room)
  }
  return sent.ok && !WHOLE.includes(sent.reply.stopReason) ? failureOf(sent.reply) : sent
}

function send(history: Messages, context: TurnContext, maxTokens: number): ReturnType<Caller> {
  const { task, model, tools, system, prefix, signal } = context
  const request = { model, tools, system, messages: nextMessages(history), maxTokens }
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
      return refused(refusal)
    case 'max_tokens':
      return fail('The reply was cut off at its output limit (max_tokens).')
    case 'model_context_window_exceeded':
      return fail("The reply was cut off by the model's context window. Set `context-tokens` to its size.", false)
    default:
      return fail(`The reply did not end properly (${stopReason}).`)
  }
}

/** The same model would refuse again. One category is about the prompt, and would meet any model alike. */
function refused(category: string | undefined): Failure {
  const error = `The model refused the task (refusal${category ? `: ${category}` : ''}).`
  if (category !== 'reasoning_extraction') return { ok: false, error, retryable: false, blame: 'refused' }
  const advice = "Check that no lens or rule of the repository asks for the model's own reasoning."
  return { ok: false, error: `${error} ${advice}`, retryable: false }
}
