import { setTimeout as delay } from 'node:timers/promises'
import type { Stream } from '@anthropic-ai/sdk/core/streaming'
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
  takesEffort,
} from './port.ts'

export type { ModelOptions }

/** On Bedrock, models of generation 4.6 and older know only the first version of the API. */
const OLDER_ON_BEDROCK = /^claude-(3(-\d)?|[a-z]+-4(-[0-6])?)$/
const FIRST_BEDROCK_VERSION = { 'anthropic-version': 'bedrock-2023-05-31' }

export async function openModel(options: ModelOptions, around: Surroundings): Promise<Model> {
  const client = await openClient(options, around)
  const refusedEffort = new Set<string>()

  const send: Model['send'] = async (request, { signal, onBegin }) => {
    const { model } = request
    const body = bodyOf(request, takesEffort(model) && !refusedEffort.has(model) ? options.effort : undefined)
    const older = options.provider === 'bedrock' && OLDER_ON_BEDROCK.test(claudeName(model) ?? '')
    try {
      const stream = await client.messages.create(body, { signal, headers: older ? FIRST_BEDROCK_VERSION : {} })
      const reply = await readReply(eventsOf(stream), onBegin)
      if (reply) return { ok: true, reply }
      return { ok: false, kind: 'transient', error: "The model's stream ended before its closing event." }
    } catch (error) {
      const failure = failureOf(error, model)
      const effortRefused =
        body.output_config && failure.kind === 'rejected' && /effort|output_config/.test(failure.error)
      if (!effortRefused) return { ok: false, ...failure }
      refusedEffort.add(model)
      return send(request, { signal, onBegin })
    }
  }
  return { send }
}

/** How long a stream that is no longer read may take to end by itself, which keeps its connection for the next call. */
const LINGER_MS = 1000

/** A reader that stops waits for nothing: after the last event, a gateway may send a trailer or leave the socket open. */
async function* eventsOf(stream: Stream<RawMessageStreamEvent>): AsyncGenerator<RawMessageStreamEvent> {
  const events = stream[Symbol.asyncIterator]()
  try {
    for (let next = await events.next(); !next.done; next = await events.next()) if (next.value) yield next.value
  } finally {
    const close = (): void => stream.controller.abort()
    Promise.race([events.next(), delay(LINGER_MS, undefined, { ref: false })]).then(close, close)
  }
}

/** Only what every current model takes: no sampling parameters, thinking settings or forced tool. */
function bodyOf(request: ModelRequest, effort?: string): MessageCreateParamsStreaming {
  const { model, tools, system, messages, maxTokens } = request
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
  for await (const event of events) {
    if (event.type === 'message_start') {
      reply.tokens = withUsage(reply.tokens, event.message?.usage)
      onBegin?.(reply.tokens)
    } else if (event.type === 'content_block_start') {
      if (!event.content_block) throw new Error('The stream began a block with nothing.')
      parts.set(event.index, { block: event.content_block as ReplyBlock, json: '' })
    } else if (event.type === 'content_block_delta') {
      extend(parts.get(event.index), event.delta)
    } else if (event.type === 'message_delta') {
      reply.tokens = withUsage(reply.tokens, event.usage)
      reply.stopReason = event.delta?.stop_reason ?? reply.stopReason
      reply.refusal = event.delta?.stop_details?.category ?? reply.refusal
    } else if (event.type === 'message_stop') {
      return finish(reply, [...parts.values()])
    }
  }
  return undefined
}

function extend(part: Part | undefined, delta: RawContentBlockDelta): void {
  if (!part) throw new Error('The stream continued a block that it had not begun.')
  if (!delta) throw new Error('The stream continued a block with nothing.')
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
