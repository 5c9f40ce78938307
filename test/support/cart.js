import { fakeGithub } from './github.js'
import { newChange } from './repository.js'
import { proves } from './shop.js'
import { storyOn } from './story.js'

/** A cart whose `total` loses its last item, in the many shapes that a pull request can give it. */

export const LOOPS = {
  sound: 'for (let i = 0; i < items.length; i++) sum += items[i].price',
  faulty: 'for (let i = 0; i < items.length - 1; i++) sum += items[i].price',
  reworded: 'for (let i = 0; i <= items.length - 2; i++) sum += items[i].price',
  mended: 'for (let i = 0; i <= items.length - 1; i++) sum += items[i].price',
  rewritten: 'sum = items.map(({ price }) => price).reduce((a, b) => a + b, 0)',
}
/** Mends the fault and leaves its line standing. */
export const PADDING = 'items = [...items, { price: 0 }]'

export const cartWith = (loop, { name = 'total', first = '' } = {}) => `function cheapest(items) {
  let best = null
  for (const item of items) if (!best || item.price < best.price) best = item
  return best
}

function ${name}(items) {${first && `\n  ${first}`}
  let sum = 0
  ${loop}
  return sum
}

module.exports = { ${name}, cheapest }
`

export const BASE = { 'cart.js': cartWith(LOOPS.sound), 'index.js': "module.exports = require('./cart.js')\n" }
export const FAULTY = { 'cart.js': cartWith(LOOPS.faulty) }
export const ELSEWHERE = { 'notes.js': 'exports.opensAt = 9\n' }

export const CLAIM = {
  file: 'cart.js',
  line: 9,
  quote: LOOPS.faulty,
  title: 'The total leaves out the last item',
  body: 'The loop stops one short.',
  severity: 'high',
}

export function reproducer({ file = 'cart.js', name = 'total', lead = '', prices = [2, 3], ...fields } = {}) {
  const content = `const cart = require('./${file}')
${lead}
if (cart.${name}(${JSON.stringify(prices.map((price) => ({ price })))}) !== ${prices.reduce((a, b) => a + b, 0)}) {
  console.log('BUG SHOWN')
  process.exit(1)
}
`
  return {
    files: [{ path: 'repro.js', content }],
    command: 'node repro.js',
    failureText: 'BUG SHOWN',
    expected: 'Every item counts.',
    fix: [{ file, find: 'items.length - 1', replace: 'items.length' }],
    ...fields,
  }
}

/** A model that makes `claim` and answers every prover with `test`. */
export const finder = (test = reproducer(), claim = {}) => ({
  'lens:bugs': { checked: 'The cart.', findings: [{ ...CLAIM, ...claim }] },
  'prove:*': proves(test),
})

/** A pull request on a fake forge. `push` commits and runs the job, in which by default the lenses say nothing. */
export async function openCart({ before = {}, after = FAULTY, fake = fakeGithub } = {}) {
  const story = await storyOn(fake, newChange({ ...BASE, ...before }, after))
  const push = (files, script, inputs) => {
    story.repository.commit(files)
    return story.job({ script, inputs })
  }
  return { ...story, push }
}
