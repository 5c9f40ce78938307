import { expect, test } from 'vitest'
import { renderPlan } from '../../src/report/plan.ts'
import { estimateCost } from '../../src/stages/plan/estimate.ts'
import { ordinary, planner, planOf } from '../support/planning.js'

const PRICE = { input: 2, output: 10, cacheRead: 0.2, cacheWrite: 2.5 }

test('shows the lenses, hotspots, files and cost', async () => {
  const [before, after] = ordinary()
  const plan = await planOf(before, { ...after, 'logo.png': Buffer.from([137, 0, 0, 0, 1]) })
  const text = renderPlan(plan.change, plan, { tokens: 12_345, usd: 0.256 })
  expect(text).toMatch(/Lenses +bugs, security/)
  expect(text).toContain('Hotspots\n  src/sum.js:2 sum: ')
  expect(text).toMatch(/Files not read\n {2}logo.png: .*binary/)
  expect(text).toContain('about $0.26 for the lenses (about 12,345 tokens)')
})

test('a file name cannot drive the terminal or a runner', async () => {
  const plan = await planOf({}, { '\u001b[2J\n::error::a.js': 'a()\n', '::stop-commands::b.js': 'b()\n' })
  const text = renderPlan(plan.change, plan, estimateCost(plan))
  expect(text).not.toContain('\u001b')
  expect(text).not.toMatch(/^\s*::/m)
  expect(text).toContain('price unknown')
})

test('the estimate counts the shared context as written once', async () => {
  const planned = await planner(...ordinary())
  const [one, seven] = [await planned({ lenses: ['bugs'] }), await planned()]
  const input = (plan) => estimateCost(plan, { ...PRICE, output: 0 }).usd
  expect(input(seven)).toBeGreaterThan(2 * input(one))
  expect(input(seven)).toBeLessThan(4 * input(one))
  expect(estimateCost(seven).usd).toBeNull()
})
