import { describe, expect, test } from 'vitest'
import { SetupError } from '../../src/errors.ts'
import { terminalHost } from '../../src/hosts/terminal.ts'
import { recordedStreams } from '../support/streams.js'

async function locate(pr, remote, env = {}) {
  const streams = recordedStreams()
  const host = terminalHost({ env: { GITHUB_TOKEN: 'hub', GITLAB_TOKEN: 'lab', ...env }, cwd: '/shop', streams })
  const job = await host.job({ pr, remoteUrl: async () => remote })
  return { ...job, warnings: streams.stderr.text }
}

describe('a number', () => {
  test.each([
    'https://github.com/acme/shop.git',
    'https://github.com/acme/shop/',
    'https://someone:word@GitHub.com/acme/shop',
    'git@github.com:acme/shop.git',
    'github.com:/acme/shop',
    'ssh://git@github.com/acme/shop.git',
    'ssh://git@ssh.github.com:443/acme/shop.git',
    'git://github.com/acme/shop.git',
  ])('is found through the remote %s', async (remote) => {
    const { address, access } = await locate('7', remote)
    expect(address).toEqual({
      forge: 'github',
      serverUrl: 'https://github.com',
      apiUrl: 'https://api.github.com',
      project: 'acme/shop',
      number: 7,
      token: 'hub',
    })
    expect(access).toEqual({ origin: 'https://github.com', username: 'x-access-token', token: 'hub' })
  })

  test.each([
    ['git@gitlab.com:a/b/c.git', {}, 'https://gitlab.com/api/v4', 'a/b/c', 'lab'],
    [
      'ssh://git@lab.example:2222/a/b/c.git',
      { GITLAB_HOST: 'lab.example' },
      'https://lab.example/api/v4',
      'a/b/c',
      'lab',
    ],
    [
      'https://x.example/lab/a/b.git',
      { GITLAB_HOST: 'https://x.example/lab/' },
      'https://x.example/lab/api/v4',
      'a/b',
      'lab',
    ],
    ['git@hub.example:a/b.git', { GH_HOST: 'hub.example' }, 'https://hub.example/api/v3', 'a/b', 'hub'],
    [
      'git@hub.example:a/b.git',
      { GITHUB_API_URL: 'https://hub.example/api/v3' },
      'https://hub.example/api/v3',
      'a/b',
      'hub',
    ],
    ['https://acme.ghe.com/a/b', { GH_HOST: 'acme.ghe.com' }, 'https://api.acme.ghe.com', 'a/b', 'hub'],
    ['git@github.com:a/b.git', { GH_HOST: 'hub.example' }, 'https://api.github.com', 'a/b', undefined],
  ])('with %s and %o goes to %s', async (remote, env, apiUrl, project, token) => {
    expect((await locate('!7', remote, env)).address).toMatchObject({ apiUrl, project, token })
  })

  test.each([
    ['git@code.example:a/b.git', /could be GitHub or GitLab/],
    ['https://github.com.code.example/a/b.git', /could be GitHub or GitLab/],
    ['/srv/git/shop.git', /no remote on GitHub or GitLab/],
    ['C:\\git\\shop', /no remote on GitHub or GitLab/],
    [undefined, /no remote on GitHub or GitLab/],
  ])('is refused with the remote %s', async (remote, cause) => {
    await expect(locate('7', remote)).rejects.toThrow(cause)
  })
})

describe('a URL', () => {
  test.each([
    ['https://github.com/a/b/pull/7/files#diff-1', undefined, 'https://api.github.com', 'a/b', 'hub'],
    ['https://gitlab.com/a/b/c/-/merge_requests/7/diffs', undefined, 'https://gitlab.com/api/v4', 'a/b/c', 'lab'],
    ['https://gitlab.com/a/b/merge_requests/7', undefined, 'https://gitlab.com/api/v4', 'a/b', 'lab'],
    ['https://hub.example/a/b/pull/7', 'git@hub.example:a/b.git', 'https://hub.example/api/v3', 'a/b', 'hub'],
    [
      'https://x.example/lab/a/b/-/merge_requests/7',
      'git@x.example:a/b.git',
      'https://x.example/lab/api/v4',
      'a/b',
      'lab',
    ],
  ])('%s with the remote %s goes to %s', async (url, remote, apiUrl, project, token) => {
    const { address, warnings } = await locate(url, remote)
    expect(address).toMatchObject({ apiUrl, project, number: 7, token })
    expect(warnings).toBe('')
  })

  test.each([
    ['https://elsewhere.example/a/b/pull/7', 'git@github.com:a/b.git', {}, 'GH_HOST=https://elsewhere.example'],
    ['https://github.com@elsewhere.example/a/b/pull/7', undefined, {}, 'GH_HOST=https://elsewhere.example'],
    ['http://github.com/a/b/pull/7', 'git@github.com:a/b.git', {}, 'GH_HOST=http://github.com'],
    ['https://github.com/a/b/-/merge_requests/7', 'git@github.com:a/b.git', {}, 'GITLAB_HOST'],
    ['https://x.example/a/b/-/merge_requests/7', 'git@x.example:a/b.git', { GITLAB_HOST: 'gitlab.com' }, 'GITLAB_HOST'],
  ])('%s gets no token', async (url, remote, env, remedy) => {
    const { address, access, warnings } = await locate(url, remote, env)
    expect(address.token).toBeUndefined()
    expect(access).toBeUndefined()
    expect(warnings).toContain(remedy)
  })

  test('needs no checkout', async () => {
    const remoteUrl = () => Promise.reject(new SetupError('This is no repository.', 'Go to one.'))
    const job = await terminalHost({ env: {}, cwd: '/' }).job({ pr: 'https://github.com/a/b/pull/7', remoteUrl })
    expect(job.address).toMatchObject({ project: 'a/b', number: 7 })
  })

  test('that names no pull request is refused, without its password', async () => {
    const error = await locate('https://someone:word@github.com/a/b/issues/7').catch((caught) => caught)
    expect(error).toBeInstanceOf(SetupError)
    expect(error.message).toBe('"https://github.com/a/b/issues/7" does not name a pull request.')
  })
})

test('a host variable that is no host is named', async () => {
  await expect(locate('7', 'git@github.com:a/b.git', { GH_HOST: 'two words' })).rejects.toThrow('GH_HOST')
})

test('GH_TOKEN serves when GITHUB_TOKEN is empty', async () => {
  const { address } = await locate('7', 'git@github.com:a/b.git', { GITHUB_TOKEN: '', GH_TOKEN: 'gh\n' })
  expect(address.token).toBe('gh')
})
