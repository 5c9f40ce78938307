import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { fakeChat } from '../support/chat.js'
import { fakeGithub } from '../support/github.js'
import { standIn } from '../support/model.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'

const TOKEN = ['4242', 'dummy-bot-token'].join(':')
const change = () => newChange({ 'a.js': 'export const a = 1\n' }, { 'a.js': 'export const a = 2\n' })
const variables = (chat) => ({
  DEEP_REVIEW_NOTIFY_WEBHOOK: `${chat.url}/hooks/dummy-hook-1`,
  DEEP_REVIEW_TELEGRAM_TOKEN: TOKEN,
  DEEP_REVIEW_TELEGRAM_CHAT: '-100',
  DEEP_REVIEW_TELEGRAM_API_URL: chat.url,
})

test('both chats get the verdict, with a link and with no live mention', async () => {
  const repository = change()
  const [chat, github] = await Promise.all([fakeChat(), fakeGithub({ repository })])
  const title = 'Breaks for @channel and <!here>'
  const finding = { file: 'a.js', line: 1, quote: 'export const a = 2', title, body: 'Why.', severity: 'high' }
  const model = await standIn({ 'lens:bugs': { checked: 'All.', findings: [finding] } })
  const env = { ...variables(chat), GITHUB_TOKEN: github.token, GH_HOST: new URL(github.url).host }
  const { stderr } = await deepReview([github.pullUrl, '--no-reproduce'], { cwd: repository.root, model, env })
  expect(chat.posts, stderr).toHaveLength(2)
  for (const { body } of chat.posts) {
    expect(body.text).toMatch(/REQUEST_CHANGES.*Breaks for/s)
    expect(body.text).toContain(github.pullUrl)
    expect(body.text).not.toMatch(/@channel|<!here/)
  }
})

test('a failure is a warning that changes no exit code and shows no token', async () => {
  const chat = await fakeChat((request, response) => response.writeHead(404).end(request.url))
  const result = await deepReview([], { cwd: change().root, model: await standIn({}), env: variables(chat) })
  expect([result.code, result.review.disposition]).toEqual([0, 'APPROVE'])
  expect(result.stderr).toContain('The notice to Telegram was not delivered. It answered HTTP 404.')
  const written = result.stdout + result.stderr + readFileSync(join(result.out, 'trace.jsonl'), 'utf8')
  expect(written).not.toMatch(/dummy-bot-token|dummy-hook/)
})
