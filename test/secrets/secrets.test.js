import { describe, expect, test } from 'vitest'
import { drawing, fake } from '../../bench/secrets/fakes.js'
import { openSecrets, redacted } from '../../src/secrets/secrets.ts'

const draw = drawing('redactor')
const base64 = (text) => Buffer.from(text).toString('base64')
const database = (password, host = 'db.internal') => `${['postgres', '//app', password].join(':')}@${host}/app`

function having(text) {
  const secrets = openSecrets([])
  secrets.learn(text)
  return secrets
}

describe('what no file has shown', () => {
  const { redact } = openSecrets([])

  test.each([
    'AWS_SECRET_ACCESS_KEY=%',
    '//registry.example/:_authToken=%',
    'const apiKey = "%" // for billing',
    '{\\"client_secret\\": \\"%\\"}',
    'password: str = "%"',
    '<password>%</password>',
    'Authorization: Bearer %',
    'https://%@git.internal/app.git',
    'DB_PASS=%',
    '- name: DB_PASSWORD\n  value: %',
    "define('DB_PASSWORD', '%');",
    'ENV API_TOKEN %',
    '<add key="ApiSecret" value="%"/>',
    'curl -u deploy:% "$url"',
    'mysql --password %',
    'app:%@tcp(db.internal:3306)/app',
    'kind: Secret\ndata:\n  tls.key: %',
  ])('is masked by its place, and the rest of the line is shown: %s', (line) => {
    expect(redact(line.replace('%', draw(40)))).toBe(line.replace('%', '[REDACTED]'))
  })

  test.each([
    'const token = sha256Base64Url(input)',
    'secret: config.oauth2.clientSecretV2,',
    'password: "current-password"',
    'const TOKEN_KEY = "auth_token_v2"',
    'tokenUrl: "https://login.shop.net/oauth2/v2.0/token"',
    'uses: docker://alpine:3.19@sha256:0a',
    database('postgres', 'db'),
    database('${PASSWORD}'),
  ])('is left as it is when it is code: %s', (line) => expect(redact(line)).toBe(line))

  test('keeps its lines and their numbers when it is a private key', () => {
    const rows = fake('EC key', draw).text.trim().split('\n')
    const listing = (lines) => lines.map((line, index) => `${index + 11}+ ${line}`).join('\n')
    expect(redact(listing(rows))).toBe(listing(rows.map((row) => (row.startsWith('-') ? row : '[REDACTED]'))))
  })
})

test.each([
  'const secret = base64UrlDecoded',
  'passwordField = loginForm2Password',
  'secretName = "prodDbCredentialsV2"',
  'authorId = "3f2b8c1e-9d4a-4e7b-a1c5-6f0e2d9b7a43"',
])('ordinary code stays as it is: %s', (line) => {
  expect(openSecrets([]).redact(line)).toBe(line)
})

describe('what a file has shown', () => {
  test('is masked by itself, encoded, and cut short', () => {
    const [password, token] = [draw(14), fake('GitHub token', draw).text]
    const { redact } = having(`${database(password)} ${token}`)
    expect(redact(`${password}, ${base64(token)}, ${token.slice(0, 25)}\n`)).toBe(
      '[REDACTED], [REDACTED], [REDACTED]\n',
    )
  })

  test.each([(pem) => pem, JSON.stringify])('includes each line of a private key', (wrap) => {
    const { text } = fake('RSA key', draw)
    expect(having(wrap(text)).redact(`12 + ${text.split('\n')[2]}`)).toBe('12 + [REDACTED]')
  })

  test.each(['order_service', 'line_items', 'orderService2'])('leaves the name %s alone outside its URL', (name) => {
    const { redact } = having(database(name, 'localhost'))
    expect(redact(`${name}/a.js ${database(name)}`)).toBe(`${name}/a.js ${database('[REDACTED]')}`)
  })
})

test('a reproducer keeps its own dummy, which is masked elsewhere, and is left out for a known secret', () => {
  const [dummy, known] = [fake('GitHub token', draw).text, fake('npm token', draw).text]
  const proof = (token) => ({ output: token, reproducer: { files: [{ content: token }], expected: token } })
  expect(redacted([proof(dummy), proof(known)], having(known))).toEqual([
    { output: '[REDACTED]', reproducer: { files: [{ content: dummy }], expected: '[REDACTED]' } },
    { output: '[REDACTED]' },
  ])
})

test("the fix loop's patch keeps a dummy in its new test, and in nothing else", () => {
  const { text } = fake('GitHub token', draw)
  const patch = (edited) => `diff --git a/a b/a\n ${edited}\ndiff --git a/t b/t\nnew file mode 100644\n+${text}\n`
  expect(redacted({ patch: patch(text) }, openSecrets([]))).toEqual({ patch: patch('[REDACTED]') })
})

describe("the operator's credentials", () => {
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
