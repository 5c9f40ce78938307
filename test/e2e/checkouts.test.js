import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { mergeRequestPipeline, pullRequestEvent } from '../support/events.js'
import { fakeGithub } from '../support/github.js'
import { fakeGitlab } from '../support/gitlab.js'
import { standIn } from '../support/model.js'
import { deepReview } from '../support/product.js'
import { runnerCheckout } from '../support/remote.js'
import { newChange } from '../support/repository.js'
import { runAction, runGitlabJob } from '../support/runner.js'
import { scratch } from '../support/scratch.js'

const inputs = { lenses: 'bugs', artifact: false }
const pathsOf = ({ review }) => review.files.map(({ path }) => path)

/** `topic` adds ours.js to `develop`, which is one commit ahead of `main`. */
function stacked() {
  const repository = newChange({ 'a.js': 'export const a = 1\n' }, { 'theirs.js': 'export const b = 2\n' })
  repository.git('branch', 'develop')
  return { ...repository, head: repository.commit({ 'ours.js': 'export const c = 3\n' }) }
}

async function onGithub(base) {
  const repository = stacked()
  const [github, model] = await Promise.all([fakeGithub({ repository, base }), standIn({})])
  const { cloneUrl } = github
  const checkout = runnerCheckout(repository, { url: cloneUrl, ref: 'refs/pull/7/head' })
  return { checkout, github, model, inputs, event: pullRequestEvent({ head: repository.head, cloneUrl }) }
}

test('the action finds a checkout in a subfolder, and among several takes the one that `path` names', async () => {
  const step = await onGithub('main')
  const workspace = scratch()
  renameSync(step.checkout.root, join(workspace, 'app'))
  expect(pathsOf(await runAction({ ...step, checkout: workspace }))).toEqual(['ours.js', 'theirs.js'])

  renameSync(stacked().root, join(workspace, 'tool'))
  const undecided = await runAction({ ...step, checkout: workspace })
  expect(undecided).toMatchObject({ code: 2, log: expect.stringContaining('path: app') })
  expect((await runAction({ ...step, checkout: workspace, inputs: { ...inputs, path: 'app' } })).code).toBe(0)
})

test('in a terminal, the results of `--path` stay with that checkout', async () => {
  const { root } = stacked()
  const { code } = await deepReview(['--path', root, '--lenses', 'bugs'], { cwd: scratch(), model: await standIn({}) })
  expect([code, existsSync(join(root, '.deep-review/review.json'))]).toEqual([0, true])
})

test("a retargeted pull request is taken against its new base, or the event's if GitHub will not say", async () => {
  const step = await onGithub('develop')
  expect(pathsOf(await runAction(step))).toEqual(['ours.js'])

  step.github.fail(/pulls\/7$/, { status: 403, body: { message: 'Resource not accessible by integration' } })
  expect(pathsOf(await runAction(step))).toEqual(['ours.js', 'theirs.js'])
})

test('a retargeted merge request is taken against its new base', async () => {
  const repository = stacked()
  const [gitlab, model] = await Promise.all([fakeGitlab({ repository, base: 'develop' }), standIn({})])
  const checkout = runnerCheckout(repository, { url: gitlab.cloneUrl, ref: 'refs/merge-requests/7/head' })
  const variables = mergeRequestPipeline({ head: repository.head, projectUrl: gitlab.projectUrl })
  expect(pathsOf(await runGitlabJob({ checkout, variables, inputs, gitlab, model }))).toEqual(['ours.js'])
})
