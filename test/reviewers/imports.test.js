import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readImport } from '../../src/reviewers/imports.ts'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { reviewWith } from './open.js'

const at = (artifactLocation, region = { startLine: 2 }) => [{ physicalLocation: { artifactLocation, region } }]
const result = (extra) => ({ message: { text: 'Bad' }, locations: at({ uri: 'src/a.js' }), ...extra })
const sarif = (results, run, rules) =>
  JSON.stringify(
    { version: '2.1.0', runs: [{ tool: { driver: { name: 'My Lint', rules } }, results, ...run }] },
    null,
    1,
  )
const diagnostic = { message: 'Bad', location: { path: 'src/a.js', range: { start: { line: 2 } } } }

function saved(content, name = 'lint.json') {
  const folder = scratch()
  writeFiles(folder, { [name]: content })
  return join(folder, name)
}
const read = async (content, name) => (await readImport(saved(content, name))).report

describe('SARIF', () => {
  test('a result takes what it lacks from its rule and its run', async () => {
    const rules = [
      { id: 'R1', defaultConfiguration: { level: 'error' }, messageStrings: { m: { text: '{0} is unused' } } },
      { id: 'R2', properties: { 'security-severity': '9.1' } },
    ]
    const results = [
      result({ ruleIndex: 0, message: { id: 'm', arguments: ['x'] }, locations: at({ index: 0 }) }),
      result({ ruleId: 'R2', locations: at({ uri: '100%.js' }, { startLine: 5, snippet: { text: 'eval(x)' } }) }),
      result({ level: 'note', locations: at({ uri: 'a.js' }, { startLine: 1, snippet: { text: 'requires login' } }) }),
    ]
    const run = {
      artifacts: [{ location: { uri: 'a%20b.js', uriBaseId: 'S' } }],
      originalUriBaseIds: { S: { uri: 'file:///w/src/' } },
    }
    expect((await read(sarif(results, run, rules))).items).toEqual([
      { file: '/w/src/a b.js', line: 2, title: 'x is unused', body: 'x is unused\n\nRule: R1', severity: 'high' },
      {
        file: '100%.js',
        line: 5,
        title: 'Bad',
        body: 'Bad\n\nRule: R2',
        severity: 'critical',
        category: 'security',
        quote: 'eval(x)',
      },
      { file: 'a.js', line: 1, title: 'Bad', body: 'Bad', severity: 'low' },
    ])
  })

  test('what is passed, suppressed or gone is no finding', async () => {
    const over = [{ kind: 'pass' }, { suppressions: [{ kind: 'inSource' }] }, { baselineState: 'absent' }]
    const report = await read(sarif([...over, { suppressions: [{ status: 'rejected' }] }].map(result)))
    expect(report.items).toHaveLength(1)
  })

  test('a result with no line is left to a model', async () => {
    expect(await read(sarif([result({ locations: [] })]))).toEqual({ items: [], prose: expect.stringContaining('Bad') })
  })

  test("PowerShell's encodings read like UTF-8", async () => {
    const text = sarif([result()])
    const clean = await read(text)
    expect(clean.items).toHaveLength(1)
    expect(await read(`\ufeff${text}`)).toEqual(clean)
    expect(await read(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(clean)
  })
})

test('rdjson and rdjsonl are read, with a severity by name or by number', async () => {
  const item = { file: 'src/a.js', line: 2, title: 'Bad', body: 'Bad', severity: 'high' }
  const line = JSON.stringify({ ...diagnostic, severity: 1 })
  expect(await read(JSON.stringify({ severity: 'ERROR', diagnostics: [diagnostic] }))).toEqual({ items: [item] })
  expect(await read(line)).toEqual({ items: [item] })
  expect(await read(`${line}\r\n\r\n${line}\r\n`)).toEqual({ items: [item, item] })
  expect(await read('{"source":{"name":"lint"}}')).toEqual({ items: [] })
  expect(await read('', 'lint.rdjsonl')).toEqual({ items: [] })
})

test.each([
  ['an empty file', '', 'It is empty.'],
  ['a cut file', sarif([result()]).slice(0, -9), 'not whole, valid JSON'],
  ['a cut record', `${JSON.stringify(diagnostic)}\n{"mess`, 'Record 2 of this rdjsonl'],
  ['another format', '[{"filePath":"a.js"}]', 'It is not SARIF'],
  ['a wrong field', sarif([{ message: 'Bad' }]), 'runs.0.results.0.message'],
  ['a failed run', sarif([], { invocations: [{ executionSuccessful: false }] }), 'the tool failed'],
])('%s is never a clean report', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message)
})

test.each([
  ['SARIF', (text) => sarif([result({ ruleId: 'R1', message: { text } })])],
  ['rdjsonl', (message) => JSON.stringify({ ...diagnostic, message, code: { value: 'R1' } })],
])('colour codes and spaces around a message are left out: %s', async (_, fileWith) => {
  const { report } = await readImport(saved(fileWith(' \x1b[31mBad\x1b[0m ')))
  expect(report.items).toMatchObject([{ title: 'Bad', body: 'Bad\n\nRule: R1' }])
})

test.each(['\n', '\r\n', '\r'])('the records of rdjsonl may end in %j', async (end) => {
  const { report } = await readImport(saved((JSON.stringify(diagnostic) + end).repeat(2)))
  expect(report.items).toHaveLength(2)
})

test('a file past the limit is refused unread', async () => {
  const path = saved('')
  truncateSync(path, 51 * 2 ** 20)
  await expect(readImport(path)).rejects.toThrow('larger than 50 MiB')
})

describe('in a repository', () => {
  const change = () => newChange({ 'src/a.js': '1\n', 'a.js': '1\n' }, { 'src/a.js': '1\n2\n', 'src/b.js': '1\n' })
  const about = (uris) => saved(sarif(uris.map((uri) => result({ locations: at({ uri }) }))))

  test('a path is found from wherever the linter ran, and an invented one is kept as it is', async () => {
    const { root } = change()
    const file = about([
      `file://${root}/src/a.js`,
      '/github/workspace/src/a.js',
      'D:\\a\\src\\a.js',
      './src/a.js',
      'b.js',
      'no.js',
    ])
    const results = await reviewWith({ import: [file] }, { root, cwd: join(root, 'src') })
    const files = results['my-lint'].value.items.map((item) => item.file)
    expect(files).toEqual([...Array(4).fill('src/a.js'), 'src/b.js', 'no.js'])
  })

  test('of a report on the whole repository, only the changed files are kept, up to a limit', async () => {
    const files = [about([...Array(3000).fill('a.js'), 'src/a.js']), about(Array(2001).fill('src/a.js')), 'gone.sarif']
    expect(await reviewWith({ import: files }, { root: change().root })).toMatchObject({
      'my-lint': { value: { items: [{ file: 'src/a.js' }] } },
      'my-lint-2': { error: expect.stringContaining('at most 2000') },
      gone: { error: 'gone.sarif was not read. There is no such file.' },
    })
  })
})
