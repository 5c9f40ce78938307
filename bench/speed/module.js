/** Source for a made-up service. In these texts, a line marked `-` is only at base, and one marked `+` only at head. */

const NOUNS = 'Order Invoice Shipment Refund Coupon Payout Ticket Booking Parcel Voucher'.split(' ')
const AREAS = 'Retail Trade Export Outlet Partner Rental Market Depot Campus Studio'.split(' ')

const FUNCTIONS = [
  (name) => `
/** The amount to charge, after the discount for large quantities. */
export function price${name}(item, quantity) {
  if (!Number.isInteger(quantity)) throw new RangeError('quantity must be whole')
  const gross = item.unitCents * quantity
- const discount = quantity >= 10 ? Math.round(gross * 0.1) : 0
+ const rate = item.discountRate ?? 0.1
+ const discount = quantity > 10 ? Math.round(gross * rate) : 0
  const shipping = item.weightGrams > 2000 ? item.heavyShippingCents : 0
  return gross - discount + shipping
}`,
  (name) => `
/** Loads one record with its lines, or nothing if it was archived. */
export async function load${name}(store, id, options = {}) {
  const record = await store.find('${name}', id)
  if (!record || record.archivedAt) return undefined
- const lines = await store.list('${name}Line', { parent: id })
- return { ...record, lines, loadedAt: options.now ?? Date.now() }
+ const { limit } = options
+ const query = { parent: id, limit }
+ const lines = await store.list('${name}Line', query)
+ const partial = lines.length === limit
+ return { ...record, lines, partial }
}`,
  (name) => `
/** Sums the open amounts of each customer, the largest first. */
export function summarise${name}(records, currency) {
  const totals = new Map()
  for (const record of records) {
-   if (record.currency !== currency) continue
+   if (record.currency !== currency || record.state === 'cancelled') continue
+   const open = record.amountCents - (record.paidCents ?? 0)
    const before = totals.get(record.customerId) ?? 0
-   totals.set(record.customerId, before + record.amountCents)
+   totals.set(record.customerId, before + Math.max(open, 0))
  }
  const rows = [...totals].map(([customerId, cents]) => ({ customerId, cents }))
  return rows.sort((first, second) => second.cents - first.cents)
}`,
  (name) => `
/** One line for a statement, in the reader's own locale. */
export function describe${name}(record, locale = 'en-GB') {
  const date = new Date(record.createdAt).toLocaleDateString(locale)
  const amount = (record.amountCents / 100).toLocaleString(locale)
  const parts = [record.reference, date, amount]
  if (record.note) parts.push(record.note.trim().slice(0, 60))
  return parts.filter(Boolean).join(' | ')
}`,
]

/** Each module has the four functions four times over. The change edits six of the sixteen, in 30 lines. */
const VARIANTS = ['', 'Draft', 'Return', 'Archive']

export function nameOf(index) {
  const round = Math.floor(index / 100)
  return `${AREAS[Math.floor(index / 10) % 10]}${NOUNS[index % 10]}${round || ''}`
}

export const pathOf = (index) => `src/area-${Math.floor(index / 10)}/${nameOf(index).toLowerCase()}.js`

export function moduleAt(side, index) {
  const texts = VARIANTS.flatMap((variant, at) =>
    FUNCTIONS.map((write) => resolve(write(nameOf(index) + variant), at % 2 === 0 ? side : 'base')),
  )
  return `${texts.join('\n').trimStart()}\n`
}

function resolve(text, side) {
  const lines = text.split('\n').filter((line) => !line.startsWith(side === 'head' ? '-' : '+'))
  return lines.map((line) => line.replace(/^[-+]/, ' ')).join('\n')
}

/** A caller and a test of a module, which the change leaves alone. */
export function usersOf(index) {
  const name = nameOf(index)
  const source = `import { load${name}, price${name} } from '../${pathOf(index)}'\n`
  const caller = `
export async function quote${name}(store, id) {
  const record = await load${name}(store, id)
  return record.lines.map((line) => price${name}(line.item, line.quantity))
}
`
  const test = `import assert from 'node:assert'\n\nassert.equal(price${name}({ unitCents: 100 }, 2), 200)\n`
  const stem = name.toLowerCase()
  return { [`app/${stem}-quote.js`]: source + caller, [`test/${stem}.test.js`]: source + test }
}

/** A file of about 1 KB that has nothing to do with the change. */
export function bystander(index) {
  const text = FUNCTIONS.slice(0, 2).map((write) => resolve(write(`Legacy${index}`), 'base'))
  return { [`lib/part-${Math.floor(index / 50)}/legacy-${index}.js`]: `${text.join('\n').trimStart()}\n` }
}
