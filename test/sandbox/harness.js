import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished } from 'vitest'
import { commandOn, hasSandbox, levelOn, needsMachine } from '../support/levels.js'
import { needs } from '../support/needs.js'
import { ROOT } from '../support/product.js'
import { scratch } from '../support/scratch.js'

let built
afterAll(() => built && rmSync(built, { recursive: true }))

/** Where the driver finds the product's modules. A Node that cannot run TypeScript gets them compiled. */
function modules() {
  if (process.features.typescript) return [join(ROOT, 'src'), 'ts']
  if (!built) {
    built = mkdtempSync(join(tmpdir(), 'dr-test-'))
    chmodSync(built, 0o755)
    execFileSync(join(ROOT, 'node_modules/.bin/tsc'), ['--noCheck', '--outDir', built], { cwd: ROOT })
    cpSync(join(ROOT, 'src'), built, { recursive: true, filter: (path) => !path.endsWith('.ts') })
    symlinkSync(join(ROOT, 'node_modules'), join(built, 'node_modules'))
    writeFileSync(join(built, 'package.json'), '{ "type": "module" }')
  }
  return [built, 'js']
}

/** `where` is a machine of levels.js, `isolated` for whichever entry this one has, or `unconfined`. */
export function needsPlace(context, where) {
  if (where === 'isolated') needs(context, 'a sandbox', hasSandbox())
  else if (where !== 'unconfined') needsMachine(context, where)
}

/** Starts the driver in `root`. The result has each of its methods, its process, and the TMPDIR that it was given. */
export async function driverAt(context, where, root, { env = {}, owned = [], args = [], wrapper = [] } = {}) {
  needsPlace(context, where)
  const [temp, home] = [scratch(), env.HOME ?? scratch()]
  chmodSync(temp, 0o755)
  const prefix = ['isolated', 'unconfined'].includes(where) ? [] : commandOn(where, [root, temp, home, ...owned])
  const [program, ...words] = [
    ...wrapper,
    ...prefix,
    process.execPath,
    join(ROOT, 'test/sandbox/driver.js'),
    ...modules(),
    ...args,
  ]
  const child = spawn(program, words, {
    cwd: root,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: temp, ...env },
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  })
  const exited = once(child, 'exit')
  const died = exited.then(([code]) => Promise.reject(new Error(`The driver ended with ${code}.`)))
  onTestFinished(async () => {
    if (child.connected) child.disconnect()
    await exited
  })
  await Promise.race([once(child, 'message'), died])

  const waiting = []
  child.on('message', ({ id, output, error }) =>
    error ? waiting[id].reject(new Error(error)) : waiting[id].resolve(output),
  )
  const method = (name) => (input) =>
    Promise.race([
      died,
      new Promise((resolve, reject) => child.send({ id: waiting.push({ resolve, reject }) - 1, method: name, input })),
    ])
  const names = ['open', 'run', 'prepare', 'survey', 'diagnose', 'derive', 'cancel', 'close']
  return { child, temp, ...Object.fromEntries(names.map((name) => [name, method(name)])) }
}

/** An open sandbox of the level that `where` should give. `sh` runs a command, at head unless told otherwise. */
export async function sandboxAt(context, where, { root, head }, { env, owned, args, wrapper, ...options } = {}) {
  const driver = await driverAt(context, where, root, { env, owned, args, wrapper })
  const opened = await driver.open({ wanted: where === 'unconfined' ? where : 'auto', ...options })
  expect(opened).toEqual({ level: ['isolated', 'unconfined'].includes(where) ? where : levelOn(where) })
  return { ...driver, sh: (command, request) => driver.run({ revision: head, command, ...request }) }
}

/** The ids of the processes with `mark` on their command line. */
export function processesMarked(mark) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(mark)
    } catch {
      return false
    }
  })
}
