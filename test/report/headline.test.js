import { expect, test } from 'vitest'
import { headline } from '../../src/report/headline.ts'
import { aBlocker, aFinding, anUnprovenBlocker, aReview } from '../support/reviews.js'

const secret = aBlocker({ secret: true, proof: undefined })
const question = aFinding({ status: 'question', severity: 'high' })

test.each([
  [{}, 'APPROVE: No problems found'],
  [{ findings: [aFinding(), aFinding()] }, 'APPROVE: Nothing blocking, 2 suggestions'],
  [{ findings: [aBlocker()] }, 'REQUEST_CHANGES: 1 reproduced bug blocks this change'],
  [
    { findings: [aBlocker(), secret, anUnprovenBlocker()], failOn: 'blocking' },
    'REQUEST_CHANGES: 1 reproduced bug, 1 exposed secret and 1 unproven finding block this change',
  ],
  [
    { findings: [aBlocker()], complete: false },
    'REQUEST_CHANGES: 1 reproduced bug blocks this change; the review is not complete',
  ],
  [
    { findings: [aBlocker(), anUnprovenBlocker()] },
    'REQUEST_CHANGES: 1 reproduced bug blocks this change; 1 unproven finding to look at',
  ],
  [{ findings: [aBlocker()], failOn: 'never' }, 'REQUEST_CHANGES: 1 reproduced bug, which does not fail the job'],
  [{ findings: [aFinding({ status: 'dismissed' })] }, 'APPROVE: Nothing blocking; 1 finding dismissed'],
  [{ disposition: 'NEEDS_DISCUSSION', findings: [question] }, 'NEEDS_DISCUSSION: 1 serious question needs an answer'],
  [{ disposition: 'INCOMPLETE', complete: false, shortfalls: ['A\n401.', 'B'] }, 'INCOMPLETE: A 401. (and 1 more)'],
  [{ disposition: 'SKIPPED', skipped: 'Nothing changed.' }, 'SKIPPED: Nothing changed.'],
])('case %# gives the disposition and why', (fields, text) => {
  expect(headline(aReview(fields))).toBe(text)
})
