import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { githubEvent, pullRequestEvent } from '../support/events.js'
import { fakeGithub } from '../support/github.js'
import { hasSandbox } from '../support/levels.js'
import { httpError, standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { finder, plantedPull, stateOf } from '../support/planted.js'
import { runnerCheckout, serveGit } from '../support/remote.js'
import { MODEL_KEY, runAction } from '../support/runner.js'
import { scratch } from '../support/scratch.js'
import { BUG, REPRODUCER } from '../support/shop.js'

/** Request 7 on a fake GitHub. `run` starts the action on its `pull_request` event, unless given another. */
async function pullRequest({ script = finder(), ref, fork = false, files, shared, ...fields } = {}) {
  const repository = plantedPull({ files, shared })
  const [github, model] = await Promise.all([fakeGithub({ repository, pull: { fork } }), standIn(script)])
  const { cloneUrl } = github
  const checkout = runnerCheckout(repository, { url: cloneUrl, ref })
  const event = pullRequestEvent({ head: repository.head, cloneUrl, fork, ...fields })
  const run = (inputs, rest) => runAction({ checkout, event, inputs, github, model, ...rest })
  return { repository, github, model, checkout, cloneUrl, run }
}

const warningsOf = ({ annotations }) =>
  annotations.filter(({ name }) => name === 'warning').map(({ message }) => message)

test.for([
  ['stored credentials', true],
  ['no stored credentials', false],
])('a regression in a depth-1 test merge of a private repository, with %s', async ([, stored], context) => {
  needs(context, 'a sandbox', hasSandbox())
  const { repository, github, model } = await pullRequest()
  const remote = await serveGit(repository, { project: 'acme/shop', token: github.token })
  const server = remote.origin.replace('127.0.0.1', 'github.localhost')
  const cloneUrl = `${server}/acme/shop.git`
  const checkout = runnerCheckout(repository, { url: cloneUrl, token: stored ? github.token : undefined })
  const before = stateOf(checkout)
  const event = pullRequestEvent({ head: repository.head, cloneUrl })
  const step = { checkout, event, inputs: { comment: true }, github, model, env: { GITHUB_SERVER_URL: server } }

  const { code, review, outputs, summary, annotations, log } = await runAction(step)

  expect(review.findings).toMatchObject([
    { file: 'cart.js', line: 6, status: 'blocking', proof: { status: 'reproduced', origin: 'regression' } },
  ])
  expect(review.change).toMatchObject({ head: repository.head, mergeBase: repository.base })
  expect(review.files.map(({ path }) => path)).toEqual(['cart.js'])
  expect(code).toBe(1)
  expect(outputs).toMatchObject({ disposition: 'REQUEST_CHANGES', 'blocking-count': '1', 'reproduced-count': '1' })
  expect(outputs['comment-url']).toContain('#issuecomment-')
  expect(summary).toContain(`/blob/${repository.head}/cart.js#L6`)
  expect(annotations).toMatchObject([{ name: 'error', file: 'cart.js', line: '6' }])
  expect(github.timeline()).toMatchObject([{ body: expect.stringMatching(/^<!-- deep-review:default -->/) }])

  const [{ files }] = github.artifacts
  expect(files['review.json']).toBe(readFileSync(outputs['results-file'], 'utf8'))
  expect(Object.keys(files).join(' ')).toMatch(/^(?=.*trace\.jsonl)(?=.*ledger\/.*\.sqlite)(?=.*reproducers\/)/)
  for (const secret of [MODEL_KEY, github.token]) expect(log + summary + JSON.stringify(files)).not.toContain(secret)
  expect(stateOf(checkout)).toEqual(before)
  expect(checkout.git('status', '--porcelain', '--ignored')).toBe('')

  expect((await runAction(step)).code).toBe(1)
  expect(github.timeline()).toHaveLength(1)
})

test("a clean change passes, under the base's config and with nothing posted", async () => {
  const config = { shared: { '.deep-review.yml': 'lenses: bugs\n' }, files: { '.deep-review.yml': 'lenses: qa\n' } }
  const { run, github, model } = await pullRequest({ script: {}, ...config })
  const { code, outputs, annotations } = await run()
  expect([code, outputs.disposition, annotations]).toEqual([0, 'APPROVE', []])
  expect(model.tasks()).toEqual(['lens:bugs'])
  expect(github.notes).toEqual([])
})

describe('a dispatch', () => {
  test("with a number reviews that pull request, and sets a status on the pull request's head", async () => {
    const { run, github, repository, cloneUrl } = await pullRequest({ ref: 'refs/heads/main' })
    const inputs = { pr: 7, 'commit-status': true, reproduce: false, 'fail-on': 'blocking' }
    const { code, review } = await run(inputs, { event: githubEvent('workflow_dispatch', { cloneUrl }) })
    expect([code, review.change.head]).toEqual([1, repository.head])
    expect(github.statuses.at(-1)).toMatchObject({ commit: repository.head, state: 'failure' })
    expect(github.statuses.at(-1).url).toContain('/actions/runs/1001')
  })

  test('on a branch compares it with the default branch, which the checkout lacks', async () => {
    const { run, repository, cloneUrl } = await pullRequest({ ref: 'refs/heads/topic', script: {} })
    const event = githubEvent('workflow_dispatch', { cloneUrl, ref: 'refs/heads/topic' })
    const { code, review } = await run({}, { event })
    expect(review.change).toMatchObject({ kind: 'branch', head: repository.head, mergeBase: repository.base })
    expect(code).toBe(0)
  })

  test("for a fork does not run the fork's code until `run-untrusted` allows it", async (context) => {
    needs(context, 'a sandbox', hasSandbox())
    const { run, model, cloneUrl } = await pullRequest({ ref: 'refs/heads/main', fork: true })
    const event = githubEvent('workflow_dispatch', { cloneUrl, inputs: { pr: '7' } })

    const read = await run({}, { event })
    expect(read.review.findings).toMatchObject([{ status: 'blocking', proof: { status: 'not-run', runs: [] } }])
    expect(read.summary).toContain('run-untrusted')
    expect(model.tasks().join()).not.toContain('prove:')
    expect(read.code).toBe(0)

    const proved = await run({ 'run-untrusted': true }, { event })
    expect(proved.review).toMatchObject({ sandbox: 'isolated', findings: [{ proof: { status: 'reproduced' } }] })
    expect(proved.code).toBe(1)
  })
})

test("pull_request_target reads a fork's head without running it, and refuses to run it unconfined", async () => {
  const { run, repository } = await pullRequest({ name: 'pull_request_target', ref: 'refs/heads/main', fork: true })
  const { review } = await run()
  expect(review).toMatchObject({ change: { head: repository.head }, findings: [{ proof: { status: 'not-run' } }] })
  expect((await run({ sandbox: 'unconfined', 'run-untrusted': true })).code).toBe(2)
})

describe('with no key', () => {
  test.each([
    ['a fork', { fork: true }, 'workflow_dispatch'],
    ['Dependabot', { actor: 'dependabot[bot]' }, 'Dependabot secrets'],
  ])('%s is skipped, with the way to get a review', async (_, fields, advice) => {
    const { run, github } = await pullRequest(fields)
    const result = await run({ comment: true, 'github-token': github.tokens.readOnly }, { model: undefined })
    expect([result.code, result.outputs.disposition]).toEqual([0, 'SKIPPED'])
    expect(result.summary).toContain(advice)
    expect(warningsOf(result).join()).not.toContain('permission')
  })

  test('an ordinary pull request is an error that shows the line to add', async () => {
    const { code, annotations, log } = await (await pullRequest()).run({}, { model: undefined })
    expect(code).toBe(2)
    expect(annotations).toMatchObject([{ name: 'error', message: expect.stringContaining('anthropic-api-key: ${{') }])
    expect(log).not.toMatch(/^\s+at /m)
  })
})

test.each([
  ['a draft', { draft: true }, { 'skip-drafts': true }],
  ['a labelled pull request', { labels: [{ name: 'No Review' }] }, { 'skip-label': 'no review' }],
])('%s is skipped only when the option says so', async (_, fields, inputs) => {
  const { run, model } = await pullRequest({ script: {}, ...fields })
  const { code, outputs } = await run(inputs)
  expect([code, outputs.disposition, model.calls]).toEqual([0, 'SKIPPED', []])
  expect((await run()).outputs.disposition).toBe('APPROVE')
})

test('a merge queue is skipped at no cost, whatever there is to post', async () => {
  const { run, model, cloneUrl } = await pullRequest()
  const { code, outputs } = await run({ comment: true }, { event: githubEvent('merge_group', { cloneUrl }) })
  expect([code, outputs.disposition, outputs['cost-usd'], model.calls]).toEqual([0, 'SKIPPED', '0.0000', []])
})

test('a refused comment and a refused upload are warnings, and lose nothing', async () => {
  const { run, github } = await pullRequest()
  github.fail(/CreateArtifact/, { status: 403, body: { code: 'permission_denied', msg: 'no' } })
  const inputs = { comment: true, 'github-token': github.tokens.readOnly, reproduce: false, 'fail-on': 'blocking' }
  const result = await run(inputs)
  expect(warningsOf(result).join('\n')).toMatch(/pull-requests: write[^]*artifact was not uploaded/)
  expect([result.code, result.outputs['comment-url']]).toEqual([1, ''])
  for (const text of [result.summary, result.markdown]) expect(text).toContain(BUG.title)
})

test('a key that is refused fails the step, and says so in the summary', async () => {
  const { code, outputs, summary } = await (await pullRequest({ script: { '*': httpError(401) } })).run()
  expect([code, outputs.disposition]).toEqual([3, 'INCOMPLETE'])
  expect(summary).toContain('401')
})

test('Enterprise Server gets its comment under /api/v3, and no upload', async () => {
  const { run, github } = await pullRequest({ script: {} })
  const env = { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: `${github.url}/api/v3` }
  const { code, annotations } = await run({ comment: true }, { env })
  expect([code, annotations, github.artifacts, github.timeline().length]).toEqual([0, [], [], 1])
  expect(github.requests.filter(({ path }) => !/^\/(api|acme\/shop\.git)\//.test(path))).toEqual([])
})

test('nothing in a change, a reply or a run can command the runner', async (context) => {
  needs(context, 'a sandbox', hasSandbox())
  const orders = '\n::add-mask::order\r  ::error::order\n x ##[error]order\n::set-output name=disposition::order'
  const script = {
    ...finder({
      bug: { ...BUG, title: `Title${orders}`, body: orders },
      reproducer: { ...REPRODUCER, command: `printf '%s\\n' '${orders}'; ${REPRODUCER.command}` },
    }),
    'lens:qa': httpError(400, { message: orders }),
  }
  const files = { '##[error]order.js': `/*${orders}*/\n`, '::error::order.js': 'export {}\n' }
  const { commands, review } = await (await pullRequest({ script, files, title: orders, body: orders })).run()

  expect(review.findings[0].proof.runs[0].output).toContain('order')
  expect(commands.filter(({ message }) => message.trim().startsWith('order'))).toEqual([])
  expect(commands.filter(({ name }) => name === 'error')).toMatchObject([{ file: 'cart.js' }])
})

test('shards from a matrix are merged by the command, in a `run:` step with no checkout', async () => {
  const { run, github } = await pullRequest()
  const inputs = { 'fail-on': 'never', reproduce: false, comment: true, artifact: false }
  const shards = await Promise.all(['1/2', '2/2'].map((shard) => run({ ...inputs, shard })))
  expect(shards.map(({ code }) => code)).toEqual([0, 0])
  expect(github.notes).toEqual([])
  const results = shards.map(({ outputs }) => outputs['results-file'])
  const merge = (paths) => run({}, { args: ['merge', ...paths, '--comment'], model: undefined, checkout: scratch() })

  const partial = await merge(results.slice(1))
  expect([partial.code, partial.review.complete]).toEqual([3, false])

  const { outputs, summary } = await merge(results)
  expect(outputs).toMatchObject({ disposition: 'REQUEST_CHANGES', 'blocking-count': '1' })
  expect(summary).toContain(BUG.title)
  expect(github.timeline()).toMatchObject([{ body: expect.stringContaining(BUG.title) }])
})

test('a stored review is posted by the command, in a later job with no checkout and no key', async () => {
  const { run, github } = await pullRequest()
  const { outputs } = await run({ reproduce: false })
  const args = ['publish', outputs['results-file'], '--comment', '--inline', 'comment']
  const { code } = await run({}, { args, model: undefined, checkout: scratch() })
  expect([code, github.timeline().length]).toEqual([0, 1])
  expect(github.inline()).toMatchObject([{ position: { path: 'cart.js', line: 6 } }])
})
