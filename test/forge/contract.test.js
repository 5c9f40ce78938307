import { describe, expect, test } from 'vitest'
import { openForge } from '../../src/commands/job/forge.ts'
import { SetupError } from '../../src/errors.ts'
import { FORGES, onForge } from '../support/forges.js'

const cart = { path: 'src/cart.js', oldPath: 'src/cart.js' }
const renamed = { path: 'a&b/new name.js', oldPath: 'old.js' }
const added = { ...cart, kind: 'added', headLine: 14 }

describe.each(FORGES)('the forge port on $kind', ({ kind, fake }) => {
  test('describes the pull request as it is now', async () => {
    const { server, repository, connect } = await onForge(fake, { pull: { labels: ['wip'], draft: true, body: '' } })
    const forge = await connect()
    expect(await forge.pull()).toEqual({
      forge: kind,
      number: 7,
      url: server.pullUrl,
      blobUrl: `${server.url}/acme/shop/${kind === 'gitlab' ? '-/' : ''}blob`,
      title: 'Simplify the cart',
      body: '',
      author: 'author',
      draft: true,
      labels: ['wip'],
      fork: false,
      headSha: repository.head,
      headRef: kind === 'github' ? 'refs/pull/7/head' : 'refs/merge-requests/7/head',
      baseBranch: 'main',
      cloneUrl: server.cloneUrl,
    })
    server.pull.fork = true
    const pushed = repository.commit({ 'more.js': '1\n' })
    expect(await forge.pull()).toMatchObject({ headSha: pushed, fork: true })
  })

  test('reads without a token that can write, and says which one is wanted', async () => {
    const { connect, repository } = await onForge(fake)
    const forge = await connect(null)
    expect((await forge.pull()).headSha).toBe(repository.head)
    expect(forge.readOnly).toContain(`${kind.toUpperCase()}_TOKEN`)
    expect((await connect()).readOnly).toBeUndefined()
  })

  test('an unknown pull request or a bad token is a set-up error with a remedy', async () => {
    const { server, connect } = await onForge(fake)
    const elsewhere = await openForge({ ...server.address(server.token), number: 8 }, fetch)
    const missing = await elsewhere.pull().catch((error) => error)
    expect(missing).toBeInstanceOf(SetupError)
    expect(missing).toMatchObject({
      message: expect.stringContaining('404'),
      remedy: expect.stringContaining('number'),
    })

    const refused = await (await connect('a-revoked-one')).pull().catch((error) => error)
    expect(refused).toMatchObject({
      message: expect.stringContaining('401'),
      remedy: expect.stringContaining('_TOKEN'),
    })
    expect(refused.message + refused.remedy).not.toContain('a-revoked-one')
  })

  test('knows whose token it holds, and who may write', async () => {
    const { server, connect } = await onForge(fake)
    const forge = await connect()
    expect(await forge.identity()).toMatchObject({ name: server.botName, bot: true })
    expect(await (await connect(server.tokens.person)).identity()).toMatchObject({ name: 'maintainer', bot: false })

    for (const name of ['maintainer', 'reporter', 'stranger', 'ghost']) server.say(name, 'Hello')
    const access = (await forge.comments()).map(({ author }) => forge.hasWriteAccess(author))
    expect(await Promise.all(access)).toEqual([true, false, false, false])
  })

  test('posts, lists past the first page, edits and removes', async () => {
    const { server, connect } = await onForge(fake)
    for (let count = 0; count < 230; count++) server.say('stranger', `Remark ${count}`)
    const forge = await connect()
    const posted = await forge.post('Ça va?\n\n日本語')
    expect(posted.url).toMatch(`${server.pullUrl}#`)

    const comments = await forge.comments()
    expect(comments).toHaveLength(231)
    expect([comments[0].body, comments.at(-1)]).toEqual(['Remark 0', posted])
    expect(posted.author).toEqual(await forge.identity())

    await forge.edit(posted, 'Edited')
    expect(server.timeline().at(-1).body).toBe('Edited')
    await forge.remove(posted)
    await forge.remove(posted)
    expect(server.timeline()).toHaveLength(230)
  })

  test.each([false, true])(
    'anchors on added, deleted and context lines and in a renamed file (draft: %s)',
    async (draft) => {
      const { server, repository, connect } = await onForge(fake)
      const anchors = [
        { ...added, replacement: { startLine: 12, lines: [] } },
        { ...cart, kind: 'deleted', baseLine: 40 },
        { ...cart, kind: 'context', headLine: 41, baseLine: 42 },
        { ...renamed, kind: 'added', headLine: 1 },
        { ...renamed, kind: 'context', headLine: 3, baseLine: 2 },
      ]
      const notes = anchors.map((anchor) => ({ anchor, body: 'One\nTwo' }))
      const forge = await connect(server.tokens.person)
      const batch = { head: repository.head, draft, intro: 'Intro' }
      await forge.annotate(notes.slice(3), batch)
      await forge.annotate(notes.slice(0, 3), batch)

      const placed = draft ? server.drafts() : server.inline()
      expect(placed.map(({ position: { path, line, side } }) => [path, line, side])).toEqual([
        [renamed.path, 1, 'head'],
        [renamed.path, 3, 'head'],
        [cart.path, 14, 'head'],
        [cart.path, 40, 'base'],
        [cart.path, 41, 'head'],
      ])
      expect(placed[2]).toMatchObject({ body: 'One\nTwo', position: kind === 'github' ? { startLine: 12 } : {} })
      expect([
        (await forge.drafts()).length,
        (await forge.comments()).filter(({ place }) => place === 'inline').length,
      ]).toEqual(draft ? [5, 0] : [0, 5])
    },
  )

  test('calls a line outside the diff invalid', async () => {
    const { repository, connect } = await onForge(fake)
    const note = { anchor: { ...cart, kind: 'context', headLine: 28, baseLine: 28 }, body: 'Far away' }
    const batch = { head: repository.head, draft: false, intro: 'Intro' }
    await expect((await connect()).annotate([note], batch)).rejects.toMatchObject({ fault: 'invalid' })
  })

  test('anchors at the reviewed commit when the branch has moved on', async () => {
    const { server, repository, connect } = await onForge(fake)
    repository.commit({ 'src/cart.js': 'rewritten\n' })
    await (await connect()).annotate([{ anchor: added, body: 'Here' }], {
      head: repository.head,
      draft: false,
      intro: 'Intro',
    })
    expect(server.inline()[0].position.commit).toBe(repository.head)
  })

  test('tries a write once, since it may have landed', async () => {
    const { server, connect } = await onForge(fake)
    server.fail(/^POST .*(comments|notes)$/, { status: 502, stored: true }, 1)
    await expect((await connect()).post('Once')).rejects.toMatchObject({ fault: 'unavailable' })
    expect(server.timeline()).toHaveLength(1)
  })
})
