import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startRelay } from '../../bench/relay/server.js'
import { replay } from '../../bench/stand-in/server.js'
import { CLEAN, FINDING, task } from '../agent/fixtures.js'
import { agentFor, standIn } from '../support/model.js'
import { execute, ROOT } from '../support/product.js'
import { scratch } from '../support/scratch.js'

const FOUND = { checked: 'All of it.', findings: [FINDING] }
const READ = [{ tool: 'read_file', input: { path: 'a.js' } }]
const submit = (input) => [{ tool: 'submit_findings', input }]
const repo = { read: async () => 'the text of a.js\n' }

async function serve(root = scratch()) {
  const server = await startRelay(root)
  onTestFinished(() => server.close())
  const relay = async (name, args = [], input = '') => {
    const words = [join(ROOT, 'bench/relay/relay.js'), name, root, ...args]
    const result = await execute(process.execPath, words, {
      input: typeof input === 'string' ? input : JSON.stringify(input),
    })
    const shown = result.stdout.replace(/^The request has .* is in (.*)$/m, (_, path) => readFileSync(path, 'utf8'))
    return { ...result, shown, id: /^Request (\w+):/.exec(result.stdout)?.[1] }
  }
  return { root, server, relay, agent: await agentFor(server, { repo }) }
}

test('a conversation is answered at a shell, resumed from disk, and replayed from its recording', async () => {
  const { root, relay, agent } = await serve()
  const running = agent.run(task())

  const first = await relay('next')
  expect(first.shown).toMatch(
    /SYSTEM PROMPT[^]*TOOLS[^]*submit_findings[^]*CONTEXT[^]*TASK[^]*Do lens:bugs[^]*TO REPLY/,
  )
  const second = await relay('answer', [first.id], READ)
  expect(second.stdout).toContain('1\tthe text of a.js')
  expect(second.stdout).not.toContain('CONTEXT')
  expect((await relay('answer', [second.id, '--wait', '0.2'], submit(FOUND))).stdout).toContain('has ended')
  expect(await running).toMatchObject({ ok: true, value: FOUND })
  expect(agent.usage().cacheReadTokens).toBeGreaterThan(0)

  expect(await (await serve(root)).agent.run(task())).toMatchObject({ value: FOUND, turns: 2 })

  const recording = JSON.parse((await relay('export')).stdout)
  expect(recording.tasks).toEqual({ 'lens:bugs': [READ, submit(FOUND)] })
  const replayed = await agentFor(await standIn(replay(recording)), { repo })
  expect(await replayed.run(task())).toMatchObject({ value: FOUND, turns: 2 })
})

test('parallel tasks all wait at once, and each goes to one answerer', async () => {
  const { relay, agent } = await serve()
  const running = Promise.all(['lens:bugs', 'lens:qa', 'lens:docs'].map((name) => agent.run(task(name))))

  const qa = await relay('next', ['--task', 'lens:qa', '--as', 'me'])
  expect(qa.shown).toContain('Do lens:qa')
  const others = await Promise.all([relay('next', ['--task', 'lens']), relay('next', ['--as', 'me'])])
  expect(new Set([qa, ...others].map((each) => each.id)).size).toBe(3)
  expect(others.map((each) => each.shown.includes('compute(input)'))).toEqual([true, false])
  expect(await relay('next', ['--wait', '0'])).toMatchObject({ code: 3 })

  await Promise.all([qa, ...others].map(({ id }) => relay('answer', [id, '--wait', '0'], submit(CLEAN))))
  expect((await running).map((outcome) => outcome.ok)).toEqual([true, true, true])
})

test('a blind answerer gets one conversation of each review', async () => {
  const { server, relay, agent } = await serve()
  const running = Promise.all(['lens:bugs', 'lens:qa'].map((name) => agent.run(task(name))))
  const next = (name, wait = '30') => relay('next', ['--as', name, '--blind', '--wait', wait])
  const first = await next('one')
  await expect.poll(async () => (await relay('status')).stdout, { timeout: 30_000 }).toContain('free')
  expect(await next('one', '0')).toMatchObject({ code: 3 })
  const second = await next('two')

  const another = (await agentFor(server, { repo, key: 'key-of-another-review' })).run(task('lens:docs'))
  const third = await next('one')
  expect(third.stdout).toContain('Do lens:docs')
  await Promise.all([first, second, third].map(({ id }) => relay('answer', [id, '--wait', '0'], submit(CLEAN))))
  expect([...(await running), await another].map(({ ok }) => ok)).toEqual([true, true, true])
  expect(await relay('next', ['--blind'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--as NAME') })
})

test("a slow tool's result is kept for the answerer who called it", async () => {
  const { relay, agent } = await serve()
  let finish
  const result = new Promise((resolve) => (finish = resolve))
  const running = agent.run(task('lens:live', { run: () => result }))
  const reproducer = { files: [], command: 'true', failureText: 'BUG', expected: 'Nothing.' }

  const { id } = await relay('next')
  const early = await relay('answer', [id, '--wait', '0'], [{ tool: 'run_reproducer', input: reproducer }])
  expect(early.stdout).toContain(`--after ${id}`)
  finish({ ok: true, value: 'exit 0' })
  await expect.poll(async () => (await relay('status')).stdout, { timeout: 30_000 }).toContain('turn 2 taken')
  expect(await relay('next', ['--wait', '0'])).toMatchObject({ code: 3 })
  const later = await relay('next', ['--after', id])
  expect(later.stdout).toContain('exit 0')
  await relay('answer', [later.id, '--wait', '0'], submit(CLEAN))
  expect((await running).ok).toBe(true)
})

test('a long request goes to a file, and a malformed answer is refused with its reason', async () => {
  const { relay, agent } = await serve()
  const running = agent.run(task('lens:bugs', { context: 'a line of the change\n'.repeat(3000) }))
  const { id, stdout } = await relay('next')
  expect(stdout.length).toBeLessThan(2000)
  expect(readFileSync(/is in (.*)/.exec(stdout)[1], 'utf8')).toMatch(/a line of the change[^]*Do lens:bugs/)

  const mistakes = { '[{"tool":': 'not JSON', '[{"tool":"bash"}]': 'one of: read_file', '[{"tool":"grep"}]': '"input"' }
  for (const [input, reason] of Object.entries(mistakes)) {
    expect(await relay('answer', [id], input)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) })
  }
  await relay('answer', [id, '--wait', '0'], submit(CLEAN))
  expect(await running).toMatchObject({ ok: true, turns: 1 })
})
