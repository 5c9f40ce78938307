import { expect, test } from 'vitest'
import { estimateTokens } from '../../src/agent/tokens.ts'
import { renderPlan } from '../../src/report/plan.ts'
import { estimateCost } from '../../src/stages/plan/estimate.ts'
import { ordinary, planOf } from '../support/planning.js'

const OWN = { model: 'own-model' }

test('shows the lenses, hotspots, files and cost', async () => {
  const [before, after] = ordinary()
  const plan = await planOf(before, { ...after, 'logo.png': Buffer.from([137, 0, 0, 0, 1]) })
  const text = renderPlan(plan.change, { ...plan, estimate: { tokens: 12_345, usd: 0.256 } })
  expect(text).toMatch(/Lenses +bugs, security/)
  expect(text).toContain('Hotspots, which are read first\n  src/sum.js:2 sum: ')
  expect(text).toMatch(/Files not read\n {2}logo.png: .*binary/)
  expect(text).toContain('about $0.26 for the lenses (about 12,345 tokens)')
})

test('a file name cannot drive the terminal or a runner', async () => {
  const plan = await planOf({}, { '\u001b[2J\n::error::a.js': 'a()\n', '::stop-commands::b.js': 'b()\n' })
  const text = renderPlan(plan.change, { ...plan, estimate: estimateCost(plan.conversations, OWN) })
  expect(text).not.toContain('\u001b')
  expect(text).not.toMatch(/^\s*::/m)
  expect(text).toContain('price unknown')
})

test('the estimate counts the shared context as written once', () => {
  const dollarPerWrittenToken = { [OWN.model]: { input: 0, output: 0, cacheRead: 0, cacheWrite: 1e6 } }
  const sevenOn = (context) => Array.from({ length: 7 }, () => [{ context, text: 'Look.' }])
  const written = (context) => estimateCost(sevenOn(context), OWN, dollarPerWrittenToken).usd
  const context = 'a()\n'.repeat(3000)
  expect(written(context) - written('')).toBeCloseTo(estimateTokens(context))
  expect(estimateCost(sevenOn(context), OWN).usd).toBeNull()
})
