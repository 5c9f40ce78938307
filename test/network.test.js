import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openModel } from '../src/model/model.ts'
import { openFetch } from '../src/network.ts'
import { standIn } from './support/model.js'
import { needs } from './support/needs.js'
import { scratch } from './support/scratch.js'

const hello = (_, response) => response.end('hello')

async function listen(server) {
  const sockets = []
  server.on('connection', (socket) => sockets.push(socket))
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

/** A proxy for which every name is loopback. */
async function startProxy() {
  const tunnels = []
  const server = http.createServer().on('connect', (request, socket) => {
    tunnels.push({ to: request.url, authorization: request.headers['proxy-authorization'] })
    const target = connect(Number(request.url.split(':').at(-1)), '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 Connection established\r\n\r\n')
      socket.pipe(target).pipe(socket)
    })
    target.on('error', () => socket.destroy())
    socket.on('error', () => {}).on('close', () => target.destroy())
  })
  return { tunnels, address: `127.0.0.1:${await listen(server)}` }
}

async function startPrivateServer() {
  const cwd = scratch()
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1'
  const openssl = (words) => execFileSync('openssl', `${request} ${words}`.split(' '), { cwd, stdio: 'pipe' })
  openssl('-subj /CN=authority -keyout ca.key -out ca.pem')
  openssl(
    '-subj /CN=server -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1,DNS:localhost',
  )
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(cwd, name)))
  return { port: await listen(https.createServer({ key, cert }, hello)), ca: join(cwd, 'ca.pem') }
}

async function get(env, url) {
  return (await (await openFetch(env))(url)).text()
}

async function ask(env, url) {
  const options = { provider: 'anthropic', anthropicApiKey: 'dummy', anthropicBaseUrl: url }
  const model = await openModel(options, { env, fetch: await openFetch(env) })
  const request = {
    model: 'any',
    tools: [],
    system: 'Be brief.',
    messages: [{ role: 'user', content: 'Hello' }],
    maxTokens: 10,
  }
  return model.send(request, { signal: new AbortController().signal })
}

test("with nothing set, it is Node's own fetch", async () => {
  expect(await openFetch({ HTTPS_PROXY: '', NO_PROXY: 'localhost' })).toBe(fetch)
})

test("a model's stream passes through a proxy that wants a password", async () => {
  const [proxy, model] = await Promise.all([startProxy(), standIn()])
  expect((await ask({ http_proxy: `user:p%40ss@${proxy.address}` }, model.url)).ok).toBe(true)
  expect(proxy.tunnels).toEqual([{ to: new URL(model.url).host, authorization: `Basic ${btoa('user:p@ss')}` }])
})

test.each([
  ['*', '127.0.0.1', 0],
  ['example.test, 127.0.0.1', '127.0.0.1', 0],
  ['127.0.0.0/8', '127.0.0.1', 0],
  ['.LOCALHOST', 'localhost', 0],
  ['localhost:PORT', 'localhost', 0],
  ['localhost:1', 'localhost', 1],
  ['host,10.0.0.0/8,127.0.0.0/99', 'localhost', 1],
])('NO_PROXY=%s and %s make %i tunnels', async (list, host, count) => {
  const [proxy, port] = await Promise.all([startProxy(), listen(http.createServer(hello))])
  const env = { HTTP_PROXY: proxy.address, NO_PROXY: list.replace('PORT', port) }
  expect(await get(env, `http://${host}:${port}`)).toBe('hello')
  expect(proxy.tunnels).toHaveLength(count)
})

test('a private authority is trusted only when it is named, with or without a proxy', async (context) => {
  needs(context, 'openssl')
  const [proxy, { port, ca }] = await Promise.all([startProxy(), startPrivateServer()])
  const url = `https://localhost:${port}`
  expect(await ask({}, url)).toMatchObject({ kind: 'fatal', error: expect.stringContaining('NODE_EXTRA_CA_CERTS') })
  expect(await get({ NODE_EXTRA_CA_CERTS: ca }, url)).toBe('hello')
  expect(await get({ CI_SERVER_TLS_CA_FILE: ca, HTTPS_PROXY: proxy.address, NO_PROXY: 'localhost' }, url)).toBe('hello')
  expect(proxy.tunnels).toEqual([])
  expect(await get({ CI_SERVER_TLS_CA_FILE: readFileSync(ca, 'utf8'), HTTPS_PROXY: proxy.address }, url)).toBe('hello')
  expect(proxy.tunnels).toHaveLength(1)
})

test.each([
  [{ HTTPS_PROXY: 'socks5://user:word@127.0.0.1' }, /^HTTPS_PROXY is not an HTTP proxy's URL\.$/],
  [{ NODE_EXTRA_CA_CERTS: '/no/such.pem' }, /NODE_EXTRA_CA_CERTS cannot be read/],
])('%j is a set-up error', (env, message) =>
  expect(openFetch(env)).rejects.toMatchObject({ name: 'SetupError', message: expect.stringMatching(message) }),
)
