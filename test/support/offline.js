import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { needs, which } from './needs.js'
import { execute } from './product.js'
import { scratch } from './scratch.js'

const INSIDE = fileURLToPath(new URL('offline-inside.js', import.meta.url))
const UNSHARE = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user']

export function needsOffline(context) {
  needs(context, 'ip')
  needs(context, 'a network namespace', spawnSync('unshare', [...UNSHARE, 'true']).status === 0)
}

/**
 * Runs a program that would reach out by itself in a network namespace with only loopback. The test's own `servers`
 * answer there on their usual ports, through Unix sockets, which a namespace does not part.
 */
export async function executeOffline(program, args, { servers, ...options }) {
  const folder = scratch()
  const ports = servers.map(({ url }) => new URL(url).port)
  const bridges = ports.map((port) =>
    createServer((inner) => {
      const outer = connect(port, '127.0.0.1')
      inner.on('error', () => outer.destroy()).pipe(outer)
      outer.on('error', () => inner.destroy()).pipe(inner)
    }).listen(join(folder, port)),
  )
  await Promise.all(bridges.map((bridge) => once(bridge, 'listening')))
  const inside = [process.execPath, INSIDE, which('ip'), folder, program, ...args]
  return execute(which('unshare'), [...UNSHARE, ...inside], options).finally(() => {
    for (const bridge of bridges) bridge.close()
  })
}
