/**
 * Plays a provider's service on loopback while one review runs against it, and prints what it saw.
 * It is a program, so that it can share a network namespace with the review. Its argument is `{ args, env }` as JSON,
 * in which `{url}` stands for its own address.
 */
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { crc32 } from 'node:zlib'
import { sendEvent, sendJson } from '../../bench/stand-in/wire.js'

const content_block = { type: 'tool_use', id: '1', name: 'submit_findings', input: { checked: 'All.', findings: [] } }
const EVENTS = [
  { type: 'message_start', message: { usage: { input_tokens: 1000 } } },
  { type: 'content_block_start', index: 0, content_block },
  { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 100 } },
  { type: 'message_stop' },
]

function word(value) {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

const sealed = (...parts) => Buffer.concat([...parts, word(crc32(Buffer.concat(parts)))])

/** One event in the binary framing that Bedrock streams in. */
function frameOf(event) {
  const fields = { ':event-type': 'chunk', ':content-type': 'application/json', ':message-type': 'event' }
  const header = ([name, value]) => [name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]
  const headers = Buffer.from(Object.entries(fields).flatMap(header))
  const payload = Buffer.from(JSON.stringify({ bytes: btoa(JSON.stringify(event)) }))
  return sealed(sealed(word(16 + headers.length + payload.length), word(headers.length)), headers, payload)
}

const seen = []
const server = createServer(async (request, response) => {
  const { tools: _tools, messages: _messages, system: _system, ...body } = JSON.parse((await text(request)) || '{}')
  const path = request.url

  seen.push({ path, headers: request.headers, body })
  if (path === '/v1/oauth/token') {
    if (body.assertion === 'stranger') return sendJson(response, 401, { error: 'invalid_grant' })
    return sendJson(response, 200, { access_token: `for-${body.assertion}`, token_type: 'Bearer', expires_in: 600 })
  }
  if (path.endsWith('invoke-with-response-stream')) {
    response.writeHead(200, { 'content-type': 'application/vnd.amazon.eventstream' })
    return response.end(Buffer.concat(EVENTS.map(frameOf)))
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const event of EVENTS) sendEvent(response, event.type, event)
  return response.end()
})
await once(server.listen(0, '127.0.0.1'), 'listening')

const { args, env } = JSON.parse(process.argv[2].replaceAll('{url}', `http://127.0.0.1:${server.address().port}`))
execFile(process.execPath, args, { env: { ...process.env, ...env } }, (error, stdout, stderr) => {
  console.log(JSON.stringify({ code: error?.code ?? 0, output: stdout + stderr, seen }))
  server.close().closeAllConnections()
})
