import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assess } from '../../src/finding/assess.ts'
import { stamped } from '../../src/finding/facts.ts'
import { isOpen, needsProof } from '../../src/finding/finding.ts'
import { join } from '../../src/finding/join.ts'
import { observe } from '../../src/stages/rulings.ts'

const IDS = ['a', 'b', 'c', 'd', 'e']
const STAMP = { run: 1, at: 'now' }

test('whatever the judge rules, a critical claim is due for a proof, or repeats a finding that is', () => {
  const severities = fc.constantFrom('critical', 'high', 'medium', 'low', 'nit')
  const ruling = fc.record({
    claimed: severities,
    ruling: fc.constantFrom('keep', 'question', 'duplicate', 'duplicate', 'low-impact', 'refuted', 'note', 'fixed'),
    duplicateOf: fc.constantFrom(...IDS, 'unknown'),
    severity: severities,
    reason: fc.constant(''),
  })
  const property = fc.property(fc.array(ruling, { minLength: 5, maxLength: 5 }), (drawn) => {
    const claimOf = (severity, line) => ({ file: 'a.js', line, quote: 'x', title: 'T', body: '', severity })
    const raised = drawn.map(({ claimed }, index) => ({
      id: IDS[index],
      type: 'raised',
      lens: 'bugs',
      claim: claimOf(claimed, index),
    }))
    const findings = assess(stamped(raised, STAMP), STAMP.at)
    const rulings = new Map(drawn.map((each, index) => [IDS[index], each]))
    const observed = findings.flatMap((finding) => observe(finding, rulings, undefined, findings))
    const ruled = new Map(assess(join(findings, stamped(observed, STAMP)), STAMP.at).map((each) => [each.id, each]))
    for (const { id } of findings.filter(({ severity }) => severity === 'critical')) {
      const survivor = ruled.get(ruled.get(id).duplicateOf ?? id)
      expect([isOpen(survivor), needsProof(survivor)]).toEqual([true, true])
    }
  })
  fc.assert(property, { seed: 7, numRuns: 1000 })
})

const CLAIM = { file: 'a.js', line: 1, quote: 'x', title: 'T', body: '' }

/** The fates of claims `a`, `b` and so on, once the judge has ruled on `a` and called the others its duplicates. */
function fatesAfter(ruling, severities, earlier = []) {
  const raised = severities.map((severity, index) => ({
    id: IDS[index],
    type: 'raised',
    lens: 'bugs',
    claim: { ...CLAIM, severity },
  }))
  const findings = assess(join(stamped([...raised, ...earlier], { run: 0, at: 'earlier' })), STAMP.at)
  const repeat = { ruling: 'duplicate', duplicateOf: 'a' }
  const rulings = new Map(raised.map(({ id }) => [id, { reason: '', ...(id === 'a' ? ruling : repeat) }]))
  const observed = findings.flatMap((finding) => observe(finding, rulings, undefined, findings))
  return assess(join(findings, stamped(observed, STAMP)), STAMP.at)
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map((each) => each.dropReason ?? `${each.status} ${each.severity}${needsProof(each) ? ', to be tried' : ''}`)
}

test.each([
  [{ ruling: 'low-impact' }, ['high'], ['suggestion high, to be tried']],
  [{ ruling: 'note' }, ['high'], ['suggestion high, to be tried']],
  [{ ruling: 'keep', severity: 'low' }, ['high', 'high'], ['suggestion low', 'duplicate']],
  [{ ruling: 'low-impact' }, ['medium', 'low'], ['low-impact', 'duplicate']],
  [{ ruling: 'low-impact' }, ['critical'], ['suggestion critical, to be tried']],
])('%j on the claims %j gives %j', (ruling, severities, fates) => {
  expect(fatesAfter(ruling, severities)).toEqual(fates)
})

test.each([undefined, 'a-test'])('`low-impact` neither clears nor lowers an earlier blocker (test: %s)', (test) => {
  const blocked = { id: 'a', type: 'blocked', severity: 'high', test }
  expect(fatesAfter({ ruling: 'low-impact' }, ['high'], [blocked])).toEqual(['blocking high, to be tried'])
})
