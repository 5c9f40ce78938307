// Usage: npm run bench -- [--peer BINARY] [--rounds N]
// Measures dist/ against the stand-in model, and prints the tables of docs/performance.md. It needs Linux and GNU time.
// BINARY is open-code-review's, which needs git 2.41, `unshare` and `ip` on PATH.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, loadavg, networkInterfaces, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { runCosts } from './costs.js'
import { peer } from './peer.js'
import { figuresTable, ratiosTable } from './tables.js'
import { runTrials } from './trials.js'

const SANDBOX_BENCH = fileURLToPath(new URL('../sandbox.js', import.meta.url))

/** The peer is not ours, so it gets no network. Everything moves with it, so that both are timed alike. */
function startAgainOffline() {
  const flags = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user']
  const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...process.argv]
  const { status, error } = spawnSync('unshare', [...flags, ...inside], { stdio: 'inherit' })
  if (error) throw error
  return status ?? 1
}

async function benchReviews(options) {
  const load = loadavg()[0].toFixed(1)
  const folder = mkdtempSync(join(tmpdir(), 'deep-review-bench-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  const results = await runTrials(folder, options)
  const costs = await runCosts(folder, options.peer)
  const machine = `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, load ${load} at the start`
  const method = `Best times of ${options.rounds}. The diff of 300 lines has ${results.small.change.diffTokens} tokens.`
  console.log([`${machine}. ${method}`, ratiosTable(results, costs), figuresTable(results), ''].join('\n\n'))
}

function benchSandbox() {
  if (process.features.typescript) return spawnSync(process.execPath, [SANDBOX_BENCH], { stdio: 'inherit' }).status ?? 1
  console.log('The sandbox was not measured: its benchmark needs Node 24.')
  return 0
}

const { values } = parseArgs({ options: { peer: { type: 'string' }, rounds: { type: 'string', default: '5' } } })
if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error('--rounds takes a whole number from 1 up.')
const online = Object.values(networkInterfaces()).some((addresses) => addresses.some(({ internal }) => !internal))
if (values.peer && online) process.exit(startAgainOffline())
await benchReviews({ peer: values.peer && peer(resolve(values.peer)), rounds: Number(values.rounds) })
process.exitCode = benchSandbox()
