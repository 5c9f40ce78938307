import { chownSync, existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { mergeRequestPipeline, pullRequestEvent } from '../support/events.js'
import { fakeGithub } from '../support/github.js'
import { fakeGitlab } from '../support/gitlab.js'
import { hasSandbox } from '../support/levels.js'
import { standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { finder } from '../support/planted.js'
import { deepReview } from '../support/product.js'
import { runnerCheckout } from '../support/remote.js'
import { newChange } from '../support/repository.js'
import { runAction, runGitlabJob } from '../support/runner.js'
import { scratch } from '../support/scratch.js'
import { BROKEN, SHOP } from '../support/shop.js'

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
  const rerun = await runAction({ ...step, env: { GITHUB_RUN_ATTEMPT: '2' } })
  expect(pathsOf(rerun)).toEqual(['ours.js', 'theirs.js'])
  expect(rerun.log).toContain('its base is taken to be main')
})

test('a retargeted merge request is taken against its new base', async () => {
  const repository = stacked()
  const [gitlab, model] = await Promise.all([fakeGitlab({ repository, base: 'develop' }), standIn({})])
  const checkout = runnerCheckout(repository, { url: gitlab.cloneUrl, ref: 'refs/merge-requests/7/head' })
  const variables = mergeRequestPipeline({ head: repository.head, projectUrl: gitlab.projectUrl })
  expect(pathsOf(await runGitlabJob({ checkout, variables, inputs, gitlab, model }))).toEqual(['ours.js'])
})

test("a bug is proved in a sparse, blobless clone that a container job made in the runner's folder", async (context) => {
  needs(context, 'a sandbox', hasSandbox())
  const cart = SHOP['cart.js']
  const imports = "import './lib/rates.js'\n"
  const repository = newChange(
    { ...SHOP, 'cart.js': cart + imports, 'lib/rates.js': 'export {}\n' },
    { 'cart.js': BROKEN['cart.js'] + imports },
  )
  repository.git('config', 'uploadpack.allowFilter', 'true')
  const [github, model] = await Promise.all([fakeGithub({ repository }), standIn(finder())])
  const { cloneUrl } = github
  const workspace = scratch()
  const root = join(workspace, 'app')
  repository.git('clone', '-q', '--sparse', '--filter=blob:none', '--depth=1', `file://${repository.root}`, root)
  repository.git('-C', root, 'sparse-checkout', 'set', '--cone', '--sparse-index', 'test')
  repository.git('-C', root, 'remote', 'set-url', 'origin', cloneUrl)
  if (process.getuid() === 0) chownSync(root, 1001, 1001)
  const event = pullRequestEvent({ head: repository.head, cloneUrl })

  const { code, review } = await runAction({ checkout: workspace, event, inputs, github, model })

  expect(review.findings).toMatchObject([{ proof: { status: 'reproduced', origin: 'regression' } }])
  expect(code).toBe(1)
  expect(github.requests.filter(({ path }) => path.endsWith('/info/refs')).length).toBeLessThanOrEqual(10)
})
