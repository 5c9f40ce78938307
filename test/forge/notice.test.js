import { expect, test } from 'vitest'
import { sendNotice } from '../../src/forge/notice.ts'
import { fakeChat } from '../support/chat.js'

const TOKEN = ['4242', 'dummy-bot-token'].join(':')

async function send(options, text = 'The verdict') {
  const warnings = []
  await sendNotice(text, options, { fetch, warn: (message) => warnings.push(message) })
  return warnings
}

const both = (url) => ({
  notifyWebhook: `${url}/hooks/${TOKEN}`,
  telegramToken: TOKEN,
  telegramChat: '-100',
  telegramApiUrl: `${url}/`,
})

test('each place gets the text in its own form, and Telegram is asked to parse no markup', async () => {
  const chat = await fakeChat()
  expect(await send(both(chat.url))).toEqual([])
  expect(chat.posts.toSorted((a, b) => a.path.localeCompare(b.path))).toEqual([
    {
      path: `/bot${TOKEN}/sendMessage`,
      body: { chat_id: '-100', text: 'The verdict', link_preview_options: { is_disabled: true } },
    },
    { path: `/hooks/${TOKEN}`, body: { text: 'The verdict' } },
  ])
})

test("a Discord URL gets Discord's form, within its limit, with mentions off", async () => {
  const chat = await fakeChat()
  await send({ notifyWebhook: `${chat.url}/api/webhooks/1/abc` }, 'x'.repeat(5000))
  expect(chat.posts[0].body).toEqual({ content: 'x'.repeat(1900), allowed_mentions: { parse: [] } })
})

test.each([
  ['a refusal that repeats the URL', (request, response) => response.writeHead(401).end(request.url), 'HTTP 401'],
  ['a redirect', (_, response) => response.writeHead(307, { location: '/elsewhere' }).end(), 'HTTP 307'],
  ['a reset', (request) => request.socket.destroy(), 'could not be reached'],
  ['silence', () => {}, 'no answer in 10 s'],
])('%s is a warning without the token, and nothing is sent twice', async (_, answer, cause) => {
  const chat = await fakeChat(answer)
  const warnings = await send(both(chat.url))
  expect(warnings).toEqual([expect.stringContaining(cause), expect.stringContaining(cause)])
  expect(warnings.join()).not.toContain('dummy-bot-token')
  expect(chat.posts).toHaveLength(2)
})

test('a URL that fetch refuses is not repeated', async () => {
  const chat = await fakeChat()
  const warnings = await send({ notifyWebhook: chat.url.replace('//', '//user:hunter2@') })
  expect(warnings).toEqual(['The notice to the webhook was not delivered. It could not be reached.'])
})

test('half of the Telegram options is a warning, and none is silence', async () => {
  expect(await send({ telegramChat: '1' })).toEqual([expect.stringContaining('telegram-token is not set')])
  expect(await send({ telegramToken: TOKEN })).toEqual([expect.stringContaining('telegram-chat is not set')])
  expect(await send({})).toEqual([])
})
