import { describe, expect, test } from 'vitest'
import { agentFor, cutOff, httpError, prose, raw, refusal, standIn, tool, tools } from '../support/model.js'
import { CLEAN, CONTEXT, FINDING, task } from './fixtures.js'

const FOUND = { checked: 'All of it.', findings: [FINDING] }
const REPRODUCER = { files: [], command: 'node t.js', failureText: 'BUG', expected: 'No crash.' }

async function run(script, fields, parts) {
  const model = await standIn({ 'lens:bugs': script })
  const events = []
  const agent = await agentFor(model, { emit: (event) => events.push(event), ...parts })
  const outcome = await agent.run(task('lens:bugs', fields))
  expect(model.refused).toEqual([])
  return { outcome, calls: model.calls, events, agent, model }
}

test('a task gives its value, and its events and usage tell what happened', async () => {
  const runs = []
  const answer = async (reproducer) => {
    runs.push(reproducer)
    return { ok: true, value: 'exit 1' }
  }
  const { outcome, calls, events, agent, model } = await run([tool('run_reproducer', REPRODUCER), FOUND], {
    run: answer,
  })

  expect(outcome).toMatchObject({ ok: true, value: FOUND, earlier: [], turns: 2 })
  expect(runs).toEqual([REPRODUCER])
  expect(calls[0]).toMatchObject({ context: CONTEXT, text: '<task name="lens:bugs">\nDo lens:bugs.\n</task>' })
  expect(calls[1].toolResults).toEqual([{ tool: 'run_reproducer', text: 'exit 1', isError: false }])
  expect(events.map((event) => event.status ?? event.type)).toEqual(['started', 'usage', 'tool', 'usage', 'done'])
  expect(agent.usage()).toMatchObject(model.usage())
})

describe('a reply that is not one valid result', () => {
  const broken = raw([{ type: 'tool_use', name: 'submit_findings', json: '{"checked":"x","findings":[' }], 'tool_use')
  const whole = [{ type: 'tool_use', name: 'submit_findings', input: CLEAN }]

  test.each([
    ['prose', prose('Looks good to me.'), /prose/, 3],
    ['only thinking', raw([], 'end_turn'), /empty/, 3],
    ['empty text', raw([{ type: 'text', text: '' }], 'end_turn'), /empty/, 3],
    ['a missing field', { checked: 'x' }, /schema of submit_findings: findings/, 3],
    ['null for the list', { checked: 'x', findings: null }, /findings/, 3],
    ['two submissions', tools(['submit_findings', CLEAN], ['submit_findings', FOUND]), /2 submissions/, 3],
    ["another task's submission", tool('submit_plan', { hotspots: [] }), /not submit_plan/, 3],
    ['a refusal', refusal('cyber'), /refused.*cyber.*fallback-model/, 2],
    ['a cut-off reply', cutOff(), /cut off/, 2],
    ['broken JSON', broken, /malformed_tool_call/, 2],
    ['a failed schema enforcement', raw(whole, 'schema_enforcement_failed'), /schema_enforcement_failed/, 2],
    ['a full window', raw(whole, 'model_context_window_exceeded'), /context-tokens/, 1],
    ['a new stop reason', raw(whole, 'tired'), /tired/, 1],
  ])('%s fails by name within a few calls', async (_, reply, error, count) => {
    const { outcome, calls, events } = await run(reply)
    expect(outcome).toMatchObject({ ok: false, error: expect.stringMatching(error) })
    expect(calls).toHaveLength(count)
    expect(events.at(-1)).toMatchObject({ status: 'failed', error: outcome.error })
  })

  test('the model is told which field is wrong, and may mend it', async () => {
    const { outcome, calls } = await run([{ checked: 'x', findings: [{ ...FINDING, severity: 'awful' }] }, FOUND])
    expect(calls[1].toolResults[0]).toMatchObject({
      isError: true,
      text: expect.stringContaining('findings[0].severity'),
    })
    expect(outcome.value).toEqual(FOUND)
  })

  test('a cut-off reply is left out of the history and asked for again with more room', async () => {
    const { outcome, calls } = await run([cutOff(), FOUND])
    expect(calls[1].body.messages).toEqual(calls[0].body.messages)
    expect(calls[1].body.max_tokens).toBe(2 * calls[0].body.max_tokens)
    expect(outcome.value).toEqual(FOUND)
  })

  test('slips of form that leave no doubt cost no turn', async () => {
    const sloppy = JSON.stringify([{ ...FINDING, severity: 'High', line: '1', trigger: null }])
    const { outcome } = await run({ checked: 'All of it.', findings: sloppy })
    expect(outcome).toMatchObject({ turns: 1, value: FOUND })
  })
})

test('a tool that the task may not use, an unknown tool and a bad input each answer with an error', async () => {
  const { calls } = await run([tools(['run_reproducer', REPRODUCER], ['bash', {}], ['read_file', {}]), CLEAN])
  expect(calls[1].toolResults).toMatchObject([
    { isError: true, text: expect.stringContaining('cannot use run_reproducer') },
    { isError: true, text: expect.stringContaining('cannot use bash') },
    { isError: true, text: expect.stringContaining('path:') },
  ])
})

test('the model is warned before its last turn, and fails if it goes on', async () => {
  const { outcome, calls } = await run(tool('bash', {}), { maxTurns: 3 })
  const warned = calls.map((call) => /last turn/.test(call.body.messages.at(-1).content.at(-1).text))
  expect(warned).toEqual([false, false, true])
  expect(outcome).toMatchObject({ ok: false, turns: 3, error: expect.stringContaining('all 3 turns') })
})

test('the last turn comes early when the window fills', async () => {
  const fields = { run: async () => ({ ok: true, value: 'word '.repeat(6000) }) }
  const script = [tools(['run_reproducer', REPRODUCER], ['run_reproducer', REPRODUCER]), CLEAN]
  const { calls } = await run(script, fields, { settings: { contextTokens: 14_000 } })
  expect(calls[1].toolResults.map((result) => result.isError)).toEqual([false, true])
  expect(calls[1].body.messages.at(-1).content.at(-1).text).toContain('last turn')
})

describe('an objection', () => {
  const object = async (value) => (value.findings.length > 0 ? 'The quote is not there.' : undefined)

  test('reaches the model, also on the last turn, and the earlier value is kept', async () => {
    const { outcome, calls } = await run([FOUND, CLEAN], { object, maxTurns: 1 })
    expect(calls[1].toolResults[0].text).toContain('The quote is not there.')
    expect(outcome).toMatchObject({ ok: true, value: CLEAN, earlier: [FOUND] })
  })

  test('is raised only as often as `mends` allows', async () => {
    expect((await run(FOUND, { object, mends: 2 })).calls).toHaveLength(3)
  })

  test('does not lose the value when the mending fails', async () => {
    expect((await run([FOUND, httpError(401)], { object })).outcome).toMatchObject({ ok: true, value: FOUND })
  })
})

test('a finished conversation can go on twice, each time from the cache', async () => {
  const { outcome, agent, model } = await run(tools(['grep', { pattern: 'x' }], ['submit_findings', CLEAN]))
  for (const name of ['lens:qa', 'lens:docs']) {
    expect(await agent.run(task(name, { after: outcome.conversation }))).toMatchObject({ ok: true, turns: 1 })
  }
  expect(model.calls.map((call) => call.body.messages.length)).toEqual([1, 3, 3])
  expect(model.calls[1].usage.cache_read_input_tokens).toBe(model.calls[0].usage.cache_creation_input_tokens)
})

test('nothing that the model sees or an error says holds a secret or half a character', async () => {
  const fields = { context: 'a hunter2', text: 'b hunter2', run: async () => ({ ok: true, value: 'hunter2 \ud83d' }) }
  const script = [tool('run_reproducer', REPRODUCER), httpError(401, { message: 'bad key hunter2' })]
  const { outcome, calls } = await run(script, fields, { redact: (text) => text.replaceAll('hunter2', '***') })
  expect(JSON.stringify([calls[1].body, outcome])).not.toContain('hunter2')
  expect(calls[1].toolResults[0].text).toBe('*** \ufffd')
})

test('a callback that throws fails the task and does not reject', async () => {
  const { outcome } = await run(FOUND, { object: () => Promise.reject(new Error('git died')) })
  expect(outcome).toMatchObject({ ok: false, error: 'git died' })
})

test('a review does not pay for the tools of other commands, nor for a description twice', async () => {
  const offered = async (parts) => (await run(CLEAN, {}, parts)).calls[0].body.tools
  const [review, answering] = [await offered(), await offered({ also: 'submit_reply' })]
  const extra = answering.filter(({ name }) => !review.some((it) => it.name === name))
  expect(extra.map(({ name }) => name)).toEqual(['submit_reply'])
  expect(JSON.stringify(answering)).not.toContain('submit_rules')
  expect(JSON.stringify(answering).match(/One to four lines/g)).toHaveLength(1)
  expect(JSON.stringify(review.find(({ name }) => name === 'submit_findings'))).toContain('One to four lines')
})
