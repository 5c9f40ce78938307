import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { httpError, refusal, standIn } from '../support/model.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'

const FINDING = {
  file: 'a.js',
  line: 1,
  quote: 'const a = 2',
  title: 'It doubles',
  body: 'Always.',
  severity: 'medium',
}
const FOUND = { checked: 'a.js', findings: [FINDING] }

function run(args, model, { config = '', env } = {}) {
  const { root } = newChange({ 'a.js': 'const a = 1\n', '.deep-review.yml': config }, { 'a.js': 'const a = 2\n' })
  return deepReview([...args, '--lenses', 'bugs'], { cwd: root, model, env })
}

test('each stage asks its own model, and the verdict names the one that took over a refused task', async () => {
  const model = await standIn({ 'lens:*': ({ body }) => (body.model === 'claude-haiku-5-5' ? refusal() : FOUND) })
  const config = 'models:\n  lens: claude-haiku-5-5\n  judge: claude-opus-5-6\nfallback-model: claude-sonnet-5\n'
  const { code, review, markdown } = await run([], model, { config })
  expect(model.calls.map(({ task, body }) => `${task} ${body.model}`)).toEqual([
    'lens:bugs claude-haiku-5-5',
    'lens:bugs claude-sonnet-5',
    'judge claude-opus-5-6',
  ])
  expect([code, review.complete]).toEqual([0, true])
  expect(markdown).toContain('ran on claude-sonnet-5, the fallback, since claude-haiku-5-5 refused.')
  expect(markdown).toContain('`judge: claude-opus-5-6`')
})

test("`plan` estimates at the price of the lenses' model", async () => {
  const usd = async (...flags) => JSON.parse((await run(['plan', '--json', ...flags])).stdout).estimate.usd
  expect((await usd('--models', 'lens=claude-opus-5-6')) / (await usd())).toBeCloseTo(2)
})

test('a stage that does not exist is refused', async () => {
  const { code, stderr } = await run(['--models', 'lense=x'], await standIn())
  expect([code, stderr]).toEqual([2, expect.stringContaining('Did you mean lens?')])
})

test("a gateway's headers are sent, and shown nowhere even when it echoes them", async () => {
  const token = ['dummy', 'gateway', 'token'].join('-')
  const model = await standIn({ '*': httpError(401, { message: `No such token: ${token}` }) })
  const env = { ANTHROPIC_CUSTOM_HEADERS: `X-Gateway-Auth: Bearer ${token}\r\nX-Team: web\n` }
  const { stdout, stderr, markdown, review, out } = await run([], model, { env })
  expect(model.calls[0].headers).toMatchObject({ 'x-gateway-auth': `Bearer ${token}`, 'x-team': 'web' })
  expect(markdown).toContain('No such token')
  const trace = readFileSync(join(out, 'trace.jsonl'), 'utf8')
  expect(stdout + stderr + markdown + JSON.stringify(review) + trace).not.toContain(token)
})
