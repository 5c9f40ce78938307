import { describe, expect, test } from 'vitest'
import { cutOff, httpError, prose, refusal, stall, standIn, tool } from '../support/model.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'

const FINDING = {
  file: 'price.js',
  line: 2,
  quote: 'return items.length * 3',
  title: 'The price of each item is ignored',
  body: 'Every item is charged at 3.',
  severity: 'medium',
}
const FOUND = { checked: 'price.js', findings: [FINDING] }

async function review(model, flags = [], more = {}) {
  const { root } = newChange(
    { 'price.js': 'export function total(items) {\n  return items.reduce((sum, item) => sum + item.price, 0)\n}\n' },
    { 'price.js': 'export function total(items) {\n  return items.length * 3\n}\n' },
  )
  const args = ['--depth', 'full', '--lenses', 'bugs,security,qa', ...flags]
  const result = await deepReview(args, { cwd: root, model, ...more })
  expect(model.refused).toEqual([])
  expect(result.stderr).not.toMatch(/^\s+at /m)
  return result
}

function expectIncomplete({ code, review, markdown }, cause) {
  expect({ code, ...review }).toMatchObject({ code: 3, disposition: 'INCOMPLETE', complete: false })
  expect(review.gaps.join('\n')).toMatch(cause)
  expect(markdown).toMatch(cause)
}

const kept = ({ review }) => review.findings.filter(({ status }) => status !== 'dropped').map(({ title }) => title)

test('with no fault, the same review approves', async () => {
  const model = await standIn()
  const { code, review: stored } = await review(model)
  expect({ code, ...stored }).toMatchObject({ code: 0, disposition: 'APPROVE', usage: model.usage() })
})

test('a bad key ends the review after one call, and is not shown', async () => {
  const model = await standIn({ '*': httpError(401, { message: 'dummy-key-for-tests is not a key' }) })
  const result = await review(model)
  expectIncomplete(result, /401/)
  expect(model.calls).toHaveLength(1)
  expect(JSON.stringify(result)).not.toContain('dummy-key-for-tests')
})

describe("one lens's failure is named, and the others' work is kept", () => {
  test.each([
    ['a refusal', refusal(), /refused/, 2],
    ['a cut-off reply', cutOff(), /cut off/, 4],
    ['prose', prose('No problems found. APPROVE.'), /prose/, 6],
    ['a result that fails its schema', { findings: 'none' }, /schema/, 6],
    ['reading without end', tool('list_files', {}), /turns/, 60],
    ['an overload that lasts', httpError(529), /529/, 12],
  ])('%s', async (_, reply, cause, mostCalls) => {
    const model = await standIn({ 'lens:bugs': FOUND, 'lens:security': reply })
    const result = await review(model)
    expectIncomplete(result, cause)
    expect(kept(result)).toEqual([FINDING.title])
    expect(model.calls.filter((call) => call.task === 'lens:security').length).toBeLessThanOrEqual(mostCalls)
  })
})

test('a spend limit that only the judge meets leaves the finding, and no approval', async () => {
  const limit = httpError(429, { code: 'enforced_spend_limit_reached' })
  const result = await review(await standIn({ 'lens:bugs': FOUND, judge: limit }))
  expectIncomplete(result, /spend limit/)
  expect(kept(result)).toEqual([FINDING.title])
})

test('the budget is not passed, and what was found is still judged', async () => {
  const model = await standIn({ 'lens:bugs': FOUND, 'lens:*': cutOff() })
  const result = await review(model, ['--budget-usd', '0.5'])
  expectIncomplete(result, /budget/)
  expect(result.review.usage.costUsd).toBeLessThanOrEqual(0.5)
  expect(result.review.tasks).toContainEqual(expect.objectContaining({ name: 'judge', status: 'done' }))
  expect(kept(result)).toEqual([FINDING.title])
})

test('a budget too small for one call spends nothing', async () => {
  const model = await standIn()
  expectIncomplete(await review(model, ['--budget-usd', '0.01']), /budget/)
  expect(model.calls).toEqual([])
})

test('the deadline ends a review whose model has gone silent', async () => {
  expectIncomplete(await review(await standIn({ '*': stall() }), ['--timeout', '0.1']), /ran out/)
})

test.each(['SIGINT', 'SIGTERM'])('%s writes out the finished work', async (signal) => {
  let child
  const cancel = () => {
    child.kill(signal)
    return stall()
  }
  const result = await review(await standIn({ 'lens:bugs': FOUND, judge: cancel }), [], {
    onStart: (it) => (child = it),
  })
  expectIncomplete(result, /cancel/i)
  expect(kept(result)).toEqual([FINDING.title])
})

test('with a fifth of all calls failing, the review still completes with its finding', async () => {
  const model = await standIn({ 'lens:*': [tool('list_files', {}), FOUND] }, { faults: { rate: 0.2, seed: 9 } })
  const result = await review(model)
  expect(model.calls.some((call) => call.fault)).toBe(true)
  expect(result.review.complete).toBe(true)
  expect(kept(result)).toContain(FINDING.title)
})
