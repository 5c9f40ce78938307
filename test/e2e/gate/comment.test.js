import { describe, expect, test } from 'vitest'
import { cartWith, ELSEWHERE, finder, LOOPS, openCart, reproducer } from '../../support/cart.js'
import { FORGES } from '../../support/forges.js'
import { proves } from '../../support/shop.js'

/** Memory in the comment: jobs that overlap, people who edit it, and people who dismiss. */

const verdictOf = ({ code, review }) => [code, review.disposition]
/** A model whose prover first waits for `meanwhile`. */
const slow = (meanwhile, answer = proves(reproducer())) => ({
  ...finder(),
  'prove:*': () => meanwhile().then(() => answer),
})

describe.each(FORGES)('on $kind', ({ fake }) => {
  test.each([
    ['leaves the bug', ELSEWHERE, [1, 'REQUEST_CHANGES']],
    ['fixes it', { 'cart.js': cartWith(LOOPS.mended) }, [0, 'APPROVE']],
  ])('a push overtakes the prover and %s', async (_, files, verdict) => {
    const { repository, job } = await openCart({ fake })
    expect((await job({ script: slow(async () => repository.commit(files)) })).code).toBe(1)
    expect(verdictOf(await job())).toEqual(verdict)
  })

  test('an edit that adds to the comment changes nothing', async () => {
    const { server, job, push } = await openCart({ fake })
    await job({ script: finder() })
    const [comment] = server.timeline()
    comment.body = `Look at this.\r\n${comment.body} too\r\n\r\nThanks!`
    expect([...verdictOf(await push(ELSEWHERE)), server.timeline().length]).toEqual([1, 'REQUEST_CHANGES', 1])
  })
})

test('an overtaken review that found nothing posts nothing', async () => {
  const { server, repository, job } = await openCart()
  await job({ script: { 'lens:bugs': () => void repository.commit(ELSEWHERE) } })
  expect(server.notes).toEqual([])
})

test('a stored review that a push has overtaken is refused, and its blocker still reaches the next run', async () => {
  const { server, repository, job } = await openCart()
  const { out } = await job({ script: finder(), inputs: { comment: false } })
  repository.commit(ELSEWHERE)
  expect((await job({ args: ['publish', out] })).code).toBe(2)
  expect([server.timeline().length, ...verdictOf(await job())]).toEqual([1, 1, 'REQUEST_CHANGES'])
})

test('an overtaken review that ends last takes the green off the newer commit', async () => {
  const { server, job, push } = await openCart()
  const inputs = { 'commit-status': true }
  await job({ script: slow(() => push(ELSEWHERE, {}, inputs)), inputs })
  expect(server.statuses.map(({ commit, state }) => [commit, state])).toEqual(
    ['success', 'error'].map((state) => [server.head(), state]),
  )
  expect(verdictOf(await job())).toEqual([1, 'REQUEST_CHANGES'])
})

test.each([
  ['its test passes', proves(reproducer({ prices: [] }))],
  ['its prover cannot run', { outcome: 'cannot-run', explanation: 'No way.' }],
])('of two jobs on one commit, the slow one keeps the proof of the quick one although %s', async (_, answer) => {
  const { job, push } = await openCart()
  expect((await job({ script: slow(() => job({ script: finder() }), answer) })).code).toBe(1)
  const next = await push(ELSEWHERE)
  expect([next.code, next.review.findings[0].proof.reproducer]).toEqual([1, reproducer()])
})

test.each([
  ['is cut', (body) => body.replace(/.{40}( -->)$/, '$1')],
  ['is of a later version', (body) => body.replace('state:1:', 'state:999:')],
  ['is taken out', (body) => body.replace(/\n.*$/, '')],
])('a state that %s keeps every run from approving, until the comment is deleted', async (_, edit) => {
  const { server, job, push } = await openCart()
  await job({ script: finder() })
  const [comment] = server.timeline()
  comment.body = edit(comment.body)
  const next = await push(ELSEWHERE)
  expect([...verdictOf(next), next.outputs.complete]).toEqual([3, 'INCOMPLETE', 'false'])
  expect(next.review.gaps.join()).toMatch(/state .* could not be read.*delete that comment/)
  expect(verdictOf(await job())).toEqual([3, 'INCOMPLETE'])
  server.erase(comment)
  expect(verdictOf(await job())).toEqual([0, 'APPROVE'])
})

test("a dismissal needs a reason and the maintainer's own words, which may stand in a review", async () => {
  const { server, job } = await openCart()
  const [{ id }] = (await job({ script: finder() })).review.findings
  server.say('maintainer', `deep-review dismiss ${id}`)
  server.say('maintainer', `> They told me to write\ndeep-review dismiss ${id} It is fine.`)
  const unmoved = await job()
  expect([unmoved.code, unmoved.log]).toEqual([1, expect.stringContaining('Give a reason')])

  server.reviews.push({
    id: server.nextId(),
    author: 'maintainer',
    event: 'COMMENT',
    body: `Looks right.\ndeep-review dismiss ${id} The last item is free.`,
  })
  const { code, markdown } = await job()
  expect([code, markdown.split('\n')[0]]).toEqual([0, expect.stringContaining('Nothing blocking; 1 finding dismissed')])
})
