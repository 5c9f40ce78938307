import { describe, expect, test } from 'vitest'
import { FORGES, onForge } from '../../support/forges.js'
import { aBlocker, aFinding } from '../../support/reviews.js'

const ANNOTATE = /^POST .*(reviews|discussions)$/
const inline = { inline: 'comment' }
const suggestions = (length) => Array.from({ length }, (_, n) => aFinding({ id: `s${n}`, line: n + 1 }))
const misplaced = aFinding({ id: 'far', file: 'src/cart.js', line: 28, title: 'Outside every hunk' })
const linesOf = (server) => server.inline().map(({ position }) => position.line)

describe.each(FORGES)('inline comments on $kind', ({ kind, fake }) => {
  test('the first `maxInline` findings get one each, and a re-run adds none', async () => {
    const { server, post, reviewOf, warnings } = await onForge(fake)
    const review = reviewOf({ findings: [aBlocker(), aFinding({ anchor: undefined }), ...suggestions(4)] })
    await post(review, { ...inline, maxInline: 3 })
    await post(review, { ...inline, maxInline: 3 })
    expect(linesOf(server)).toEqual([14, 1, 2])
    expect(server.inline()[0].body).toContain(kind === 'github' ? '```suggestion\n' : '```suggestion:-0+0\n')
    expect(server.reviews.map(({ event }) => event)).toEqual(kind === 'github' ? ['COMMENT'] : [])
    expect(warnings).toEqual([])
  })

  test("a stranger's copy of the marker does not silence a finding", async () => {
    const { server, post, reviewOf } = await onForge(fake)
    server.say('stranger', '<!-- deep-review-finding:default:a1b2c3d4 -->\nNothing to see', { place: 'inline' })
    await post(reviewOf({ findings: [aBlocker()] }), inline)
    expect(server.inline().map(({ author }) => author)).toEqual(['stranger', server.botName])
  })

  test('a rejected anchor stays in the summary and takes no other down', async () => {
    const { server, post, reviewOf, warnings } = await onForge(fake)
    await post(reviewOf({ findings: [aBlocker(), misplaced, aFinding()] }), inline)
    expect(linesOf(server)).toEqual([14, 31])
    expect(server.timeline().map(({ body }) => body)).toEqual([expect.stringContaining('Outside every hunk')])
    expect(warnings).toEqual([expect.stringContaining('src/cart.js:28 got no inline comment')])
  })

  test('so does one that the forge answers with 500', async () => {
    const { server, post, reviewOf } = await onForge(fake)
    const crash = { status: 500, headers: { 'retry-after': '0' } }
    server.fail(ANNOTATE, ({ bytes }) => (bytes.includes('Outside every hunk') ? crash : undefined))
    await post(reviewOf({ findings: [aBlocker(), misplaced, aFinding()] }), inline)
    expect(linesOf(server)).toEqual([14, 31])
  })

  test('with no summary, a rejected anchor becomes a plain comment, once', async () => {
    const { server, post, reviewOf } = await onForge(fake)
    const review = reviewOf({ findings: [aBlocker({ line: 28 })] })
    await post(review, { ...inline, comment: false })
    await post(review, { ...inline, comment: false })
    expect(server.notes.map(({ body }) => body)).toEqual([expect.stringMatching(/src\/cart\.js:28[^]*ten items/)])
    expect(server.notes[0].body).not.toContain('```suggestion')
  })

  test('a write that is stored and then fails is not repeated', async () => {
    const { server, post, reviewOf } = await onForge(fake)
    server.fail(ANNOTATE, { status: 502, stored: true }, 1)
    await post(reviewOf({ findings: suggestions(3) }), inline)
    expect(linesOf(server)).toEqual([1, 2, 3])
    expect(server.requests.filter(({ method }) => method === 'DELETE')).toEqual([])
  })

  test('two overlapping jobs leave one comment on each finding', async () => {
    const { server, post, reviewOf } = await onForge(fake)
    const review = reviewOf({ findings: suggestions(2) })
    server.fail(ANNOTATE, async () => void (await post(review, inline)), 1)
    await post(review, inline)
    expect(linesOf(server)).toEqual([1, 2])
  })

  test('a comment is marked when its finding is fixed or dismissed, and restored when it returns', async () => {
    const { server, post, reviewOf } = await onForge(fake)
    const bodyAfter = async (fields) => {
      for (const summary of server.timeline()) server.erase(summary)
      await post(reviewOf({ findings: [aBlocker(fields)] }), inline)
      expect(server.inline()).toHaveLength(1)
      return server.inline()[0].body
    }
    const original = await bodyAfter({})
    const fixed = { status: 'fixed', closedBy: 'reproducer', anchor: undefined }
    const marked = await bodyAfter(fixed)
    expect(marked).toMatch(/\*\*Fixed\*\*[^]*ten items/)
    expect(await bodyAfter(fixed)).toBe(marked)
    expect(await bodyAfter({ history: 'returned' })).toBe(original)
    const dismissal = { by: 'maintainer', reason: 'Intended' }
    expect(await bodyAfter({ status: 'dismissed', dismissal })).toContain('**Dismissed** by `maintainer`')
  })

  test('a fifth of all calls failing loses nothing and doubles nothing', async () => {
    const { server, post, reviewOf } = await onForge(fake)
    for (const seed of [1, 2, 3]) {
      server.notes.length = 0
      server.failAtRandom({ seed })
      await post(reviewOf({ findings: [aBlocker(), misplaced, ...suggestions(3)] }), inline)
      expect([server.timeline().length, linesOf(server)], `seed ${seed}`).toEqual([1, [14, 1, 2, 3]])
    }
  })
})
