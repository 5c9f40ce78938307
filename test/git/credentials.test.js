import { execFileSync } from 'node:child_process'
import { chmodSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { contentsOf, opened } from '../support/git.js'
import { needs } from '../support/needs.js'
import { GIT_TOKEN, servedPull } from '../support/pulls.js'
import { gitHandler, runnerCheckout } from '../support/remote.js'
import { scratch, writeFiles } from '../support/scratch.js'

async function listen(listener) {
  const server = createServer(listener)
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

test.each([
  ['the token alone', { given: GIT_TOKEN }],
  ['stored credentials alone', { stored: GIT_TOKEN }],
  ['the token, over other stored credentials', { given: GIT_TOKEN, stored: 'stale' }],
  ['stored credentials, after a stale token', { given: 'stale', stored: GIT_TOKEN }],
])('a private repository is fetched with %s, one header at a time', async (_, { given, stored }) => {
  const { upstream, remote, request, access } = await servedPull({ token: GIT_TOKEN })
  const { root } = runnerCheckout(upstream, { url: remote.url, token: stored })
  const before = contentsOf(root)
  const target = await (await opened(root)).pin(request, given && { ...access, token: given })
  expect(target.mergeBase).toBe(upstream.base)
  expect(new Set(remote.requests.map(({ authorizations }) => authorizations.length))).toEqual(new Set([1]))
  expect(contentsOf(root)).toEqual(before)
})

test('the token goes to no other origin, and without it the error has a remedy', async () => {
  const { upstream, remote, request, access } = await servedPull({ token: GIT_TOKEN })
  const { pin } = await opened(runnerCheckout(upstream, { url: remote.url }).root)
  const error = await pin(request, { ...access, origin: 'https://example.invalid' }).catch((thrown) => thrown)
  expect(error).toMatchObject({ name: 'SetupError', remedy: expect.stringContaining('can read the repository') })
  expect(remote.requests.flatMap(({ authorizations }) => authorizations)).toEqual([])
})

test("a user's credential helper works, and sees their variables but not the model's key", async () => {
  const { upstream, remote, request } = await servedPull({ token: GIT_TOKEN })
  const HOME = scratch()
  const helper = '!f() { echo username=me; echo password=$MY_PASSWORD$ANTHROPIC_API_KEY; }; f'
  writeFiles(HOME, { '.gitconfig': `[credential]\nhelper = "${helper}"\n` })
  const env = { HOME, MY_PASSWORD: GIT_TOKEN, ANTHROPIC_API_KEY: 'dummy' }
  const { pin } = await opened(runnerCheckout(upstream, { url: remote.url }).root, { env })
  expect((await pin(request)).mergeBase).toBe(upstream.base)
})

test("a user's SSH remote is preferred to the forge's HTTP address", async () => {
  const { upstream, remote, request } = await servedPull()
  const ssh = join(scratch(), 'ssh')
  writeFiles('/', { [ssh]: `#!/bin/sh\nexec git upload-pack ${upstream.root}\n` })
  chmodSync(ssh, 0o755)
  const { root } = runnerCheckout(upstream, { url: 'git@127.0.0.1:owner/name.git' })
  const { pin } = await opened(root, { env: { GIT_SSH_COMMAND: ssh } })
  expect((await pin(request)).mergeBase).toBe(upstream.base)
  expect(remote.requests).toEqual([])
})

test('the proxy and its bypass list are obeyed', async () => {
  const { upstream, remote, request } = await servedPull()
  const HTTP_PROXY = await listen(gitHandler(upstream))
  const { root } = runnerCheckout(upstream, { url: remote.url })
  expect((await (await opened(root, { env: { HTTP_PROXY } })).pin(request)).mergeBase).toBe(upstream.base)
  expect(remote.requests).toEqual([])
  await (await opened(root, { env: { HTTP_PROXY, NO_PROXY: '127.0.0.1' } })).pin(request)
  expect(remote.requests).not.toEqual([])
})

function selfSigned(name) {
  const [key, cert] = ['key.pem', 'cert.pem'].map((file) => join(scratch(), file))
  const subject = ['-subj', `/CN=${name}`, '-addext', 'subjectAltName=IP:127.0.0.1']
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject], {
    stdio: 'ignore',
  })
  return { key, cert }
}

test('our authority and the one that git was given are both trusted', async (context) => {
  needs(context, 'openssl')
  const [{ key, cert }, other] = [selfSigned('test'), selfSigned('other').cert]
  const { upstream, remote, request } = await servedPull({ tls: { key: readFileSync(key), cert: readFileSync(cert) } })
  const { root } = runnerCheckout(upstream, { url: remote.url })
  for (const [ours, gits] of [
    [cert, other],
    [other, cert],
  ]) {
    const HOME = scratch()
    writeFiles(HOME, { 'ca.pem': readFileSync(gits, 'utf8'), '.gitconfig': '[http]\nsslCAInfo = ~/ca.pem\n' })
    for (const given of [{ HOME }, { GIT_SSL_CAINFO: gits }]) {
      const { pin } = await opened(root, { env: { NODE_EXTRA_CA_CERTS: ours, ...given } })
      expect((await pin(request)).mergeBase).toBe(upstream.base)
    }
  }
})

test('a private certificate authority is trusted only when it is named', async (context) => {
  needs(context, 'openssl')
  const { key, cert } = selfSigned('test')
  const { upstream, remote, request } = await servedPull({ tls: { key: readFileSync(key), cert: readFileSync(cert) } })
  const { root } = runnerCheckout(upstream, { url: remote.url })
  await expect((await opened(root)).pin(request)).rejects.toThrow(/certificate/i)
  for (const name of ['NODE_EXTRA_CA_CERTS', 'CI_SERVER_TLS_CA_FILE', 'GIT_SSL_CAINFO'])
    expect((await (await opened(root, { env: { [name]: cert } })).pin(request)).mergeBase).toBe(upstream.base)
})

test('a partial clone fetches the files that it lacks, with the token', async () => {
  const { upstream, remote, request, access } = await servedPull({ token: GIT_TOKEN })
  upstream.git('config', 'uploadpack.allowFilter', 'true')
  const root = scratch()
  upstream.git('clone', '-q', '--filter=blob:none', '--branch=main', `file://${upstream.root}`, root)
  upstream.git('-C', root, 'remote', 'set-url', 'origin', remote.url)
  const before = contentsOf(root)
  const { pin, repo } = await opened(root)
  const { base, head } = await pin(request, access)
  expect((await repo.diff(base, head))[0].hunks[0].lines.at(-1).text).toBe('new')
  expect(contentsOf(root)).toEqual(before)
})

test('a cancel ends a fetch that gets no answer', async () => {
  const { upstream, pull } = await servedPull()
  const cancel = new AbortController()
  const url = `${await listen(() => cancel.abort(new Error('Cancelled.')))}/owner/name.git`
  const { pin } = await opened(runnerCheckout(upstream, { url }).root, { signal: cancel.signal })
  await expect(pin({ kind: 'pull', pull: { ...pull, cloneUrl: url } })).rejects.toThrow('Cancelled.')
})
