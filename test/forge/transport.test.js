import { expect, onTestFinished, test } from 'vitest'
import { openTransport } from '../../src/forge/transport.ts'
import { serve } from '../support/forge/server.js'

const NOW = { 'retry-after': '0' }

async function listening() {
  const hello = () => ({ body: { hello: true } })
  const server = await serve(
    ['GET', 'POST'].map((method) => [method, '/.*', hello]),
    [],
  )
  onTestFinished(server.close)
  return server
}

async function setUp(timeoutMs) {
  const server = await listening()
  const service = {
    name: 'GitHub',
    apiUrl: server.url,
    answers: [],
    tokenAdvice: 'Renew it.',
    permissionAdvice: () => 'Grant it.',
  }
  const transport = openTransport(service, fetch, timeoutMs)
  return { server, transport, call: (method = 'GET') => transport(`${server.url}/thing`, { method }) }
}

test.each([
  ['a 502', { status: 502 }],
  ['a reset', { reset: true }],
  ['a cut body', { headers: { 'content-type': 'application/json' }, body: '{"hel' }],
  ["a proxy's page", { body: '<html>Sign in</html>' }],
  [
    'a secondary rate limit',
    { status: 403, headers: NOW, body: { message: 'You have exceeded a secondary rate limit' } },
  ],
  ['a spent quota', { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } }],
  ['a date to retry after', { status: 503, headers: { 'retry-after': new Date(0).toUTCString() } }],
])('a read survives %s, and a write reports it as worth another try', async (_, fault) => {
  const { server, call } = await setUp()
  server.fail(/thing/, fault, 1)
  expect(await (await call()).json()).toEqual({ hello: true })
  server.fail(/thing/, fault, 1)
  await expect(call('POST')).rejects.toMatchObject({ fault: 'unavailable' })
  expect(server.requests).toHaveLength(3)
})

test('waits as long as it is asked to', async () => {
  const { server, call } = await setUp()
  server.fail(/thing/, { status: 429, headers: { 'retry-after': '1' } }, 1)
  await call()
  expect(server.requests[1].at - server.requests[0].at).toBeGreaterThanOrEqual(990)
})

test('gives up at once on a wait that no job should sit through', async () => {
  const { server, call } = await setUp()
  server.fail(/thing/, { status: 429, headers: { 'retry-after': '3600' } })
  await expect(call()).rejects.toMatchObject({ fault: 'failed', remedy: 'Try again in 3600 s.' })
  expect(server.requests).toHaveLength(1)
})

test('gives up after five tries', async () => {
  const { server, call } = await setUp()
  server.fail(/thing/, { status: 500, headers: NOW })
  await expect(call()).rejects.toMatchObject({ fault: 'failed', message: expect.stringContaining('500') })
  expect(server.requests).toHaveLength(5)
})

test.each([
  [401, 'denied', 'Renew it.'],
  [403, 'denied', 'Grant it.'],
  [404, 'missing', undefined],
  [422, 'invalid', undefined],
])('does not repeat a %i', async (status, fault, remedy) => {
  const { server, call } = await setUp()
  server.fail(/thing/, { status, body: { message: 'No', errors: [{ field: 'line' }] } })
  await expect(call()).rejects.toMatchObject({
    fault,
    remedy,
    message: expect.stringContaining('No [{"field":"line"}]'),
  })
  expect(server.requests).toHaveLength(1)
})

test('a server that never answers ends the call', async () => {
  const { server, call } = await setUp(100)
  server.fail(/thing/, { hang: true })
  await expect(call('POST')).rejects.toThrow('the time ran out')
})

test('follows a redirect within the origin, and takes no token beyond it', async () => {
  const { server, call, transport } = await setUp()
  const elsewhere = await listening()
  server.fail(/thing/, { status: 301, headers: { location: '/renamed' } }, 1)
  await call()
  expect(server.requests.at(-1).path).toBe('/renamed')

  server.fail(/thing/, { status: 302, headers: { location: `${elsewhere.url}/thing` } }, 1)
  await expect(call()).rejects.toThrow('gets no token')
  await expect(transport(`${elsewhere.url}/page-2`, { method: 'GET' })).rejects.toThrow('gets no token')
  expect(elsewhere.requests).toEqual([])
})

test('a loop of redirects ends', async () => {
  const { server, call } = await setUp()
  server.fail(/thing/, { status: 307, headers: { location: '/thing' } })
  await expect(call()).rejects.toThrow('307')
})
