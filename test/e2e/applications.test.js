import { beforeEach, expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { tool } from '../support/model.js'
import { needs } from '../support/needs.js'
import { registryOfRate } from '../support/registry.js'
import { BUG, check, FIX, finds, proves, reviewShop } from '../support/shop.js'

beforeEach((context) => needs(context, 'a sandbox', hasSandbox()))

const tried = (reproducer, { bug = BUG, ...options }) =>
  reviewShop({ 'lens:bugs': finds(bug), 'prove:*': proves(reproducer) }, options)
const shell = (command, fields) => ({
  files: [],
  command,
  failureText: 'BUG SHOWN',
  expected: 'As at base.',
  ...fields,
})
const REGRESSION = { status: 'reproduced', origin: 'regression' }

test('a bug in built code that writes to PostgreSQL is proved, and its fix is built', async (context) => {
  needs(context, 'psql')
  const before = {
    'compose.yml': 'services:\n  db:\n    image: postgres:16\n',
    '.deep-review.yml': 'build:\n  .: mkdir dist && cp cart.js dist\nenv:\n  SHOP_DB: ${DATABASE_URL}\n',
  }
  const content = `total=$(node -e "import('./dist/cart.js').then((cart) => console.log(cart.total(100, 10)))") || exit
    psql "$SHOP_DB" -qtAc "create table orders as select $total as total; select 'BUG SHOWN' from orders where total <> 900"`

  const { code, finding } = await tried(shell('sh proof.sh', { files: [{ path: 'proof.sh', content }], fix: FIX }), {
    before,
  })

  expect(finding.proof).toMatchObject({ ...REGRESSION, fixVerified: true })
  expect(code).toBe(1)
})

test('from a bare checkout, a bump that breaks the project is a regression', async () => {
  const registry = await registryOfRate()
  const uses = (note) => ({ 'a.js': `// ${note}\nmodule.exports = require('rate')\n` })
  const bug = { ...BUG, file: 'a.js', line: 1, quote: '// now at version 2' }
  const { code, finding } = await tried(shell(`node -e "if (require('./a.js') !== 1) console.log('BUG SHOWN')"`), {
    bug,
    before: { ...registry.project(1), ...uses('the rate') },
    after: { ...registry.project(2), ...uses('now at version 2') },
    env: { DEEP_REVIEW_INSTALL: 'auto', NPM_CONFIG_REGISTRY: registry.url },
  })
  expect([code, finding.proof]).toMatchObject([1, REGRESSION])
})

test('with `install: off`, a proof fetches nothing', async () => {
  const registry = await registryOfRate()
  const env = { DEEP_REVIEW_INSTALL: 'off', NPM_CONFIG_REGISTRY: registry.url }
  const { code } = await tried(shell(`node -e "require('rate')"`), { before: registry.project(1), env })
  expect([code, registry.requests]).toEqual([3, []])
})

test('with nothing to prove, nothing is fetched', async () => {
  const registry = await registryOfRate()
  const env = { DEEP_REVIEW_INSTALL: 'auto', NPM_CONFIG_REGISTRY: registry.url }
  const { code } = await reviewShop({}, { before: registry.project(1), env })
  expect([code, registry.requests]).toEqual([0, []])
})

test.for([
  ['rates.json', true],
  ['test/rates.json', false],
  ['../rates.json', false],
])('a fix may add %s: %s', async ([file, fixVerified]) => {
  const fix = [...FIX, { file, find: '', replace: '{}\n' }]
  const { finding } = await tried(check('cart.total(100, 10) === 900', { fix }), {})
  expect(finding.proof).toMatchObject({ ...REGRESSION, fixVerified })
  if (fixVerified) expect(finding.proof.fixPatch).toContain('new file mode')
})

test('what a prover runs to look around is shown to it, and is no proof', async () => {
  const look = tool('run_command', { command: 'grep -o "quantity >=* BULK" cart.js; exit 7', side: 'base' })
  const { finding, model } = await reviewShop({
    'lens:bugs': finds(BUG),
    'prove:*': [look, { outcome: 'cannot-run', explanation: 'It needs a phone.' }],
  })
  expect(JSON.stringify(model.calls)).toMatch(/exitCode\\": 7,[^}]*quantity >= BULK/)
  expect(finding.proof).toMatchObject({ status: 'not-run', runs: [] })
})

test('`proof-timeout` ends a proof, and its run is not shown as an error', async () => {
  const { finding } = await tried(shell('sleep 60'), { args: ['--proof-timeout', '0.05'] })
  expect(finding.proof).toMatchObject({
    status: 'not-run',
    runs: [],
    reason: expect.stringContaining('0.05 minutes ran out'),
  })
})
