import { setImmediate as tick } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBudget } from '../../src/agent/budget.ts'
import { costOf, priceOf } from '../../src/agent/prices.ts'
import { NO_TOKENS } from '../../src/model/port.ts'
import { agentFor, cutOff, standIn, tool } from '../support/model.js'
import { panel, task } from './fixtures.js'

const SONNET = 'claude-sonnet-5-6'
const { signal } = new AbortController()
const dollar = () => createBudget({ limitUsd: 1, tokenCap: 1 })
const claim = (name, maxTokens) => ({ task: name, model: SONNET, inputTokens: 0, maxTokens })
const output = (outputTokens) => ({ ...NO_TOKENS, outputTokens })

test.each([
  'us.anthropic.claude-sonnet-5-6-v1:0',
  'claude-sonnet-5-6@20261221',
  'claude-sonnet-5-6-20261221',
  'anthropic/claude-sonnet-5.6',
])('%s has the list price', (model) => {
  expect(priceOf(model)).toEqual({ input: 2, output: 10, cacheRead: 0.1, cacheWrite: 2.5 })
})

test('a new model has no price until one is given, and a given price beats the list', () => {
  const price = { input: 1, output: 1, cacheRead: 1, cacheWrite: 1 }
  expect(['claude-sonnet-5-9', 'qwen', 'constructor'].map((model) => priceOf(model))).toEqual(Array(3).fill(undefined))
  expect([priceOf('qwen', { qwen: price }), priceOf(SONNET, { [SONNET]: price })]).toEqual([price, price])
})

test('each kind of token has its own rate, and a long prompt may cost more', () => {
  const tokens = { inputTokens: 1e6, cacheReadTokens: 1e6, cacheWriteTokens: 1e6, outputTokens: 1e6 }
  expect(costOf(tokens, priceOf(SONNET))).toBeCloseTo(14.6)
  const haiku = (inputTokens) => costOf({ ...NO_TOKENS, inputTokens }, priceOf('claude-haiku-5-5'))
  expect([haiku(100_000), haiku(200_000)]).toEqual([0.01, 0.1])
})

test('a call that does not fit waits for those in flight, and only then gives up', async () => {
  const budget = dollar()
  const first = await budget.reserve(claim('judge', 60_000), signal)
  let second
  void budget.reserve(claim('judge', 60_000), signal).then((result) => (second = result))
  await tick()
  expect(second).toBeUndefined()

  first.value.settle(output(39_000))
  await tick()
  const third = budget.reserve(claim('judge', 60_000), signal)
  second.value.settle(output(60_000))
  expect(await third).toEqual({ ok: false, error: expect.stringMatching(/\$0\.99 is spent.*budget-usd/) })
})

test('finders leave a share for the judge and the provers', async () => {
  const budget = dollar()
  const lens = await budget.reserve(claim('lens:bugs', 100_000), signal)
  expect(lens.value.maxTokens).toBe(75_000)
  lens.value.settle(output(75_000))
  for (const name of ['plan', 'lens:qa', 'import:codex'])
    expect((await budget.reserve(claim(name, 4000), signal)).ok).toBe(false)
  for (const name of ['judge', 'prove:1', 'arbiter'])
    expect((await budget.reserve(claim(name, 4000), signal)).ok).toBe(true)
})

test('no mix of parallel calls passes the limit', async () => {
  const size = fc.integer({ min: 1, max: 150_000 })
  const calls = fc.array(fc.record({ inputTokens: size, maxTokens: size, ticks: fc.nat(3) }), { maxLength: 20 })
  const property = fc.asyncProperty(calls, async (all) => {
    const budget = dollar()
    const spend = async ({ ticks, ...most }) => {
      const reserved = await budget.reserve({ task: 'judge', model: SONNET, ...most }, signal)
      if (!reserved.ok) return
      const input = { ...NO_TOKENS, cacheWriteTokens: most.inputTokens }
      reserved.value.narrow(input)
      for (let count = 0; count < ticks; count += 1) await tick()
      reserved.value.settle({ ...input, outputTokens: reserved.value.maxTokens })
    }
    await Promise.all(all.map(spend))
    expect(budget.usage().costUsd).toBeLessThanOrEqual(1 + 1e-9)
  })
  await fc.assert(property, { seed: 7 })
})

test('lenses that use all their room are stopped within the budget, and the judge still runs', async () => {
  const model = await standIn({ 'lens:*': cutOff() })
  const agent = await agentFor(model, { limitUsd: 1 })
  const outcomes = await panel(agent, 10)
  expect(outcomes.filter((outcome) => /budget-usd/.test(outcome.error) && !outcome.retryable).length).toBeGreaterThan(4)
  expect((await agent.run(task('judge'))).ok).toBe(true)
  expect(agent.usage().costUsd).toBeCloseTo(costOf(model.usage(), priceOf(SONNET)))
  expect(agent.usage().costUsd).toBeLessThanOrEqual(1)
})

test('an unknown model has no cost, and the token cap holds', async () => {
  const model = await standIn({ '*': tool('bash', {}) })
  const agent = await agentFor(model, { settings: { model: 'qwen' }, tokenCap: 100_000 })
  expect((await agent.run(task('judge', { maxTurns: 1000 }))).error).toContain('token-cap')
  expect(agent.usage().costUsd).toBeNull()
  const used = Object.values(model.usage()).reduce((sum, count) => sum + count)
  expect(used).toBeGreaterThan(50_000)
  expect(used).toBeLessThanOrEqual(100_000)
})
