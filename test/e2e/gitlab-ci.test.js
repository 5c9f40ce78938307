import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { mergeRequestPipeline } from '../support/events.js'
import { fakeGitlab } from '../support/gitlab.js'
import { hasSandbox } from '../support/levels.js'
import { standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { finder, plantedPull, stateOf } from '../support/planted.js'
import { runnerCheckout } from '../support/remote.js'
import { runGitlabJob } from '../support/runner.js'
import { BUG } from '../support/shop.js'

/** Merge request 7 on a fake GitLab under a sub-path, checked out at depth 1 as a pipeline of `type` leaves it. */
async function mergeRequest({ script = finder(), type = 'detached', fork = false } = {}) {
  const repository = plantedPull({ forge: 'gitlab' })
  const gitlab = await fakeGitlab({ repository, subPath: '/gitlab', pull: { fork } })
  const model = await standIn(script)
  const ref = { detached: 'refs/merge-requests/7/head', branch: 'refs/heads/topic' }[type]
  const checkout = runnerCheckout(repository, { url: gitlab.cloneUrl, ref: ref ?? 'refs/merge-requests/7/merge' })
  const { head } = repository
  const pipeline = type === 'branch' ? {} : mergeRequestPipeline({ head, projectUrl: gitlab.projectUrl, type, fork })
  const run = (inputs, { variables, ...rest } = {}) =>
    runGitlabJob({ checkout, gitlab, model, inputs, variables: { ...pipeline, ...variables }, ...rest })
  return { repository, gitlab, model, checkout, run, withToken: { variables: { GITLAB_TOKEN: gitlab.token } } }
}

test.for(['detached', 'merged_result'])('a %s pipeline proves a bug with only the job token', async (type, context) => {
  needs(context, 'a sandbox', hasSandbox())
  const { run, repository, checkout, gitlab } = await mergeRequest({ type })
  const before = stateOf(checkout)
  const { code, review, log, out } = await run()

  expect(review.change).toMatchObject({ head: repository.head, mergeBase: repository.base })
  expect(review.findings).toMatchObject([{ line: 6, proof: { status: 'reproduced', origin: 'regression' } }])
  expect(code).toBe(1)
  expect(log).toContain(BUG.title)
  expect(log).not.toContain(gitlab.jobToken)
  expect(JSON.parse(readFileSync(join(out, 'codequality.json'), 'utf8'))).toMatchObject([
    { location: { path: 'cart.js', lines: { begin: 6 } } },
  ])
  expect(stateOf(checkout)).toEqual(before)
})

test('with GITLAB_TOKEN two runs leave one note and one discussion', async () => {
  const { run, gitlab, withToken } = await mergeRequest()
  const inputs = { comment: true, inline: 'comment', reproduce: false }
  await run(inputs, withToken)
  const { log } = await run(inputs, withToken)
  expect(gitlab.timeline()).toMatchObject([{ body: expect.stringContaining(BUG.title) }])
  expect(gitlab.inline()).toMatchObject([{ position: { path: 'cart.js', line: 6 } }])
  expect(log).toContain(`Comment: ${gitlab.pullUrl}`)
})

test('`comment` with only the job token still reviews, and names the token that it needs', async () => {
  const { run, gitlab } = await mergeRequest({ script: {} })
  const { code, review, log } = await run({ comment: true })
  expect([code, review.disposition, gitlab.notes]).toEqual([0, 'APPROVE', []])
  expect(log).toContain('GITLAB_TOKEN')
})

test('a missing key is an error that mentions protected variables', async () => {
  const { code, log } = await (await mergeRequest()).run({}, { model: undefined })
  expect(code).toBe(2)
  expect(log).toContain('protected variable')
})

test('a fork is skipped without a key, and with one its code is read but not run', async () => {
  const { run } = await mergeRequest({ fork: true })
  const skipped = await run({ comment: true }, { model: undefined })
  expect([skipped.code, skipped.review.disposition]).toEqual([0, 'SKIPPED'])
  expect(skipped.review.skipped).toContain('Run pipeline')

  const { review } = await run({}, { variables: { CI_PROJECT_ID: '42' } })
  expect(review.findings).toMatchObject([{ status: 'blocking', proof: { status: 'not-run', runs: [] } }])
})

test.each([
  ['a merge train', { type: 'merge_train' }, { comment: true }, {}],
  ['a draft', {}, { 'skip-drafts': true }, { CI_MERGE_REQUEST_DRAFT: 'true' }],
  ['a labelled request', {}, { 'skip-label': 'no review' }, { CI_MERGE_REQUEST_LABELS: 'ui,no review' }],
])('%s is skipped at no cost', async (_, fields, inputs, variables) => {
  const { run, model } = await mergeRequest(fields)
  const { code, review } = await run(inputs, { variables })
  expect([code, review.disposition, model.calls]).toEqual([0, 'SKIPPED', []])
})

test('a branch pipeline reviews the branch, or its one open merge request', async () => {
  const { run, repository, gitlab } = await mergeRequest({ type: 'branch', script: {} })
  const { review } = await run()
  expect(review.change).toMatchObject({ kind: 'branch', head: repository.head, mergeBase: repository.base })

  await run({ comment: true }, { variables: { GITLAB_TOKEN: gitlab.token, CI_OPEN_MERGE_REQUESTS: 'acme/shop!7' } })
  expect(gitlab.timeline()).toHaveLength(1)
})

test('a refused note is a warning, and loses nothing', async () => {
  const { run, gitlab } = await mergeRequest()
  const inputs = { comment: true, reproduce: false, 'fail-on': 'blocking' }
  const { code, log, markdown } = await run(inputs, { variables: { GITLAB_TOKEN: gitlab.tokens.readOnly } })
  expect(code).toBe(1)
  expect(log).toMatch(/Warning:.*\bapi\b/)
  expect(markdown).toContain(BUG.title)
})
