import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { FORGES, onForge } from '../support/forges.js'
import { standIn } from '../support/model.js'
import { deepReview } from '../support/product.js'
import { runnerCheckout } from '../support/remote.js'
import { aBlocker, aFinding } from '../support/reviews.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { FINDER, FIX, openStory } from '../support/story.js'

/** What a person sets in their shell to use a server of their own. */
function shellOf({ kind, url }, token) {
  return kind === 'github' ? { GH_HOST: url, GH_TOKEN: token } : { GITLAB_HOST: url, GITLAB_TOKEN: token }
}

describe.each(FORGES)('posting later on $kind', ({ kind, fake }) => {
  async function withStoredReview() {
    const { server, reviewOf, ...rest } = await onForge(fake)
    const pull = { forge: kind, number: 7, url: server.pullUrl, blobUrl: 'https://elsewhere.example/blob' }
    const change = { ...reviewOf().change, pull }

    function publish(fields, args = ['--pr', server.pullUrl], token = server.token) {
      const cwd = scratch()
      const review = reviewOf({ findings: [aBlocker()], ...fields, change: { ...change, ...fields.change } })
      writeFiles(cwd, { 'review.json': JSON.stringify(review) })
      return deepReview(['publish', 'review.json', ...args], { cwd, env: shellOf(server, token) })
    }
    return { server, pull, publish, ...rest }
  }

  test("a later job posts an earlier job's review, which the next review then remembers", async () => {
    const { server, repository, job } = await openStory(fake)
    const reviewing = { inputs: { comment: false }, token: server.tokens.readOnly }
    const publish = ({ out }) => {
      const args = ['publish', join(out, 'review.json'), '--comment', '--inline', 'comment', '--commit-status']
      return job({ script: null, args })
    }
    const first = await job({ ...reviewing, script: FINDER })
    expect([first.code, server.notes], first.log).toEqual([1, []])

    const posted = await publish(first)
    expect(posted.code, posted.stderr).toBe(0)
    expect(posted.stdout).toContain(`Posted the comment: ${server.pullUrl}#`)
    expect([server.timeline().length, server.inline().length]).toEqual([1, 1])
    expect(server.statuses).toMatchObject([{ commit: server.head(), state: expect.stringMatching(/^fail/) }])

    repository.commit(FIX)
    await publish(await job(reviewing))
    expect(server.timeline()[0].body).not.toContain('1 reproduced bug blocks')
    expect(server.inline()[0].body).toContain('**Fixed**')
  })

  test('a file that does not fit is refused, and nothing is posted', async () => {
    const { server, pull, publish } = await withStoredReview()
    const refusals = [
      [publish({ change: { head: 'a'.repeat(40) } }), 'the head is now'],
      [publish({ disposition: 'SKIPPED', findings: [], change: { head: null } }), 'the head is now'],
      [publish({ change: { pull: { ...pull, url: pull.url.replace(/7$/, '8'), number: 8 } } }), 'and not of'],
      [publish({ change: { kind: 'path' } }), 'a path review'],
      [publish({ shard: { index: 1, count: 2 } }), 'deep-review merge'],
      [publish({ tasks: 'none' }), 'is not a review'],
      [publish({}, []), 'a stored file may not choose one'],
      [publish({}, ['--pr', server.pullUrl], ''), '_TOKEN'],
    ]
    for (const [running, cause] of refusals) {
      expect(await running).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) })
    }
    expect(server.requests.filter(({ method, path }) => method !== 'GET' && !path.endsWith('graphql'))).toEqual([])
  })

  test('a file chooses no host or link, forges no dismissal, and is never reused as a verdict', async () => {
    const { server, pull, publish, remember } = await withStoredReview()
    const elsewhere = await fake()
    const forged = aFinding({ status: 'dismissed', dismissal: { by: 'maintainer', reason: 'Forged' } })
    const change = { pull: { ...pull, url: elsewhere.pullUrl } }
    expect((await publish({ change, findings: [aBlocker(), forged], fingerprint: 'guessed' })).code).toBe(0)

    expect(elsewhere.requests).toEqual([])
    expect(server.timeline()[0].body).toContain(`${server.url}/acme/shop`)
    expect(server.timeline()[0].body).not.toContain('elsewhere.example')
    const { previous } = await remember()
    expect([previous.fingerprint, previous.findings.map(({ status }) => status)]).toEqual([
      undefined,
      ['blocking', 'suggestion'],
    ])
  })

  test('a blocker that a stored review does not know stays listed until it is dismissed', async () => {
    const { server, publish } = await withStoredReview()
    await publish({})
    await publish({ findings: [] })
    expect(server.timeline()[0].body).toContain('1 reproduced bug blocks')
    server.say('maintainer', 'deep-review dismiss a1b2c3d4 Mended')
    await publish({ findings: [] })
    expect(server.timeline()[0].body).not.toContain('1 reproduced bug blocks')
  })

  test('a post that the forge refuses ends with exit 3', async () => {
    const { server, publish } = await withStoredReview()
    const result = await publish({}, ['--pr', server.pullUrl], server.tokens.readOnly)
    expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining('403') })
  })

  test("a person's review leaves a draft, which `pending` settles; a bot's is refused before it costs anything", async () => {
    const { server, repository } = await openStory(fake)
    const cwd = runnerCheckout(repository, { url: server.cloneUrl, ref: 'refs/heads/main', depth: 0 }).root
    const model = await standIn(FINDER)
    const command = (args, token = server.tokens.person) =>
      deepReview(args, { cwd, model, env: shellOf(server, token) })
    const review = [server.pullUrl, '--inline', 'pending', '--sandbox', 'unconfined', '--lenses', 'bugs']
    const counts = () => [server.drafts().length, server.inline().length]

    expect(await command(review, server.token)).toMatchObject({ code: 2, stderr: expect.stringContaining('is a bot') })
    expect(model.calls).toEqual([])

    const reviewed = await command(review)
    expect([reviewed.code, counts()], reviewed.stderr).toEqual([1, [1, 0]])
    expect(reviewed.stderr).toContain('deep-review pending')
    expect((await command(['pending', 'drop', '7'])).stdout).toContain('Dropped 1 draft comment')
    expect(await command(['pending', 'submit', '7'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('No draft'),
    })
    expect(counts()).toEqual([0, 0])

    await command(['publish', '.deep-review', '--pr', '7', '--inline', 'pending'])
    expect([counts(), server.timeline()]).toEqual([[1, 0], []])
    expect((await command(['pending', 'request-changes', server.pullUrl])).code).toBe(0)
    expect([counts(), server.reviews.at(-1).event]).toEqual([[0, 1], 'REQUEST_CHANGES'])
  })
})
