import { nextRenewal } from './renewal.js'

export function nextInvoice({ lastCharged, monthlyCents }) {
  return { due: nextRenewal(lastCharged), cents: monthlyCents }
}
