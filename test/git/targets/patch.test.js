import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { changedLines } from '../../../src/change/change.ts'
import { contentsOf, opened } from '../../support/git.js'
import { newChange, newRepository } from '../../support/repository.js'
import { scratch } from '../../support/scratch.js'

const TOP = Array.from({ length: 9 }, (_, index) => `// ${index + 1}\n`).join('')
const BEFORE = { 'src/café.js': `${TOP}\nold()\n`, 'gone.js': 'bye\n', 'from.js': 'same\nlines\n' }
const AFTER = {
  'src/café.js': `${TOP}\nnéw()\n`,
  'gone.js': null,
  'from.js': null,
  'to it.js': 'same\nlines\n',
  'lib/new.js': 'hi',
}

function saved(content) {
  const file = join(scratch(), 'change.patch')
  writeFileSync(file, content)
  return file
}

/** A change whose base is checked out, and git's output for it. */
function sample(before = BEFORE, after = AFTER) {
  const change = newChange(before, after, 'Renew it\n\nThe old one broke.')
  change.git('checkout', '-q', 'main')
  return { ...change, print: (...args) => `${change.git(...args)}\n` }
}

async function review(cwd, content) {
  const { pin, repo } = await opened(cwd)
  const target = await pin({ kind: 'patch', file: saved(content) })
  return { ...target, repo, files: await repo.diff(target.base, target.head) }
}

const diff = ({ print }, ...flags) => print('diff', ...flags, 'main', 'topic')
const crlf = (text) => text.replaceAll('\n', '\r\n')

test.each([
  ['as git prints it', diff],
  ['with a byte-order mark', (it) => `\uFEFF${diff(it)}`],
  ['with CRLF', (it) => crlf(diff(it))],
  ['from PowerShell', (it) => Buffer.from(`\uFEFF${crlf(diff(it))}`, 'utf16le')],
  ['with no prefix', (it) => diff(it, '--no-prefix')],
  ['with other prefixes', (it) => diff(it, '--src-prefix=old/', '--dst-prefix=new/')],
  ['in colour', (it) => diff(it, '--color')],
  ['with no context', (it) => diff(it, '-U0')],
  [
    'with trailing space stripped',
    (it) =>
      diff(it)
        .replace(/[ \t]+$/gm, '')
        .trimEnd(),
  ],
  ['as a mail', ({ print }) => print('format-patch', '--stdout', 'main..topic')],
  ['from git show', ({ print }) => print('show', 'topic')],
  ['in a Markdown fence', (it) => `Try this:\n\n\`\`\`diff\n${diff(it)}\`\`\`\n`],
])('a patch %s gives the very tree of the commit', async (_, save) => {
  const change = sample()
  const before = contentsOf(change.root)
  const target = await review(change.root, save(change))
  expect(target).toMatchObject({ base: change.base, head: change.git('rev-parse', 'topic^{tree}'), gaps: [] })
  expect(contentsOf(change.root)).toEqual(before)
})

test('a series is applied in turn, and gives its subjects', async () => {
  const change = sample()
  change.git('checkout', '-q', 'topic')
  change.commit({ 'src/café.js': `${TOP}\nnewer()\n`, 'lib/new.js': null }, 'Go further')
  change.git('checkout', '-q', 'main')
  const head = change.git('rev-parse', 'topic^{tree}')
  for (const command of [
    ['format-patch', '--stdout'],
    ['log', '-p'],
    ['log', '-p', '--reverse'],
  ]) {
    const target = await review(change.root, change.print(...command, 'main..topic'))
    expect(target).toMatchObject({ head, messages: ['Renew it', 'Go further'] })
  }
})

test('files with CRLF, in Latin-1 or binary come through byte for byte', async () => {
  const files = (word) => ({
    'a.bat': `x\r\n${word}\r\n`,
    'b.c': Buffer.from(`é\n${word}\n`, 'latin1'),
    'c.bin': `\0\0\0\0\0${word}`,
  })
  const change = sample(files('old'), files('new'))
  const file = saved('')
  change.git('diff', '--binary', `--output=${file}`, 'main', 'topic')
  const { head } = await (await opened(change.root)).pin({ kind: 'patch', file })
  expect(head).toBe(change.git('rev-parse', 'topic^{tree}'))
})

test('a patch that is already committed, or already on disk, is reviewed in full', async () => {
  const change = sample()
  const patch = diff(change)
  const [before, after] = ['main', 'topic'].map((name) => change.git('rev-parse', `${name}^{tree}`))
  change.git('checkout', '-q', 'topic')
  expect(await review(change.root, patch)).toMatchObject({ base: before, head: change.head })
  const unborn = newRepository()
  unborn.write(Object.fromEntries(Object.entries(AFTER).filter(([, content]) => content)))
  expect(await review(unborn.root, patch)).toMatchObject({ base: before, head: after })
})

test('paths may start at the present directory', async () => {
  const change = sample()
  const { files, fragment } = await review(join(change.root, 'src'), diff(change, '--relative=src'))
  expect([files.map(({ path }) => path), fragment]).toEqual([['src/café.js'], undefined])
})

test('a patch that does not apply is a fragment, with its lines at their own numbers', async () => {
  const { files, fragment, gaps, repo, head } = await review(newChange({ 'other.js': '' }, {}).root, diff(sample()))
  expect([fragment, gaps]).toEqual([true, [expect.stringContaining('does not apply')]])
  expect(changedLines(files.find(({ path }) => path === 'src/café.js'))).toEqual([
    { kind: 'deleted', text: 'old()', baseLine: 11 },
    { kind: 'added', text: 'néw()', headLine: 11 },
  ])
  expect((await repo.list(head)).map(({ path }) => path)).toEqual(['lib/new.js', 'src/café.js', 'to it.js'])
})

test('a binary file that the patch only mentions is a stated gap', async () => {
  const change = sample({ a: 'a\n' }, { a: 'b\n', 'logo.png': '\0\0\0' })
  expect(await review(change.root, diff(change))).toMatchObject({
    files: [{ path: 'a' }],
    gaps: [expect.stringContaining('logo.png')],
  })
})

test('an empty patch is an empty change', async () => {
  expect((await review(sample().root, '\uFEFF\r\n')).files).toEqual([])
})

test('a patch that is missing, too large or leads outside is refused', async () => {
  const { root } = sample()
  const { pin } = await opened(root)
  const file = saved('')
  truncateSync(file, 65 * 1024 * 1024)
  await expect(pin({ kind: 'patch', file })).rejects.toThrow('limit of 64 MB')
  await expect(pin({ kind: 'patch', file: 'missing.patch' })).rejects.toThrow('could not be read')
  await expect(review(root, '--- /dev/null\n+++ b/../x\n@@ -0,0 +1 @@\n+x\n')).rejects.toThrow('not a path inside')
})
