import { type Message, promptTokens, type Reply, type TextBlock, type UserBlock } from '../model/port.ts'
import type { Conversation } from './task.ts'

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
export function nextMessages({ messages, unsent }: Messages): Message[] {
  const all: Message[] = [...messages, { role: 'user', content: unsent }]
  return all.map((message, index) => {
    if (message.role === 'assistant' || index < all.length - 3) return message
    const content = message.content.map((block, at, blocks) =>
      at === blocks.length - 1 ? { ...block, ...MARK } : block,
    )
    return { role: 'user', content }
  })
}
