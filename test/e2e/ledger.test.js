import { beforeEach, expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { needs } from '../support/needs.js'
import { BROKEN, BUG, check, finds, proves, REPRODUCER, reviewShop, rules, SHOP } from '../support/shop.js'

beforeEach((context) => needs(context, 'a sandbox', hasSandbox()))

const PROVED = { 'lens:bugs': finds(BUG), 'prove:*': proves(REPRODUCER) }
const UNPROVEN = { 'lens:bugs': finds(BUG), 'prove:*': { outcome: 'cannot-run', explanation: 'No service.' } }

function again(shop, files, script = {}) {
  shop.commit(files)
  return reviewShop(script, { repository: shop })
}

test('a second run on the same content reuses the verdict at no cost', async () => {
  const { shop, finding } = await reviewShop(PROVED)
  const { code, review, model } = await reviewShop({}, { repository: shop })
  expect([code, model.calls.length, review.usage.costUsd, review.memory.reused]).toEqual([1, 0, 0, true])
  expect(review.findings).toEqual([finding])
})

test('a repeated claim is the earlier finding, and costs no judge and no prover', async () => {
  const { shop, finding } = await reviewShop(PROVED)
  const reworded = finds({ ...BUG, title: 'Other words', quote: 'quantity > BULK' })
  const { review, model } = await again(
    shop,
    { 'cart.js': `// Prices\n${BROKEN['cart.js']}` },
    { 'lens:bugs': reworded, 'lens:qa': reworded },
  )
  expect(review.findings.map(({ status }) => status)).toEqual(['blocking', 'dropped', 'dropped'])
  expect(review.findings[0]).toMatchObject({ id: finding.id, line: 7, history: 'open', lenses: ['bugs', 'qa'] })
  expect(model.tasks().sort()).toEqual(['lens:bugs', 'lens:qa'])
})

test('a new bug on the line of a fixed one is a new finding', async () => {
  const { shop, finding } = await reviewShop(PROVED)
  const script = {
    'lens:bugs': finds({ ...BUG, title: 'Nine get the discount' }),
    'prove:*': proves(check('cart.total(100, 9) === 900')),
  }
  const { review } = await again(shop, { 'cart.js': BROKEN['cart.js'].replace('BULK = 10', 'BULK = 8') }, script)
  expect(review.findings.map(({ id, status }) => [id === finding.id, status])).toEqual([
    [false, 'blocking'],
    [true, 'fixed'],
  ])
})

test('a proof that can no longer run goes to a prover again, and blocks meanwhile', async () => {
  const { shop } = await reviewShop(PROVED)
  const renamed = { 'cart.js': BROKEN['cart.js'].replace('function total', 'function sum') }
  const { finding, code } = await again(shop, renamed, {
    'prove:*': proves(check('(cart.sum ?? cart.total)(100, 10) === 900')),
  })
  expect([code, finding.history, finding.proof.status]).toEqual([1, 'open', 'reproduced'])
})

test.each([
  ['silence', undefined, 'blocking'],
  ['second thoughts', { ruling: 'low-impact' }, 'blocking'],
  ['a lower severity', { ruling: 'keep', severity: 'low' }, 'blocking'],
  ['a fix with no quote', { ruling: 'fixed' }, 'blocking'],
  [
    'a fix with a quote',
    { ruling: 'fixed', counter: { file: 'cart.js', line: 7, quote: 'quantity >= BULK' } },
    'fixed',
  ],
])("the judge's %s leaves an unproven blocker as the evidence has it", async (_, ruling, status) => {
  const { shop } = await reviewShop(UNPROVEN)
  const judge = rules(ruling ? { [BUG.title]: ruling } : {})
  const { finding } = await again(shop, { 'cart.js': `// Prices\n${SHOP['cart.js']}` }, { judge })
  expect(finding.status).toBe(status)
})
