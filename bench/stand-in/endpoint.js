import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { createCache, positionsOf } from './cache.js'
import { callOf } from './call.js'
import { httpError } from './replies.js'
import { conversationFault, parameterFault } from './rules.js'
import {
  beginStream,
  endStream,
  messageOf,
  outputTokensOf,
  sendBlocks,
  sendError,
  sendEvent,
  sendJson,
} from './wire.js'

const PING_MS = 10_000

/**
 * A Messages API on loopback that refuses and bills as the real one does.
 * `respond(call, exchange)` gives each reply; it may call `exchange.begin()` to open the stream first.
 */
export async function serveMessages(respond, options = {}) {
  const { key, contextTokens = 1_000_000, port = 0, now } = options
  const state = { calls: [], refused: [], thought: new Set(), cache: createCache(now), options }

  function refusalOf(request, body) {
    const given = request.headers['x-api-key'] ?? request.headers.authorization?.replace(/^Bearer /, '')
    if (request.method !== 'POST' || request.url.split('?')[0] !== '/v1/messages') return [404, 'Not found']
    if (!given || (key && given !== key)) return [401, 'invalid API key']
    const fault = parameterFault(body, request.headers['anthropic-version'])
    return fault && [400, fault]
  }

  function promptRefusalOf(body, positions) {
    const { tokens } = positions.at(-1)
    if (tokens > contextTokens) return [400, `prompt is too long: ${tokens} tokens > ${contextTokens} maximum`]
    const fault = conversationFault(body, positions, state.thought)
    return fault && [400, fault]
  }

  async function handle(request, response) {
    const body = JSON.parse((await text(request)) || 'null')
    const early = refusalOf(request, body)
    const positions = early ? [] : positionsOf(body)
    const [status, message] = early ?? promptRefusalOf(body, positions) ?? []
    if (status) {
      state.refused.push({ status, message })
      return sendError(response, httpError(status, { message, retryAfter: null }))
    }
    const call = { ...callOf(body), headers: request.headers, hash: positions.at(-1).hash, at: Date.now() }
    state.calls.push(call)
    const exchange = openExchange(call, positions, response, state)
    await exchange.finish(await respond(call, exchange))
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error) => {
      state.refused.push({ status: 400, message: `The stand-in failed: ${error.stack}` })
      if (response.headersSent) response.destroy()
      else sendError(response, { status: 400, message: `The stand-in failed: ${error.message}` })
    })
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    calls: state.calls,
    refused: state.refused,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  }
}

function openExchange(call, positions, response, { cache, thought, options }) {
  const { beginMs = 0, endMs = 0 } = options
  const { body } = call
  const bill = cache.bill(body, positions)
  const gone = new AbortController()
  response.on('close', () => gone.abort())
  const waitUntil = async (ms) => {
    const left = call.at + ms - Date.now()
    if (left > 0) await sleep(left, undefined, { signal: gone.signal }).catch(() => {})
  }
  let pinger

  function begin() {
    if (call.usage || gone.signal.aborted) return
    call.usage = { ...bill.usage, output_tokens: 1 }
    call.beganAt = Date.now()
    bill.publish()
    if (!body.stream) return
    beginStream(response, messageOf(body.model, call.usage))
    pinger = setInterval(() => sendEvent(response, 'ping'), PING_MS)
    response.on('close', () => clearInterval(pinger))
  }

  /** Current models think first, and the block is bound to the prompt. Other clients are spared it. */
  function contentOf(reply) {
    const blocks = reply.content.map((block, index) =>
      block.type === 'tool_use' ? { id: `toolu_${call.hash.slice(0, 16)}_${index}`, ...block } : block,
    )
    if (!call.task) return blocks
    for (const block of blocks) if (block.id) thought.add(block.id)
    return [{ type: 'thinking', thinking: '', signature: call.hash }, ...blocks]
  }

  function breakOff({ fault, type }) {
    if (!body.stream) return response.destroy()
    sendBlocks(response, [{ type: 'text', text: 'So far' }])
    if (fault === 'drop') return response.write('', () => response.destroy())
    if (fault === 'error') sendEvent(response, 'error', { error: { type, message: type.replaceAll('_', ' ') } })
    if (fault !== 'stall') response.end()
  }

  async function finish(reply) {
    call.fault = reply.fault
    if (reply.fault === 'http') return sendError(response, reply)
    if (reply.fault === 'reset') return response.socket?.resetAndDestroy()
    await waitUntil(beginMs)
    begin()
    if (!reply.fault) await waitUntil(endMs)
    clearInterval(pinger)
    if (gone.signal.aborted) return
    if (reply.fault) return breakOff(reply)

    const content = contentOf(reply)
    const cut = reply.stopReason === 'max_tokens' || outputTokensOf(content) > body.max_tokens
    const details = reply.category ? { type: 'refusal', category: reply.category } : null
    const stop = { stop_reason: cut ? 'max_tokens' : reply.stopReason, stop_details: details }
    call.usage.output_tokens = cut ? body.max_tokens : outputTokensOf(content)
    call.endedAt = Date.now()
    if (!body.stream) return sendJson(response, 200, { ...messageOf(body.model, call.usage), content, ...stop })
    sendBlocks(response, content)
    endStream(response, stop, call.usage.output_tokens)
  }

  return { begin, finish, signal: gone.signal }
}

/** What the calls were billed, under the names that review.json uses. */
export function usageOf(calls) {
  const sum = (key) => calls.reduce((total, call) => total + (call.usage?.[key] ?? 0), 0)
  return {
    inputTokens: sum('input_tokens'),
    cacheReadTokens: sum('cache_read_input_tokens'),
    cacheWriteTokens: sum('cache_creation_input_tokens'),
    outputTokens: sum('output_tokens'),
  }
}
