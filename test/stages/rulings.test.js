import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decide, exitCode } from '../../src/review/verdict.ts'
import { applyRulings } from '../../src/stages/rulings.ts'
import { aBlocker, aFinding, anUnprovenBlocker, aProof, aReview } from '../support/reviews.js'

const IDS = ['a', 'b', 'c', 'd', 'e']
const serious = (finding) => ['critical', 'high'].includes(finding.severity)

test('whatever the judge calls a duplicate of what, a serious claim falls only as harmless or into a serious survivor', () => {
  const ruling = fc.record({
    ruling: fc.constantFrom('keep', 'question', 'duplicate', 'duplicate', 'low-impact', 'refuted', 'note', 'fixed'),
    duplicateOf: fc.constantFrom(...IDS, 'unknown'),
    severity: fc.constantFrom('critical', 'high', 'medium', 'low'),
  })
  const property = fc.property(fc.array(ruling, { minLength: 5, maxLength: 5 }), (drawn) => {
    const findings = drawn.map(({ severity }, index) => aFinding({ id: IDS[index], severity }))
    const rulings = new Map(
      drawn.map(({ severity, ...rest }, index) => [IDS[index], { ...rest, id: IDS[index], reason: '' }]),
    )
    const ruled = new Map(applyRulings(findings, rulings).map((finding) => [finding.id, finding]))
    expect([...ruled.keys()]).toEqual(IDS)
    for (const { id } of findings.filter(serious)) {
      if (['low-impact', 'note'].includes(rulings.get(id).ruling)) continue
      let survivor = ruled.get(id)
      while (survivor.dropReason === 'duplicate') survivor = ruled.get(survivor.duplicateOf)
      expect([survivor.status, serious(survivor)]).toEqual(['suggestion', true])
    }
  })
  fc.assert(property, { seed: 7, numRuns: 3000 })
})

const question = aFinding({ severity: 'high', kind: 'question' })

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
  expect(['never', 'reproduced', 'blocking', 'discussion'].map((gate) => exitCode(review, gate))).toEqual(codes)
  expect(decide(review)).toEqual(review)
})

test('findings rank by proof and kind first, and by priority within a rank', () => {
  const inOrder = [
    aBlocker({ id: 'security', category: 'security' }),
    aBlocker({ id: 'critical', severity: 'critical' }),
    aBlocker({ id: 'reproduced' }),
    anUnprovenBlocker({ id: 'unproven', severity: 'critical' }),
    aFinding({ id: 'potential', severity: 'high', proof: aProof({ status: 'not-reproduced', fixVerified: false }) }),
    aFinding({ id: 'design', category: 'design', severity: 'low' }),
    aFinding({ id: 'docs', category: 'docs' }),
    aFinding({ id: 'dropped', status: 'dropped', dropReason: 'fabricated', severity: 'critical' }),
  ]
  const { findings } = decide(aReview({ findings: inOrder.toReversed() }))
  expect(findings.map(({ id }) => id)).toEqual(inOrder.map(({ id }) => id))
})

test('calling a serious claim a duplicate does not lower it', () => {
  const findings = [aFinding({ id: 'a', severity: 'high' }), aFinding({ id: 'b', severity: 'low' })]
  const rulings = new Map([['a', { id: 'a', ruling: 'duplicate', duplicateOf: 'b', severity: 'low', reason: '' }]])
  expect(applyRulings(findings, rulings)[1].severity).toBe('high')
})
