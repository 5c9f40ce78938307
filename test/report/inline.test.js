import { expect, test } from 'vitest'
import { inlineFindings, renderInline, renderInlineFixed } from '../../src/report/inline.ts'
import { liveParts, toHtml } from '../support/markdown.js'
import { aBlocker, aFinding, anUnprovenBlocker, aProof, aReview, withTexts } from '../support/reviews.js'

const render = (finding, forge = 'github', maxBytes = 60_000) =>
  renderInline(finding, aReview({ findings: [finding] }), forge, { maxBytes })

const replacing = (startLine, lines, line = 14) =>
  aBlocker({ anchor: { ...aBlocker({ line }).anchor, replacement: { startLine, lines } } })

test.each([
  ['Bug', aBlocker()],
  ['Bug', aBlocker({ secret: true, proof: undefined })],
  ['Unproven', anUnprovenBlocker()],
  ['Potential', aFinding({ proof: aProof({ status: 'not-reproduced', fixVerified: false }) })],
  ['Question', aBlocker({ status: 'question' })],
  ['Suggestion', aFinding()],
])('a comment opens with %s', (word, finding) => {
  expect(render(finding).split('\n')[0]).toBe(`**${word}**: ${finding.title}`)
})

test("a verified fix is a suggestion in each forge's syntax", () => {
  const finding = replacing(12, ['\ta', '  b'])
  expect(render(finding, 'github')).toContain('```suggestion\n\ta\n  b\n```')
  expect(render(finding, 'gitlab')).toContain('```suggestion:-2+0\n\ta\n  b\n```')
})

test('a suggestion can delete lines, blank one, and hold a fence', () => {
  expect(render(replacing(14, []))).toContain('```suggestion\n```')
  expect(render(replacing(14, ['']))).toContain('```suggestion\n\n```')
  expect(render(replacing(14, ['```']))).toContain('````suggestion\n```\n````')
})

test.each([
  ['is not verified', aBlocker({ proof: aProof({ fixVerified: false }) })],
  ['does not fit the anchor', aBlocker({ anchor: aFinding().anchor })],
  ['holds a quick action', replacing(14, ['/merge'])],
  ['holds a bidi control', replacing(14, ['a \u202e b'])],
  ['holds a redacted secret', replacing(14, ['key = "[REDACTED]"'])],
  ['reaches further than GitLab allows', replacing(1, ['a'], 150)],
  ['is only written by a model', aFinding({ body: '```suggestion\nx\n```', suggestion: '```suggestion\nx\n```' })],
])('there is no click for a fix that %s', (_, finding) => {
  expect(render(finding, 'gitlab')).not.toContain('```suggestion')
})

test.each([10, 100, 700, 5000])('within %i bytes it keeps its opening and closes what it opens', (maxBytes) => {
  const comment = render({ ...replacing(14, ['x'.repeat(9000)]), body: 'é'.repeat(9000) }, 'github', maxBytes)
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(maxBytes)
  expect(comment).toMatch(/^\W*Bug/)
  expect(toHtml(`${comment}\n\n*end*`)).toMatch(/<em>end<\/em><\/p>$/)
})

test('outside text is escapeText', () => {
  expect(
    liveParts(
      render(withTexts(aBlocker({ anchor: aFinding().anchor }), '@team ![x](y)\n/merge\n<!-- deep-review:x -->')),
    ),
  ).toEqual([])
})

test('open findings with an anchor get a comment, in rank order', () => {
  const statuses = ['blocking', 'question', 'suggestion', 'note', 'nit', 'dropped', 'fixed', 'dismissed']
  const findings = [aBlocker({ anchor: undefined }), ...statuses.map((status) => aFinding({ id: status, status }))]
  const ids = (nits) => inlineFindings(aReview({ findings, display: { nits, labels: {} } })).map(({ id }) => id)
  expect(ids(false)).toEqual(['blocking', 'question', 'suggestion'])
  expect(ids(true)).toEqual(['blocking', 'question', 'suggestion', 'nit'])
})

test('a fixed finding says what closed it', () => {
  expect(renderInlineFixed(aBlocker({ closedBy: 'reproducer' }), aReview())).toContain(
    '`4f2a9c1`: its reproducer now passes',
  )
  expect(renderInlineFixed(aBlocker({ closedBy: 'judge' }), aReview())).toContain('not by a run')
})
