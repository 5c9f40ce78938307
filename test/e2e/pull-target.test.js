import { expect, test } from 'vitest'
import { fakeGithub } from '../support/github.js'
import { fakeGitlab } from '../support/gitlab.js'
import { standIn } from '../support/model.js'
import { finder, plantedPull, stateOf } from '../support/planted.js'
import { deepReview } from '../support/product.js'
import { runnerCheckout } from '../support/remote.js'
import { BUG } from '../support/shop.js'

const FORGES = {
  github: { open: fakeGithub, token: 'GITHUB_TOKEN', host: 'GH_HOST' },
  gitlab: { open: fakeGitlab, token: 'GITLAB_TOKEN', host: 'GITLAB_HOST' },
}

/** A person's clone, on `main` with an edit in hand, of a repository that has request 7. */
async function clone(kind) {
  const repository = plantedPull({ forge: kind })
  const [forge, model] = await Promise.all([FORGES[kind].open({ repository }), standIn(finder())])
  const checkout = runnerCheckout(repository, { url: forge.cloneUrl, ref: 'refs/heads/main', depth: 0 })
  checkout.write({ 'later.js': '// In hand.\n' })
  const review = (args, env) =>
    deepReview([...args, '--no-reproduce'], {
      cwd: checkout.root,
      model,
      env: { [FORGES[kind].token]: forge.tokens.person, ...env },
    })
  return { repository, forge, checkout, review }
}

test.each([
  ['github', 'number'],
  ['github', 'URL'],
  ['gitlab', 'number'],
  ['gitlab', 'URL'],
])("on %s a request's %s is reviewed and answered, and the clone is left alone", async (kind, form) => {
  const { repository, forge, checkout, review } = await clone(kind)
  const before = stateOf(checkout)
  const [target, env] = form === 'URL' ? [forge.pullUrl, {}] : ['7', { [FORGES[kind].host]: forge.url }]
  const { stdout } = await review([target, '--comment', '--json'], env)

  expect(JSON.parse(stdout)).toMatchObject({ change: { head: repository.head }, findings: [{ line: BUG.line }] })
  expect(forge.timeline()).toMatchObject([{ author: 'maintainer', body: expect.stringContaining(BUG.title) }])
  expect(stateOf(checkout)).toEqual(before)
})

test('a server that the operator did not name sees no token, in the API or in git', async () => {
  const { forge, checkout, review } = await clone('github')
  checkout.git('remote', 'remove', 'origin')
  const { review: result, stderr } = await review([forge.pullUrl])
  expect(result.disposition).toBe('REQUEST_CHANGES')
  expect(stderr).toContain(`set GH_HOST=${forge.url}`)
  expect(new Set(forge.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]))
})
