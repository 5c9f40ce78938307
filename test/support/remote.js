import { spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { repositoryAt } from './repository.js'
import { scratch } from './scratch.js'

const basic = (username, token) => `basic ${Buffer.from(`${username}:${token}`).toString('base64')}`

/**
 * A request handler that serves `repository` by git's smart HTTP, for fetching only, at `/<project>` with or without
 * `.git`. It returns false for any other request, so a fake forge can serve it on its own origin. With `token` it
 * answers 401 to a request that lacks it. Like GitHub, it answers 400 to two Authorization headers.
 */
export function gitHandler(repository, { project = 'owner/name', token, requests = [] } = {}) {
  return (request, response) => {
    const url = new URL(request.url, 'http://localhost')
    const [, path, service] = /^\/(.+?)(?:\.git)?\/(info\/refs|git-upload-pack)$/.exec(url.pathname) ?? []
    if (path !== project) return false
    const authorizations = request.headersDistinct.authorization ?? []
    requests.push({ path: url.pathname, authorizations })
    const password = Buffer.from(authorizations[0]?.split(' ')[1] ?? '', 'base64')
      .toString()
      .split(':')[1]
    if (authorizations.length > 1) response.writeHead(400).end('Duplicate header: "Authorization"')
    else if (token && password !== token) response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end()
    else runBackend(repository, `/${service}`, url, request, response)
    return true
  }
}

function runBackend(repository, path, url, request, response) {
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: join(repository.root, '.git'),
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
    PATH_INFO: path,
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'] ?? '',
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
  }
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] })
  request.pipe(backend.stdin).on('error', () => {})
  const chunks = []
  backend.stdout.on('data', (chunk) => chunks.push(chunk))
  backend.on('close', () => {
    const output = Buffer.concat(chunks)
    const end = output.indexOf('\r\n\r\n')
    const lines = output.toString('latin1', 0, end).split('\r\n')
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')))
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4))
  })
}

/** Serves `repository` on loopback until the test ends. A blocking call that fetches from it would hang. */
export async function serveGit(repository, { project = 'owner/name', token, tls } = {}) {
  const requests = []
  const handle = gitHandler(repository, { project, token, requests })
  const listener = (request, response) => handle(request, response) || response.writeHead(404).end()
  const server = tls ? createSecureServer(tls, listener) : createServer(listener)
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close().closeAllConnections())
  const origin = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`
  return { origin, url: `${origin}/${project}.git`, requests }
}

/** Makes the refs that a forge keeps for a request from `head` into `base`, and gives the test merge's id. */
export function openPull(repository, { number = 7, head = 'topic', base = 'main', forge = 'github' } = {}) {
  const prefix = `refs/${forge === 'github' ? 'pull' : 'merge-requests'}/${number}`
  const present = repository.git('branch', '--show-current') || repository.git('rev-parse', 'HEAD')
  repository.git('update-ref', `${prefix}/head`, head)
  repository.git('checkout', '-q', '--detach', base)
  repository.git('merge', '-q', '--no-ff', '-m', 'Test merge', `${prefix}/head`)
  repository.git('update-ref', `${prefix}/merge`, 'HEAD')
  repository.git('checkout', '-q', present)
  return repository.git('rev-parse', `${prefix}/merge`)
}

/** Commits `files` on `branch`, and goes back to the branch that was checked out. */
export function moveBase(repository, files, branch = 'main') {
  const present = repository.git('branch', '--show-current')
  repository.git('checkout', '-q', branch)
  const commit = repository.commit(files, 'Move on')
  repository.git('checkout', '-q', present)
  return commit
}

/**
 * A checkout as a runner leaves it: `ref` alone, at `depth` (0 for all of it), with `url` as its origin. A branch is
 * checked out by name and anything else detached. With `token`, it is stored as actions/checkout stores it.
 */
export function runnerCheckout(repository, { url, ref = 'refs/pull/7/merge', depth = 1, token }) {
  const checkout = repositoryAt(scratch())
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1]
  const local = branch ? `refs/remotes/origin/${branch}` : ref.replace('refs/', 'refs/remotes/')
  const extent = depth > 0 ? [`--depth=${depth}`] : ['+refs/heads/*:refs/remotes/origin/*']
  checkout.git('init', '-q')
  checkout.git('remote', 'add', 'origin', url)
  checkout.git('fetch', '-q', '--no-tags', `file://${repository.root}`, `+${ref}:${local}`, ...extent)
  checkout.git('checkout', '-q', ...(branch ? ['-B', branch] : ['--detach']), local)
  if (token) {
    const file = join(scratch(), 'git-credentials.config')
    const header = `AUTHORIZATION: ${basic('x-access-token', token)}`
    writeFileSync(file, `[http "${new URL(url).origin}/"]\n\textraheader = ${header}\n`)
    checkout.git('config', `includeIf.gitdir:${checkout.root}/.git.path`, file)
  }
  return checkout
}
