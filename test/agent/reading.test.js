import { expect, onTestFinished, test } from 'vitest'
import { openRepository } from '../../src/git/repository.ts'
import { agentFor, standIn, tools } from '../support/model.js'
import { cleanEnv } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { CLEAN, task } from './fixtures.js'

const LONG = Array.from({ length: 5000 }, (_, index) => `const line${index + 1} = true`).join('\n')

async function ask(...calls) {
  const { root, base, head, write } = newChange(
    { 'a.js': 'old\n', 'private/notes.txt': 'needle\n', 'logo.png': Buffer.from([137, 0, 0, 1, 0, 0, 0, 255]) },
    { 'a.js': 'one\r\nneedle\r\nthree', 'src/long.js': LONG, 'src/wide.js': `${'x'.repeat(9000)}\nend\n`, empty: '' },
  )
  write({ 'untracked.txt': 'dummy-secret\n' })
  const repository = await openRepository({ cwd: root, env: cleanEnv() })
  onTestFinished(() => repository.close())
  const model = await standIn({ '*': [tools(...calls), CLEAN] })
  const agent = await agentFor(model, { repo: repository.repo, settings: { exclude: ['private/**'] } })
  await agent.run(task('lens:bugs', { target: { base, head } }))
  return model.calls[1].toolResults.map(({ text, isError }) => (isError ? `ERROR ${text}` : text))
}

test('read_file gives real line numbers, on either side', async () => {
  const answers = await ask(
    ['read_file', { path: './a.js', startLine: 2, endLine: 99 }],
    ['read_file', { path: 'a.js', side: 'base' }],
    ['read_file', { path: 'empty' }],
  )
  expect(answers).toEqual([
    'a.js at head: lines 2 to 3 of 3.\n<file>\n2\tneedle\n3\tthree\n</file>',
    'a.js at base: lines 1 to 1 of 1.\n<file>\n1\told\n</file>',
    'empty is empty at head.',
  ])
})

test('what is cut is said outside the text, with the way to go on', async () => {
  const [long, wide, many] = await ask(
    ['read_file', { path: 'src/long.js' }],
    ['read_file', { path: 'src/wide.js' }],
    ['grep', { pattern: 'line\\d+' }],
  )
  const last = Number(/^.*ask for startLine (\d+)/.exec(long)[1]) - 1
  expect(long.endsWith(`\n${last}\tconst line${last} = true\n</file>`)).toBe(true)
  expect(long.length).toBeLessThan(41_000)
  expect(wide).toMatch(/^.*Too long to show whole: line 1\.\n<file>\n1\tx+\n2\tend\n<\/file>$/)
  expect(many).toMatch(/^Matching lines: 100\. There are more/)
})

test('a file that cannot be read is not called missing', async () => {
  const answers = await ask(
    ...['logo.png', 'src', 'gone.js', '../outside'].map((path) => ['read_file', { path }]),
    ['read_file', { path: 'a.js', startLine: 9 }],
    ['grep', { pattern: '(' }],
  )
  const reasons = ['exists, but', 'a directory', 'no file', 'no file', 'lines 1 to 3', '']
  expect(answers).toEqual(reasons.map((reason) => expect.stringMatching(`^ERROR .*${reason}`)))
})

test('`exclude` binds every tool, however the path is spelt', async () => {
  const [hits, all, some, ...reads] = await ask(
    ['grep', { pattern: 'needle', paths: ['.'] }],
    ['list_files', {}],
    ['list_files', { glob: 'src/' }],
    ...['private/notes.txt', 'src/../private//notes.txt', '/private/notes.txt'].map((path) => ['read_file', { path }]),
  )
  expect(hits).toBe('Matching lines: 1.\n<matches>\na.js:2\tneedle\n</matches>')
  expect(all).toBe('Files: 5 of 5.\n<files>\na.js\nempty\nlogo.png\nsrc/long.js\nsrc/wide.js\n</files>')
  expect(some).toContain('Files: 2 of 2.')
  expect(reads).toEqual(Array(3).fill('ERROR private/notes.txt is excluded from this review.'))
})

test('no tool shows a file that git does not track', async () => {
  const answers = await ask(
    ['read_file', { path: 'untracked.txt' }],
    ['grep', { pattern: 'dummy|needle' }],
    ['list_files', {}],
  )
  expect(answers).toEqual([
    expect.stringMatching(/^ERROR/),
    expect.stringContaining('a.js'),
    expect.stringContaining('a.js'),
  ])
  expect(answers.slice(1).join()).not.toContain('untracked.txt')
  expect(answers.join()).not.toContain('dummy-secret')
})

test('a search of paths that hold no file is not taken for a search that found nothing', async () => {
  const answers = await ask(
    ['grep', { pattern: 'absent', paths: ['a.js'] }],
    ['grep', { pattern: 'needle', paths: ['b.js'] }],
    ['grep', { pattern: 'needle', paths: ['src'], side: 'base' }],
  )
  expect(answers).toEqual(['No line matches.', ...Array(2).fill('No file is at these paths, so nothing was searched.')])
})
