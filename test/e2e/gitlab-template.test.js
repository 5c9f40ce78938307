import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { parse } from 'yaml'
import { mergeRequestPipeline } from '../support/events.js'
import { fakeGitlab } from '../support/gitlab.js'
import { hasSandbox } from '../support/levels.js'
import { nodeMirror } from '../support/mirrors.js'
import { standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { needsGitlabCiLocal, pathWithoutNode, runPipeline } from '../support/pipeline-runner.js'
import { finder, plantedPull } from '../support/planted.js'
import { ROOT } from '../support/product.js'
import { newRelease } from '../support/release.js'
import { openPull, runnerCheckout } from '../support/remote.js'
import { newChange } from '../support/repository.js'
import { jobVariables, modelVariables, resultsIn } from '../support/runner.js'
import { BUG, REPRODUCER } from '../support/shop.js'
import { commentEvent, triggerVariables } from '../support/talk.js'

beforeEach((context) => {
  needsGitlabCiLocal(context)
  needs(context, 'a sandbox', hasSandbox())
})

/** Runs an example on merge request 7, with `inputs` added to each of its includes. */
async function runExample(name, { repository = plantedPull({ forge: 'gitlab' }), script = finder(), ...options } = {}) {
  const { inputs, servers = [], started, ...rest } = options
  const [gitlab, model] = await Promise.all([fakeGitlab({ repository }), standIn(script)])
  const pipeline = parse(readFileSync(join(ROOT, 'examples/gitlab', name), 'utf8'))
  const release = newRelease()
  for (const include of pipeline.include) Object.assign(include.inputs, { repository: release.url }, inputs)
  const variables = {
    ...jobVariables(gitlab),
    ...(started?.(gitlab) ?? mergeRequestPipeline({ head: repository.head, projectUrl: gitlab.projectUrl })),
    ...modelVariables(model),
    GITLAB_TOKEN: gitlab.token,
    NPM_CONFIG_OFFLINE: 'true',
  }
  const checkout = runnerCheckout(repository, { url: gitlab.cloneUrl, ref: 'refs/merge-requests/7/head' })
  const result = await runPipeline({ checkout, pipeline, variables, servers: [gitlab, model, ...servers], ...rest })
  return { ...result, ...resultsIn(join(result.artifacts('deep-review'), '.deep-review')), gitlab }
}

test('the basic example proves a regression, fails its job, and keeps the report', async () => {
  const { code, log, review, out, gitlab } = await runExample('review.yml')
  expect(log).toContain(BUG.title)
  expect(review.findings).toMatchObject([{ line: 6, proof: { status: 'reproduced' } }])
  expect(code).toBe(1)
  expect(JSON.parse(readFileSync(join(out, 'codequality.json'), 'utf8'))).toHaveLength(1)
  expect(gitlab.timeline()).toHaveLength(1)
})

test("the manual's quick start is the basic example without its baseline job", () => {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8')
  const { include, workflow } = parse(read('examples/gitlab/review.yml'))
  expect(parse(/```yaml\n(.*?)```/s.exec(read('docs/gitlab.md'))[1])).toEqual({ include, workflow })
})

test('a Python project with no Node gets one from the mirror, and its bug is proved', async (context) => {
  needs(context, 'python3')
  const source = 'def last(items):\n    return items[len(items) - 1]\n'
  const repository = newChange({ 'lists.py': source }, { 'lists.py': source.replace(' - 1', '') })
  openPull(repository, { forge: 'gitlab' })
  const bug = { ...BUG, file: 'lists.py', line: 2, quote: 'return items[len(items)]', title: '`last` always raises' }
  const reproducer = {
    ...REPRODUCER,
    files: [{ path: 'check.py', content: 'from lists import last\nlast([1])\n' }],
    command: 'python3 check.py',
    failureText: 'list index out of range',
    fix: undefined,
  }
  const mirror = await nodeMirror()
  const inputs = { setup: ['test -z "$(command -v node)"'], 'node-mirror': mirror.url, 'node-sha256': mirror.sha256 }
  const script = finder({ bug, reproducer })
  const setting = { repository, script, inputs, servers: [mirror], path: pathWithoutNode() }
  const { log, review, gitlab } = await runExample('python.yml', setting)

  expect(log).toContain('This image has no Node')
  expect(review.findings).toMatchObject([{ file: 'lists.py', proof: { status: 'reproduced' } }])
  expect(gitlab.inline()).toHaveLength(1)
})

test('`parallel` jobs each take a shard, and the merging job gives the one verdict', async () => {
  const { code, log, review, gitlab } = await runExample('shards.yml')
  expect(log.match(/PASS\s+deep-review-shard/g)).toHaveLength(4)
  expect(review).toMatchObject({ disposition: 'REQUEST_CHANGES', complete: true })
  expect(code).toBe(1)
  expect(gitlab.timeline()).toMatchObject([{ body: expect.stringContaining(BUG.title) }])
})

test('a review is posted only once the manual job is started', async () => {
  const waiting = await runExample('approval.yml')
  expect([waiting.review.disposition, waiting.gitlab.notes]).toEqual(['REQUEST_CHANGES', []])

  const { gitlab } = await runExample('approval.yml', { args: ['--manual', 'deep-review-publish'] })
  expect([gitlab.timeline().length, gitlab.inline().length]).toEqual([1, 1])
})

test("a webhook's pipeline answers the comment, and runs no review", async () => {
  const started = (gitlab) => triggerVariables(commentEvent(gitlab, gitlab.say('maintainer', 'deep-review why?')))
  const { code, log, gitlab } = await runExample('comments.yml', { started, script: { reply: { text: 'Because.' } } })
  expect([code, gitlab.timeline().slice(1)], log).toMatchObject([0, [{ body: expect.stringContaining('Because.') }]])
})

test('the manual job answers the comments that wait', async () => {
  const started = (gitlab) => void gitlab.say('maintainer', 'deep-review help')
  const args = ['deep-review-respond', '--manual', 'deep-review-respond']
  const { code, log, gitlab } = await runExample('comments.yml', { started, args })
  expect([code, gitlab.timeline().slice(1)], log).toMatchObject([0, [{ body: expect.stringContaining('reopen ID') }]])
})
