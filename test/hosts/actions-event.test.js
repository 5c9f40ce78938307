import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { SetupError } from '../../src/errors.ts'
import { actionsJob } from '../../src/hosts/actions/event.ts'
import { githubEvent, pullRequestEvent } from '../support/events.js'
import { scratch, writeFiles } from '../support/scratch.js'

const head = 'a'.repeat(40)

function jobFor({ name, payload }, { env, ...request } = {}) {
  const folder = scratch()
  writeFiles(folder, { 'event.json': typeof payload === 'string' ? payload : JSON.stringify(payload) })
  const variables = {
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(folder, 'event.json'),
    GITHUB_ACTOR: payload.sender?.login,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: '1001',
    ...env,
  }
  return actionsJob(variables, { githubToken: 'token', ...request })
}

describe('a pull request event', () => {
  test('describes the pull request, so that no API call is needed', async () => {
    const job = await jobFor(pullRequestEvent({ head, body: null, draft: true, labels: [{ name: 'wip' }] }))
    expect(job.pull).toEqual({
      forge: 'github',
      number: 7,
      url: 'https://github.com/acme/shop/pull/7',
      blobUrl: 'https://github.com/acme/shop/blob',
      title: 'Simplify the cart',
      body: '',
      author: 'author',
      draft: true,
      labels: ['wip'],
      fork: false,
      headSha: head,
      headRef: 'refs/pull/7/head',
      baseBranch: 'main',
      cloneUrl: 'https://github.com/acme/shop.git',
    })
    expect(job.address).toMatchObject({ apiUrl: 'https://api.github.com', project: 'acme/shop', number: 7 })
    expect(job.access).toEqual({ origin: 'https://github.com', username: 'x-access-token', token: 'token' })
    expect(job.runUrl).toBe('https://github.com/acme/shop/actions/runs/1001')
    expect(job.keyless).toBeUndefined()
  })

  test('is set aside when `pr` names another pull request', async () => {
    const job = await jobFor(pullRequestEvent({ head }), { pr: '8' })
    expect(job).toMatchObject({ address: { number: 8 }, pull: undefined })
  })

  test('from a fork has no key, and says how to get a review', async () => {
    const job = await jobFor(pullRequestEvent({ head, fork: true }))
    expect(job.pull.fork).toBe(true)
    expect(job.keyless).toMatch(/fork.*workflow_dispatch.*7/)
  })

  test('from a fork that was deleted is still a fork', async () => {
    const event = pullRequestEvent({ head })
    event.payload.pull_request.head.repo = null
    expect((await jobFor(event)).pull.fork).toBe(true)
  })

  test('on pull_request_target has secrets, so a missing key is an error even for a fork', async () => {
    const job = await jobFor(pullRequestEvent({ name: 'pull_request_target', head, fork: true }))
    expect(job).toMatchObject({ pull: { fork: true }, keyless: undefined })
  })

  test.each(['pull_request', 'pull_request_target'])("Dependabot's %s names its own secret store", async (name) => {
    const job = await jobFor(pullRequestEvent({ name, head, actor: 'dependabot[bot]' }))
    expect(job.keyless).toContain('Dependabot secrets')
  })
})

describe('other events', () => {
  test.each([
    ['a number', { pr: '12' }, {}],
    ['a number with its sign', { pr: '#12' }, {}],
    ['a URL', { pr: 'https://github.com/acme/shop/pull/12/files?w=1#top' }, {}],
    ['its own input `pr`', {}, { inputs: { pr: '12' } }],
  ])('a dispatch takes %s', async (_, request, payload) => {
    const job = await jobFor(githubEvent('workflow_dispatch', payload), request)
    expect(job.address).toMatchObject({ project: 'acme/shop', number: 12, token: 'token' })
  })

  test.each(['workflow_dispatch', 'push', 'schedule'])('%s without a pull request reviews the branch', async (name) => {
    const job = await jobFor(githubEvent(name, { inputs: name === 'push' ? undefined : { pr: '' } }))
    expect(job).toMatchObject({ address: undefined, defaultBranch: 'main' })
    expect(job.skip).toBeUndefined()
  })

  test.each([
    ['merge_group', {}, /merge queue/],
    ['push', { deleted: true }, /deleted the branch/],
    ['issue_comment', { issue: { number: 3 } }, /on an issue/],
  ])('%s with nothing to review is skipped', async (name, payload, reason) => {
    expect((await jobFor(githubEvent(name, payload), { pr: '3' })).skip).toMatch(reason)
  })

  test.each([
    ['issue_comment', { issue: { number: 3, pull_request: {} } }],
    ['workflow_run', { workflow_run: { pull_requests: [] } }],
  ])('%s reviews only the pull request that the workflow names', async (name, payload) => {
    const event = githubEvent(name, payload)
    await expect(jobFor(event)).rejects.toMatchObject({ remedy: expect.stringContaining('pr: ${{ github.event.') })
    expect((await jobFor(event, { pr: '3' })).address.number).toBe(3)
  })
})

test('on Enterprise Server every URL comes from the runner', async () => {
  const env = { GITHUB_SERVER_URL: 'https://git.acme.example/', GITHUB_API_URL: 'https://git.acme.example/api/v3' }
  const job = await jobFor(pullRequestEvent({ head }), { env })
  expect(job.address.apiUrl).toBe('https://git.acme.example/api/v3')
  expect(job.pull.cloneUrl).toBe('https://git.acme.example/acme/shop.git')
  expect(JSON.stringify(job)).not.toContain('github.com')
})

test.each([
  'https://elsewhere.example/acme/shop/pull/7',
  'https://github.com.elsewhere.example/acme/shop/pull/7',
  'http://github.com/acme/shop/pull/7',
  'https://github.com/acme/shop/issues/7',
  '0',
  '7; ls',
])('`pr: %s` is refused', async (pr) => {
  await expect(jobFor(githubEvent('workflow_dispatch'), { pr })).rejects.toBeInstanceOf(SetupError)
})

test.each(['{ "pull_request": ', '{ "pull_request": { "number": 7 } }'])('the event %s is refused', async (payload) => {
  await expect(jobFor({ name: 'pull_request', payload })).rejects.toThrow(/event in .* cannot be read/)
})
