import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { sendEvent } from '../../bench/stand-in/wire.js'
import { credentialsOf, hasCredentials } from '../../src/model/access.ts'
import { silenceOf } from '../../src/model/client.ts'
import { openModel } from '../../src/model/model.ts'
import { task } from '../agent/fixtures.js'
import { agentFor, httpError, prose, standIn } from '../support/model.js'

const OPTIONS = { provider: 'anthropic', model: 'claude-sonnet-5-6', effort: 'high', anthropicApiKey: 'dummy' }
const messages = [{ role: 'user', content: [{ type: 'text', text: 'Hello' }] }]

async function send(url, options, env = {}, around = {}) {
  const model = await openModel({ ...OPTIONS, anthropicBaseUrl: url, ...options }, { env, fetch, ...around })
  return model.send(
    { model: options?.model ?? OPTIONS.model, tools: [], system: 'Be brief.', messages, maxTokens: 100 },
    { signal: new AbortController().signal },
  )
}

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

test.each(['', '/', '/v1', '/v1/', '/v1/messages'])('a base URL that ends in "%s" works', async (end) => {
  const { url } = await standIn()
  expect(await send(url + end)).toMatchObject({
    ok: true,
    reply: { content: [{ text: 'OK' }], stopReason: 'end_turn' },
  })
})

test.each(['localhost:8080', 'ftp://127.0.0.1', 'http://user:word@127.0.0.1'])('the base URL %s is refused', (url) =>
  expect(send(url)).rejects.toMatchObject({ name: 'SetupError', message: expect.not.stringContaining('word') }),
)

describe('effort', () => {
  test.each([
    ['claude-sonnet-5-6', 'high'],
    ['us.anthropic.claude-opus-4-6-v1', 'high'],
    ['claude-sonnet-7', 'high'],
    ['claude-haiku-4-5-20251001', undefined],
    ['claude-3-7-sonnet', undefined],
    ['qwen3-coder', undefined],
  ])('for %s is %s', async (model, effort) => {
    const server = await standIn()
    await send(server.url, { model })
    expect(server.calls[0].body.output_config?.effort).toBe(effort)
  })

  test('is dropped for a gateway that refuses it', async () => {
    const refused = httpError(400, { message: 'output_config: Extra inputs are not permitted' })
    const server = await standIn({}, { fallback: ({ body }) => (body.output_config ? refused : prose('OK')) })
    expect((await send(server.url)).ok).toBe(true)
  })
})

describe('credentials', () => {
  const keyless = { ...OPTIONS, anthropicApiKey: '' }

  test('a key goes to a gateway in both headers, and a token as a bearer alone', async () => {
    const server = await standIn()
    await send(server.url, keyless, { ANTHROPIC_API_KEY: 'pasted\n' })
    await send(server.url, { ...keyless, anthropicAuthToken: 'token' }, { ANTHROPIC_API_KEY: 'other' })
    const sent = server.calls.map(({ headers }) => [headers.authorization, headers['x-api-key']])
    expect(sent).toEqual([
      ['Bearer pasted', 'pasted'],
      ['Bearer token', undefined],
    ])
  })

  test("the host's identity token is exchanged for access", async () => {
    const assertions = []
    const { url } = await standIn({}, { key: 'exchanged' })
    const exchanging = async (address, init) => {
      if (!address.endsWith('/v1/oauth/token')) return fetch(address, init)
      assertions.push(JSON.parse(init.body).assertion)
      return Response.json({ access_token: 'exchanged', token_type: 'Bearer', expires_in: 600 })
    }
    const options = { ...keyless, federationRuleId: 'rule', organizationId: 'organization' }
    const identityToken = async (audience) => `token for ${audience}`
    expect((await send(url, options, {}, { fetch: exchanging, identityToken })).ok).toBe(true)
    expect(assertions).toEqual(['token for https://api.anthropic.com'])
  })

  test("the SDK's ambient settings have no effect", async () => {
    onTestFinished(() => vi.unstubAllEnvs())
    vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'x-ambient: 1\nAuthorization: Bearer ambient')
    vi.stubEnv('ANTHROPIC_AUTH_TOKEN', 'ambient')
    vi.stubEnv('ANTHROPIC_PROFILE', 'ambient')
    const server = await standIn()
    await send(server.url)
    expect(JSON.stringify(server.calls[0].headers)).not.toContain('ambient')
    await expect(send(server.url, keyless)).rejects.toThrow('no key')
  })

  test('an empty secret is none, and a broken one is refused without being shown', async () => {
    expect(hasCredentials(keyless, { ANTHROPIC_API_KEY: ' ' })).toBe(false)
    expect(hasCredentials({ ...OPTIONS, provider: 'bedrock' }, {})).toBe(false)
    expect(() => hasCredentials({ ...keyless, federationRuleId: 'rule' }, {})).toThrow('organization-id')
    expect(credentialsOf(OPTIONS, { AWS_SESSION_TOKEN: 'aws', AWS_REGION: 'x', ANTHROPIC_AUTH_TOKEN: '' })).toEqual([
      'dummy',
      'aws',
    ])
    await expect(send('http://127.0.0.1', { anthropicApiKey: 'two\nlines' })).rejects.toThrow('key holds a line break')
  })
})

describe('a workspace and headers', () => {
  test('come from the option before the variable, and are not sent when empty', async () => {
    const server = await standIn()
    const env = { ANTHROPIC_WORKSPACE_ID: 'wrkspc_1', ANTHROPIC_CUSTOM_HEADERS: 'X-Route: a:b' }
    await send(server.url, {}, env)
    await send(server.url, { anthropicWorkspaceId: 'wrkspc_2', anthropicHeaders: 'x-route:c\nX-Api-Key: own' }, env)
    await send(server.url, {}, { ANTHROPIC_WORKSPACE_ID: ' ', ANTHROPIC_CUSTOM_HEADERS: '' })
    const names = ['anthropic-workspace-id', 'x-route', 'x-api-key']
    expect(server.calls.map(({ headers }) => names.map((name) => headers[name]))).toEqual([
      ['wrkspc_1', 'a:b', 'dummy'],
      ['wrkspc_2', 'c', 'own'],
      [undefined, undefined, 'dummy'],
    ])
  })

  test.each(['hidden', 'a b: hidden', 'x: hidden \u2603'])(
    'the header "%s" is refused without being shown',
    async (line) => {
      const error = await send('http://127.0.0.1', { anthropicHeaders: `x: y\n${line}` }).catch((thrown) => thrown)
      expect(error).toMatchObject({ name: 'SetupError', message: expect.stringMatching(/^Line 2 (?!.*hidden)/) })
    },
  )

  test('a key that needs a workspace stops the review, and names the option', async () => {
    const message = 'This request must include the anthropic-workspace-id header.'
    const { url } = await standIn({}, { fallback: () => httpError(400, { message }) })
    expect(await send(url)).toMatchObject({
      kind: 'fatal',
      error: expect.stringContaining('Set `anthropic-workspace-id`'),
    })
  })
})

test("only Anthropic's own API is counted on for pings", () => {
  const others = [{ provider: 'bedrock' }, { provider: 'vertex' }, { anthropicBaseUrl: 'https://gateway.invalid' }]
  expect([{}, ...others].map((given) => silenceOf({ ...OPTIONS, ...given }, {}) / 1000)).toEqual([120, 300, 300, 300])
})

describe('another server', () => {
  test.each([
    ['a trailer', (response) => response.end('event: data\ndata: [DONE]\n\n')],
    ['an open socket', () => {}],
    ['a reset', (response) => response.write('\n', () => response.destroy())],
  ])('that follows the last event with %s has answered, and is let go', async (_, after) => {
    let closed
    const url = await serve((__, response) => {
      closed = once(response, 'close')
      response.writeHead(200, { 'content-type': 'text/event-stream' })
      sendEvent(response, 'message_start', { message: {} })
      sendEvent(response, 'message_delta', { delta: { stop_reason: 'end_turn' } })
      sendEvent(response, 'message_stop')
      after(response)
    })
    expect(await send(url)).toMatchObject({ ok: true, reply: { stopReason: 'end_turn' } })
    await closed
  })

  test.each(['message_start', 'content_block_start', 'content_block_delta', 'message_delta'])(
    'that sends an empty %s fails in words about the stream',
    async (type) => {
      const url = await serve((_, response) => {
        response.writeHead(200, { 'content-type': 'text/event-stream' })
        sendEvent(response, 'content_block_start', { index: 0, content_block: { type: 'text' } })
        sendEvent(response, type, { index: 0 })
        response.end()
      })
      expect(await send(url)).toMatchObject({ kind: 'transient', error: expect.stringContaining('stream') })
    },
  )

  test('that reports no usage, and ends a tool call with end_turn, still serves and is counted', async () => {
    const url = await serve((_, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' })
      const content_block = {
        type: 'tool_use',
        id: '1',
        name: 'submit_findings',
        input: { checked: 'x', findings: [] },
      }
      sendEvent(response, 'message_start', { message: { usage: { input_tokens: 0, cache_read_input_tokens: null } } })
      sendEvent(response, 'content_block_start', { index: 0, content_block })
      sendEvent(response, 'message_delta', { delta: { stop_reason: 'end_turn' } })
      sendEvent(response, 'message_stop')
      response.end()
    })
    const agent = await agentFor({ url })
    expect((await agent.run(task())).ok).toBe(true)
    expect(agent.usage()).toMatchObject({ cacheReadTokens: 0, cacheWriteTokens: 0 })
    expect(agent.usage().inputTokens).toBeGreaterThan(2000)
  })

  test.each([
    [200, 'transient', /closing event/],
    [502, 'transient', /502/],
    [405, 'rejected', /405/],
    [413, 'rejected', /context-tokens/],
  ])('that answers %i with a web page fails as %s, in one short line', async (status, kind, error) => {
    const url = await serve((_, response) => response.writeHead(status).end('<p>Sign in</p>\n'.repeat(1000)))
    const sent = await send(url)
    expect(sent).toMatchObject({ ok: false, kind, error: expect.stringMatching(error) })
    expect(sent.error).toMatch(/^.{1,600}$/)
  })

  test('may give retry-after as a date', async () => {
    const headers = { 'retry-after': new Date(Date.now() + 100_000).toUTCString() }
    const { url } = await standIn({}, { fallback: () => httpError(429, { headers }) })
    expect((await send(url)).retryAfterMs).toBeGreaterThan(60_000)
  })
})
