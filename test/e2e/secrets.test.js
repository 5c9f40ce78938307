import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { drawing, FORMATS, fake, KINDS } from '../../bench/secrets/fakes.js'
import { openCart } from '../support/cart.js'
import { tools } from '../support/model.js'
import { newChange } from '../support/repository.js'
import { BUG, finds, proves, REPRODUCER, reviewShop, SHOP } from '../support/shop.js'

const draw = drawing('e2e')
const TOKEN = fake('Stripe live key', draw).text
const database = (login, host) => `${['postgres', '//'].join(':')}${login}@${host}/shop`
const sent = ({ model }) => JSON.stringify(model.calls.map((call) => call.body))

/** All that a run printed, stored and sent. */
function everything(result) {
  const files = readdirSync(result.out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const stored = files.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
  return [result.stdout, result.stderr, ...stored, sent(result)].join('\n')
}

test('samples, local defaults and an allowed token pass, and the report counts the last', async () => {
  const after = {
    '.env.example': `DATABASE_URL=${database('app:<password>', 'db.shop-prod.net')}\n`,
    'compose.yml': `url: ${database('postgres:postgres', 'db:5432')}\n`,
    'test/keys.js': `export const key = '${TOKEN}' // gitleaks:allow\n`,
  }
  const result = await reviewShop({}, { after })
  expect([result.code, result.review.findings]).toEqual([0, []])
  expect(result.markdown).toContain('1 secret allowed')
  expect(everything(result)).not.toContain(TOKEN)
})

test('every kind blocks, and none is sent, printed or stored', async () => {
  const formats = Object.entries(FORMATS)
  const samples = KINDS.filter((kind) => !kind.includes('no shape')).map((kind, index) => {
    const [extension, format] = formats[index % formats.length]
    const { text, secret } = fake(kind, draw)
    return { kind, secret, path: `config/${index}.${extension}`, content: format(text) }
  })
  const result = await reviewShop({}, { after: Object.fromEntries(samples.map((it) => [it.path, it.content])) })
  const blocked = result.review.findings.filter(({ status }) => status === 'blocking').map(({ file }) => file)
  expect([result.code, blocked.sort()]).toEqual([1, samples.map(({ path }) => path).sort()])
  const all = everything(result)
  expect(samples.filter(({ secret }) => all.includes(secret)).map(({ kind }) => kind)).toEqual([])
})

test('what a lens reads or finds in an untouched file is masked, down to one line of a key', async () => {
  const [read, searched] = [fake('RSA key', draw).text, fake('RSA key', draw).text]
  const rows = [read, searched].map((key) => key.split('\n')[3])
  const before = { 'settings.js': `export const stripe = '${TOKEN}' // billing\n`, 'a.pem': read, 'b.pem': searched }
  const looks = tools(
    ['grep', { pattern: 'stripe' }],
    ['read_file', { path: 'a.pem', startLine: 4, endLine: 4 }],
    ['grep', { pattern: '^[^-]', paths: ['b.pem'] }],
  )
  const claim = { ...BUG, severity: 'medium', body: `See ${before['settings.js']}` }
  const result = await reviewShop({ 'lens:bugs': [looks, finds(claim)] }, { before })
  for (const text of [sent(result), result.finding.body]) expect(text).toContain("stripe = '[REDACTED]' // billing")
  expect(sent(result)).toContain('b.pem:4\\t[REDACTED]')
  expect([TOKEN, ...rows].filter((secret) => everything(result).includes(secret))).toEqual([])
})

test('an old password that is also a name costs no finding', async () => {
  const cart = (text) => `// ${database('app:quantity', 'db.internal')} ${database('app:order_service', 'db')}\n${text}`
  const before = { 'order_service/cart.js': cart(SHOP['cart.js']) }
  const broken = SHOP['cart.js'].replace('>=', '>')
  const claim = { ...BUG, file: 'order_service/cart.js', line: 7 }
  const content = REPRODUCER.files[0].content.replace('./cart.js', './order_service/cart.js')
  const reproducer = { ...REPRODUCER, files: [{ path: 'proof.js', content }], fix: undefined }
  const script = { 'lens:bugs': finds(claim), 'prove:*': proves(reproducer) }
  const after = { 'order_service/cart.js': cart(broken) }
  const result = await reviewShop(script, { before, after, args: ['--sandbox', 'unconfined'] })
  expect(result.code).toBe(1)
  expect(result.finding).toMatchObject({ status: 'blocking', file: claim.file, line: 7, quote: BUG.quote })
  expect(sent(result)).toContain('order_service/cart.js')
})

test('a secret that a later commit removes is reported with its commit, and does not fail the job', async () => {
  const repository = newChange(SHOP, { 'pay.js': `export const key = '${TOKEN}'\n` })
  repository.commit({ 'pay.js': 'export const key = process.env.KEY\n' })
  const result = await reviewShop({}, { repository })
  expect([result.code, result.finding.status]).toEqual([0, 'suggestion'])
  for (const text of [repository.head.slice(0, 7), 'Revoke it']) expect(result.markdown).toContain(text)
  expect(everything(result)).not.toContain(TOKEN)
})

test('a dismissed secret stays dismissed when it moves, and another in its place blocks', async () => {
  const { server, job, push } = await openCart({ after: { 'a.js': `exports.key = '${TOKEN}'\n` } })
  const [{ id }] = (await job()).review.findings
  server.say('maintainer', `deep-review dismiss ${id} It was revoked.`)
  const moved = await push({ 'a.js': 'exports.key = null\n', 'b.yml': `keys:\n  - ${TOKEN}\n` })
  expect([moved.code, moved.review.findings]).toMatchObject([0, [{ id, status: 'dismissed', file: 'b.yml', line: 2 }]])
  const replaced = await push({ 'b.yml': `keys:\n  - ${fake('Stripe live key', draw).text}\n` })
  expect([replaced.code, replaced.review.findings.map(({ status }) => status)]).toEqual([1, ['blocking', 'dismissed']])
})

test('taking a secret out closes its blocker, and leaves the advice to revoke it', async () => {
  const { job, push } = await openCart({ after: { 'a.js': `exports.key = '${TOKEN}'\n` } })
  expect((await job()).code).toBe(1)
  const { code, review } = await push({ 'a.js': 'exports.key = process.env.KEY\n' })
  expect([code, review.findings.map(({ status }) => status)]).toEqual([0, ['suggestion', 'fixed']])
})
