import { expect, test } from 'vitest'
import { gitlabHost } from '../../src/hosts/gitlab-ci.ts'
import { mergeRequestPipeline } from '../support/events.js'
import { aBlocker, aReview } from '../support/reviews.js'
import { recordedStreams } from '../support/streams.js'

const SERVER = 'https://code.acme.example/gitlab'
const PROJECT = `${SERVER}/acme/retail/shop`
const [COMMIT, SOURCE] = ['c'.repeat(40), '5'.repeat(40)]
const JOB = {
  CI_SERVER_URL: SERVER,
  CI_API_V4_URL: `${SERVER}/api/v4`,
  CI_PROJECT_ID: '42',
  CI_PROJECT_PATH: 'acme/retail/shop',
  CI_COMMIT_SHA: COMMIT,
  CI_DEFAULT_BRANCH: 'trunk',
  CI_JOB_TOKEN: 'job',
}

const pipeline = (fields) => mergeRequestPipeline({ head: SOURCE, projectUrl: PROJECT, ...fields })
const jobFor = (variables, pr) => gitlabHost({ env: { ...JOB, ...variables }, cwd: '/builds/shop' }).job({ pr })

test('a detached pipeline under a sub-path needs only the job token', async () => {
  const job = await jobFor({ ...pipeline(), CI_MERGE_REQUEST_LABELS: 'wip,needs review' })
  expect(job.address).toEqual({
    forge: 'gitlab',
    serverUrl: SERVER,
    apiUrl: `${SERVER}/api/v4`,
    project: '42',
    number: 7,
    jobToken: 'job',
  })
  expect(job.pull).toMatchObject({
    url: `${PROJECT}/-/merge_requests/7`,
    cloneUrl: `${PROJECT}.git`,
    headSha: COMMIT,
    headRef: 'refs/merge-requests/7/head',
    baseBranch: 'main',
    labels: ['wip', 'needs review'],
    draft: false,
    fork: false,
  })
  expect(job.access).toEqual({ origin: 'https://code.acme.example', username: 'gitlab-ci-token', token: 'job' })
  expect(job.keyAdvice).toContain('protected')
  expect(job.keyless).toBeUndefined()
})

test('a merged-results pipeline reviews the source branch, not the merge', async () => {
  expect((await jobFor(pipeline({ type: 'merged_result' }))).pull.headSha).toBe(SOURCE)
})

test('a merge train is skipped', async () => {
  expect((await jobFor(pipeline({ type: 'merge_train' }))).skip).toMatch(/merge train/)
})

test.each([
  ['the fork', '77'],
  ['the parent', '42'],
])("a fork's merge request, run in %s, is addressed in the parent", async (_, id) => {
  const job = await jobFor({ ...pipeline({ fork: true }), CI_PROJECT_ID: id })
  expect(job).toMatchObject({ address: { project: '42' }, pull: { fork: true } })
  expect(job.keyless).toContain('Run pipeline')
})

test.each([{ CI_MERGE_REQUEST_DRAFT: 'true' }, { CI_MERGE_REQUEST_TITLE: 'Draft: Simplify' }])(
  '%o marks a draft',
  async (variables) => {
    expect((await jobFor({ ...pipeline(), ...variables })).pull.draft).toBe(true)
  },
)

test('a description that was cut is asked for whole, if there is a token to ask with', async () => {
  const cut = { ...pipeline(), CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: 'true' }
  expect((await jobFor(cut)).pull.body).toBe('No change in behaviour.')
  expect(await jobFor({ ...cut, GITLAB_TOKEN: 'api\n' })).toMatchObject({ address: { token: 'api' }, pull: undefined })
})

test.each([
  ['none', '', undefined],
  ['one', 'acme/retail/shop!9', 9],
  ['two', 'acme/retail/shop!9,acme/retail/shop!10', undefined],
])('a branch pipeline with %s open merge requests', async (_, open, number) => {
  const job = await jobFor({ CI_OPEN_MERGE_REQUESTS: open, GITLAB_TOKEN: 'api' })
  expect(job.address?.number).toBe(number)
  expect(job.defaultBranch).toBe('trunk')
})

test('`pr` takes a URL on this server and on no other', async () => {
  const job = await jobFor(pipeline(), `${PROJECT}/-/merge_requests/9/diffs`)
  expect(job.address).toMatchObject({ project: 'acme/retail/shop', number: 9 })
  expect(job.pull).toBeUndefined()
  await expect(jobFor({}, 'https://gitlab.com/acme/shop/-/merge_requests/9')).rejects.toThrow(/is not on/)
})

test('a variable that GitLab always sets is named when it is missing', async () => {
  const variables = { ...pipeline(), CI_MERGE_REQUEST_TARGET_BRANCH_NAME: '' }
  await expect(jobFor(variables)).rejects.toThrow('CI_MERGE_REQUEST_TARGET_BRANCH_NAME')
})

test('the log holds the verdict, and no text can fold or erase part of it', async () => {
  const streams = recordedStreams()
  const host = gitlabHost({ env: { ...JOB, NO_COLOR: '1' }, cwd: '/builds/shop', streams })
  const fold = '\x1b[0Ksection_start:1:rest[collapsed=true]\r\x1b[0K'
  host.warn(fold)
  await host.present(aReview({ findings: [aBlocker({ body: fold })] }), { directory: host.out })
  expect(streams.stdout.text).toContain('loses its bulk discount')
  expect(streams.stderr.text).toContain('Results: /builds/shop/.deep-review')
  for (const control of ['\x1b', '\r']) expect(streams.stdout.text + streams.stderr.text).not.toContain(control)
})
