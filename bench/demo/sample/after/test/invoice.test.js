import assert from 'node:assert/strict'
import { test } from 'node:test'
import { nextInvoice } from '../src/invoice.js'

const subscription = { lastCharged: '2027-03-15', monthlyCents: 900 }

test('a monthly plan is due a month later', () => {
  assert.deepEqual(nextInvoice(subscription), { due: '2027-04-15', cents: 900 })
})

test('longer plans are due later and cost more', () => {
  assert.deepEqual(nextInvoice({ ...subscription, plan: 'quarterly' }), { due: '2027-06-15', cents: 2700 })
  assert.deepEqual(nextInvoice({ ...subscription, plan: 'yearly' }), { due: '2028-03-15', cents: 10800 })
})

test('an unknown plan is refused', () => {
  assert.throws(() => nextInvoice({ ...subscription, plan: 'weekly' }), RangeError)
})
