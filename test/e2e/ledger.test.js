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

test('a reused verdict says whether there are uncommitted edits now', async () => {
  const { shop } = await reviewShop({})
  const noted = async () => {
    const { review } = await reviewShop({}, { repository: shop })
    return [review.memory.reused, review.gaps.some((gap) => gap.startsWith('Uncommitted edits'))]
  }
  shop.write({ 'cart.js': '// Rewritten\n' })
  expect(await noted()).toEqual([true, true])
  shop.git('checkout', '--', 'cart.js')
  expect(await noted()).toEqual([true, false])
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
    [`prove:${finding.id}`]: {
      outcome: 'refuted',
      explanation: 'Mended.',
      counter: { file: 'cart.js', line: 1, quote: 'BULK = 8' },
    },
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

test('a blocker whose reproducer was broken does not pass the gate, and keeps it for when it runs again', async () => {
  const { shop } = await reviewShop(PROVED)
  const renamed = { 'cart.js': BROKEN['cart.js'].replace('function total', 'function sum') }
  const lapsed = await again(shop, renamed, { 'prove:*': proves(check('true')) })
  expect([lapsed.code, lapsed.finding.status, lapsed.finding.proof.status]).toEqual([3, 'blocking', 'inconclusive'])

  const { code, finding } = await again(shop, BROKEN)
  expect([code, finding.proof.status, finding.proof.reproducer]).toEqual([1, 'reproduced', REPRODUCER])
})

test('a prover whose test broke is asked again once the project is set up', async () => {
  const script = { ...PROVED, 'prove:*': proves({ ...REPRODUCER, command: 'test -f built && node proof.js' }) }
  const first = await reviewShop(script)
  expect(first.finding.proof.status).toBe('inconclusive')
  const { code } = await reviewShop(script, { repository: first.shop, args: ['--build', 'touch built'] })
  expect(code).toBe(1)
})

test('a prover whose test could not start is asked again once the dependencies are installed, and not before', async () => {
  const script = { ...PROVED, 'prove:*': proves({ ...REPRODUCER, command: 'node none.js' }) }
  const manifest = JSON.stringify({ private: true, type: 'module', dependencies: { money: '1.0.0' } })
  const { shop } = await reviewShop(script, { before: { 'package.json': manifest, '.gitignore': 'node_modules\n' } })
  const unchanged = await reviewShop(PROVED, { repository: shop })
  expect([unchanged.code, unchanged.model.calls.length]).toEqual([0, 0])

  shop.write({ 'node_modules/money/package.json': '{ "name": "money", "version": "1.0.0" }' })
  const { code, finding } = await reviewShop(PROVED, { repository: shop })
  expect([code, finding.proof.status]).toEqual([1, 'reproduced'])
})

test.each([
  ['by quoting the faulty line', { 'NOTES.md': 'Prices.\n' }, { ...BUG }],
  [
    'by quoting code that has not changed',
    { 'NOTES.md': 'Prices.\n' },
    { file: 'cart.js', line: 1, quote: 'BULK = 10' },
  ],
  ['when no code has changed', {}, { file: 'cart.js', line: 1, quote: 'const BULK = 10' }],
])('the judge cannot call a blocker fixed %s', async (_, files, counter) => {
  const { shop } = await reviewShop(UNPROVEN)
  shop.commit(files)
  const judge = rules({ [BUG.title]: { ruling: 'fixed', counter } })
  const { finding } = await reviewShop({ judge }, { repository: shop, args: ['--nits'] })
  expect(finding.status).toBe('blocking')
})

test.each([
  ['deleted', { 'cart.js': null }, undefined, 'fixed'],
  ['made binary', { 'cart.js': Buffer.from([137, 80, 0, 0, 0, 1, 0, 2]) }, undefined, 'blocking'],
  [
    'moved and reworded',
    { 'cart.js': null, 'basket.js': BROKEN['cart.js'].replace('> BULK', '> 10') },
    undefined,
    'blocking',
  ],
  ['moved', { 'cart.js': null, 'basket.js': BROKEN['cart.js'] }, undefined, 'blocking'],
  [
    'moved',
    { 'cart.js': null, 'basket.js': BROKEN['cart.js'] },
    { file: 'basket.js', line: 5, quote: 'gross' },
    'blocking',
  ],
])('a reproduced blocker whose file was %s, and which the judge calls fixed: %#', async (_, files, counter, status) => {
  const { shop } = await reviewShop(PROVED)
  const script = { ...UNPROVEN, 'lens:bugs': finds(), judge: rules({ [BUG.title]: { ruling: 'fixed', counter } }) }
  const { finding, code } = await again(shop, files, script)
  expect([finding.status, code]).toEqual([status, status === 'fixed' ? 0 : 3])
})

const NINE = { ...BUG, title: 'Nine get the discount' }
const lowered = { 'cart.js': BROKEN['cart.js'].replace('BULK = 10', 'BULK = 8') }
const fixedBy = (line, quote) => rules({ [BUG.title]: { ruling: 'fixed', counter: { file: 'cart.js', line, quote } } })

test.each([
  ['a claim that was not reproduced', { ...PROVED, 'prove:*': proves(check('true')) }, lowered, NINE, {}],
  ['a lesser finding', { 'lens:bugs': finds({ ...BUG, severity: 'low' }) }, lowered, NINE, {}],
  ['a blocker that the judge closes', UNPROVEN, lowered, NINE, { judge: fixedBy(1, 'BULK = 8') }],
  [
    'a blocker whose code is gone',
    UNPROVEN,
    { 'cart.js': BROKEN['cart.js'].replace('> BULK', '> 8') },
    { ...NINE, quote: 'quantity > 8' },
    {},
  ],
])('a new bug is not lost on the line of %s', async (_, first, files, claim, script) => {
  const { shop } = await reviewShop(first)
  const prover = ({ findings }) =>
    proves(check(findings[0].title === NINE.title ? 'cart.total(100, 9) === 900' : 'true'))
  const { code, finding } = await again(shop, files, { 'lens:bugs': finds(claim), 'prove:*': prover, ...script })
  expect([code, finding.title]).toEqual([1, NINE.title])
})
