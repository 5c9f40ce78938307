import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * The server and those who answer share nothing but a folder, which has a shelf for each kind of record:
 * - `requests`: every request, by an id that is equal for equal prompts
 * - `answers`: the reply to each
 * - `waiting`: the requests whose client is waiting now
 * - `claims`: the requests that someone has taken
 * - `seen`: the parts of a prompt that a named answerer has been shown
 * - `tasks`: the answers of each task's latest conversation
 */
const SHELVES = ['requests', 'answers', 'waiting', 'claims', 'seen', 'tasks']

const POLL_MS = 100

export function openFolder(root) {
  return { root, ...Object.fromEntries(SHELVES.map((name) => [name, openShelf(join(root, name))])) }
}

function openShelf(directory) {
  mkdirSync(directory, { recursive: true })
  const pathOf = (key) => join(directory, `${encodeURIComponent(key)}.json`)
  const unless = (code, action) => {
    try {
      return action()
    } catch (error) {
      if (error.code !== code) throw error
      return undefined
    }
  }
  const keys = () =>
    readdirSync(directory)
      .filter((name) => name.endsWith('.json'))
      .map((name) => decodeURIComponent(name.slice(0, -'.json'.length)))

  return {
    keys,
    get: (key) => unless('ENOENT', () => JSON.parse(readFileSync(pathOf(key), 'utf8'))),
    /** Renamed into place, so that no reader sees half of it. */
    put(key, value) {
      writeFileSync(`${pathOf(key)}.${process.pid}`, JSON.stringify(value))
      renameSync(`${pathOf(key)}.${process.pid}`, pathOf(key))
    },
    /** True for the first caller alone. */
    take: (key) => unless('EEXIST', () => writeFileSync(pathOf(key), 'true', { flag: 'wx' }) ?? true) ?? false,
    ageOf: (key) => unless('ENOENT', () => Date.now() - statSync(pathOf(key)).mtimeMs) ?? Infinity,
    remove: (key) => rmSync(pathOf(key), { force: true }),
    clear: () => keys().forEach((key) => rmSync(pathOf(key), { force: true })),
  }
}

/** The first value that `look` gives before the signal fires. */
export async function poll(look, signal) {
  for (;;) {
    const value = look()
    if (value || signal.aborted) return value
    await sleep(POLL_MS)
  }
}
