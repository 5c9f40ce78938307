import assert from 'node:assert/strict'
import { test } from 'node:test'
import { nextInvoice } from '../src/invoice.js'

const subscription = { lastCharged: '2027-03-15', monthlyCents: 900 }

test('a monthly plan is due a month later', () => {
  assert.deepEqual(nextInvoice(subscription), { due: '2027-04-15', cents: 900 })
})
