import { existsSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { openFolder, poll } from './folder.js'
import { fitOutput, quoted, renderRequest } from './page.js'
import { claimFollowUp, claimNext, parseAnswer, waitingIn } from './queue.js'
import { recordingOf, startRelay } from './server.js'

const USAGE = `Lets any model at a shell answer deep-review's requests.

  relay serve DIR [--port N]    serve the Messages API on loopback; its URL is printed and written to DIR/url
  relay next DIR                take the next waiting request and print it
      --task NAME               only this task: lens:bugs, judge, prove, 'lens:*'
      --as NAME                 leave out the prompt's parts that NAME has been shown before
      --blind                   give NAME no second conversation of a review, which is known by its key
      --after ID                go on waiting for the request that follows ID
  relay answer DIR ID           read [{ "tool": …, "input": … }] from standard input, then print what follows
  relay show DIR ID             print a request again, whole
  relay status DIR              list the waiting requests
  relay export DIR              print the answers as a recording for the stand-in

next and answer take --wait SECONDS. next exits 3 when no request came; a mistake exits 2.`

const WAIT_SECONDS = 100

/** Nothing tells a server that a conversation is over, so silence after a submission is taken for its end. */
const GRACE_SECONDS = { submit_fix: 15, other: 4 }

const command = (name, folder, ...words) =>
  ['node', fileURLToPath(import.meta.url), name, folder.root, ...words].map(quoted).join(' ')

const within = (seconds) => AbortSignal.timeout(Math.round(Number(seconds) * 1000))

function requestOf(folder, id) {
  const request = id && folder.requests.get(id)
  if (!request) throw new Error(`There is no request ${id ?? 'named'}. \`status\` lists those that wait.`)
  return request
}

function print(folder, id, view) {
  const request = requestOf(folder, id)
  console.log(`Request ${id}: ${request.task}, turn ${request.turn}. You are the model that it is sent to.\n`)
  console.log(fitOutput(renderRequest(request, view), folder.root, id))
  console.log(`\n===== TO REPLY, with one or more tool calls =====\n${command('answer', folder, id)} <<'END'`)
  console.log('[{ "tool": "NAME", "input": { … } }]\nEND')
}

async function follow(folder, id, wait) {
  const answer = folder.answers.get(id)
  if (!answer) throw new Error(`Request ${id} has not been answered.`)
  const last = answer.every((item) => !item.tool)
    ? 'other'
    : answer.find((item) => item.tool?.startsWith('submit_'))?.tool
  const seconds = wait ?? (last ? (GRACE_SECONDS[last] ?? GRACE_SECONDS.other) : WAIT_SECONDS)
  const entry = await poll(() => claimFollowUp(folder, id), within(seconds))
  if (entry) return print(folder, entry.id, { onlyNew: true })
  if (!last) return console.log(`No result yet. To wait longer:\n${command('next', folder, '--after', id)}`)
  folder.claims.remove(id)
  return console.log('This conversation has ended.')
}

const COMMANDS = {
  async serve(folder, _, { port = 0 }) {
    const { url } = await startRelay(folder.root, { port: Number(port), log: console.log })
    writeFileSync(join(folder.root, 'url'), url)
    console.log(`Serving. Run the review with ANTHROPIC_BASE_URL=${url} and any ANTHROPIC_API_KEY.`)
  },

  async next(folder, _, { task, as, blind, after, wait }) {
    if (blind && !as) throw new Error('--blind needs --as NAME.')
    if (after) return follow(folder, after, wait)
    const entry = await poll(() => claimNext(folder, task, blind && as), within(wait ?? WAIT_SECONDS))
    if (entry) return print(folder, entry.id, { isKnown: (part) => as && !folder.seen.take(`${as} ${part}`) })
    process.exitCode = 3
    return console.log('No request is waiting.')
  },

  async answer(folder, id, { wait }) {
    const answer = parseAnswer(await text(process.stdin), requestOf(folder, id).body)
    if (folder.answers.get(id)) throw new Error(`Request ${id} has been answered already.`)
    const awaited = folder.waiting.get(id)
    if (awaited) folder.claims.put(id, true)
    folder.answers.put(id, answer)
    if (awaited) return follow(folder, id, wait)
    return console.log(
      'The client has stopped waiting, so this conversation has ended. The answer is kept for a rerun.',
    )
  },

  show: (folder, id) => print(folder, id),

  status(folder) {
    const lines = waitingIn(folder).map(
      ({ id, task, turn, taken }) => `${id} ${task} turn ${turn} ${taken ? 'taken' : 'free'}`,
    )
    console.log(lines.join('\n') || 'No request is waiting.')
  },

  export: (folder) => console.log(JSON.stringify(recordingOf(folder.root), null, 2)),
}

async function main() {
  const options = Object.fromEntries(['port', 'task', 'as', 'after', 'wait'].map((name) => [name, { type: 'string' }]))
  const { values, positionals } = parseArgs({
    options: { ...options, blind: { type: 'boolean' } },
    allowPositionals: true,
  })
  const [name, directory, id] = positionals
  if (!Object.hasOwn(COMMANDS, name) || !directory) throw new Error(USAGE)
  if (values.wait !== undefined && !(Number(values.wait) >= 0)) throw new Error('--wait takes a number of seconds.')
  // npm runs a script in the package's folder, and says in INIT_CWD where it was called.
  const root = resolve(process.env.npm_lifecycle_event === 'relay' ? process.env.INIT_CWD : '.', directory)
  if (name !== 'serve' && !existsSync(join(root, 'requests'))) throw new Error(`No relay has served ${root}.`)
  await COMMANDS[name](openFolder(root), id, values)
}

main().catch((error) => {
  console.error(error.message)
  process.exitCode = 2
})
