import { createHash } from 'node:crypto'
import { chmodSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { changedLines } from '../../src/change/change.ts'
import { opened } from '../support/git.js'
import { newChange, newRepository } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join('')
const edits = (file) => changedLines(file).map(({ kind, text }) => `${kind === 'added' ? '+' : '-'}${text}`)
const NOISE = Buffer.concat(Array.from({ length: 64 }, (_, n) => createHash('sha256').update(`${n}`).digest()))

async function diffOf({ root, base, head }, env) {
  return (await opened(root, { env })).repo.diff(base, head)
}

test('any file name is kept, and the file can be read and found by it', async () => {
  const names = ['café.ts', 'a b/c d.js', 'line\nbreak', 'tab\t"quote"\\', '-rf', ':(top)x', '*', 'ends\r', '50%E9']
  const change = newChange({}, Object.fromEntries(names.map((name, index) => [name, `needle ${index}\n`])))
  writeFileSync(Buffer.from(`${change.root}/latin\xE9`, 'latin1'), `needle ${names.length}\n`)
  const head = change.commit({})
  const { repo } = await opened(change.root)
  const paths = [...names, 'latin%E9']
  const sorted = (items) => items.map(({ path }) => path).sort()
  expect(sorted(await repo.diff(change.base, head))).toEqual(paths.toSorted())
  expect(sorted(await repo.list(head))).toEqual(paths.toSorted())
  expect(sorted((await repo.grep(head, { patterns: ['needle'], limit: 50 })).value.hits)).toEqual(paths.toSorted())
  expect(await Promise.all(paths.map((path) => repo.read(head, path)))).toEqual(paths.map((_, n) => `needle ${n}\n`))
  expect(sorted(await repo.diff(change.base, head, ['*']))).toEqual(['*'])
})

test('text stays text, whatever its encoding, a NUL or the attributes say', async () => {
  const saved = (word) => ({
    'nul.js': `// \0\n${word}\n`,
    'wide.ps1': Buffer.from(`\uFEFFfirst\r\n${word}\r\n`, 'utf16le'),
    'latin.c': Buffer.concat([Buffer.from('// é\n', 'latin1'), Buffer.from(`${word}\n`)]),
    'marked.cs': `\uFEFF${word}\r\n`,
    'hidden.js': `${word}\n`,
  })
  const files = await diffOf(newChange(saved('old'), { ...saved('né'), '.gitattributes': '* -diff\n' }))
  expect(files.slice(1).map((file) => [file.type, edits(file)])).toEqual(Array(5).fill(['text', ['-old', '+né']]))
})

test('a binary file has no hunks, and text that replaces one is shown', async () => {
  const files = await diffOf(newChange({ 'was.js': NOISE }, { 'logo.png': NOISE.subarray(9), 'was.js': 'run()\n' }))
  expect(files.map((file) => [file.type, edits(file)])).toEqual([
    ['binary', []],
    ['text', ['+run()']],
  ])
})

test("the user's config, attributes and replaced objects do not change the diff", async () => {
  const change = newChange({ 'a.txt': numbered(20) }, { 'a.txt': numbered(20).replace('line 10', 'ten') })
  const plain = await diffOf(change)
  const home = scratch()
  writeFiles(home, {
    '.gitconfig': '[color]\nui = always\n[diff]\ncontext = 0\n',
    '.config/git/attributes': '* binary\n',
  })
  change.write({ '.git/info/attributes': '* diff=odd\n' })
  for (const [key, value] of [
    ['diff.odd.textconv', 'rev'],
    ['diff.external', 'false'],
    ['diff.noprefix', 'true'],
  ])
    change.git('config', key, value)
  change.git('replace', `${change.git('rev-parse', 'topic:a.txt')}`, change.git('rev-parse', 'main:a.txt'))
  expect(await diffOf(change, { HOME: home, GIT_DIFF_OPTS: '-u0', EDITOR: 'vi', GIT_EXTERNAL_DIFF: 'false' })).toEqual(
    plain,
  )
  expect(plain[0].hunks).toMatchObject([{ baseStart: 7, baseCount: 7, headStart: 7, headCount: 7 }])
})

test('renames, modes, type changes, links, empty files and submodules are each told apart', async () => {
  const repository = newRepository()
  const { root, git } = repository
  const point = (id) => {
    git('update-index', '--add', '--cacheinfo', `160000,${id.repeat(40)},module`)
    git('commit', '-qm', 'Point')
    return git('rev-parse', 'HEAD')
  }
  repository.commit({ old: numbered(30), run: 'go\n', swapped: 'plain\n', gone: 'bye\n' })
  const base = point('1')
  repository.write({ old: null, moved: `${numbered(30)}more\n`, swapped: null, gone: null, empty: '' })
  chmodSync(join(root, 'run'), 0o755)
  symlinkSync('/etc/hostname', join(root, 'swapped'))
  git('add', '-A')
  const head = point('2')
  const files = await diffOf({ root, base, head })
  expect(files.map((file) => ({ ...file, hunks: edits(file) }))).toEqual([
    { path: 'empty', status: 'added', type: 'text', hunks: [] },
    { path: 'gone', status: 'deleted', type: 'text', hunks: ['-bye'] },
    {
      path: 'module',
      status: 'modified',
      type: 'submodule',
      hunks: [],
      note: `from commit ${'1'.repeat(40)} to commit ${'2'.repeat(40)}`,
    },
    { path: 'moved', oldPath: 'old', status: 'renamed', type: 'text', hunks: ['+more'] },
    {
      path: 'run',
      status: 'modified',
      type: 'text',
      hunks: [],
      note: expect.stringContaining('now an executable file'),
    },
    {
      path: 'swapped',
      status: 'modified',
      type: 'symlink',
      hunks: ['-plain', '+/etc/hostname'],
      note: expect.stringContaining('now a symbolic link'),
    },
  ])
  const { repo } = await opened(root)
  expect([await repo.read(head, 'module'), await repo.read(head, 'swapped')]).toEqual([undefined, '/etc/hostname'])
})

test('a change that only deletes is shown', async () => {
  expect((await diffOf(newChange({ 'guard.js': 'check()\n' }, { 'guard.js': null }))).map(edits)).toEqual([
    ['-check()'],
  ])
})

test('301 one-line files are all there', async () => {
  const files = Object.fromEntries(Array.from({ length: 301 }, (_, index) => [`f${index}`, `${index}\n`]))
  const diffs = await diffOf(newChange({}, files))
  expect(Object.fromEntries(diffs.map((file) => [file.path, `${changedLines(file)[0].text}\n`]))).toEqual(files)
})

test('a change past the limit on lines is refused, unless the bulk is skipped', async () => {
  const { root, base, head } = newChange({}, { 'data.csv': '1\n'.repeat(600_000), 'a.js': 'a\n' })
  const { repo } = await opened(root)
  await expect(repo.diff(base, head)).rejects.toThrow('limit of 500,000 lines')
  const files = await repo.diff(base, head, undefined, ({ path }) => path === 'data.csv')
  expect(files.map(edits)).toEqual([['+a'], []])
})

test('a change past the limit on files is refused', async () => {
  const { root, base, head, git } = newChange({}, { a: 'a\n' })
  const { repo, checkout } = await opened(root)
  const blob = git('rev-parse', `${head}:a`)
  const input = Array.from({ length: 20_001 }, (_, index) => `100644 blob ${blob}\t${index}\n`).join('')
  const tree = (await checkout.git(['mktree'], { input })).toString().trim()
  await expect(repo.diff(base, tree)).rejects.toThrow('limit of 20,000 files')
})
