import { nextRenewal } from './renewal.js'

const MONTHS = new Map([
  ['monthly', 1],
  ['quarterly', 3],
  ['yearly', 12],
])

export function nextInvoice({ lastCharged, monthlyCents, plan = 'monthly' }) {
  const months = MONTHS.get(plan)
  if (!months) throw new RangeError(`Unknown plan: ${plan}`)
  return { due: nextRenewal(lastCharged, months), cents: monthlyCents * months }
}
