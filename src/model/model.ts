import type {
  MessageCreateParamsStreaming,
  MessageDeltaUsage,
  OutputConfig,
  RawContentBlockDelta,
  RawMessageStreamEvent,
  Usage,
} from '@anthropic-ai/sdk/resources/messages'
import type { ModelOptions } from './access.ts'
import { openClient, type Surroundings } from './client.ts'
import { failureOf } from './failures.ts'
import {
  claudeName,
  type Model,
  type ModelRequest,
  NO_TOKENS,
  type Reply,
  type ReplyBlock,
  type Tokens,
} from './port.ts'

export type { ModelOptions }

const WITHOUT_EFFORT = /^claude-(\d|(haiku|sonnet)-4(-5)?$|opus-4(-1)?$)/

/** Anthropic's API pings every 30 seconds at least. A local server says nothing while it reads a long prompt. */
const SILENCE_MS = { claude: 120_000, other: 300_000 }

export async function openModel(options: ModelOptions, around: Surroundings): Promise<Model> {
  const name = claudeName(options.model)
  const client = await openClient(options, { silenceMs: name ? SILENCE_MS.claude : SILENCE_MS.other, ...around })
  let effort = name && !WITHOUT_EFFORT.test(name) ? options.effort : undefined

  const send: Model['send'] = async (request, { signal, onBegin }) => {
    const body = bodyOf(request, options.model, effort)
    try {
      const reply = await readReply(await client.messages.create(body, { signal }), onBegin)
      if (reply) return { ok: true, reply }
      return { ok: false, kind: 'transient', error: "The model's stream ended before its closing event." }
    } catch (error) {
      const failure = failureOf(error, options.model)
      const effortRefused =
        body.output_config && failure.kind === 'rejected' && /effort|output_config/.test(failure.error)
      if (!effortRefused) return { ok: false, ...failure }
      effort = undefined
      return send(request, { signal, onBegin })
    }
  }
  return { send }
}

/** Only what every current model takes: no sampling parameters, thinking settings or forced tool. */
function bodyOf(request: ModelRequest, model: string, effort?: string): MessageCreateParamsStreaming {
  const { tools, system, messages, maxTokens } = request
  const config = effort ? { output_config: { effort: effort as OutputConfig['effort'] } } : {}
  return { model, max_tokens: maxTokens, stream: true, ...config, tools, system, messages }
}

/** A block, and the JSON text of its input so far. */
type Part = { block: ReplyBlock; json: string }

/**
 * Puts a streamed reply together; undefined when the stream ends before its closing event.
 * The SDK's own helper completes broken JSON, which would pass half a list of findings as the whole.
 */
async function readReply(
  events: AsyncIterable<RawMessageStreamEvent>,
  onBegin?: (tokens: Tokens) => void,
): Promise<Reply | undefined> {
  const parts = new Map<number, Part>()
  const reply: Reply = { content: [], stopReason: 'no stop reason', tokens: NO_TOKENS }
  let closed = false
  for await (const event of events) {
    if (event.type === 'message_start') {
      reply.tokens = withUsage(reply.tokens, event.message.usage)
      onBegin?.(reply.tokens)
    } else if (event.type === 'content_block_start') {
      parts.set(event.index, { block: event.content_block as ReplyBlock, json: '' })
    } else if (event.type === 'content_block_delta') {
      extend(parts.get(event.index), event.delta)
    } else if (event.type === 'message_delta') {
      reply.tokens = withUsage(reply.tokens, event.usage)
      reply.stopReason = event.delta.stop_reason ?? reply.stopReason
      reply.refusal = event.delta.stop_details?.category ?? reply.refusal
    } else if (event.type === 'message_stop') {
      closed = true
    }
  }
  return closed ? finish(reply, [...parts.values()]) : undefined
}

function extend(part: Part | undefined, delta: RawContentBlockDelta): void {
  if (!part) throw new Error('The stream continued a block that it had not begun.')
  const { block } = part
  if (delta.type === 'input_json_delta') part.json += delta.partial_json
  if (delta.type === 'text_delta' && block.type === 'text') block.text = (block.text ?? '') + delta.text
  if (delta.type === 'thinking_delta' && block.type === 'thinking') block.thinking += delta.thinking
  if (delta.type === 'signature_delta' && block.type === 'thinking') block.signature = delta.signature
}

function finish(reply: Reply, parts: Part[]): Reply {
  try {
    const blocks = parts.map(({ block, json }) =>
      block.type === 'tool_use' ? { ...block, input: json.trim() ? JSON.parse(json) : (block.input ?? {}) } : block,
    )
    // The API can send an empty text block, and refuses to be sent one.
    return { ...reply, content: blocks.filter((block) => block.type !== 'text' || block.text?.trim()) }
  } catch {
    const claimsToBeWhole = ['tool_use', 'end_turn', 'stop_sequence'].includes(reply.stopReason)
    return claimsToBeWhole ? { ...reply, stopReason: 'malformed_tool_call' } : reply
  }
}

/** Counts in a stream are running totals, and other servers leave any of them out, null or zero. */
function withUsage(tokens: Tokens, usage?: Usage | MessageDeltaUsage): Tokens {
  return {
    inputTokens: usage?.input_tokens || tokens.inputTokens,
    cacheReadTokens: usage?.cache_read_input_tokens || tokens.cacheReadTokens,
    cacheWriteTokens: usage?.cache_creation_input_tokens || tokens.cacheWriteTokens,
    outputTokens: usage?.output_tokens || tokens.outputTokens,
  }
}
