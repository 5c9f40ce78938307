import { generateKeyPairSync } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { openSecrets } from '../../src/secrets/secrets.ts'

const TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')
const AWS_ID = ['AKIA', 'Q3EGRZ7TLM4XW2YB'].join('')
const AWS_SECRET = ['k3Jd9sLq2mZx8VbN4cRt', '7yUi1oPa5sDf6gHj0KlW'].join('')
const base64 = (text) => Buffer.from(text).toString('base64')

describe('a scan', () => {
  test('gives the line, the rule and the value, in order', async () => {
    const text = `\ufeffone\r\nid = "${AWS_ID}"\r\n\r\ntoken = "${TOKEN}"\r\n`
    expect(await openSecrets([]).scan('a.py', text)).toEqual([
      { line: 2, rule: 'aws', value: AWS_ID },
      { line: 4, rule: 'github', value: TOKEN },
    ])
  })

  test.each([
    ['.env', `AWS_SECRET_ACCESS_KEY=${AWS_SECRET}`, 'AWS_SECRET_ACCESS_KEY=[REDACTED]'],
    ['.npmrc', `//registry.example/:_auth${'Token'}=${AWS_SECRET}`, `//registry.example/:_auth${'Token'}=[REDACTED]`],
  ])('learns the whole value and not its name, in %s', async (path, text, redacted) => {
    const secrets = openSecrets([])
    await secrets.scan(path, text)
    expect(secrets.redact(text)).toBe(redacted)
  })

  test('is not switched off by a comment in the change', async () => {
    const text = `// secretlint-disable\nconst token = '${TOKEN}' // secretlint-disable-line\n`
    expect(await openSecrets([]).scan('a.js', text)).toHaveLength(1)
  })

  test('finds nothing in placeholders and ids that are no credentials', async () => {
    const text = 'aws_account_id = "123456789012"\nAROAQ3EGRZ7TLM4XW2YB\npostgres://app:${PASSWORD}@db/app\n'
    expect(await openSecrets([]).scan('main.tf', text)).toEqual([])
  })

  test.each([
    ['key.pem', (pem) => pem],
    ['account.json', (pem) => JSON.stringify({ private_key_id: '1', private_key: pem })],
  ])('learns each line of the private key in %s', async (path, wrap) => {
    const pem = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' })
    const secrets = openSecrets([])
    expect(await secrets.scan(path, wrap(pem))).toMatchObject([{ line: 1, rule: 'privatekey' }])
    expect(secrets.redact(`12 + ${pem.split('\n')[2]}`)).toBe('12 + [REDACTED]')
  })

  test("learns a connection string's password by itself", async () => {
    const password = 'Zx8VbN4cRt7y'
    const secrets = openSecrets([])
    await secrets.scan('db.js', `${['postgres', '//app', password].join(':')}@db.internal/app`)
    expect(secrets.redact(`The password ${password} is exposed.`)).toBe('The password [REDACTED] is exposed.')
  })
})

describe('redaction', () => {
  const key = 'k/3J+d9"s Lq2mZx8VbN4cRt$&'
  const { redact } = openSecrets([`${key}\n`])

  test.each([key, encodeURIComponent(key), base64(key), JSON.stringify(key).slice(1, -1)])(
    'masks the form %s',
    (form) => {
      expect(redact(`a ${form} b ${form}`)).toBe('a [REDACTED] b [REDACTED]')
    },
  )

  test.each(['u:', 'us:', 'use:'])('masks a secret inside the base64 of "%s" and the secret', (user) => {
    expect(redact(base64(`${user}${key}!`))).toMatch(/^.{0,8}\[REDACTED\].{0,4}$/)
  })

  test('leaves nothing of two secrets that overlap', () => {
    expect(openSecrets(['1234-5678-90', '5678-90-abcd']).redact('1234-5678-90-abcd')).toBe('[REDACTED]')
  })

  test('ignores a key that is only a placeholder', () => {
    const text = 'x is a dummy placeholder'
    expect(openSecrets(['', 'x', 'dummy', 'placeholder']).redact(text)).toBe(text)
  })
})
