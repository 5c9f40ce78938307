import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openInstalled } from '../../src/code/installed.ts'
import { openRepository } from '../../src/git/repository.ts'
import { agentFor, standIn, tools } from '../support/model.js'
import { cleanEnv } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { CLEAN, task } from './fixtures.js'

const FILES = {
  'a.js': 'export function make() {\n  return 1\n}\n',
  'b.js': 'export function make() {}\nmake()\n',
  'use.js': `import { make } from './a.js'\nfunction run() {\n  make()\n}\n`,
  'private/use.js': `import { make } from '../a.js'\nmake()\n`,
  'A.kt': 'fun build() {}\n',
}

async function ask(calls, prepare = () => {}) {
  const { root, base, head } = newChange(FILES, { 'a.js': FILES['a.js'].replace('1', '2') })
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  prepare(write, (path, target) => symlinkSync(target, join(root, path)))
  const repository = await openRepository({ cwd: root, env: cleanEnv() })
  onTestFinished(() => repository.close())
  const model = await standIn({ '*': [tools(...calls), CLEAN] })
  const installed = openInstalled(root, (path) => path.includes('private'))
  const agent = await agentFor(model, { repo: repository.repo, installed, settings: { exclude: ['private/**'] } })
  await agent.run(task('lens:bugs', { target: { base, head } }))
  return model.calls[1].toolResults.map(({ text, isError }) => (isError ? `ERROR ${text}` : text))
}

test('a definition and its references are found through imports, on either side', async () => {
  const [head, base, references, plain, hidden] = await ask([
    ['find_definition', { name: 'make', path: 'use.js' }],
    ['find_definition', { name: 'make()', path: 'use.js', line: 3, side: 'base' }],
    ['find_references', { name: 'make', path: 'a.js' }],
    ['find_definition', { name: 'build', path: 'A.kt' }],
    ['find_references', { name: 'make', path: 'private/use.js' }],
  ])
  expect(head).toBe('make is at a.js, lines 1 to 3.\n<file>\n1\texport function make() {\n2\t  return 2\n3\t}\n</file>')
  expect(base).toContain('return 1')
  expect(references).toContain('<matches>\nuse.js:3 (in run)\tmake()\n</matches>')
  expect(plain).toMatch(/plain search[^]*A\.kt:1/)
  expect(hidden).toBe('ERROR private/use.js is excluded from this review.')
})

test('installed source can be listed, searched and read', async () => {
  const calls = [
    { path: 'pad' },
    { path: 'pad', find: 'left' },
    { path: 'pad/index.js', startLine: 2 },
    { path: 'six' },
  ]
  const [listed, found, read, python] = await ask(
    calls.map((input) => ['read_dependency', input]),
    (write, link) => {
      write('node_modules/.pnpm/pad@1/node_modules/pad/index.js', 'one\nleft\n')
      link('node_modules/pad', '.pnpm/pad@1/node_modules/pad')
      write('.venv/pyvenv.cfg', '')
      write('.venv/lib/python3.12/site-packages/six.py', 'PY3 = True\n')
    },
  )
  expect(listed).toContain('<files>\nnode_modules/.pnpm/pad@1/node_modules/pad/index.js\n</files>')
  expect(found).toContain('index.js:2\tleft')
  expect(read).toContain('<file>\n2\tleft\n</file>')
  expect(python).toContain('1\tPY3 = True')
})

test('no credential, no excluded file, and nothing outside the packages is read, by a path or by a link', async () => {
  const outside = newChange({ 'node_modules/x/a.js': 'DUMMY' }, { 'b.js': '' }).root
  const inside = ['.npmrc', '.env.js', 'key.json', 'key.pem', '.aws/a.js', 'private.js']
  const paths = [...inside, 'local.js', 'rc.js', 'out/a.js', 'up/local.js', '../../local.js'].map((it) => `pad/${it}`)
  const reads = [...paths, 'local.js', join(outside, 'node_modules/x/a.js')].map((path) => [
    'read_dependency',
    { path },
  ])
  const [search, ...answers] = await ask(
    [['read_dependency', { path: 'pad', find: 'DUM' }], ...reads],
    (write, link) => {
      for (const name of inside) write(`node_modules/pad/${name}`, 'DUMMY')
      write('local.js', 'DUMMY')
      link('node_modules/pad/local.js', '../../local.js')
      link('node_modules/pad/rc.js', '.npmrc')
      link('node_modules/pad/up', '../..')
      link('node_modules/pad/out', join(outside, 'node_modules/x'))
    },
  )
  expect(search).toContain('Matching lines in node_modules/pad: 0.')
  expect(answers.filter((answer) => !/^ERROR .* is no source of a package/.test(answer))).toEqual([])
})
