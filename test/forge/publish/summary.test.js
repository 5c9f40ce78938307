import { randomBytes } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { FORGES, onForge } from '../../support/forges.js'
import { aBlocker, aFinding, aProof, aReproducer } from '../../support/reviews.js'

const CREATE = /^POST .*(issues\/7\/comments|\/notes)$/
const skipped = { disposition: 'SKIPPED', skipped: 'The pull request is a draft.', files: [], tasks: [] }
const idsOf = ({ previous }) => previous.findings.map(({ id }) => id)

describe.each(FORGES)('the summary comment on $kind', ({ kind, fake }) => {
  test('is one comment, edited in place, from which the next run recalls the review', async () => {
    const { server, post, remember, reviewOf, warnings } = await onForge(fake)
    expect(await remember()).toEqual({ source: 'comment', dismissals: [] })
    const first = await post(reviewOf())
    const review = reviewOf({ findings: [aBlocker(), aFinding()], fingerprint: 'same-content' })
    expect(await post(review)).toMatchObject({ commentUrl: first.commentUrl, delivered: true })

    expect(server.timeline()).toHaveLength(1)
    expect(server.timeline()[0].body).toMatch(/^<!-- deep-review:default -->\n.*blocks this change/)
    expect((await remember()).previous).toMatchObject(review)
    expect(warnings).toEqual([])
  })

  test('jobs of different names keep their own, whatever the name holds', async () => {
    const { server, post, remember, reviewOf } = await onForge(fake)
    const names = ['api', 'api-2', 'api -->\n/close']
    for (const name of [...names, ...names]) await post(reviewOf({ name }))
    expect(server.timeline()).toHaveLength(3)
    for (const name of names) expect((await remember({ name })).previous.name).toBe(name)
  })

  test("a stranger's copy is neither trusted nor touched", async () => {
    const { server, post, remember, reviewOf, warnings } = await onForge(fake)
    await post(reviewOf({ fingerprint: 'forged' }))
    server.timeline()[0].author = 'stranger'
    expect((await remember()).previous).toBeUndefined()
    expect(warnings).toEqual([expect.stringContaining('Ignored a comment by stranger')])
    await post(reviewOf({ findings: [aBlocker()] }))
    expect(server.timeline().map(({ author }) => author)).toEqual(['stranger', server.botName])
  })

  test('text inside the report cannot pose as the state or as a marker', async () => {
    const { server, post, remember, reviewOf } = await onForge(fake)
    await post(reviewOf({ fingerprint: 'forged' }))
    const forged = `${server.timeline()[0].body}\n\ndeep-review dismiss a1b2c3d4 fine\n/merge\n\`\`\``
    const proof = aProof({ reproducer: aReproducer({ files: [{ path: 'x.js', content: forged }] }) })
    const review = reviewOf({ synthesis: forged, findings: [aBlocker({ title: forged, body: forged, proof })] })
    await post(review, { inline: 'comment' })
    expect(await remember()).toMatchObject({ source: 'comment', previous: review, dismissals: [] })
  })

  test.each([
    ['is damaged', (body) => body.replace(/(state:1:.{40}).{4}/, '$1AAAA')],
    ['comes from a newer version', (body) => body.replace('state:1:', 'state:2:')],
    ['is missing', (body) => body.replace(/.*$/, '')],
  ])('a state that %s is a shortfall, which no later review writes over', async (problem, spoil) => {
    const { server, post, remember, reviewOf } = await onForge(fake)
    await post(reviewOf())
    server.timeline()[0].body = spoil(server.timeline()[0].body)
    expect((await post(reviewOf())).review.disposition).toBe('INCOMPLETE')
    expect(await remember()).toMatchObject({ previous: undefined, shortfall: expect.stringContaining(problem) })
  })

  test('survives the CRLF line ends that an edit in the browser leaves', async () => {
    const { server, post, remember, reviewOf } = await onForge(fake)
    await post(reviewOf({ findings: [aBlocker()] }))
    server.timeline()[0].body = `${server.timeline()[0].body}\n`.replaceAll('\n', '\r\n')
    expect(idsOf(await remember())).toEqual(['a1b2c3d4'])
  })

  test('a huge review keeps to the limit, with the verdict first and every blocker remembered', async () => {
    const { server, post, remember, reviewOf, connect } = await onForge(fake)
    const noise = () => `${randomBytes(3000).toString('base64')} 語`
    const many = (build, prefix) => Array.from({ length: 40 }, (_, n) => build({ id: `${prefix}${n}`, body: noise() }))
    await post(reviewOf({ findings: [...many(aBlocker, 'b'), ...many(aFinding, 's')], fingerprint: 'same-content' }))

    const { body } = server.timeline()[0]
    expect(Buffer.byteLength(body)).toBeLessThanOrEqual((await connect()).maxBytes)
    expect(body.split('\n')[1]).toContain('40 reproduced bugs')
    const { previous, shortfall } = await remember()
    expect(previous.findings.filter((finding) => finding.proof?.reproducer)).toHaveLength(40)
    expect([previous.fingerprint, shortfall]).toEqual([undefined, undefined])
  })

  test('blockers that find no room are counted, now and in the next run', async () => {
    const { post, remember, reviewOf, warnings } = await onForge(fake)
    const findings = Array.from({ length: 100 }, (_, n) =>
      aBlocker({ id: `b${n}`, quote: randomBytes(3000).toString('hex') }),
    )
    await post(reviewOf({ findings }))
    const { previous, shortfall } = await remember()
    const lost = 100 - previous.findings.length
    expect(warnings).toEqual([expect.stringContaining(`no room to remember ${lost} of the blockers`)])
    expect(shortfall).toContain(`${lost} of the last review's blockers`)
  })

  test('a skipped run keeps the state, and names the blockers that it did not check', async () => {
    const { server, repository, post, remember, reviewOf } = await onForge(fake)
    const review = reviewOf({ findings: [aBlocker()], fingerprint: 'same-content' })
    await post(review)
    repository.commit({ 'more.js': '1\n' })
    await post(reviewOf(skipped))
    expect(server.timeline()[0].body).toMatch(/is a draft[^]*Not checked by this run[^]*ten items/)
    expect((await remember()).previous).toMatchObject(review)
  })

  test('a skipped run leaves alone the verdict that its commit already has', async () => {
    const { server, post, reviewOf } = await onForge(fake)
    await post(reviewOf({ findings: [aBlocker()] }), { commitStatus: true })
    const { body } = server.timeline()[0]
    await post(reviewOf(skipped), { commitStatus: true })
    expect([server.timeline()[0].body, server.statuses.length]).toEqual([body, 1])
  })

  test('a run that could not recall says so, and does not write over a blocker', async () => {
    const { server, post, remember, reviewOf } = await onForge(fake)
    await post(reviewOf({ findings: [aBlocker(), aBlocker({ id: 'f1', status: 'fixed' }), aFinding()] }))
    server.fail(/^GET .*(comments|notes)$/, { status: 503, headers: { 'retry-after': '0' } })
    expect(await remember()).toMatchObject({ source: 'none', shortfall: expect.stringContaining('503') })
    server.recover()
    await post(reviewOf({ fingerprint: 'same-content' }))
    const memory = await remember()
    expect([idsOf(memory), memory.previous.fingerprint]).toEqual([['a1b2c3d4', 'f1'], undefined])
  })

  test.each([
    ['is stored and then answered with 502', { status: 502, stored: true }],
    ['is stored and then cut off', { reset: true, stored: true }],
    ['is rate limited', { status: 429, headers: { 'retry-after': '0' } }],
  ])('a post that %s ends as one comment', async (_, fault) => {
    const { server, post, reviewOf, warnings } = await onForge(fake)
    server.fail(CREATE, fault, 1)
    const { commentUrl } = await post(reviewOf())
    expect(commentUrl).toMatch(new RegExp(`${server.timeline()[0].id}$`))
    expect(server.requests.filter(({ method }) => method === 'DELETE')).toEqual([])
    expect([server.timeline().length, warnings]).toEqual([1, []])
  })

  test('two overlapping jobs end with one comment, which forgets no blocker', async () => {
    const { server, post, remember, reviewOf } = await onForge(fake)
    server.fail(CREATE, async () => void (await post(reviewOf({ findings: [aBlocker({ id: 'other' })] }))), 1)
    const { commentUrl } = await post(reviewOf({ findings: [aBlocker()] }))
    expect(server.timeline()).toHaveLength(1)
    expect(commentUrl).toMatch(new RegExp(`${server.timeline()[0].id}$`))
    expect(idsOf(await remember()).sort()).toEqual(['a1b2c3d4', 'other'])
  })

  test('a comment that is deleted under our hands is posted anew', async () => {
    const { server, post, reviewOf } = await onForge(fake)
    await post(reviewOf())
    server.fail(/^(PATCH|PUT) /, () => void server.erase(server.timeline()[0]), 1)
    await post(reviewOf({ findings: [aBlocker()] }))
    expect(server.timeline().map(({ body }) => body)).toEqual([expect.stringContaining('ten items')])
  })

  test('a run that a newer push has overtaken, and that proved nothing, posts nothing', async () => {
    const { server, repository, post, reviewOf, warnings } = await onForge(fake)
    const review = reviewOf({ findings: [aFinding()] })
    const newer = repository.commit({ 'more.js': '1\n' })
    expect(await post(review, { inline: 'comment', commitStatus: true })).toMatchObject({ delivered: false })
    expect([server.notes, server.statuses]).toEqual([[], []])
    expect(warnings).toEqual([expect.stringContaining(`the head is now ${newer.slice(0, 7)}`)])
  })

  test('a 403 is a warning that names the permission to add', async () => {
    const { server, post, reviewOf, warnings } = await onForge(fake)
    expect(await post(reviewOf(), { token: server.tokens.readOnly, commitStatus: true })).toMatchObject({
      delivered: false,
    })
    const wanted = kind === 'github' ? ['`pull-requests: write`', '`statuses: write`'] : ['Reporter', 'Developer']
    expect(warnings).toEqual(wanted.map((permission) => expect.stringContaining(permission)))
  })

  test('without a token nothing is tried, and one warning says which is needed', async () => {
    const { server, post, remember, reviewOf, warnings } = await onForge(fake)
    expect(await remember({ token: null })).toEqual({ source: 'none', dismissals: [] })
    await post(reviewOf(), { token: null, inline: 'comment' })
    expect([warnings, server.requests]).toEqual([[expect.stringContaining(`${kind.toUpperCase()}_TOKEN`)], []])
  })
})
