import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fragmentsOf } from '../../src/change/patch/fragment.ts'
import { canonicalPatch } from '../../src/change/patch/series.ts'
import { parsePatch } from '../../src/change/patch.ts'
import { SetupError } from '../../src/errors.ts'

const HUNK = '@@ -2,2 +2,2 @@\n keep\n-old\n+new\n'
const PATCH = `diff --git a/a.js b/a.js\n--- a/a.js\n+++ b/a.js\n${HUNK}`
const parse = (text) => parsePatch(Buffer.from(text))

test.each([
  ['--- a/src/x.js\n+++ b/src/x.js', 'src/x.js'],
  ['--- src/x.js\n+++ src/x.js', 'src/x.js'],
  ['--- a/x.js\n+++ a/x.js', 'a/x.js'],
  ['--- ./x.js.orig\t2024-01-01 10:00:00\n+++ ./x.js\t2024-01-02 10:00:00', 'x.js'],
  ['--- x.js\n+++ x.js.new', 'x.js'],
  ['--- old/src/x.js\n+++ new/src/x.js', 'src/x.js'],
  ['--- a\\src\\x.js\n+++ b\\src\\x.js', 'src/x.js'],
  ['Index: x.js\n=====\n--- x.js\t(revision 4)\n+++ x.js\t(working copy)', 'x.js'],
  ['diff --git i/x b/y.js w/x b/y.js\n--- i/x b/y.js\t\n+++ w/x b/y.js\t', 'x b/y.js'],
  ['diff --git "a/q\\"\\t" "b/q\\"\\t"\n--- "a/q\\"\\t"\n+++ "b/q\\"\\t"', 'q"\t'],
  ['diff --git a/voilà b/voilà\n--- a/voilà\n+++ b/voilà', Buffer.from('voilà').toString('latin1')],
])('finds the name in %j', (header, name) => {
  expect(parse(`${header}\n${HUNK}`).files).toMatchObject([{ from: name, to: name }])
})

test.each([
  ['prose', 'Please review my change.\n', 'holds no unified diff'],
  ['a patch that is cut short', PATCH.replace('+new\n', ''), 'line 7: the hunk has fewer lines'],
  ['a line beyond the count', `${PATCH}+hidden()\n`, 'line 8: the hunk has more lines'],
  ['a hunk with no file', HUNK, 'line 1: this hunk belongs to no file'],
  ['a hunk with no numbers', PATCH.replace('-2,2 +2,2 ', ''), 'line 4: the hunk header has no line numbers'],
  ['a file with nothing under it', 'diff --git a/a b/a\nindex 12..34\n', 'line 1: this file has no changes'],
  ['a combined diff', 'diff --cc a.js\n', 'combined diff'],
  ['too many lines', `${PATCH}${'\n'.repeat(500_000)}`, 'limit of 500,000 lines'],
])('refuses %s, and names the cause', (_, text, cause) => {
  expect(() => parse(text)).toThrow(cause)
})

test('a line number far past any real file is refused before it is padded to', () => {
  expect(() => fragmentsOf(parse(PATCH.replace('-2,2', '-900000000,2')).files)).toThrow('larger than the limit')
})

test('a series on one file becomes one fragment, in which each line has its own number', () => {
  const second = '--- a/a.js\n+++ b/a.js\n@@ -3,2 +3,3 @@\n-new\n+newer\n+more\n last\n'
  const { base, head } = fragmentsOf(parse(PATCH + second).files)
  expect(base.get('a.js')).toBe('\nkeep\nold\nlast\n')
  expect(head.get('a.js')).toBe('\nkeep\nnewer\nmore\nlast\n')
})

test('a mail gives its decoded subject and its body, without the list of files', () => {
  const mail =
    'From: a\nSubject: [PATCH v2] =?UTF-8?q?Serve=20caf=C3=A9?=\n au lait\n\nIt was cold.\n---\n a.js | 2\n\n'
  expect(parse(`${mail}${PATCH}-- \n2.39.5\n`).messages).toEqual(['Serve café au lait\n\nIt was cold.'])
})

test('a mangled patch is refused with a cause, or read into files that survive being written out', () => {
  const extra = [
    'rename from x',
    'rename to "y\\',
    'GIT binary patch',
    'literal 3',
    '\\ No newline',
    '--- /dev/null',
    '',
  ]
  const source = `${PATCH}${HUNK}${PATCH}`.split('\n')
  const mutation = fc.tuple(
    fc.nat(source.length),
    fc.nat(1),
    fc.oneof(fc.constantFrom(...source, ...extra), fc.string()),
  )
  let read = 0
  const holds = (mutations) => {
    const lines = [...source]
    for (const [at, removed, text] of mutations) lines.splice(at, removed, text)
    let patch
    try {
      patch = parse(lines.join('\n'))
    } catch (error) {
      return error instanceof SetupError
    }
    read++
    fragmentsOf(patch.files)
    const hunks = ({ files }) => files.flatMap((file) => file.hunks)
    expect(hunks(parsePatch(canonicalPatch(patch.files)))).toEqual(hunks(patch))
  }
  fc.assert(fc.property(fc.array(mutation, { maxLength: 4 }), holds), { seed: 1, numRuns: 3000 })
  expect(read).toBeGreaterThan(500)
})
