import assert from 'node:assert/strict'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { tool, tools } from '../stand-in/replies.js'
import { nameOf, pathOf } from './module.js'

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
/** The largest change would pass the default budget, and no figure may come from a review that stopped early. */
const BUDGET = ['--budget-usd', '100']
const FULL = ['--depth', 'full', ...BUDGET]
const BUGGY_MODULES = [0, 1]

export const panel = ours(FULL)
export const singleLens = ours(['--lenses', 'bugs'])

/** Each lens reads, searches and submits. Two bugs are found, judged, proved in the sandbox and audited. */
export const busyPanel = ours(FULL, BUGGY_MODULES.length, {
  'lens:*': lens([]),
  'lens:bugs': lens(BUGGY_MODULES.map(claimOf)),
  'prove:*': prover,
})

export function ours(flags, proofs = 0, script = {}) {
  return {
    script,
    command: (url, folder, out) => ({
      argv: [process.execPath, CLI, '--base', 'main', '--json', '--out', out ?? join(folder, 'out'), ...flags],
      env: { ANTHROPIC_API_KEY: 'dummy-key-for-the-benchmark', ANTHROPIC_BASE_URL: url },
    }),
    check(output, change) {
      const { shortfalls, files, findings } = JSON.parse(output)
      const reproduced = findings.filter(({ proof }) => proof?.status === 'reproduced').length
      const read = files.filter(({ reviewed }) => reviewed).length
      assert.deepEqual({ shortfalls, read, reproduced }, { shortfalls: [], read: change.files, reproduced: proofs })
    },
  }
}

function lens(findings) {
  return [
    tool('read_file', { path: pathOf(0) }),
    tools(['grep', { pattern: `price${nameOf(0)}` }], ['grep', { pattern: `load${nameOf(1)}` }]),
    { checked: 'The change and its callers.', findings },
  ]
}

function claimOf(index) {
  return {
    file: pathOf(index),
    line: 6,
    quote: 'const discount = quantity > 10 ? Math.round(gross * rate) : 0',
    title: `price${nameOf(index)} gives no discount on exactly ten items`,
    body: 'The comparison no longer includes the threshold.',
    severity: 'high',
  }
}

function prover({ turn, findings: [{ file }] }) {
  const price = `price${nameOf(BUGGY_MODULES.find((index) => pathOf(index) === file))}`
  const content = `import { ${price} } from './${file}'
if (${price}({ unitCents: 100 }, 10) !== 900) {
  console.log('BUG: no discount at ten')
  process.exit(1)
}
`
  const reproducer = {
    files: [{ path: 'proof.js', content }],
    command: 'node proof.js',
    failureText: 'BUG: no discount at ten',
    expected: 'Ten items got the discount before the change.',
  }
  return turn === 1 ? tool('run_reproducer', reproducer) : { outcome: 'reproducer', explanation: 'Shown.', reproducer }
}
