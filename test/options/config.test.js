import { describe, expect, test } from 'vitest'
import { OPTIONS } from '../../src/options/catalogue.ts'
import { readConfig } from '../../src/options/config.ts'
import { refusal } from './refusal.js'

const read = (content, name = '.deep-review.yml') =>
  readConfig(['README.md', name], async (wanted) => (wanted === name ? Buffer.from(content) : undefined))

const CLEAN = 'fail-on: blocking\nnits: true\nlanguage: Français\nexclude:\n  - "*.{a,b}"\n  - docs\n'
const OPTIONS_OF_CLEAN = { failOn: 'blocking', nits: true, language: 'Français', exclude: ['*.{a,b}', 'docs'] }
const utf16 = Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')

describe('a file as people save it', () => {
  test.each([
    ['clean', CLEAN],
    ['with a byte-order mark', `\ufeff${CLEAN}`],
    ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['with CR', CLEAN.replaceAll('\n', '\r')],
    ['as UTF-16LE', utf16],
    ['as UTF-16BE', Buffer.from(utf16).swap16()],
    ['between document marks', `---\n${CLEAN}...\n`],
    ['with no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['with curly quotes', CLEAN.replace(/"(.*)"/, '“$1”')],
    ['in full-width letters', CLEAN.replace('blocking', 'ｂｌｏｃｋｉｎｇ')],
    ['indented', CLEAN.replace(/^/gm, '  ')],
    ['in other spellings', 'FAIL_ON: Blocking\nNits: Yes\nlanguage: Français\nexclude: "*.{a,b}, docs"'],
    ['with empty values', `${CLEAN}model:\ndepth: ~\nbuild: null\nlenses: ""\n`],
    ['as JSON', JSON.stringify(OPTIONS_OF_CLEAN)],
  ])('%s', async (_, content) => {
    expect(await read(content)).toEqual(OPTIONS_OF_CLEAN)
  })

  test.each(['.deep-review.yaml', '.Deep-Review.YML'])('named %s', async (name) => {
    expect(await read(CLEAN, name)).toEqual(OPTIONS_OF_CLEAN)
  })

  test.each(['', '\ufeff', '\n\n', '# nothing yet\n', '---\n'])('%j sets nothing', async (content) => {
    expect(await read(content)).toEqual({})
  })

  test('a repository needs no file', async () => {
    expect(await read(CLEAN, 'other.yml')).toEqual({})
  })

  test('text is not turned into a number or a boolean', async () => {
    const given = await read('model: 4.10\nlanguage: no\nbuild: true\nlenses: -qa\nexclude: [2024, 1e3]')
    expect(given).toEqual({ model: '4.10', language: 'no', build: 'true', lenses: ['-qa'], exclude: ['2024', '1e3'] })
  })

  test('an alias works', async () => {
    expect(await read('build: &make make all\ntest-command: *make')).toEqual({
      build: 'make all',
      testCommand: 'make all',
    })
  })
})

describe('a file that cannot be used', () => {
  const level = (n) => `  - &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 'x')}]\n`
  const bomb = (levels) => `exclude:\n${Array.from({ length: levels }, (_, n) => level(n)).join('')}`

  test.each([
    ['nits: true\nfail_onn: never', '.deep-review.yml, line 2: "fail_onn" is not an option. Did you mean fail-on?'],
    ['budget: 3', 'Did you mean budget-usd?'],
    ['__proto__: x', 'is not an option'],
    ['\n\ndepth: ful', 'line 3: depth cannot be "ful". Did you mean full?'],
    ['fail-on: never\nfail_on: blocking', 'line 2: fail-on is set for the second time'],
    ['nits: true\nnits: false', 'line 2'],
    ['exclude:\n  - *.lock', 'line 2: YAML takes "*.lock" for an alias. Put it in quotes.'],
    ['exclude:\n  - !keep.js', 'put quotes around'],
    ['labels:\n\thigh: P1', 'Indent with spaces'],
    ['nits: true\n---\nnits: false', 'a second YAML document'],
    ['- nits', 'is not a map of options'],
    ['nits=true', 'is not a map of options'],
    ['a\0\0\0\u0001\u0002b', 'is not text'],
    ['exclude: &self [*self]', 'list of plain items'],
  ])('%j', async (content, message) => {
    const said = await refusal(() => read(content))
    expect(said).toContain(message)
    expect(said).toContain('read from the base commit')
  })

  test.each([
    ['a long alias bomb', bomb(12), 'too many aliases'],
    ['a short alias bomb', bomb(6), 'cannot be read'],
    ['deep nesting', `exclude: ${'['.repeat(30_000)}${']'.repeat(30_000)}`, '.deep-review.yml'],
    ['too large a file', `# ${'x'.repeat(70_000)}`, 'larger than 64 KiB'],
  ])('%s', async (_, content, message) => {
    expect(await refusal(() => read(content))).toContain(message)
  })

  test('two files are one too many', async () => {
    const both = () => readConfig(['.deep-review.yaml', '.deep-review.yml'], async () => Buffer.from(CLEAN))
    expect(await refusal(both)).toContain('.deep-review.yaml and .deep-review.yml')
  })

  test("it sets none of the operator's options, and their values are not repeated", async () => {
    const names = OPTIONS.filter((option) => option.owner !== 'repository').map((option) => option.name)
    expect(names.toSorted().join(' ')).toBe(
      'anthropic-api-key anthropic-auth-token anthropic-base-url anthropic-headers anthropic-workspace-id ' +
        'artifact base brief change-type commit-status ' +
        'federation-rule-id fix github-token head import install max-pulls name notify-webhook organization-id out path pr provider ' +
        'reviewer-timeout reviewers run-untrusted sandbox self-dismiss service-account-id shard spec sudo telegram-api-url ' +
        'telegram-chat telegram-token',
    )
    for (const name of names) {
      const said = await refusal(() => read(`${name.toUpperCase()}: hunter2`))
      expect(said).toContain(`${name} is the operator's option`)
      expect(said).not.toContain('hunter2')
    }
  })
})
