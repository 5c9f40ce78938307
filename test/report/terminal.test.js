import { stripVTControlCharacters } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { renderTerminal } from '../../src/report/terminal.ts'
import { hostileText, liveInLog } from '../support/markdown.js'
import { aBlocker, aBusyReview, aFinding, aProof, aReproducer, aReview, withTexts } from '../support/reviews.js'

const plain = (review, width = 80) => renderTerminal(review, { colour: false, width })

test('a review with every part is laid out as in the stored sample', async () => {
  await expect(plain(aBusyReview(), 100)).toMatchFileSnapshot('../fixtures/reports/busy.txt')
})

test('prose is wrapped to the width', () => {
  const lengths = plain(aBusyReview(), 60)
    .split('\n')
    .map((line) => line.length)
  expect(Math.max(...lengths)).toBeLessThanOrEqual(60)
})

test('colour changes no word', () => {
  const coloured = renderTerminal(aBusyReview(), { colour: true, width: 80 })
  const words = (text) => text.split(/[\s:]+/).filter(Boolean)
  expect(coloured).toContain('\u001b[31m')
  expect(words(stripVTControlCharacters(coloured))).toEqual(words(plain(aBusyReview())))
})

test('an incomplete review says why in its first lines', () => {
  const review = aReview({ disposition: 'INCOMPLETE', complete: false, shortfalls: ['The budget ran out.'] })
  expect(plain(review).split('\n').slice(0, 3).join('\n')).toMatch(/^INCOMPLETE.*The budget ran out\.$/s)
})

test("the actual result is the line that the test printed, not a runner's echo of its source", () => {
  const source = "if (a === b) console.log('SAME TAG')"
  const reproducer = aReproducer({ files: [{ path: 'tag.js', content: source }], failureText: 'SAME TAG' })
  const runs = [{ at: 'head', result: 'fail', output: `SAME TAG\nsource: |\n  ${source}\n` }]
  expect(plain(aReview({ findings: [aBlocker({ proof: aProof({ reproducer, runs }) })] }))).toMatch(
    /Actual +SAME TAG\n/,
  )
})

test('wrapping cannot bring a workflow command to the start of a line', () => {
  expect(liveInLog(plain(aReview({ findings: [aFinding({ body: 'word ::error::x '.repeat(40) })] })))).toEqual([])
})

test('hostile text in every field gives the log no command and no escape', () => {
  const property = fc.property(hostileText, (text) => {
    expect(liveInLog(plain(withTexts(aBusyReview({ complete: false }), text)))).toEqual([])
  })
  fc.assert(property, { seed: 7, numRuns: 200 })
})
