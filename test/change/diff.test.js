import fc from 'fast-check'
import { expect, test } from 'vitest'
import { splitLines } from '../../src/change/change.ts'
import { parseDiff } from '../../src/change/diff.ts'
import { opened } from '../support/git.js'
import { newChange } from '../support/repository.js'

const LINES = [
  'a',
  'b',
  'c',
  '',
  ' ',
  'é日本',
  'x\r',
  'a\rb',
  '\u2028',
  '\tindented',
  '-',
  '+',
  '-- a/file',
  '++ b/file',
  'diff --git a/0 b/0',
  '@@ -1,2 +3,4 @@',
  '\\ No newline at end of file',
  'Binary files a/0 and b/0 differ',
]
const line = fc.constantFrom(...LINES)
const edit = fc.oneof(
  { weight: 8, arbitrary: line.map((text) => [[text], [text]]) },
  { weight: 1, arbitrary: fc.tuple(fc.array(line, { maxLength: 3 }), fc.array(line, { maxLength: 3 })) },
)
const versions = fc
  .tuple(fc.array(edit, { maxLength: 60, size: 'max' }), fc.boolean(), fc.boolean())
  .map(([edits, ...endings]) =>
    endings.map((ended, side) => edits.flatMap((each) => each[side]).join('\n') + (ended ? '\n' : '.')),
  )

function applied(base, hunks) {
  const lines = [...base]
  for (const hunk of hunks.toReversed()) {
    const kept = hunk.lines.filter(({ kind }) => kind !== 'deleted').map(({ text }) => text)
    lines.splice(hunk.baseStart - Math.sign(hunk.baseCount), hunk.baseCount, ...kept)
  }
  return lines
}

test.each([1, 2, 3])('the hunks of real git lead from base to head, with true line numbers (seed %i)', async (seed) => {
  const samples = fc.sample(versions, { seed, numRuns: 150 })
  const side = (index) => Object.fromEntries(samples.map((sample, name) => [`${name}.txt`, sample[index]]))
  const { root, base, head } = newChange(side(0), side(1))
  const files = await (await opened(root)).repo.diff(base, head)
  expect(files).toHaveLength(samples.filter(([before, after]) => before !== after).length)
  for (const { path, hunks } of files) {
    const [before, after] = samples[Number.parseInt(path, 10)].map(splitLines)
    expect(applied(before, hunks)).toEqual(after)
    for (const { text, baseLine, headLine } of hunks.flatMap((hunk) => hunk.lines)) {
      if (baseLine) expect(before[baseLine - 1]).toBe(text)
      if (headLine) expect(after[headLine - 1]).toBe(text)
    }
  }
})

test('any jumble of diff syntax gives one section for each header', () => {
  const counts = (lines) => {
    const headers = lines.filter((text) => text.startsWith('diff --git '))
    expect(parseDiff(Buffer.from(lines.join('\n')))).toHaveLength(headers.length)
  }
  fc.assert(fc.property(fc.array(line, { maxLength: 40, size: 'max' }), counts), { seed: 1, numRuns: 1000 })
})
