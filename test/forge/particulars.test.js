import { describe, expect, test } from 'vitest'
import { openForge } from '../../src/commands/job/forge.ts'
import { onForge } from '../support/forges.js'
import { fakeGithub } from '../support/github.js'
import { fakeGitlab } from '../support/gitlab.js'
import { aBlocker } from '../support/reviews.js'

describe('GitHub', () => {
  test("an app's token trusts the app's comment and not the workflow bot's", async () => {
    const { server, post, remember, reviewOf } = await onForge(fakeGithub)
    const token = server.tokens.app
    await post(reviewOf())
    expect((await remember({ token })).previous).toBeUndefined()
    await post(reviewOf({ findings: [aBlocker()] }), { token })
    expect((await remember({ token })).previous.findings).toHaveLength(1)
    expect(server.timeline().map(({ author }) => author)).toEqual(['github-actions[bot]', 'acme-review[bot]'])
  })

  test("a bot's name from GraphQL can never be a person's", async () => {
    const { server, connect } = await onForge(fakeGithub)
    server.fail(/graphql/, { body: { data: { viewer: { login: 'github-actions' } } } })
    expect(await (await connect()).identity()).toMatchObject({ name: 'github-actions[bot]', bot: true })
  })

  test('an app that cannot learn its name still ends with one comment', async () => {
    const { server, post, reviewOf } = await onForge(fakeGithub)
    server.fail(/graphql/, { status: 404 })
    await post(reviewOf(), { token: server.tokens.app })
    await post(reviewOf({ findings: [aBlocker()] }), { token: server.tokens.app })
    expect(server.timeline().map(({ body }) => body)).toEqual([expect.stringContaining('ten items')])
  })

  test('a rejected token is not taken for a bot', async () => {
    const { connect } = await onForge(fakeGithub)
    await expect((await connect('a-revoked-one')).identity()).rejects.toThrow('401')
  })

  test('calls Enterprise Server under its prefix, with a pinned API version', async () => {
    const { server, connect } = await onForge(fakeGithub)
    await (await connect()).identity()
    expect(server.requests.map(({ path }) => path)).toEqual(['/api/v3/user', '/api/graphql'])
    expect(server.requests[0].headers['x-github-api-version']).toBe('2022-11-28')
  })

  test("nothing is added to a person's own pending review", async () => {
    const { server, post, reviewOf, warnings } = await onForge(fakeGithub)
    server.reviews.push({ id: 1, author: 'maintainer', body: '', commit: server.head() })
    await post(reviewOf({ findings: [aBlocker()] }), { inline: 'pending', token: server.tokens.person })
    expect([server.drafts(), warnings]).toEqual([[], [expect.stringContaining('Submit or drop that review')]])
  })

  test("a fork's read-only token is named as the cause of a 403", async () => {
    const { server, post, reviewOf, warnings } = await onForge(fakeGithub, { pull: { fork: true } })
    await post(reviewOf(), { token: server.tokens.readOnly })
    expect(warnings).toEqual([expect.stringMatching(/from a fork the token is read-only/)])
  })
})

describe('GitLab', () => {
  test('works under a sub-path, with a project given by its path', async () => {
    const { server } = await onForge(fakeGitlab, { subPath: '/gitlab' })
    const forge = await openForge({ ...server.address(server.token), project: 'acme/shop' }, fetch)
    expect((await forge.pull()).cloneUrl).toMatch(/:\d+\/gitlab\/acme\/shop\.git$/)
    expect((await forge.post('Hello')).url).toMatch('/gitlab/acme/shop/-/merge_requests/7#note_')
  })

  test("a status joins the merge request's pipeline, unless that is a fork's", async () => {
    const { server, post, reviewOf } = await onForge(fakeGitlab)
    await post(reviewOf(), { commitStatus: true })
    server.pull.fork = true
    await post(reviewOf(), { commitStatus: true })
    expect(server.statuses.map(({ pipeline }) => pipeline)).toEqual([1001, undefined])
  })

  test('says so when the drafts are published but changes cannot be requested', async () => {
    const { server, post, reviewOf, warnings } = await onForge(fakeGitlab, { pull: { reviewers: [] } })
    const options = { inline: 'pending', token: server.tokens.person, ask: async () => 'request-changes' }
    await post(reviewOf({ findings: [aBlocker()] }), options)
    expect(server.inline()).toHaveLength(1)
    expect(warnings).toEqual([expect.stringMatching(/changes were not requested.*Add yourself as a reviewer/)])
  })
})
