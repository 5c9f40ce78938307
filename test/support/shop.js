import { standIn } from './model.js'
import { deepReview } from './product.js'
import { newChange } from './repository.js'

/** A small project with a planted regression, and what a model would say about it. */

const cart = (comparison, extra = '') => `const BULK = 10

export function total(price, quantity) {
  if (quantity < 0) throw new RangeError('quantity')
  const gross = price * quantity
  return quantity ${comparison} BULK ? gross * 0.9 : gross
}

export function tax(cents) {
  return Math.floor(cents * 0.2)
}
${extra}`

export const SHOP = {
  'package.json': '{ "private": true, "type": "module" }\n',
  'cart.js': cart('>='),
  'receipt.js':
    "import { total } from './cart.js'\n\nexport const receipt = (price, count) => `${total(price, count)} cents`\n",
  'test/cart.test.js':
    "import assert from 'node:assert'\nimport { total } from '../cart.js'\n\nassert.equal(total(100, 2), 200)\n",
}
export const BROKEN = { 'cart.js': cart('>') }
export const withFeature = (code) => ({ 'cart.js': cart('>=', code) })

export const BUG = {
  file: 'cart.js',
  line: 6,
  quote: 'return quantity > BULK ? gross * 0.9 : gross',
  title: 'An order of exactly ten loses its discount',
  body: 'The comparison no longer includes the threshold.',
  severity: 'high',
}
export const FIX = [{ file: 'cart.js', find: 'quantity > BULK', replace: 'quantity >= BULK' }]

/** A reproducer that prints the failure text unless `expression` is true of the module `cart`. */
export function check(expression, fields = {}) {
  const content = `import * as cart from './cart.js'\nif (!(${expression})) {\n  console.log('BUG SHOWN')\n  process.exit(1)\n}\n`
  return {
    files: [{ path: 'proof.js', content }],
    command: 'node proof.js',
    failureText: 'BUG SHOWN',
    expected: 'As at base.',
    ...fields,
  }
}
export const REPRODUCER = check('cart.total(100, 10) === 900', { fix: FIX })

export const finds = (...findings) => ({ checked: 'The change.', findings })
export const proves = (reproducer) => ({ outcome: 'reproducer', explanation: 'It shows.', reproducer })

/** A judge that rules by title: `{ title: ruling }`, where a ruling's `duplicateOf` is a title too. */
export function rules(byTitle, rest = {}) {
  return ({ candidates }) => {
    const idOf = (title) => candidates.find((candidate) => candidate.title === title)?.id ?? title
    const rulings = Object.entries(byTitle).map(([title, { duplicateOf, ...ruling }]) => ({
      id: idOf(title),
      reason: 'So it seems.',
      duplicateOf: duplicateOf && idOf(duplicateOf),
      ...ruling,
    }))
    return { synthesis: 'Read.', rulings, ...rest }
  }
}

/** Reviews a change to the shop through the command. `finding` is the top-ranked one. */
export async function reviewShop(script, { before = {}, after = BROKEN, args = [], repository, ...rest } = {}) {
  const shop = repository ?? newChange({ ...SHOP, ...before }, after)
  const model = await standIn(script)
  const result = await deepReview(['--lenses', 'bugs,qa', '--depth', 'full', ...args], {
    cwd: shop.root,
    model,
    ...rest,
  })
  const titled = (title) => result.review.findings.find((finding) => finding.title === title)
  return { ...result, shop, model, titled, finding: result.review?.findings[0] }
}
