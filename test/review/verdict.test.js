import { expect, test } from 'vitest'
import { decide } from '../../src/review/decide.ts'
import { verdictOf } from '../../src/review/verdict.ts'
import { aBlocker, aFinding, anUnprovenBlocker, aProof, aReview } from '../support/reviews.js'

const question = aFinding({ severity: 'high', kind: 'question', status: 'question' })

test.each([
  ['nothing', [], [], 'APPROVE', [0, 0, 0, 0]],
  ['a suggestion', [aFinding()], [], 'APPROVE', [0, 0, 0, 0]],
  ['a serious question', [question], [], 'NEEDS_DISCUSSION', [0, 0, 0, 1]],
  ['a failed task', [], ['It failed.'], 'INCOMPLETE', [0, 3, 3, 3]],
  ['a question and a failed task', [question], ['It failed.'], 'INCOMPLETE', [0, 3, 3, 1]],
  ['an unproven blocker', [anUnprovenBlocker()], [], 'REQUEST_CHANGES', [0, 0, 1, 1]],
  ['an unproven blocker and a failed task', [anUnprovenBlocker()], ['It failed.'], 'REQUEST_CHANGES', [0, 3, 1, 1]],
  ['a reproduced blocker', [aBlocker()], ['It failed.'], 'REQUEST_CHANGES', [0, 1, 1, 1]],
])('%s gives its disposition, and its exit code under each gate', (_, findings, shortfalls, disposition, codes) => {
  const review = decide(aReview({ findings, shortfalls }))
  expect(review.disposition).toBe(disposition)
  expect(
    ['never', 'reproduced', 'blocking', 'discussion'].map((gate) => verdictOf({ ...review, failOn: gate }).exitCode),
  ).toEqual(codes)
  expect(decide(review)).toEqual(review)
})

test('findings rank by proof and kind first, and by priority within a rank', () => {
  const inOrder = [
    aBlocker({ id: 'security', category: 'security' }),
    aBlocker({ id: 'critical', severity: 'critical' }),
    aBlocker({ id: 'reproduced' }),
    anUnprovenBlocker({ id: 'unproven', severity: 'critical' }),
    aFinding({
      id: 'potential',
      severity: 'high',
      proof: aProof({ status: 'not-reproduced', origin: undefined, fixVerified: false }),
    }),
    aFinding({ id: 'design', category: 'design', severity: 'low' }),
    aFinding({ id: 'docs', category: 'docs' }),
    aFinding({ id: 'dropped', status: 'dropped', dropReason: 'fabricated', severity: 'critical' }),
  ]
  const { findings } = decide(aReview({ findings: inOrder.toReversed() }))
  expect(findings.map(({ id }) => id)).toEqual(inOrder.map(({ id }) => id))
})
