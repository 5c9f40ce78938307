import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { fakeGithub } from '../support/github.js'
import { fakeGitlab } from '../support/gitlab.js'
import { stall, standIn } from '../support/model.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { BROKEN, BUG, finds, reviewShop, SHOP } from '../support/shop.js'
import { FINDER, openStory } from '../support/story.js'

/** An environment in which the product runs `code` first, to plant a fault in it. */
function preloading(code) {
  const folder = scratch()
  writeFiles(folder, { 'fault.mjs': code })
  return { NODE_OPTIONS: `--import=${pathToFileURL(join(folder, 'fault.mjs'))}` }
}

test('a review that is refused leaves the former results as they were', async () => {
  const first = await reviewShop({ 'lens:bugs': finds(BUG) }, { args: ['--no-reproduce'] })
  const refused = await reviewShop({}, { repository: first.shop, args: ['--reviewers', 'nobody'] })
  expect([refused.code, refused.review, refused.markdown]).toEqual([2, first.review, first.markdown])
})

test('an uncaught error leaves an incomplete verdict on disk', async () => {
  let child
  const crash = () => {
    child.kill('SIGUSR2')
    return stall()
  }
  const env = preloading("process.on('SIGUSR2', () => { throw new Error('boom') })")
  const { code, review, markdown } = await reviewShop({ 'lens:*': crash }, { env, onStart: (it) => (child = it) })
  expect([code, review?.disposition, markdown]).toEqual([3, 'INCOMPLETE', expect.stringContaining('INCOMPLETE')])
})

test('a cancel before the change is known leaves an incomplete verdict on disk', async () => {
  const { root } = newChange(SHOP, BROKEN)
  // It signals itself at the moment when it begins to wait for its patch.
  const env = preloading(`const { stdin } = process
const cancel = () => (process.emit('SIGINT', 'SIGINT'), stdin)
Object.defineProperty(process, 'stdin', { get: cancel })`)
  const { code, review } = await deepReview(['-'], { cwd: root, model: await standIn({}), env })
  expect([code, review?.disposition, review?.shortfalls]).toEqual([
    3,
    'INCOMPLETE',
    [expect.stringContaining('cancelled')],
  ])
})

test('with `comment` off, a memory that could not be read is a warning and a gap', async () => {
  const { server, job } = await openStory(fakeGithub)
  server.fail(/^GET .*issues\/7\/comments$/, { status: 503, headers: { 'retry-after': '0' } }, 5)
  const { code, review, stdout } = await job({ inputs: { comment: false } })
  expect(stdout).toContain('Earlier findings could not be read')
  expect([code, review.gaps]).toEqual([
    0,
    expect.arrayContaining([expect.stringContaining('the comments could not be read')]),
  ])
})

test("a fork's job runs none of its code, even under a target of its own", async () => {
  const { job } = await openStory(fakeGitlab, { fork: true })
  const { review } = await job({ script: FINDER, inputs: { comment: false }, args: ['cart.mjs'] })
  expect([review.sandbox, review.findings[0].proof.reason]).toEqual(['none', expect.stringContaining('run-untrusted')])
})
