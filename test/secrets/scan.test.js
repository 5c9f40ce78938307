import { generateKeyPairSync } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { drawing, FORMATS, fake, KINDS } from '../../bench/secrets/fakes.js'
import { credentialsAmong, findMatches } from '../../src/secrets/scan.ts'
import { openSecrets } from '../../src/secrets/secrets.ts'

const draw = drawing('scan')
const scan = (text) => credentialsAmong(findMatches(text), text)
const url = (scheme, login, host) => `${scheme}://${login}@${host}`
const joined = (...parts) => parts.join('')

test('gives the line, the rule and the value, in order', () => {
  const [id, token] = [fake('AWS access key id', draw).text, fake('GitHub token', draw).text]
  expect(scan(`\ufeffone\r\nid = "${id}"\r\n\r\ntoken = "${token}"\r\n`)).toMatchObject([
    { line: 2, rule: 'aws', value: id },
    { line: 4, rule: 'github', value: token },
  ])
})

test.each(KINDS)('in every format, this is masked, and blocks if it has a shape: %s', (kind) => {
  const { text, secret } = fake(kind, drawing(kind))
  for (const content of Object.values(FORMATS).map((format) => format(text))) {
    expect(scan(content), content).toHaveLength(kind.includes('no shape') ? 0 : 1)
    expect(openSecrets([]).redact(content)).not.toContain(secret)
  }
})

test('a private key has one value, however it is wrapped', () => {
  const pem = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' })
  const added = pem.replace(/^(.+)$/gm, '  "$1\\n" +')
  const texts = [...Object.values(FORMATS).map((format) => format(pem)), added]
  const values = new Set(texts.map((text) => scan(text)[0].value))
  expect([...values]).toEqual([pem.replace(/-----.*|\n/g, '')])
})

describe('what blocks nothing', () => {
  const standIns = [
    ...'<password> [password] ${DB_PASSWORD} $DB_PASSWORD {password} {{.Values.pw}} %s %(pw)s **** xxxxxxxx'.split(' '),
    ...'pass password changeme CHANGE_ME your-password YOUR_PASSWORD_HERE mysecretpassword postgres'.split(' '),
    ...'test1234 Password123! P%40ssw0rd S3cr3tP4ssw0rd YourStrong!Passw0rd hunter2 order_service app_db_pw_v2'.split(
      ' ',
    ),
    ...'abcdef123456 12345678 a1b2c3d4e5f6 #{ENV.fetch(:DB_PASS2)} $env:GitToken2'.split(' '),
  ]
  test.each(standIns)('the password %s, even for a real host', (password) => {
    expect(scan(url('postgres', `app:${password}`, 'db.shop-prod.net/shop'))).toEqual([])
  })

  test.each(['localhost', '127.0.0.1', '[::1]', 'example.com', 'db.example.org', 'shop.test', 'host.docker.internal'])(
    'a random password for %s, which is still masked',
    (host) => {
      const text = url('mysql', `app:${draw(20)}`, `${host}:3306`)
      expect(scan(text)).toEqual([])
      expect(openSecrets([]).redact(text)).toBe(url('mysql', 'app:[REDACTED]', `${host}:3306`))
    },
  )

  const pem = (body) => joined('-----BEGIN RSA ', `PRIVATE KEY-----\n${body}\n-----END RSA PRIVATE KEY-----`)
  test.each([
    ["AWS's example id", joined('AKIA', 'IOSFODNN7EXAMPLE')],
    ['another', joined('AKIA', 'I44QH8DHBEXAMPLE')],
    ["AWS's example key", joined('aws_secret_access_key=', 'je7MtGbClwBF/2Zp9Utk/h3yCo8nvbEXAMPLEKEY')],
    ['ids of an account and a role', `aws_account_id = "481920573316"\nAROA${draw(16, 'QZ37XW2KB')}`],
    ['a Slack token in words', joined('xoxb', '-your-token')],
    ['another', joined('xoxb', '-1234567890-not-a-real-one')],
    ['a Slack webhook of filler', joined('https://hooks.slack.com/services/', `T00000000/B00000000/${'X'.repeat(24)}`)],
    ['a token of x', `ghp_${'x'.repeat(36)}`],
    ['a token of the alphabet', joined('ghp_', '1234567890abcdefghijklmnopqrstuvwxyz')],
    ['a token that is a sentence', joined('ghp_', 'thisIsNotTheRealTokenButOnlyForDocs1')],
    ['a variable for npm', '//registry.npmjs.org/:_authToken=${NPM_TOKEN}\n_authToken=readTokenFromKeychain()'],
    ["a key of Stripe's test mode", `sk_test_${draw(24)}`],
    ["Firebase's public key", `apiKey: '${fake('Google API key', draw).text}',\nmessagingSenderId: '1'`],
    ['the key id in a signed URL', `?X-Amz-Credential=${fake('AWS access key id', draw).text}%2F`],
    ['a stretch of an encoded image', `${draw(50)}${fake('Google API key', draw).text}${draw(50)}`],
    ['a key that is cut short', pem(`${draw(64)}\n...`)],
    ['code that names the markers', pem(`${'parse(input)\n'.repeat(20)}checksum = '${draw(64)}'`)],
    ['a key in words', pem('paste the key here')],
    ['a key of filler', pem('x'.repeat(64))],
    ['a port and an address', 'https://shop-prod.net:8443?to=Ann9Lee@shop-prod.net'],
  ])('%s', (_, text) => expect(scan(text)).toEqual([]))
})

test.each([
  ['a chosen password for a real host', url('postgres', 'app:Autumn2031!', '10.2.0.7')],
  ['a long random one for a service', url('postgres', `app:${draw(24)}`, 'postgres:5432')],
  ['one with encoded signs', url('amqp', `app:${draw(8)}%2F%24${draw(8)}`, 'mq.internal')],
  ['a JDBC URL', `jdbc:mysql://db.shop-prod.net/shop?user=app&password=${draw(16)}`],
  ["a registry's token", `//npm.shop-prod.net/:_authToken=${draw(40)}`],
])('this blocks: %s', (_, text) => expect(scan(text)).toHaveLength(1))
