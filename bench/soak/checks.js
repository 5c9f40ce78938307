import { readdirSync } from 'node:fs'
import { expect } from 'vitest'
import { costOf, priceOf } from '../../src/agent/prices.ts'
import { BUG } from '../../test/support/shop.js'
import { usageOf } from '../stand-in/endpoint.js'
import { processesMarked } from './leftovers.js'

const SUMMARY = /^<!-- deep-review:/

export function checkEnding({ hung, code, review, log, model, temp, marks }) {
  expect(hung, 'the job hung').toBe(false)
  expect(review, `no review was written:\n${log}`).not.toBeNull()
  expect([0, 1, 3], log).toContain(code)
  expect(model.refused, 'requests that the API would refuse').toEqual([])
  expect(processesMarked(marks), 'processes left').toEqual([])
  expect(readdirSync(temp), 'temporary files left').toEqual([])
}

export function checkVerdict({ code, review }, { bug }) {
  const blockers = review.findings.filter(({ status }) => status === 'blocking')
  if (bug) {
    expect(review.disposition, 'the verdict on a bug').not.toBe('APPROVE')
    expect(code, 'the exit code on a bug').not.toBe(0)
  }
  if (!review.complete) return expect(code, 'the exit code of an incomplete review').not.toBe(0)
  expect(review.disposition).toBe(bug ? 'REQUEST_CHANGES' : 'APPROVE')
  expect(blockers.map(({ title, proof }) => [title, proof.status])).toEqual(bug ? [[BUG.title, 'reproduced']] : [])
}

export function checkFindings({ review, delivered }) {
  const kept = review.findings.filter(({ status }) => !['dropped', 'fixed'].includes(status))
  for (const { title } of delivered) expect(kept.map((finding) => finding.title)).toContain(title)
}

/** By the stand-in's own bill, which the product's account must not fall short of. */
export function checkBudget({ review, model }, { budgetUsd }) {
  const billed = model.calls.reduce((sum, call) => sum + costOf(usageOf([call]), priceOf(call.body.model)), 0)
  expect(billed, 'dollars billed').toBeLessThanOrEqual(budgetUsd)
  expect(review.usage.costUsd, 'dollars reported').toBeLessThanOrEqual(budgetUsd)
  return billed
}

/** Nothing stands twice, and what is missing was warned of. Says whether the summary shows this review. */
export function checkForge({ review, log }, server) {
  const summaries = server.timeline().filter(({ body }) => SUMMARY.test(body))
  const about = (title) => server.inline().filter(({ body }) => body.includes(title))
  expect(summaries.length, 'summary comments').toBeLessThanOrEqual(1)
  expect(server.drafts(), 'drafts left').toEqual([])
  for (const { title, status } of review.findings) {
    expect(about(title).length, `inline comments on "${title}"`).toBeLessThanOrEqual(1)
    if (status === 'blocking' && about(title).length === 0) expect(log).toMatch(/Nothing was posted|inline comment/)
  }
  const posted = summaries.some(({ body }) => body.includes(review.change.head.slice(0, 7)))
  if (!posted) expect(log).toMatch(/Nothing was posted|Could not post the comment/)
  for (const { title } of review.findings.filter(({ status }) => posted && status === 'blocking')) {
    expect(summaries[0].body).toContain(title)
  }
  return posted
}
