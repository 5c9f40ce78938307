import { expect, test } from 'vitest'
import { prose, standIn, tool } from '../support/model.js'

const MARK = { cache_control: { type: 'ephemeral' } }
const text = (value, mark) => ({ type: 'text', text: value, ...mark })
const user = (...content) => ({ role: 'user', content })
const OPENING = user(text('x'.repeat(7000), MARK), text('<task name="lens:bugs">\nGo.\n</task>'))

async function post(model, fields = {}, headers = {}) {
  const response = await fetch(`${model.url}/v1/messages`, {
    method: 'POST',
    headers: { authorization: 'Bearer right', 'anthropic-version': '2026-10-21', ...headers },
    body: JSON.stringify({ model: 'claude-sonnet-5-6', max_tokens: 1000, messages: [OPENING], ...fields }),
  })
  return { status: response.status, ...(await response.json()) }
}

test.each([
  [{ temperature: 0 }, 'temperature'],
  [{ tool_choice: { type: 'any' } }, 'tool_choice'],
  [{ thinking: { type: 'disabled' } }, 'thinking'],
  [{ seed: 1 }, 'Extra inputs'],
  [{ messages: [OPENING, { role: 'assistant', content: '{' }] }, 'prefill'],
  [{ messages: [user(...Array(5).fill(text('a', MARK)))] }, 'maximum of 4'],
  [{ messages: [user(text(' '))] }, 'non-empty'],
  [{ messages: [user(text('\ud83d'))] }, 'surrogate'],
])('it refuses %j', async (fields, reason) => {
  const reply = await post(await standIn(), fields)
  expect(reply).toMatchObject({ status: 400, error: { message: expect.stringContaining(reason) } })
})

test('it refuses a wrong key', async () => {
  const model = await standIn({}, { key: 'right' })
  expect((await post(model)).status).toBe(200)
  expect((await post(model, {}, { authorization: 'Bearer wrong' })).status).toBe(401)
})

test('it takes a conversation back only whole and unchanged', async () => {
  const model = await standIn({ 'lens:*': tool('grep', { pattern: 'x' }) })
  const { content } = await post(model)
  const result = { type: 'tool_result', tool_use_id: content[1].id, content: 'none' }
  const faultOf = async (opening, reply, last) =>
    (await post(model, { messages: [opening, { role: 'assistant', content: reply }, last] })).error?.message

  expect(await faultOf(OPENING, content, user(result))).toBeUndefined()
  expect(await faultOf(OPENING, content, user(text('Go on.'), result))).toContain('without tool_result')
  expect(await faultOf(OPENING, content.slice(1), user(result))).toContain('thinking block')
  expect(await faultOf(user(text('Other.')), content, user(result))).toContain('different conversation')
})

test('a cache entry is readable once its reply begins, is renewed by reading, and expires', async () => {
  let clock = 0
  let bothArrived
  const arrived = new Promise((resolve) => (bothArrived = resolve))
  const model = await standIn({ '*': () => (model.calls.length < 2 ? arrived : bothArrived()) }, { now: () => clock })
  const readAt = async (minutes, fields) => {
    clock = minutes * 60_000
    return (await post(model, fields)).usage.cache_read_input_tokens
  }
  expect(await Promise.all([readAt(0), readAt(0)])).toEqual([0, 0])
  expect([await readAt(4), await readAt(8), await readAt(14), await readAt(14)]).toEqual([2000, 2000, 0, 2000])
  expect(await readAt(14, { output_config: { effort: 'low' } })).toBe(0)
  expect(await readAt(14, { system: 'Other.' })).toBe(0)
})

test('an older client with no task block is answered by the fallback', async () => {
  const model = await standIn({}, { fallback: (call) => prose(`Imported ${call.body.messages[0].content}`) })
  const fields = { temperature: 0, messages: [{ role: 'user', content: 'hello' }] }
  const reply = await post(model, fields, { 'anthropic-version': '2023-06-01' })
  expect(reply).toMatchObject({ content: [text('Imported hello')], stop_reason: 'end_turn' })
})

test('a seed gives the same faults each time', async () => {
  const statuses = async (seed) => {
    const model = await standIn({}, { faults: { rate: 0.5, seed, kinds: ['429', '529'] } })
    const seen = []
    for (let count = 0; count < 12; count += 1) seen.push((await post(model)).status)
    return seen
  }
  const first = await statuses(1)
  expect(new Set(first)).toEqual(new Set([200, 429, 529]))
  expect(await statuses(1)).toEqual(first)
  expect(await statuses(2)).not.toEqual(first)
})
