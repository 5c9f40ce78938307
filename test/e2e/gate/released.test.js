import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { decide } from '../../../src/review/decide.ts'
import { Review } from '../../../src/review/review.ts'
import { BASE, cartWith, ELSEWHERE, FAULTY, finder, LOOPS, openCart } from '../../support/cart.js'
import { standIn } from '../../support/model.js'
import { deepReview, ROOT } from '../../support/product.js'
import { newChange } from '../../support/repository.js'
import { scratch } from '../../support/scratch.js'

/** What release 0.1.0 stored of a pull request with an open, a lesser, a fixed and a dismissed finding. */

const STORED = join(ROOT, 'test/fixtures/stored/v1/pull')
const AFTER = { ...FAULTY, 'sum.js': BASE['cart.js'], 'notes.js': 'exports.opensAt = 9\nexports.closesAt = 5\n' }
const MENDED = { 'cart.js': cartWith(LOOPS.mended) }
const UNCONFINED = ['--sandbox', 'unconfined']

/** Told apart by id: that release moved the fixed bug of sum.js to the open one's place, which quotes the same line. */
const NAMES = { ad001663: 'cartBug', '8f8bb503': 'sumBug', '27a90bd9': 'opening', '19c60bed': 'closing' }

const read = (name) => readFileSync(join(STORED, name), 'utf8')
const statuses = ({ code, review }) => [
  code,
  Object.fromEntries(review.findings.map(({ id, status }) => [NAMES[id], status])),
]

test('its comment: the blocker blocks, replays and closes, and the fixed bug is caught when it returns', async () => {
  const { server, job, push } = await openCart({ after: AFTER })
  await job()
  server.timeline()[0].body = read('comment.md')
  const others = { opening: 'dismissed', closing: 'suggestion', sumBug: 'fixed' }
  expect(statuses(await push({ 'more.js': '1\n' }))).toEqual([1, { ...others, cartBug: 'blocking' }])
  expect(statuses(await push(MENDED))).toEqual([0, { ...others, cartBug: 'fixed' }])
  const returned = await push({ 'sum.js': FAULTY['cart.js'] })
  expect([returned.code, returned.review.findings[0]]).toMatchObject([1, { file: 'sum.js', history: 'returned' }])
})

test('its ledger does the same', async () => {
  const { root, commit } = newChange(BASE, AFTER)
  cpSync(join(STORED, 'ledger'), join(root, '.deep-review/ledger'), { recursive: true })
  const review = async () =>
    statuses(await deepReview(['--lenses', 'bugs', ...UNCONFINED], { cwd: root, model: await standIn({}) }))
  expect(await review()).toMatchObject([1, { cartBug: 'blocking', opening: 'blocking', sumBug: 'fixed' }])
  commit(MENDED)
  expect(await review()).toMatchObject([0, { cartBug: 'fixed', opening: 'blocking' }])
})

test('its review.json replays', async () => {
  const { root, write } = newChange(BASE, AFTER)
  const replay = async () => (await deepReview(['replay', STORED, ...UNCONFINED], { cwd: root })).code
  expect(await replay()).toBe(1)
  write(MENDED)
  expect(await replay()).toBe(0)
})

test.each(['review.json', '../review.json'])('deciding %s again keeps every field of every finding', (name) => {
  const stored = JSON.parse(read(name))
  const byId = ({ findings }) =>
    Object.fromEntries(findings.map(({ priority: _, ...finding }) => [finding.id, finding]))
  const decided = decide(Review.parse(stored))
  expect([decided.disposition, byId(decided)]).toMatchObject([stored.disposition, byId(stored)])
})

test("a trace still has its version, and each of its events' fields", async () => {
  const [out, change] = [scratch(), newChange(BASE, { ...FAULTY, ...ELSEWHERE })]
  await deepReview(['--lenses', 'bugs', '--out', out, ...UNCONFINED], {
    cwd: change.root,
    model: await standIn(finder()),
  })
  const fieldsIn = (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .flatMap((event) =>
        [...Object.keys(event), ...Object.keys(event.finding ?? {})].map(
          (key) => `${event.version} ${event.type} ${key}`,
        ),
      )
  const now = new Set(fieldsIn(readFileSync(join(out, 'trace.jsonl'), 'utf8')))
  expect([...new Set(fieldsIn(read('trace.jsonl')))].filter((field) => !now.has(field))).toEqual([])
})
