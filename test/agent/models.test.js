import { describe, expect, test } from 'vitest'
import { fallbackFor, modelFor } from '../../src/agent/models.ts'
import { costOf, priceOf } from '../../src/agent/prices.ts'
import { agentFor, httpError, refusal, standIn, tool } from '../support/model.js'
import { CLEAN, FINDING, panel, task } from './fixtures.js'

const [SONNET, HAIKU, OPUS] = ['claude-sonnet-5-6', 'claude-haiku-5-5', 'claude-opus-5-6']
const modelsOf = ({ calls }) => calls.map(({ body }) => body.model)
/** What the endpoint billed, each call at its own model's price. */
const billOf = ({ calls }) =>
  calls.reduce((sum, { body, usage = {} }) => {
    const tokens = {
      inputTokens: usage.input_tokens ?? 0,
      cacheReadTokens: usage.cache_read_input_tokens ?? 0,
      cacheWriteTokens: usage.cache_creation_input_tokens ?? 0,
      outputTokens: usage.output_tokens ?? 0,
    }
    return sum + costOf(tokens, priceOf(body.model))
  }, 0)

describe("a stage's model", () => {
  test.each([
    ['plan', 'p'],
    ['lens:bugs+qa#2', 'l'],
    ['judge#2', 'j'],
    ['prove:abc', 'v'],
    ['arbiter', 'a'],
    ['fix:1', 'f'],
    ['import:codex', 'usual'],
    ['reply', 'usual'],
  ])('for %s is %s', (name, expected) => {
    const models = { plan: 'p', lens: 'l', judge: 'j', prove: 'v', arbiter: 'a', fix: 'f' }
    expect(modelFor(name, { model: 'usual', models })).toBe(expected)
  })

  test('has a cache and a price of its own', async () => {
    const model = await standIn({}, { beginMs: 30 })
    const agent = await agentFor(model, { settings: { models: { lens: HAIKU, judge: OPUS } } })
    await panel(agent, 3)
    await Promise.all([1, 2, 3].map(() => agent.run(task('judge'))))
    expect(modelsOf(model)).toEqual([HAIKU, HAIKU, HAIKU, OPUS, OPUS, OPUS])
    const readsCache = model.calls.map(({ usage }) => usage.cache_read_input_tokens > 0)
    expect(readsCache).toEqual([false, true, true, false, true, true])
    expect(agent.usage().costUsd).toBeCloseTo(billOf(model), 9)
  })

  test('is held to the budget at its own price, and to the token cap if it has none', async () => {
    const model = await standIn({ 'import:*': tool('bash', {}) })
    const settings = { model: 'qwen', models: { lens: HAIKU, judge: OPUS } }
    const agent = await agentFor(model, { settings, limitUsd: 0.05, tokenCap: 60_000 })
    expect((await agent.run(task('lens:bugs'))).ok).toBe(true)
    expect((await agent.run(task('judge'))).error).toContain('budget-usd')
    expect(agent.usage().costUsd).toBeCloseTo(billOf(model), 9)
    expect((await agent.run(task('import:x', { maxTurns: 1000 }))).error).toContain('give qwen a price')
    expect(agent.usage().costUsd).toBeNull()
  })
})

describe('the fallback', () => {
  test.each([
    [SONNET, {}, 'claude-sonnet-5'],
    ['eu.anthropic.claude-opus-5-6', { provider: 'bedrock' }, 'eu.anthropic.claude-opus-4-8'],
    ['claude-fable-5-2@20261221', { provider: 'vertex' }, 'claude-opus-4-8'],
    [SONNET, { provider: 'foundry' }, undefined],
    [SONNET, { provider: 'foundry', fallbackModel: 'spare' }, 'spare'],
    [SONNET, { fallbackModel: 'none' }, undefined],
    [SONNET, { fallbackModel: SONNET }, undefined],
    ['qwen', {}, undefined],
  ])('of %s under %j is %s', (model, choice, expected) => {
    expect(fallbackFor(model, choice)).toBe(expected)
  })

  async function open(fault, settings = { fallbackModel: OPUS }) {
    const model = await standIn({ '*': ({ body }) => (body.model === SONNET ? fault : CLEAN) })
    return { model, agent: await agentFor(model, { settings }) }
  }

  test.each([
    ['a refusal', refusal('cyber'), 'refused', 1],
    ['an overload that lasts', httpError(529), 'kept failing', 6],
    ['a model that is not there', httpError(404), 'is unknown to the endpoint', 1],
    ['a model that the key may not use', httpError(403), 'is unknown to the endpoint', 1],
  ])('takes a task after %s, at its own price', async (_, fault, why, tries) => {
    const { model, agent } = await open(fault)
    expect(await agent.run(task())).toMatchObject({ ok: true, value: CLEAN })
    expect(modelsOf(model)).toEqual([...Array(tries).fill(SONNET), OPUS])
    expect(agent.fallbacks()).toEqual([
      expect.stringContaining(`lens:bugs ran on ${OPUS}, the fallback, since ${SONNET} ${why}`),
    ])
    expect(agent.usage().costUsd).toBeCloseTo(billOf(model), 9)
  })

  test('asks only once for a model that is not there', async () => {
    const { model, agent } = await open(httpError(404))
    expect((await panel(agent, 4)).map(({ ok }) => ok)).toEqual(Array(4).fill(true))
    expect(modelsOf(model)).toEqual([SONNET, OPUS, OPUS, OPUS, OPUS])
  })

  test.each([
    ['there is none', refusal('cyber'), { fallbackModel: 'none' }, /cyber.*Set `fallback-model`/],
    ['the prompt is the cause', refusal('reasoning_extraction'), undefined, /own reasoning/],
    ['the key is bad', httpError(401), undefined, /Check the key/],
  ])('is not tried, and nor is the model again, when %s', async (_, fault, settings, error) => {
    const { model, agent } = await open(fault, settings)
    expect(await agent.run(task())).toMatchObject({ ok: false, retryable: false, error: expect.stringMatching(error) })
    expect([modelsOf(model), agent.fallbacks()]).toEqual([[SONNET], []])
  })

  test('that the endpoint lacks does not cost a task its second try', async () => {
    const model = await standIn({ '*': ({ body }) => httpError(body.model === SONNET ? 529 : 404) })
    const outcome = await (await agentFor(model)).run(task())
    expect(outcome).toMatchObject({ retryable: true, error: expect.stringMatching(/529.*failed too.*404/) })
  })

  test("is never handed another model's conversation", async () => {
    const refuses = ({ body }) => (body.model === SONNET ? refusal() : CLEAN)
    const model = await standIn({ 'lens:b': refuses })
    const agent = await agentFor(model)
    let after
    for (const name of ['lens:a', 'lens:b', 'lens:c']) after = (await agent.run(task(name, { after }))).conversation
    expect(model.calls.map(({ body }) => body.messages.length)).toEqual([1, 3, 1, 1])
    expect(model.refused).toEqual([])
  })
})

test.each([
  [{ effort: 'medium' }, 16_000],
  [{ effort: 'xhigh' }, 64_000],
  [{ effort: 'max' }, 64_000],
  [{ effort: 'max', contextTokens: 60_000 }, 20_000],
  [{ effort: 'max', model: 'claude-haiku-4-5' }, 25_000],
])('under %j, each of ten lenses gets %i tokens for its reply within the default budget', async (settings, room) => {
  const model = await standIn()
  await panel(await agentFor(model, { settings }), 10)
  expect(model.calls.map(({ body }) => body.max_tokens)).toEqual(Array(10).fill(room))
})

test("a linter's words for severities are understood", async () => {
  const words = ['ERROR ', 'Warning', 'info', 'blocker', 'P1', 'hint', ' Low']
  const findings = words.map((severity) => ({ ...FINDING, severity }))
  const agent = await agentFor(await standIn({ 'lens:bugs': { ...CLEAN, findings } }))
  const { value, turns } = await agent.run(task())
  expect(value.findings.map(({ severity }) => severity).join(' ')).toBe('high medium low critical high nit low')
  expect(turns).toBe(1)
})
