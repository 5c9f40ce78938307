import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** A chat service on loopback that takes only JSON posts. `answer(request, response)` replaces its "200 ok". */
export async function fakeChat(answer = (_, response) => response.end('{"ok":true}')) {
  const posts = []
  const server = createServer(async (request, response) => {
    const body = await text(request)
    if (request.method !== 'POST' || request.headers['content-type'] !== 'application/json') {
      return response.writeHead(400).end()
    }
    posts.push({ path: request.url, body: JSON.parse(body) })
    answer(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, posts }
}
