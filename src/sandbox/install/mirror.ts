import { once } from 'node:events'
import { chmodSync } from 'node:fs'
import { createServer, type ServerResponse } from 'node:http'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { messageOf } from '../../errors.ts'
import { openFetch } from '../../network.ts'
import { makeState, removeFolder } from '../state.ts'
import type { Installer } from './installer.ts'

/**
 * The one way out of a fetch. The sandbox has no network, only this server's socket, which passes GET requests on to one
 * registry. It sends no credential and no header of the caller's but `accept`, and the caller cannot name a host.
 */

/** Where a fetch finds it, on its own loopback. */
export const MIRROR_PORT = 7070
const ORIGIN = `http://127.0.0.1:${MIRROR_PORT}`
/** The path of a file on the nth other host that the registry has linked to. */
const LINKED = /^\/-\/linked\/(\d+)(\/.*)$/
const TRIES = 3

type Mirror = {
  socket: string
  /** What went wrong outside, which the package manager sees only as a status. */
  trouble(): string | undefined
  close(): Promise<void>
}

export function mirroredUrl(registry: URL): string {
  return ORIGIN + registry.pathname.replace(/\/$/, '')
}

/** Points a lock file's addresses on the registry at the mirror. */
export function mirrored(text: string, registry: URL): string {
  return text.replaceAll(`${registry.origin}/`, `${ORIGIN}/`)
}

export async function openMirror(registry: URL, links: Installer['links'], env: NodeJS.ProcessEnv): Promise<Mirror> {
  const send = await openFetch(env)
  const origins = [registry.origin]
  let trouble: string | undefined

  function addressOf(origin: string): string {
    if (!links?.followed || origin === registry.origin) return ORIGIN
    if (!origins.includes(origin)) origins.push(origin)
    return `${ORIGIN}/-/linked/${origins.indexOf(origin)}`
  }

  async function get(url: string, init: RequestInit, tries = TRIES): Promise<Response> {
    return send(url, init).catch((error: unknown) => {
      if (tries === 1 || init.signal?.aborted) throw error
      return get(url, init, tries - 1)
    })
  }

  async function relay(path: string, accept: string, response: ServerResponse): Promise<void> {
    const [, index = '0', rest = path] = LINKED.exec(path) ?? []
    const origin = origins[Number(index)]
    if (!origin) return void response.writeHead(404).end()
    const gone = new AbortController()
    response.on('close', () => gone.abort())
    const answer = await get(origin + rest, { headers: { accept }, signal: gone.signal })
    if (answer.status === 401 || answer.status === 403) {
      trouble = `The registry refused a request with status ${answer.status}, and the fetch holds no credential.`
    }
    const type = answer.headers.get('content-type') ?? 'application/octet-stream'
    response.writeHead(answer.status, { 'content-type': type })
    const { pathname } = new URL(origin + rest)
    const isIndex =
      index === '0' && pathname.startsWith(registry.pathname) && /json|html/.test(type + pathname.slice(-5))
    if (links && isIndex) response.end((await answer.text()).replace(links.hosts, addressOf))
    else await pipeline(answer.body ? Readable.fromWeb(answer.body) : [], response)
  }

  const server = createServer(({ method, url = '', headers }, response) => {
    if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405).end()
    if (!url.startsWith('/')) return void response.writeHead(400).end()
    relay(url, headers.accept ?? '*/*', response).catch((error: unknown) => {
      if (response.headersSent || response.destroyed) return void response.destroy()
      trouble ??= `The registry could not be reached: ${messageOf((error as Error).cause ?? error)}.`
      response.writeHead(502).end()
    })
  })
  // Closing an idle connection races with the client's next request on it.
  server.keepAliveTimeout = 0
  // A socket's path holds about 100 bytes, which the job's TMPDIR may exceed.
  const folder = makeState('/tmp')
  const socket = join(folder, 'registry')
  await once(server.listen(socket), 'listening')
  chmodSync(socket, 0o666)
  return {
    socket,
    trouble: () => trouble,
    close() {
      server.close().closeAllConnections()
      return removeFolder(folder)
    },
  }
}
