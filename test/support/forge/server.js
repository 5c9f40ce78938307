import { createServer } from 'node:http'
import { openFaults } from './faults.js'

/** A reply that a route throws to refuse a request. */
export const refusal = (status, body) => Object.assign(new Error('refused'), { reply: { status, body } })

/**
 * A loopback server for `routes`: `[method, pattern, handler(request, ...groups)]`. A handler gives
 * `{ status?, headers?, body? }`. A request that no route takes goes into `problems`, as does a handler's crash.
 */
export async function serve(routes, problems) {
  const requests = []
  const faults = openFaults()

  async function answer(request) {
    for (const [method, pattern, handler] of routes) {
      const match = method === request.method && new RegExp(`^${pattern}$`).exec(request.path)
      if (!match) continue
      try {
        return await handler(request, ...match.slice(1))
      } catch (error) {
        if (error.reply) return error.reply
        problems.push(`${request.method} ${request.path} crashed the fake: ${error.stack}`)
        return { status: 500 }
      }
    }
    problems.push(`Nobody expected ${request.method} ${request.path}.`)
    return { status: 404, body: { message: 'Not Found' } }
  }

  // A busy test may reuse a connection just as the server would close it for being idle, so none is closed.
  const server = createServer({ keepAliveTimeout: 0 }, async (incoming, outgoing) => {
    const request = await read(incoming).catch(() => undefined)
    if (!request) return
    requests.push(request)
    const fault = await faults.next(request)
    request.fault = fault
    const reply = !fault || fault.stored ? await answer(request) : undefined
    if (fault?.reset) incoming.socket.destroy()
    else if (!fault?.hang) write(outgoing, fault ?? reply)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close, ...faults.controls }
}

async function read(incoming) {
  const chunks = []
  for await (const chunk of incoming) chunks.push(chunk)
  const bytes = Buffer.concat(chunks)
  const url = new URL(incoming.url, `http://${incoming.headers.host}`)
  const isJson = bytes.length > 0 && incoming.headers['content-type']?.includes('json')
  const { method, headers } = incoming
  return { method, headers, url, path: url.pathname, bytes, body: isJson ? JSON.parse(bytes) : {}, at: Date.now() }
}

function write(outgoing, { status = 200, headers = {}, body }) {
  const raw = body === undefined || typeof body === 'string' || Buffer.isBuffer(body)
  outgoing.writeHead(status, raw ? headers : { 'content-type': 'application/json; charset=utf-8', ...headers })
  outgoing.end(raw ? body : JSON.stringify(body))
}

/** One page of a listing, with the link to the next. */
export function paged({ url }, items, defaultSize) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? defaultSize), 100)
  const page = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', page + 1)
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {}
  return { headers, body: items.slice((page - 1) * size, page * size) }
}
