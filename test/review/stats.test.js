import { expect, test } from 'vitest'
import { statsText } from '../../src/report/stats.ts'
import { statsOf } from '../../src/review/stats.ts'

const pull = (answerCosts, ...spent) => ({ merged: false, review: { findings: [] }, spent, answerCosts })

test('cost and time are given for one review and for one pull request, and an unknown price is left out', () => {
  const stats = statsOf([pull([0.5], [1, 10_000], [2, 30_000]), pull([], [0.5, 20_000]), pull([], [null, 90_000])], 3)
  expect(stats.perReview).toEqual({ costUsd: { median: 1, max: 2 }, seconds: { median: 25, max: 90 } })
  expect(stats.perPull).toEqual({ costUsd: { median: 2, max: 3.5 }, seconds: { median: 40, max: 90 } })
  expect(statsText(stats)).toContain('One pull request cost $2.00 at the median, and $3.50 at most.')
})
