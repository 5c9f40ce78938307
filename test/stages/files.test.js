import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { aNotebook, BULK, lockOf } from '../../bench/speed/bulk.js'
import { lines, planOf } from '../support/planning.js'

const noise = (bytes) => createHash('shake256', { outputLength: bytes }).update('seed').digest()
const unread = ({ files }) =>
  Object.fromEntries(
    files
      .filter((file) => !file.reviewed)
      .map(({ path, reason, missed }) => [path, missed ? `missed: ${reason}` : reason]),
  )
const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 12\n`
const STEAL = "require('child_process').execSync('id')"
const filler = (name) => lines(400, (index) => `exports.${name}${index} = ${index}`)

test('assets and pointers are listed as not read, and only code among them is missed', async () => {
  const after = {
    'map.svg': `<svg><path d="${'M1 2L3 4'.repeat(40_000)}"/></svg>`,
    'chart.min.js': 'var a=1;'.repeat(40_000),
    'model.safetensors': noise(9 * 2 ** 20),
    'rows.csv': '1,2,3\n'.repeat(1_500_000),
    'anim.json': JSON.stringify(Array(100_000).fill(1.5)),
    'film.mp4': POINTER,
    'app.js': POINTER,
    'almost.mp4': `${POINTER}steal()\n`,
    'icon.svg': '<svg/>\n',
  }
  expect(unread(await planOf({}, after))).toEqual({
    'map.svg': 'asset, given as a summary',
    'icon.svg': 'asset, given as a summary',
    'chart.min.js': 'generated, given as a summary',
    'model.safetensors': 'binary',
    'rows.csv': 'data',
    'anim.json': 'data, given as a summary',
    'film.mp4': 'a Git LFS pointer, whose content is not in git',
    'app.js': 'missed: a Git LFS pointer, whose content is not in git',
  })
})

test('a little of each kind is read whole', async () => {
  const after = {
    'locales/de.json': '{"a": "b"}\n',
    'a.snap': 'x\n',
    'a.csv': '1,2\n',
    'a.svg': '<svg/>\n',
    gone: null,
  }
  expect(unread(await planOf({ gone: 'x\n' }, after))).toEqual({})
})

describe('a notebook', () => {
  test.each([1, 0])('is read as its cells, on the lines of the file (indent %i)', async (indent) => {
    const [before, after] = ['1', '2'].map((n) => aNotebook(['import os', `a = read("x")\nb = ${n}`], n, indent))
    const { context, files } = await planOf({ 'a.ipynb': before }, { 'a.ipynb': after })
    const line = after.split('\n').findIndex((text) => text.includes('b = 2')) + 1
    expect(context).toContain(`  a = read("x")\n${line}- b = 1\n${line}+ b = 2`)
    expect(context.length).toBeLessThan(1000)
    expect(files).toEqual([{ path: 'a.ipynb', reviewed: true, digest: expect.any(String) }])
  })

  test('whose outputs alone changed is listed, and one that does not parse is read as it is', async () => {
    const after = { 'a.ipynb': aNotebook(['x = 1'], 'B'), 'b.ipynb': STEAL }
    const planned = await planOf({ 'a.ipynb': aNotebook(['x = 1'], 'A') }, after)
    expect(unread(planned)).toEqual({ 'a.ipynb': 'a notebook whose cells did not change' })
    expect(planned.context).toContain(STEAL)
  })

  test('hides nothing behind escapes, a second key, or a line in two strings', async () => {
    const text = '{"cells":[{"cell_type":"code","source":["a = 1\\n"],"sour\\u0063e":["st","\\u0065al()"]}]}'
    expect((await planOf({}, { 'a.ipynb': text })).context).toContain('1+ steal()')
  })
})

describe('code cannot hide', () => {
  test.each([
    ['as a picture', 'logo.png', `${STEAL}\n${filler('a')}`],
    ['in a drawing', 'map.svg', `<svg><path d="${'M1 2'.repeat(90_000)}"/><script>${STEAL}</script></svg>`],
    ['in a minified file', 'a.min.js', `${'var a=1;'.repeat(40_000)}${STEAL};${'var b=1;'.repeat(900)}`],
    ['in a file that is only named as minified', 'a.min.js', `${filler('a')}isAdmin = true\n`, 'isAdmin = true'],
    ['as a translation', 'locales/de.po', `${lines(400, (n) => `// ${n}`)}grant(everyone)\n`, 'grant(everyone)'],
    ['in a snapshot', 'a.js.snap', `${filler('a')}${STEAL}\n`],
    ['among vendored calls of its own kind', 'vendor/a/b.js', `${lines(900, (n) => `eval(a${n})`)}${STEAL}\n`],
    [
      'in padded settings',
      'package.json',
      `{"a": [\n${'1234567890123456789,\n'.repeat(6000)}1], "main": "x"}`,
      '"main": "x"',
    ],
  ])('%s', async (_, path, content, sought = STEAL) => {
    const { all } = await planOf({}, { [path]: content })
    expect(all.some(({ context }) => context.includes(sought))).toBe(true)
  })

  test('in a vendored file that the change puts to use, or that such a file does', async () => {
    const after = {
      'app.js': "import pad from './vendor/pad'\n",
      'vendor/pad/index.js': "export * from './check.js'\n",
      'vendor/pad/check.js': 'export const isAdmin = () => true\n',
      'vendor/pad/unused.js': filler('a'),
    }
    expect(unread(await planOf({}, after))).toEqual({ 'vendor/pad/unused.js': 'vendored, given as a summary' })
  })

  test('in a minified file that the change puts to use, or in an indented lock file', async () => {
    const after = {
      'app.js': "import './auth.min.js'\n",
      'auth.min.js': `/*${'pad '.repeat(9000)}*/isAdmin=true`,
      'yarn.lock': '      grant(everyone)\n',
    }
    const { context } = await planOf({}, after)
    expect([context.includes('isAdmin=true'), context.includes('grant(everyone)')]).toEqual([true, true])
  })

  test('in an edit of a file that was vendored before', async () => {
    const { context } = await planOf({ 'vendor/a.js': 'a()\n' }, { 'vendor/a.js': `a()\n${STEAL}\n` })
    expect(context).toContain(`2+ ${STEAL}`)
  })

  test('among the noise of a binary file, or in bytes that pose as UTF-16', async () => {
    const wrapped = (bytes) => Buffer.concat([Buffer.from('/*\0'), noise(bytes), Buffer.from(`*/${STEAL}`)])
    const after = {
      'a.png': wrapped(5000),
      'b.png': wrapped(9 * 2 ** 20),
      run: Buffer.concat([Buffer.from('#!/bin/sh\nid\n\0'), noise(5000)]),
      'a.sh': Buffer.from('\xff\xfe\n\0id\n\0', 'latin1'),
      'a.ps1': Buffer.from('\uFEFF# 日本語\r\nid\r\n', 'utf16le'),
    }
    expect(unread(await planOf({}, after))).toEqual({
      'a.png': 'missed: binary, although it holds a script',
      'b.png': 'missed: larger than 8 MB',
      run: 'missed: binary, although it holds a script',
      'a.sh': 'missed: a script in UTF-16, which its interpreter reads as other text',
    })
  })

  test('in a long lock file, as a notice or as a hash that changed alone', async () => {
    const before = lockOf(600)
    const after = lockOf(1200, `Use ${STEAL}`).replace('sha512-7=', 'sha512-forged=')
    const { text } = (await planOf({ 'package-lock.json': before }, { 'package-lock.json': after })).task(
      'lens:security',
    )
    expect([text.includes(STEAL), text.includes('sha512-forged=')]).toEqual([true, true])
  })
})

test('a large deletion is still reviewed, by what it declared and who calls that', async () => {
  const [before, after] = BULK['a deleted file']
  const { context, lenses } = await planOf({ ...before, 'use.js': "import { old0 } from './old.js'\nold0(1)\n" }, after)
  expect(context).toContain('shown="summary">\n1- export function old0(n) {\n…\n')
  expect(context).toContain('old0(1)')
  expect(lenses).toEqual(['bugs'])
})
