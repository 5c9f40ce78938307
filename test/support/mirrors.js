import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { openHosting } from './forge/hosting.js'
import { ROOT } from './product.js'
import { scratch, writeFiles } from './scratch.js'

async function listen(server, scheme) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()))
  return `${scheme}://127.0.0.1:${server.address().port}`
}

/** A mirror with the release of Node that the GitLab job pins. Its `node` hands over to the one that runs the tests. */
export async function nodeMirror() {
  const [, version] = /^NODE_VERSION=(.+)$/m.exec(readFileSync(join(ROOT, 'templates/gitlab-job.sh'), 'utf8'))
  const release = `node-${version}-linux-${process.arch}`
  const folder = scratch()
  writeFiles(folder, { [`${release}/bin/node`]: `#!/bin/sh\nexec '${process.execPath}' "$@"\n` })
  chmodSync(join(folder, release, 'bin/node'), 0o755)
  const archive = execFileSync('tar', ['-czf', '-', '-C', folder, release])

  const requests = []
  const server = createServer(({ url }, response) => {
    requests.push(url)
    if (url === `/${version}/${release}.tar.gz`) response.end(archive)
    else response.writeHead(404).end()
  })
  return { url: await listen(server, 'http'), requests, sha256: createHash('sha256').update(archive).digest('hex') }
}

/** Serves `repository` at any path ending in `.git`, to the job token only, over TLS that only `caFile` vouches for. */
export async function privateGitServer(repository, jobToken) {
  const [keyFile, caFile] = ['key.pem', 'ca.pem'].map((name) => join(scratch(), name))
  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1']
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', keyFile]
  execFileSync('openssl', ['req', '-x509', '-days', '1', ...subject, ...key, '-out', caFile], { stdio: 'pipe' })

  const { serveGit } = openHosting({ repository, branch: 'main' }, {}, 'refs/unused/head')
  const wanted = `Basic ${Buffer.from(`gitlab-ci-token:${jobToken}`).toString('base64')}`
  const offered = []
  const server = createSecureServer(
    { key: readFileSync(keyFile), cert: readFileSync(caFile) },
    async (request, response) => {
      const { method, headers } = request
      offered.push(headers.authorization ?? 'nothing')
      if (headers.authorization !== wanted) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end()
      const url = new URL(request.url, 'https://127.0.0.1')
      const reply = await serveGit(
        { method, headers, url, bytes: await buffer(request) },
        url.pathname.split('.git/')[1],
      )
      response.writeHead(reply.status, reply.headers).end(reply.body)
    },
  )
  return { url: await listen(server, 'https'), caFile, offered }
}
