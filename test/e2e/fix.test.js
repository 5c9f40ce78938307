import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { needs } from '../support/needs.js'
import { execute } from '../support/product.js'
import { BROKEN, BUG, check, FIX, finds, proves, REPRODUCER, reviewShop } from '../support/shop.js'

beforeEach((context) => needs(context, 'a sandbox', hasSandbox()))

const whileThere = (bug) => (call) => (call.context.includes(bug.quote) ? finds(bug) : finds())
const builds = (...edits) => ({ explanation: 'Mended.', edits })
const fixed = (script) =>
  reviewShop(
    { 'lens:bugs': whileThere(BUG), 'prove:*': proves(REPRODUCER), ...script },
    { after: { ...BROKEN, 'NOTES.md': 'Prices.\n' }, args: ['--fix', '--test-command', 'node test/cart.test.js'] },
  )

test('a planted bug is fixed, the patch applies, and the verdict still describes the real head', async () => {
  const { code, review, shop, out, model, markdown } = await fixed({
    'fix:1': ({ findings }) => builds(...findings[0].verifiedFix),
  })
  expect([code, review.disposition, review.change.head]).toEqual([1, 'REQUEST_CHANGES', shop.head])
  expect(review.fix).toMatchObject({
    outcome: 'fixed',
    rounds: [{ round: 1, mended: [review.findings[0].id], remaining: [], tests: 'pass' }],
    regressionTests: [{ path: 'proof.js' }],
  })
  expect(model.calls.filter((call) => call.task === 'lens:bugs')).toHaveLength(2)
  expect(markdown).toContain('fix.patch')
  expect(shop.git('status', '--porcelain')).toBe('')

  shop.git('apply', join(out, 'fix.patch'))
  expect(await execute('node', ['proof.js'], { cwd: shop.root })).toMatchObject({ code: 0 })
})

test.each([
  ['gives up', [], 'no edit'],
  ['misses the cause', [{ file: 'cart.js', find: 'const BULK', replace: '// Bulk\nconst BULK' }], 'fixed no blocker'],
  [
    'weakens a test',
    [...FIX, { file: 'test/cart.test.js', find: 'assert.equal', replace: 'void' }],
    'may not edit tests',
  ],
  ['edits the reproducer', [{ file: 'proof.js', find: 'exit(1)', replace: 'exit(0)' }], 'not a tracked'],
  [
    'switches the tests off',
    [...FIX, { file: 'package.json', find: '"private"', replace: '"scripts": { "test": "true" }, "private"' }],
    'may not edit tests',
  ],
  ["breaks the project's tests", [{ file: 'cart.js', find: 'quantity > BULK', replace: 'true' }], 'break the tests'],
])('a builder that %s escalates', async (_, edits, why) => {
  const { review, out, markdown } = await fixed({ 'fix:*': builds(...edits) })
  expect(review.fix).toMatchObject({
    outcome: 'escalated',
    patch: '',
    rounds: [{ rejected: expect.stringContaining(why) }],
  })
  expect(review.fix.decision).toContain(BUG.title)
  expect(markdown).toMatch(/escalated/i)
  expect(existsSync(join(out, 'fix.patch'))).toBe(false)
})

test('of two reproducers with one path, the one left out of the patch is named', async () => {
  const twin = { ...BUG, title: 'Ten at 50 cents cost too much' }
  const { review, stderr } = await fixed({
    'lens:bugs': (call) => (call.context.includes(BUG.quote) ? finds(BUG, twin) : finds()),
    'prove:*': ({ findings }) =>
      proves(findings[0].title === BUG.title ? REPRODUCER : check('cart.total(50, 10) === 450', { fix: FIX })),
    'fix:1': builds(...FIX),
  })
  expect(review.fix).toMatchObject({ outcome: 'fixed', regressionTests: [{ path: 'proof.js' }] })
  expect(stderr).toMatch(/fix\.patch leaves out the reproducer of \w{8}/)
})

test('a fix that brings a new bug gets another round, and three rounds at most', async () => {
  const bugAt = (step) => ({ ...BUG, title: `Step ${step} is wrong`, quote: `export const step = ${step}` })
  const stepOf = (text) => Number(/(?:step = |Step )(\d)/.exec(text)?.[1])
  const next = (step) => [{ file: 'cart.js', find: `step = ${step}`, replace: `step = ${step + 1}` }]
  const { review } = await fixed({
    'lens:bugs': ({ context }) =>
      finds(
        /\+ export const step = \d/.test(context) ? bugAt(stepOf(/\+ export const step = \d/.exec(context)[0])) : BUG,
      ),
    'prove:*': ({ findings: [{ title }] }) =>
      proves(stepOf(title) ? check(`cart.step !== ${stepOf(title)}`) : REPRODUCER),
    'fix:1': builds(...FIX, { file: 'cart.js', find: 'const BULK', replace: 'export const step = 1\nconst BULK' }),
    'fix:2': builds(...next(1)),
    'fix:3': builds(...next(2)),
  })
  expect(review.fix.rounds.map((round) => round.mended.length)).toEqual([1, 1, 1])
  expect(review.fix).toMatchObject({ outcome: 'escalated', decision: expect.stringContaining('Step 3 is wrong') })
  expect(review.fix.patch).toContain('+export const step = 3')
})

test('a builder that keeps the reproducer from running escalates, whatever the judge says', async () => {
  const counter = { file: 'cart.js', line: 3, quote: 'function sum' }
  const judge = ({ candidates }) => ({
    synthesis: '',
    rulings: candidates
      .filter((each) => each.earlier)
      .map(({ id }) => ({ id, ruling: 'fixed', reason: 'Gone.', counter })),
  })
  const edits = [{ file: 'cart.js', find: 'function total', replace: 'function sum' }]
  const { review } = await reviewShop(
    {
      'lens:bugs': ({ context }) => (context.includes('function sum') ? finds() : finds(BUG)),
      'prove:*': proves(REPRODUCER),
      'fix:*': builds(...edits),
      judge,
    },
    { after: { ...BROKEN, 'NOTES.md': 'Prices.\n' }, args: ['--fix'] },
  )
  expect(review.fix).toMatchObject({
    outcome: 'escalated',
    patch: '',
    rounds: [{ rejected: expect.stringContaining('reproducer') }],
  })
})
