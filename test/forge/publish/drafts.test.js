import { describe, expect, test } from 'vitest'
import { settleDrafts } from '../../../src/forge/publish/drafts.ts'
import { checkPublishing } from '../../../src/forge/publish/publish.ts'
import { FORGES, onForge } from '../../support/forges.js'
import { aBlocker, aFinding } from '../../support/reviews.js'

const WAITING = expect.stringContaining('until `deep-review pending submit 7`')
const counts = (server) => ({ drafts: server.drafts().length, inline: server.inline().length })
const requested = (server) => server.reviews.filter(({ event }) => event === 'REQUEST_CHANGES').length

describe.each(FORGES)('pending comments on $kind', ({ kind, fake }) => {
  async function asPerson() {
    const { server, post, reviewOf, connect, ...rest } = await onForge(fake)
    const token = server.tokens.person
    const draft = (findings = [aBlocker(), aFinding()], ask = undefined) =>
      post(reviewOf({ findings }), { comment: false, inline: 'pending', token, ask })
    return { server, draft, forge: await connect(token), ...rest }
  }

  test("are refused under a bot's token or none, with the reason", async () => {
    const { server, connect, post, reviewOf } = await onForge(fake)
    const check = async (token, inline) => checkPublishing(await connect(token), { inline })
    await expect(check(server.token, 'pending')).rejects.toMatchObject({
      name: 'SetupError',
      message: expect.stringContaining(`only ${server.botName} can see`),
    })
    await expect(check(null, 'pending')).rejects.toMatchObject({ name: 'SetupError' })
    await check(server.token, 'comment')
    await check(server.tokens.person, 'pending')

    await post(reviewOf({ findings: [aBlocker()] }), { comment: false, inline: 'pending' })
    expect(server.notes).toEqual([])
  })

  test('stay drafts, and a re-run adds only what is new', async () => {
    const { server, draft, warnings } = await asPerson()
    await draft([aBlocker()])
    await draft(undefined, async () => undefined)
    expect(counts(server)).toEqual({ drafts: 2, inline: 0 })
    expect(warnings).toEqual([WAITING, WAITING])
  })

  test('a rejected anchor takes no other draft down', async () => {
    const { server, draft, warnings } = await asPerson()
    await draft([aBlocker(), aFinding({ id: 'far', line: 99 }), aFinding()])
    expect(server.notes.map(({ draft, position }) => [draft, position.line])).toEqual([
      [true, 14],
      [true, 31],
    ])
    expect(warnings).toEqual([expect.stringContaining(':99 got no inline comment'), WAITING])
  })

  test.each([
    ['submit', 2, 0],
    ['request-changes', 2, 1],
    ['drop', 0, 0],
  ])('the answer "%s" settles them, even when the call fails after it has landed', async (answer, inline, changes) => {
    const { server, draft, warnings } = await asPerson()
    await draft(undefined, async (question, choices) => {
      expect([question, choices]).toEqual([expect.stringContaining('2 inline'), ['submit', 'request-changes', 'drop']])
      server.fail(/^DELETE |(events|publish)$/, { status: 502, stored: true }, 1)
      return answer
    })
    expect([counts(server), requested(server), warnings]).toEqual([{ drafts: 0, inline }, changes, []])
  })

  test("a person's own draft beside ours is neither published nor dropped", async () => {
    const { server, draft, forge } = await asPerson()
    await draft()
    const own = server.say('maintainer', 'Half a thought', {
      place: 'inline',
      draft: true,
      review: server.reviews[0]?.id,
    })
    if (kind === 'github') {
      await expect(settleDrafts(forge, 'submit')).rejects.toThrow('other comments too')
    } else {
      expect(await settleDrafts(forge, 'submit')).toBe(2)
      await draft([aFinding({ id: 'later' })])
    }
    expect(await settleDrafts(forge, 'drop')).toBeGreaterThan(0)
    expect(server.drafts()).toEqual([own])
    expect(await settleDrafts(forge, 'request-changes')).toBe(0)
    expect(requested(server)).toBe(0)
  })
})
