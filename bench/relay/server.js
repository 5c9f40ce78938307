import { createHash } from 'node:crypto'
import { positionsOf } from '../stand-in/cache.js'
import { serveMessages } from '../stand-in/endpoint.js'
import { reset } from '../stand-in/replies.js'
import { replyOf } from '../stand-in/script.js'
import { openFolder, poll } from './folder.js'

const ID_LENGTH = 12

function idOf(body, messages = body.messages) {
  return positionsOf({ ...body, messages })
    .at(-1)
    .hash.slice(0, ID_LENGTH)
}

/** Serves the Messages API on loopback, with the answers that are put into the folder `root`. */
export async function startRelay(root, { port, log = () => {} } = {}) {
  const folder = openFolder(root)
  folder.waiting.clear()
  folder.claims.clear()

  async function awaitAnswer(entry, body, exchange) {
    const { id, task, turn } = entry
    folder.requests.put(id, { ...entry, body })
    folder.waiting.put(id, entry)
    log(`${id} ${task} turn ${turn}: waiting`)
    // Begun at once, so that the tasks which wait for the cache are sent too.
    exchange.begin()
    const answer = await poll(() => folder.answers.get(id), exchange.signal)
    folder.waiting.remove(id)
    if (!answer) folder.claims.remove(id)
    return answer
  }

  async function respond({ body, headers, task = 'request', turn }, exchange) {
    const review = createHash('sha256').update(`${headers.authorization}`).digest('hex').slice(0, ID_LENGTH)
    const id = idOf(body)
    const parent = body.messages.length > 2 ? idOf(body, body.messages.slice(0, -2)) : undefined
    const kept = folder.answers.get(id)
    // Nobody follows a conversation that is answered from disk, so its next request must be free to take.
    if (kept) folder.claims.remove(id)
    const answer = kept ?? (await awaitAnswer({ id, parent, review, task, turn, at: Date.now() }, body, exchange))
    log(`${id} ${task} turn ${turn}: ${kept ? 'answered from disk' : answer ? 'answered' : 'given up by the client'}`)
    if (!answer) return reset()
    folder.tasks.put(task, [...(folder.tasks.get(task) ?? []).slice(0, turn - 1), answer])
    return replyOf(answer)
  }

  return serveMessages(respond, { port })
}

/** The latest conversation of each task, for the stand-in's `replay`. */
export function recordingOf(root) {
  const { tasks } = openFolder(root)
  const names = tasks.keys().sort()
  return { version: 1, tasks: Object.fromEntries(names.map((name) => [name, tasks.get(name)])) }
}
