import { createHash } from 'node:crypto'
import { BROKEN, SHOP } from '../../test/support/shop.js'

/** What each push does to the pull request. A `quiet` push is one on which the lenses overlook the bug. */
const PLOTS = [
  [{ bug: true }, { bug: true, quiet: true }],
  [{ bug: true }, { bug: true }],
  [{ bug: true }, { bug: false }],
  [{ bug: false }, { bug: true }],
  [{ bug: false }, { bug: false }],
]
const USUAL_BUDGET_USD = 5

/** A number from 0 up to 1 that only its arguments decide. */
function draw(...names) {
  return createHash('sha256').update(names.join(' ')).digest().readUInt32BE(0) / 2 ** 32
}

/** The two pushes of one pull request. A fifth of them get a budget that is too small, and a tenth are cancelled. */
export function storyOf(seed) {
  const pushes = PLOTS[seed % PLOTS.length].map((push, index) => {
    const roll = (name) => draw(seed, index, name)
    const tight = roll('tight') < 0.2
    return {
      ...push,
      seed: seed * 2 + index,
      files: filesOf(push, index),
      tight,
      budgetUsd: tight ? Math.round(30 + 120 * roll('budget')) / 100 : USUAL_BUDGET_USD,
      cancelAfterMs: roll('cancel') < 0.1 ? Math.round(1500 * roll('moment')) : undefined,
    }
  })
  return { seed, forge: seed % 2 === 0 ? 'github' : 'gitlab', pushes }
}

function filesOf({ bug }, index) {
  return {
    'cart.js': (bug ? BROKEN : SHOP)['cart.js'],
    'receipt.js': SHOP['receipt.js'].replace('cents`', 'ct`'),
    'version.js': `export const VERSION = ${index + 2}\n`,
  }
}
