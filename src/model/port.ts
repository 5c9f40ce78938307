import type { Usage } from '../review/review.ts'

/** Conversations have the shape of the Messages API, since a reply must go back exactly as it came. */

/** Asks the endpoint to cache everything up to and including this block. */
type Mark = { cache_control?: { type: 'ephemeral' } }

export type TextBlock = Mark & { type: 'text'; text: string }
export type ToolCall = { type: 'tool_use'; id: string; name: string; input: unknown }
type ToolResult = Mark & { type: 'tool_result'; tool_use_id: string; content: string; is_error?: boolean }
type Thinking = { type: 'thinking'; thinking: string; signature: string } | { type: 'redacted_thinking'; data: string }

export type UserBlock = TextBlock | ToolResult
export type ReplyBlock = TextBlock | ToolCall | Thinking
export type Message = { role: 'user'; content: UserBlock[] } | { role: 'assistant'; content: ReplyBlock[] }

export type Tool = { name: string; description: string; input_schema: { type: 'object' } }

export type ModelRequest = { model: string; tools: Tool[]; system: string; messages: Message[]; maxTokens: number }

export type Tokens = Omit<Usage, 'costUsd'>

export type Reply = {
  content: ReplyBlock[]
  /** As the endpoint gave it, or `malformed_tool_call` when a tool's input was not JSON. */
  stopReason: string
  /** The category of a refusal. */
  refusal?: string
  tokens: Tokens
}

export type ModelFailure = {
  /**
   * `transient`, `throttled` and `unreachable` may pass. `rejected` means that this request never will,
   * `unserved` that no request for this model will, and `fatal` that no request at all will.
   */
  kind: 'transient' | 'throttled' | 'unreachable' | 'rejected' | 'unserved' | 'fatal'
  error: string
  retryAfterMs?: number
}

export type Model = {
  /** One attempt, which never rejects. `onBegin` is told the input's size when the reply begins. */
  send(
    request: ModelRequest,
    options: { signal: AbortSignal; onBegin?: (tokens: Tokens) => void },
  ): Promise<{ ok: true; reply: Reply } | ({ ok: false } & ModelFailure)>
}

export const NO_TOKENS: Tokens = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0 }

/** The size of a prompt, whichever way its parts were billed. */
export function promptTokens(tokens: Tokens): number {
  return tokens.inputTokens + tokens.cacheReadTokens + tokens.cacheWriteTokens
}

/** `claude-sonnet-5-6` for that id as any cloud or gateway spells it; undefined for another maker's model. */
export function claudeName(model: string): string | undefined {
  return /claude-(?:[a-z]+-)?\d+(?:[-.]\d(?!\d))?/.exec(model.toLowerCase())?.[0].replace('.', '-')
}

const WITHOUT_EFFORT = /^claude-(\d|(haiku|sonnet)-4(-5)?$|opus-4(-1)?$)/

export function takesEffort(model: string): boolean {
  const name = claudeName(model)
  return name !== undefined && !WITHOUT_EFFORT.test(name)
}
