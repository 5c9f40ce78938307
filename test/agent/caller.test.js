import { describe, expect, test } from 'vitest'
import {
  agentFor,
  cutStream,
  dropStream,
  httpError,
  reset,
  stall,
  standIn,
  streamError,
  tool,
} from '../support/model.js'
import { CLEAN, panel, task } from './fixtures.js'

function mostAtOnce(calls) {
  return Math.max(...calls.map(({ at }) => calls.filter((other) => other.at <= at && at < other.endedAt).length))
}

/** A script step that begins every reply and ends none until `count` requests have come. */
function barrier(count) {
  let open
  const opened = new Promise((resolve) => (open = resolve))
  let arrived = 0
  return (_, exchange) => {
    exchange.begin()
    arrived += 1
    if (arrived === count) open()
    return opened
  }
}

describe('the cache', () => {
  test('is written once for each context, and later turns read the turns before', async () => {
    const model = await standIn({ '*': [tool('bash', {}), tool('bash', {}), CLEAN] }, { beginMs: 50 })
    const agent = await agentFor(model)
    await Promise.all([panel(agent, 5), agent.run(task('lens:x#2', { context: 'Another shard. '.repeat(300) }))])

    expect(model.calls.filter((call) => call.usage.cache_read_input_tokens === 0)).toHaveLength(2)
    expect(new Set(model.calls.map(({ body }) => JSON.stringify([body.tools, body.system]))).size).toBe(1)
    const [, second, third] = model.calls.filter((call) => call.task === 'lens:3').map((call) => call.usage)
    expect(third.cache_read_input_tokens).toBe(second.cache_read_input_tokens + second.cache_creation_input_tokens)
  })

  test('is still written once when the first request fails', async () => {
    const model = await standIn({ 'lens:0': httpError(400) }, { beginMs: 50 })
    const outcomes = await panel(await agentFor(model), 5)
    expect(outcomes.map((outcome) => outcome.ok)).toEqual([false, true, true, true, true])
    expect(model.calls.filter((call) => call.usage?.cache_read_input_tokens === 0)).toHaveLength(1)
  })
})

test('the default budget lets ten lenses with 100K tokens of context run side by side', async () => {
  const model = await standIn({ '*': barrier(10) })
  const outcomes = await panel(await agentFor(model), 10, { context: 'let x = y;\n'.repeat(31_000) })
  expect(outcomes.every((outcome) => outcome.ok)).toBe(true)
  expect(model.calls).toHaveLength(10)
  expect(model.calls[1].usage.cache_read_input_tokens).toBeGreaterThan(97_000)
})

test('no more calls run at once than `concurrency`', async () => {
  const model = await standIn({}, { endMs: 100 })
  await panel(await agentFor(model, { concurrency: 2 }), 6)
  expect(mostAtOnce(model.calls)).toBeLessThanOrEqual(2)
  expect(model.calls).toHaveLength(6)
})

test.each([
  ['429', httpError(429)],
  ['500', httpError(500)],
  ['529 with no retry-after', httpError(529, { retryAfter: null })],
  ['a reset', reset()],
  ['a dropped stream', dropStream()],
  ['a stream with no closing event', cutStream()],
  ['an error inside a stream', streamError()],
  ['a stalled stream', stall()],
])('a task survives %s', async (_, fault) => {
  const model = await standIn({ '*': [fault, CLEAN] })
  const events = []
  const agent = await agentFor(model, { silenceMs: 1500, emit: (event) => events.push(event) })
  expect(await agent.run(task())).toMatchObject({ ok: true, turns: 1 })
  expect(events.map((event) => event.status)).toContain('retrying')
  expect(agent.usage().cacheWriteTokens).toBe(model.usage().cacheWriteTokens)
})

test('retry-after holds back every task, not only the one that was told', async () => {
  const model = await standIn({ 'lens:0': [httpError(429, { retryAfter: 1 }), CLEAN] })
  await panel(await agentFor(model), 4)
  const [first, ...later] = model.calls
  expect(later).toHaveLength(4)
  for (const call of later) expect(call.at - first.at).toBeGreaterThanOrEqual(1000)
})

test('a call waits its turn while our own slow reply fills the rate limit', async () => {
  let isBusy = true
  const slow = async (_, exchange) => {
    exchange.begin()
    await expect.poll(() => model.calls.filter(({ fault }) => fault).length, { timeout: 30_000 }).toBe(6)
    await new Promise((resolve) => setTimeout(resolve, 200))
    isBusy = false
  }
  const model = await standIn({ 'lens:0': slow, 'lens:1': () => (isBusy ? httpError(429) : CLEAN) })
  const outcomes = await panel(await agentFor(model, { settings: { fallbackModel: 'none' } }), 2)
  expect([outcomes.map(({ ok }) => ok), model.calls.length]).toEqual([[true, true], 8])
})

test('a rate limit that lets no call through ends the task', async () => {
  const model = await standIn({ '*': httpError(429) })
  const outcomes = await panel(await agentFor(model, { settings: { fallbackModel: 'none' } }), 2)
  expect([outcomes.map(({ ok }) => ok), model.calls.length]).toEqual([[false, false], 12])
})

test('a fault that does not pass ends the task, which may be tried again', async () => {
  const model = await standIn({ '*': httpError(529) })
  const outcome = await (await agentFor(model, { settings: { fallbackModel: 'none' } })).run(task())
  expect(outcome).toMatchObject({ ok: false, retryable: true, error: expect.stringMatching(/529 overloaded.*6 times/) })
  expect(model.calls).toHaveLength(6)
})

test.each([
  ['a bad key', httpError(401), /401 authentication_error.*Check the key/],
  ['no permission', httpError(403), /403/],
  ['an unknown model', httpError(404), /claude-sonnet-5-6/],
  ['no credit', httpError(402), /credit/],
  ["the tier's cap", httpError(429, { code: 'enforced_spend_limit_reached' }), /spend limit/],
  ["the customer's cap", httpError(400, { message: 'You have reached your specified API usage limits.' }), /spend/],
  ['a wait of an hour', httpError(429, { retryAfter: 3600 }), /60 minutes/],
  ['a redirect', httpError(307, { headers: { location: '/elsewhere' } }), /redirect/],
])('%s stops every task after one call', async (_, fault, error) => {
  const model = await standIn({ '*': fault })
  const agent = await agentFor(model, { settings: { fallbackModel: 'none' } })
  for (const outcome of [...(await panel(agent, 7)), await agent.run(task('judge'))]) {
    expect(outcome).toMatchObject({ ok: false, retryable: false, error: expect.stringMatching(error) })
  }
  expect(model.calls).toHaveLength(1)
  expect(agent.usage().costUsd).toBe(0)
})

test('an endpoint that is not there stops every task and names the setting', async () => {
  const model = await standIn()
  await model.close()
  for (const outcome of await panel(await agentFor(model), 3)) {
    expect(outcome).toMatchObject({ retryable: false, error: expect.stringContaining('anthropic-base-url') })
  }
})

test('a prompt past the window is not sent twice, and the error names `context-tokens`', async () => {
  const model = await standIn({}, { contextTokens: 1000 })
  const outcome = await (await agentFor(model)).run(task())
  expect(outcome).toMatchObject({ retryable: false, error: expect.stringContaining('context-tokens') })
  expect(model.refused).toHaveLength(1)
})

describe('the signal', () => {
  test.each([
    ['a stream', stall()],
    ['a wait for the cache', () => new Promise(() => {})],
    ['a back-off', httpError(429, { retryAfter: 200 })],
  ])('ends %s, with its reason', async (_, reply) => {
    const model = await standIn({ '*': reply })
    const controller = new AbortController()
    const running = panel(await agentFor(model, { signal: controller.signal, concurrency: 2, silenceMs: 300_000 }), 5)
    await expect.poll(() => model.calls.length, { timeout: 30_000 }).toBeGreaterThan(0)
    controller.abort(new Error('Time is up.'))
    expect(await running).toEqual(Array(5).fill({ ok: false, error: 'Time is up.', retryable: false, turns: 0 }))
  })

  test('of one task leaves the others alone', async () => {
    const agent = await agentFor(await standIn({ 'lens:slow': stall() }))
    const slow = agent.run(task('lens:slow', { signal: AbortSignal.timeout(200) }))
    expect((await Promise.all([slow, agent.run(task())])).map((outcome) => outcome.ok)).toEqual([false, true])
  })
})

test.each([1, 2, 3])(
  'with a fifth of all calls failing (seed %i), every task ends well and is charged',
  async (seed) => {
    const model = await standIn({ '*': [tool('bash', {}), CLEAN] }, { faults: { rate: 0.2, seed } })
    const agent = await agentFor(model)
    expect((await panel(agent, 10)).map((outcome) => outcome.turns)).toEqual(Array(10).fill(2))
    expect(model.calls.some((call) => call.fault)).toBe(true)
    expect(model.refused).toEqual([])
    expect(agent.usage().cacheReadTokens).toBe(model.usage().cacheReadTokens)
  },
)
