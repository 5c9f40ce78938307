import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyEdit, editsChange, rewriteBetween } from '../../src/change/edits.ts'
import { anchorWithFix } from '../../src/finding/anchor.ts'
import { findQuote } from '../../src/finding/quote.ts'
import { resultOf } from '../../src/proof/result.ts'

const textOf = (lines) => lines.map((line) => `${line}\n`).join('')
const someLines = fc.array(fc.constantFrom('a', 'b', 'c', ''), { minLength: 1, maxLength: 6 })

test('a one-click suggestion leaves exactly the file that was verified', () => {
  const property = fc.property(someLines, someLines, (before, after) => {
    fc.pre(textOf(before) !== textOf(after))
    const lines = before.map((text, index) => ({ kind: 'added', text, headLine: index + 1 }))
    const file = { path: 'f', hunks: [{ headStart: 1, headCount: before.length, lines }] }
    const { headLine, replacement } = anchorWithFix(file, rewriteBetween(textOf(before), textOf(after)))
    expect(
      before.toSpliced(replacement.startLine - 1, headLine - replacement.startLine + 1, ...replacement.lines),
    ).toEqual(after)
  })
  fc.assert(property, { seed: 3, numRuns: 1000 })
})

test('an edit must stand exactly once, keeps line endings, and is taken literally', () => {
  const edit = (text, find, replace) => applyEdit(text, { file: 'f', find, replace })
  expect(edit('a\r\nb\r\n', 'a\nb', "$&\n$'")).toEqual({ ok: true, value: "$&\r\n$'\r\n" })
  expect([edit('aaa', 'aa', ''), edit('a', 'b', ''), edit('a', '', 'b')].map(({ ok }) => ok)).toEqual([
    false,
    false,
    false,
  ])
})

test('putting back a deleted guard edits the change; an edit further off does not', () => {
  const context = (headLine) => ({ kind: 'context', text: '', headLine })
  const file = {
    hunks: [
      { headStart: 1, lines: [context(1), context(2), { kind: 'deleted', text: 'guard' }, context(3), context(4)] },
    ],
  }
  expect(editsChange({ start: 3, end: 2, lines: ['guard'] }, file)).toBe(true)
  expect(editsChange({ start: 4, end: 4, lines: ['other'] }, file)).toBe(false)
})

test('a quote is found wherever it stands, white space aside', () => {
  const lines = ['if (a)', '', '\treturn  b', 'x', 'if (a) return b']
  expect(findQuote(lines, 'if (a)\n  return b')).toEqual([
    { start: 1, end: 3 },
    { start: 5, end: 5 },
  ])
})

test.each([
  ["throw new Error('BUG: 1')", ["throw new Error('BUG: 1')", 'Error: BUG: 1'], 'fail'],
  ["nobody.log('BUG: 1')", ["nobody.log('BUG: 1')"], 'error'],
  ["nobody.log('BUG: 1')", ['  12| nobody.log("BUG: 1");'], 'error'],
  ['assert f(), "BUG: 1"', ['>   assert f(), "BUG: 1"', 'E   AssertionError: BUG: 1'], 'fail'],
  ['assert f(), "BUG: 1"', ['>   assert f(), "BUG: 1"'], 'error'],
  ['t.Fatalf("BUG: 1 got %d", n)', ['    x_test.go:9: BUG: 1 got 3'], 'fail'],
  ['cat <<E\nBUG: 1\nE', ['BUG: 1'], 'fail'],
])('source %j with output %j is a %s', (content, sightings, result) => {
  const reproducer = { files: [{ path: 'f', content }], command: 'run f', failureText: 'BUG: 1' }
  expect(resultOf({ ending: 'exited', exitCode: 1, output: '', sightings }, reproducer).result).toBe(result)
})
