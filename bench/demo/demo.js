import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { checkOut } from '../eval/checkout.js'
import { replay, startStandIn } from '../stand-in/server.js'

// This runs in a fresh clone, before `npm ci`, so it may import no package.

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const say = (text) => console.error(`${text}\n`)

const SAMPLE = { folder: here('sample'), message: 'Add quarterly and yearly plans' }
const FROM_THE_TERMINAL = ['PATH', 'TERM', 'LANG', 'NO_COLOR', 'FORCE_COLOR', 'TMPDIR', 'SystemRoot']

async function review(checkout, env, flags) {
  const child = spawn(process.execPath, [here('../../dist/cli.js'), ...flags], { cwd: checkout, env, stdio: 'inherit' })
  const [code] = await once(child, 'close')
  return code
}

/** The environment is built from nothing, so no key of yours can be picked up. */
async function reviewRecorded(checkout, home, flags) {
  say("The model's replies are recorded ones, served on loopback: no key is used and nothing is spent.")
  const recording = JSON.parse(readFileSync(here('recording.json'), 'utf8'))
  const model = await startStandIn(replay(recording), { beginMs: 200, endMs: 700 })
  const kept = Object.entries(process.env).filter(([name]) => FROM_THE_TERMINAL.includes(name))
  mkdirSync(home)
  const env = { ...Object.fromEntries(kept), HOME: home, ANTHROPIC_API_KEY: 'recorded', ANTHROPIC_BASE_URL: model.url }
  return review(checkout, env, flags).finally(() => model.close())
}

const flags = process.argv.slice(2).filter((flag) => flag !== '--live')
const folder = mkdtempSync(join(tmpdir(), 'deep-review-demo-'))
const checkout = join(folder, 'billing')
checkOut(SAMPLE, checkout)
say(`Reviewing "${SAMPLE.message}" in a sample repository, ${checkout}.\nThe bundle, git and the sandbox are real.`)

const live = process.argv.includes('--live')
const code = await (live ? review(checkout, process.env, flags) : reviewRecorded(checkout, join(folder, 'home'), flags))
if (code === 1) say('\nThe review exited with 1, which would fail a CI job.')
if (code === 3 && !live)
  say('\nWith no sandbox here, `npm run demo -- --sandbox unconfined` runs the recorded reproducer.')
process.exitCode = code === 1 ? 0 : (code ?? 3)
