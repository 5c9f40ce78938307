import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'
import { scratch, writeFiles } from './scratch.js'

const json = JSON.stringify

export async function listener(answer = (_, response) => response.end()) {
  const requests = []
  const server = createServer((incoming, response) => {
    requests.push({ url: incoming.url, headers: incoming.headers })
    answer(incoming, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, requests }
}

/** A registry with versions 1 and 2 of `rate`. Its install script notes its variables, and whether it reaches a registry. */
export async function registryOfRate() {
  const tarballs = {}
  const registry = await listener(({ url }, response) =>
    response.writeHead(tarballs[url] ? 200 : 404).end(tarballs[url]),
  )
  const install = `const note = (text) => require('fs').writeFileSync('installed', text + JSON.stringify(process.env))
    Promise.any([process.env.REGISTRY, '${registry.url}'].map((url) => fetch(url + '/script'))).then(() => note('online'), () => note('offline'))`
  const project = (major, { host = registry.url, scripts } = {}) => {
    const [version, folder] = [`${major}.0.0`, scratch()]
    writeFiles(folder, {
      'package/package.json': json({ name: 'rate', version, scripts: { postinstall: 'node install.js' } }),
      'package/index.js': `module.exports = ${major}`,
      'package/install.js': install,
    })
    const path = `/rate/-/rate-${version}.tgz`
    tarballs[path] ??= execFileSync('tar', ['-czf', '-', '-C', folder, 'package'])
    const integrity = `sha512-${createHash('sha512').update(tarballs[path]).digest('base64')}`
    const own = { name: 'shop', dependencies: { rate: version } }
    const packages = {
      '': own,
      'node_modules/rate': { version, resolved: host + path, integrity, hasInstallScript: true },
    }
    return {
      '.gitignore': 'node_modules\n',
      'a.js': '',
      'package.json': json({ ...own, scripts }),
      'package-lock.json': json({ lockfileVersion: 3, packages }),
    }
  }
  return { ...registry, project }
}
