import { describe, expect, test } from 'vitest'
import { drawing, fake } from '../../bench/secrets/fakes.js'
import { idMaker } from '../../src/finding/identity.ts'
import { resolveOptions } from '../../src/options/schema.ts'
import { openSecrets } from '../../src/secrets/secrets.ts'
import { locate } from '../../src/stages/citations.ts'
import { findLeaks } from '../../src/stages/leaks.ts'
import { scope } from '../../src/stages/scope.ts'
import { opened } from '../support/git.js'
import { newChange } from '../support/repository.js'

const draw = drawing('leaks')
const TOKEN = fake('GitHub token', draw).text
const OTHER = fake('npm token', draw).text
const LINE = `const token = '${TOKEN}'`
const KEY = fake('RSA key', draw).text
const START = { 'README.md': 'A shop.\n' }
const NOTHING = { source: 'none', dismissals: [] }

async function stageOf({ root }, known = []) {
  const repository = await opened(root)
  const { repo } = repository
  const settings = resolveOptions({})
  const target = await repository.pin({ kind: 'branch', base: 'main' })
  const change = await scope(target, { memory: NOTHING }, { repo, settings })
  return { repo, change, settings, secrets: openSecrets(known), emit() {} }
}

async function scanned(repository, findings) {
  const memory = findings ? { ...NOTHING, previous: { findings } } : NOTHING
  const { observed = [], gaps } = await findLeaks(memory, await stageOf(repository))
  return { observed, gaps, places: observed.map(({ claim }) => `${claim.file}:${claim.line}`) }
}

describe('a secret is new only if the base does not hold it', () => {
  const password = draw(20)
  test.each([
    ['moved down and indented', { 'a.js': `${LINE}\nrun()\n` }, { 'a.js': `run()\n  ${LINE}\n` }],
    ['moved to another file', { 'a.js': LINE }, { 'a.js': 'run()', 'b.py': `TOKEN = "${TOKEN}"` }],
    ['in a file that is renamed and rewritten', { 'a.js': LINE }, { 'a.js': null, 'b.js': `x()\nuse('${TOKEN}')` }],
    ['copied from an untouched file', { 'a.js': LINE }, { 'b.js': LINE }],
    ['a key that is wrapped anew', { 'key.json': JSON.stringify({ key: KEY }) }, { 'key.pem': KEY }],
    ['a password that stood by itself', { 'notes.txt': password }, { '.env': `redis://:${password}@cache.internal` }],
  ])('%s', async (_, before, after) => {
    expect((await scanned(newChange(before, after))).places).toEqual([])
  })

  test('another beside it is new, and is reported once with its other places', async () => {
    const { observed, places } = await scanned(
      newChange({ 'a.js': LINE }, { 'a.js': `${LINE} + '${OTHER}'`, 'b.js': OTHER }),
    )
    expect(places).toEqual(['a.js:1'])
    expect(observed[0].claim.quote).toBe("const token = '[REDACTED]' + '[REDACTED]'")
    expect(observed[0].claim.body).toContain('b.js:1')
  })

  test('more than one search can take are all compared', async () => {
    const tokens = Array.from({ length: 1200 }, () => `ghp_${draw(36)}`)
    const { places } = await scanned(
      newChange({ 'old.txt': tokens.slice(1).join('\n') }, { 'new.txt': tokens.join('\n') }),
    )
    expect(places).toEqual(['new.txt:1'])
  })
})

describe('a secret in a commit on the way', () => {
  test('is reported with the commit that added it', async () => {
    const repository = newChange(START, { 'a.js': LINE })
    repository.commit({ 'a.js': `run()\n${LINE}` })
    repository.commit({ 'a.js': null, 'b.js': 'run()' })
    const { observed } = await scanned(repository)
    expect(observed).toMatchObject([{ onlyIn: repository.head, claim: { file: 'a.js', line: 1 } }])
  })

  test('is found in a merge that brought it in', async () => {
    const repository = newChange(START, { 'a.js': 'run()' })
    repository.git('checkout', '-q', '-b', 'side', 'main')
    repository.commit({ 'b.js': 'run()' })
    repository.git('checkout', '-q', 'topic')
    repository.git('merge', '--no-commit', 'side')
    const merge = repository.commit({ 'c.js': LINE })
    repository.commit({ 'c.js': null })
    expect((await scanned(repository)).observed).toMatchObject([{ onlyIn: merge }])
  })

  test("is not reported if it is the base's, nor twice if the head has it", async () => {
    const repository = newChange({ 'a.js': LINE }, { 'b.js': `${LINE}\n'${OTHER}'` })
    repository.commit({ 'a.js': null, 'b.js': null, 'c.js': OTHER })
    expect((await scanned(repository)).observed).toMatchObject([{ onlyIn: undefined, claim: { file: 'c.js' } }])
  })
})

describe('an allowed secret', () => {
  const marked = (comment) => [comment, START, `${LINE} // ${comment}`]
  const listed = (name, entry) => [entry, { [name]: `# Fixtures\n${entry}\n` }, LINE]
  test.each([
    ...['gitleaks:allow', 'secretlint-disable-line', 'pragma: allowlist secret'].map(marked),
    ['the line before', START, `// secretlint-disable-next-line\n${LINE}`],
    listed('.secretlintignore', 'test/'),
    listed('.gitleaksignore', 'test/a.js:github-pat:1'),
  ])('is counted and excuses no other: %s', async (_, before, content) => {
    const { places, gaps } = await scanned(newChange(before, { 'test/a.js': content, 'b.js': OTHER }))
    expect(places).toEqual(['b.js:1'])
    expect(gaps).toEqual([expect.stringMatching(/^1 secret allowed .* test\/a\.js:\d\.$/)])
  })

  test.each([
    ['the change adds', START, { '.secretlintignore': '*', '.gitleaksignore': 'a.js:github-pat:1' }],
    [
      'names another commit or line',
      { '.gitleaksignore': `${'a'.repeat(40)}:a.js:github-pat:1\na.js:github-pat:2` },
      {},
    ],
  ])('is not one in an ignore file that %s', async (_, before, after) => {
    expect((await scanned(newChange(before, { ...after, 'a.js': LINE }))).places).toEqual(['a.js:1'])
  })
})

describe('an id from format 1', () => {
  const stored = (code) => ({ id: idMaker()('a.js', code), file: 'a.js', secret: true, status: 'dismissed', facts: [] })

  test('is recognised, in another file too, and from then on by the value alone', async () => {
    const old = stored(LINE)
    const [inPlace] = (await scanned(newChange(START, { 'a.js': LINE }), [old])).observed
    const [moved] = (await scanned(newChange(START, { 'b.js': `  ${LINE}` }), [old])).observed
    const [rewritten] = (await scanned(newChange(START, { 'c.py': TOKEN }), [{ ...old, facts: [moved] }])).observed
    expect([inPlace.id, moved.id, rewritten.id]).toEqual([old.id, old.id, old.id])
  })

  test('does not pass to another key with the same first line', async () => {
    const old = stored(KEY.split('\n')[0])
    const [same] = (await scanned(newChange(START, { 'a.js': KEY }), [old])).observed
    const replaced = newChange(START, { 'a.js': fake('RSA key', draw).text })
    const [other] = (await scanned(replaced, [{ ...old, facts: [same] }])).observed
    expect([same.id === old.id, other.id === old.id]).toEqual([true, false])
  })
})

test('a citation with a masked path and a masked quote resolves to the real ones', async () => {
  const repository = newChange(START, { 'order_service/a.js': `run()\nsum(line_items, '${TOKEN}')\n` })
  const stage = await stageOf(repository, ['order_service', 'line_items'])
  const cited = { file: '[REDACTED]/a.js', line: 9, quote: "sum([REDACTED], '[REDACTED]')" }
  expect((await locate(cited, stage)).citation).toMatchObject({ file: 'order_service/a.js', line: 2 })
  expect(await locate({ ...cited, quote: 'total([REDACTED])' }, stage)).toBeUndefined()
})
