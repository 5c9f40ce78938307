import { openForge } from '../../src/commands/job/forge.ts'
import { publish } from '../../src/forge/publish/publish.ts'
import { recall } from '../../src/memory/comment.ts'
import { fakeGithub } from './github.js'
import { fakeGitlab } from './gitlab.js'
import { newChange } from './repository.js'
import { aReview } from './reviews.js'

/** For `describe.each`. */
export const FORGES = [
  { kind: 'github', fake: fakeGithub },
  { kind: 'gitlab', fake: fakeGitlab },
]

const numbered = (word, length) => Array.from({ length }, (_, index) => `${word} ${index + 1}\n`).join('')
const CART = numbered('cart', 60)
const OLD = numbered('moved', 30)

/**
 * `src/cart.js` has two hunks: line 14 changes, and line 40 of the base is deleted. `src/coupons.js` is new.
 * `old.js` becomes `a&b/new name.js`, and gains a first line.
 */
export function sampleChange() {
  const after = {
    'src/cart.js': CART.replace('cart 14\n', 'changed 14\n').replace('cart 40\n', ''),
    'src/coupons.js': numbered('coupon', 60),
    'old.js': null,
    'a&b/new name.js': `first\n${OLD}`,
  }
  return newChange({ 'src/cart.js': CART, 'old.js': OLD }, after)
}

/** A fake forge that hosts the sample change, and the product's ways to talk to it. Each call is a new job. */
export async function onForge(fake, fakeOptions = {}) {
  const repository = sampleChange()
  const server = await fake({ repository, ...fakeOptions })
  const warnings = []
  const warn = (message) => warnings.push(message)
  const connect = (token = server.token) => openForge(server.address(token ?? undefined), fetch)
  const reviewOf = (fields) => aReview({ change: { ...aReview().change, head: server.head() }, ...fields })

  async function post(review, { token, ask, ...options } = {}) {
    const all = { comment: true, inline: 'off', maxInline: 5, commitStatus: false, failOn: 'reproduced', ...options }
    return publish(review, await connect(token), all, { warn, emit() {}, ask })
  }

  const remember = async ({ token, name = 'default' } = {}) => recall(await connect(token), name, warn)
  return { server, repository, warnings, connect, reviewOf, post, remember }
}
