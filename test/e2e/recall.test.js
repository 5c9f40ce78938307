import { expect, test } from 'vitest'
import { standIn } from '../support/model.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { BUG, finds, proves, REPRODUCER, reviewShop, rules, SHOP, withFeature } from '../support/shop.js'

const LINES = Array.from({ length: 12 }, (_, index) => `export const value${index} = ${index}`)
const claim = (index, severity = 'medium') => ({
  ...BUG,
  line: 12 + index,
  quote: `value${index} =`,
  title: `Fault ${index}.`,
  severity,
})

async function reviewFeature(script) {
  const model = await standIn(script)
  const { root } = newChange(SHOP, withFeature(`${LINES.join('\n')}\n`))
  return { ...(await deepReview(['--reproduce', 'false'], { cwd: root, model })), model }
}

test("a sweep sees the panel's findings and adds its own; the report leads with five and folds the rest", async () => {
  const found = [0, 1, 2, 3, 4, 5, 6].map((index) => claim(index))
  const { model, review, markdown } = await reviewFeature({
    'lens:bugs': finds(...found),
    'lens:sweep': finds(claim(9, 'low')),
  })
  expect(model.calls.find(({ task }) => task === 'lens:sweep').text).toContain('cart.js:18 Fault 6.')
  expect(model.calls.find(({ task }) => task === 'lens:qa').text).toMatch(/read the same change.*\n- bugs: Find/)
  expect(review.findings.at(-1)).toMatchObject({ title: 'Fault 9.', lenses: ['sweep'] })
  const [lead, folded] = markdown.split('3 more findings')
  expect([lead, folded].map((part) => part.match(/Fault \d/g).length)).toEqual([5, 3])
})

test('a change with next to no findings pays for no sweep', async () => {
  expect((await reviewFeature({ 'lens:bugs': finds(claim(0)) })).model.tasks()).not.toContain('lens:sweep')
})

test('the judge can split a claim, and each part is checked against git', async () => {
  const split = [claim(1), { ...claim(2), quote: 'never written' }]
  const { review } = await reviewFeature({
    'lens:bugs': finds(claim(0)),
    judge: rules({ 'Fault 0.': { ruling: 'keep', split } }),
  })
  expect(review.findings.map(({ title, status }) => [title, status]).sort()).toEqual([
    ['Fault 0.', 'suggestion'],
    ['Fault 1.', 'suggestion'],
    ['Fault 2.', 'dropped'],
  ])
})

test('a repeat does not bring back a severity that the judge has lowered', async () => {
  const judge = rules({
    'Fault 0.': { ruling: 'keep', severity: 'medium' },
    Again: { ruling: 'duplicate', duplicateOf: 'Fault 0.' },
  })
  const { review } = await reviewFeature({
    'lens:bugs': finds(claim(0, 'high')),
    'lens:qa': finds({ ...claim(0, 'high'), title: 'Again' }),
    judge,
  })
  expect(review.findings).toMatchObject([{ status: 'suggestion', severity: 'medium' }, { dropReason: 'duplicate' }])
})

test('a fix that mends part of a finding is not shown as verified, and the finding still blocks', async () => {
  const arbiter = ({ findings }) => ({
    synthesis: '',
    doubts: [],
    partialFixes: [{ id: findings[0].id, reason: 'Eleven is wrong too.' }],
  })
  const script = { 'lens:bugs': finds(BUG), 'prove:*': proves(REPRODUCER), arbiter }
  const { code, markdown } = await reviewShop(script, { args: ['--sandbox', 'unconfined'] })
  expect([code, markdown.includes('Verified fix'), markdown.includes('Eleven is wrong too.')]).toEqual([1, false, true])
})
