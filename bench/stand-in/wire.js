import { countTokens } from './cache.js'

const PIECE = 200

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
}

export function sendJson(response, status, value, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', 'request-id': 'req_stand_in', ...headers })
  response.end(JSON.stringify(value))
}

export function sendError(response, { status, message, code, retryAfter, headers }) {
  const type = ERROR_TYPES[status] ?? 'api_error'
  const error = { type, message: message ?? type.replaceAll('_', ' '), details: code && { error_code: code } }
  const wait = typeof retryAfter === 'number' ? { 'retry-after': String(retryAfter) } : {}
  sendJson(response, status, { type: 'error', error }, { ...wait, ...headers })
}

export function sendEvent(response, type, fields = {}) {
  response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`)
}

export function messageOf(model, usage) {
  return { id: 'msg_stand_in', type: 'message', role: 'assistant', model, content: [], stop_reason: null, usage }
}

export function beginStream(response, message) {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'request-id': 'req_stand_in' })
  sendEvent(response, 'message_start', { message })
  sendEvent(response, 'ping')
}

export function sendBlocks(response, content) {
  for (const [index, block] of content.entries()) {
    const { start, deltas } = split(block)
    sendEvent(response, 'content_block_start', { index, content_block: start })
    for (const delta of deltas) sendEvent(response, 'content_block_delta', { index, delta })
    sendEvent(response, 'content_block_stop', { index })
  }
}

export function endStream(response, stop, outputTokens) {
  sendEvent(response, 'message_delta', { delta: stop, usage: { output_tokens: outputTokens } })
  sendEvent(response, 'message_stop')
  response.end()
}

export function outputTokensOf(content) {
  return countTokens(content.map((block) => block.text ?? block.json ?? JSON.stringify(block.input ?? '')).join('')) + 1
}

function split({ json, ...block }) {
  if (block.type === 'thinking') {
    return { start: { ...block, signature: '' }, deltas: [{ type: 'signature_delta', signature: block.signature }] }
  }
  if (block.type === 'text') {
    return { start: { ...block, text: '' }, deltas: pieces(block.text).map((text) => ({ type: 'text_delta', text })) }
  }
  const parts = ['', ...pieces(json ?? JSON.stringify(block.input ?? {}))]
  return {
    start: { ...block, input: {} },
    deltas: parts.map((part) => ({ type: 'input_json_delta', partial_json: part })),
  }
}

function pieces(text) {
  return text.match(new RegExp(`[^]{1,${PIECE}}`, 'gu')) ?? []
}
