import { expect, test } from 'vitest'
import { assess } from '../../src/finding/assess.ts'
import { join } from '../../src/finding/join.ts'
import { STATUS_TABLE } from '../../src/finding/status.ts'

const NOW = { run: 2, at: 'now' }
const EARLIER = { run: 1, at: 'earlier' }

const raised = (severity, claim) => ({
  type: 'raised',
  lens: 'bugs',
  claim: { file: 'a.js', line: 1, quote: 'x', title: 'T', body: '', severity, ...claim },
})
const ruled = (ruling, rest) => ({ type: 'ruled', ruling, ...rest })
const tried = (status, rest) => {
  const runs =
    status === 'reproduced' ? Array.from({ length: 2 }, () => ({ at: 'head', result: 'fail', output: '' })) : []
  const proof = { status, fixVerified: false, runs, origin: status === 'reproduced' ? 'regression' : undefined }
  return { type: 'tried', proof, test: status, ...rest }
}
const earlier = (...facts) => facts.map((fact) => ({ ...EARLIER, ...fact }))
const HIGH = raised('high')
const DOUBT = { type: 'audited', test: 'reproduced', doubted: true }
const PROVED = earlier(HIGH, tried('reproduced'), { type: 'blocked', severity: 'high', test: 'reproduced' })
const UNPROVEN = earlier(HIGH, { type: 'blocked', severity: 'high' })
const NOTE = [raised('low'), ruled('note')]

/** Each case: its name, the facts of a finding, the status or the reason for its drop, and the facts of others. */
const CASES = [
  ['a dismissed blocker', [...PROVED, { type: 'dismissed', by: 'maintainer', reason: 'Meant.' }], 'dismissed'],
  ['a blocker that a run closed', [...PROVED, { type: 'closed', by: 'reproducer' }], 'fixed'],
  [
    'the same, but another job saw it fail',
    [...PROVED, { type: 'closed', by: 'reproducer' }, tried('reproduced')],
    'blocking',
  ],
  ['a proved blocker that the judge closed', [...PROVED, { type: 'closed', by: 'judge' }], 'blocking'],
  ['an unproven blocker that the judge closed', [...UNPROVEN, { type: 'closed', by: 'judge' }], 'fixed'],
  ['a secret that the judge questions', [{ ...raised('critical'), secret: true }, ruled('question')], 'blocking'],
  ['a secret that a later commit removed', [{ ...HIGH, secret: true, onlyIn: 'abc' }], 'suggestion'],
  ['a proved blocker that is doubted later', [...PROVED, DOUBT, ruled('refuted')], 'blocking'],
  [
    'a proved blocker whose replay passes unexplained',
    [...PROVED, tried('not-reproduced', { type: 'replayed', test: 'reproduced' })],
    'blocking',
  ],
  [
    'a proved blocker that the base now has too',
    [...PROVED, tried('pre-existing', { type: 'replayed', test: 'reproduced' })],
    'suggestion',
  ],
  ['a proved blocker that a new test calls old', [...PROVED, tried('pre-existing')], 'blocking'],
  ['a new proof that the judge refuted', [HIGH, ruled('refuted', { counter: true }), tried('reproduced')], 'blocking'],
  ['an unproven blocker that a prover refutes', [...UNPROVEN, tried('not-run', { refuted: true })], 'blocking'],
  ['an unproven blocker whose test passes', [...UNPROVEN, tried('not-reproduced')], 'suggestion'],
  ...['fabricated', 'off-diff', 'false-absence'].map((reason) => [
    reason,
    [HIGH, { type: 'rejected', reason }],
    reason,
  ]),
  ['a repeat of a blocker', [HIGH, { type: 'repeats', of: 'other0' }], 'duplicate', [[HIGH]]],
  [
    'a repeat of what was cleared',
    [HIGH, { type: 'repeats', of: 'other0' }],
    'blocking',
    [[raised('high', { line: 9 }), tried('not-reproduced')]],
  ],
  ['a harmless lesser claim', [raised('medium'), ruled('low-impact')], 'low-impact'],
  ['a note', NOTE, 'note'],
  ['a refuted lesser claim', [raised('medium'), ruled('refuted')], 'refuted'],
  ['the same on a false quote', [raised('medium'), ruled('refuted', { counter: false })], 'suggestion'],
  ['a claim that two refute', [HIGH, ruled('refuted'), tried('not-run', { refuted: true })], 'refuted'],
  ['a claim that the prover alone refutes', [HIGH, tried('not-run', { refuted: true })], 'question'],
  ['a nit', [raised('nit')], 'nit'],
  ['a serious claim that the judge calls a nit', [HIGH, ruled('keep', { severity: 'nit' })], 'suggestion'],
  ['a lesser question', [raised('low', { kind: 'question' })], 'question'],
  ['a doubted proof', [HIGH, tried('reproduced'), DOUBT], 'question'],
  ['an old bug', [HIGH, tried('pre-existing')], 'suggestion'],
  [
    'a security claim whose test passes',
    [raised('high', { category: 'security' }), tried('not-reproduced')],
    'question',
  ],
  ['a serious claim that the judge finds harmless', [HIGH, ruled('low-impact'), tried('not-run')], 'suggestion'],
  ['a serious claim held with low confidence', [raised('high', { confidence: 'low' })], 'question'],
  ['a serious claim that nobody settled', [HIGH, tried('inconclusive')], 'blocking'],
]

function fateOf([, facts, , others = []]) {
  const histories = [facts, ...others].map((each, index) => ({
    id: index === 0 ? 'it' : `other${index - 1}`,
    facts: each.map((fact) => ({ ...NOW, ...fact })),
  }))
  const { status, dropReason } = assess(join(histories), NOW.at).find(({ id }) => id === 'it')
  return dropReason ?? status
}

test.each(CASES)('%s', (...row) => {
  expect(fateOf(row)).toBe(row[2])
})

test.each(STATUS_TABLE.map(([name], index) => [name, index]))(
  'without the row "%s", a case above fails',
  (_, index) => {
    const [row] = STATUS_TABLE.splice(index, 1)
    const wrong = CASES.filter((each) => fateOf(each) !== each[2])
    STATUS_TABLE.splice(index, 0, row)
    expect(wrong).not.toEqual([])
  },
)
