import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pullRequestEvent } from '../support/events.js'
import { fakeGithub } from '../support/github.js'
import { hasSandbox } from '../support/levels.js'
import { standIn } from '../support/model.js'
import { needs, which } from '../support/needs.js'
import { executeOffline, needsOffline } from '../support/offline.js'
import { finder, plantedPull, stateOf } from '../support/planted.js'
import { ROOT } from '../support/product.js'
import { newRelease } from '../support/release.js'
import { runnerCheckout } from '../support/remote.js'
import { artifactVariables, MODEL_KEY } from '../support/runner.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { BUG } from '../support/shop.js'
import { commentEvent } from '../support/talk.js'

const read = (path) => readFileSync(join(ROOT, path), 'utf8')

async function act(workflow, { name, payload }, { checkout, github, model }) {
  const temp = scratch()
  writeFiles(temp, { 'event.json': JSON.stringify(payload), 'workflow.yml': workflow })

  const variables = {
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: 'acme/shop',
    ANTHROPIC_BASE_URL: model.url,
    NPM_CONFIG_OFFLINE: 'true',
    ...artifactVariables(github),
  }
  const args = [
    [name, '--eventpath', join(temp, 'event.json')],
    ['--workflows', join(temp, 'workflow.yml')],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-cache-server'],
    ['--action-offline-mode', '--local-repository', `OWNER/deep-review@v0.1.0=${newRelease().root}`],
    ['--secret', `GITHUB_TOKEN=${github.token}`, '--secret', `ANTHROPIC_API_KEY=${MODEL_KEY}`],
    Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ].flat()
  const env = { ACT_DISABLE_VERSION_CHECK: '1', DOCKER_HOST: `unix://${temp}/none.sock` }
  const { code, stdout, stderr } = await executeOffline(which('act'), args, {
    cwd: checkout.root,
    env,
    servers: [github, model],
  })
  return { code, log: stdout + stderr }
}

test.for([
  ['the example workflow', read('examples/github/review.yml')],
  ["the README's workflow", /```yaml\n(.*?)```/s.exec(read('README.md'))[1]],
])('%s, as it stands, proves a regression under act', async ([, workflow], context) => {
  needs(context, 'act')
  needsOffline(context)
  needs(context, 'a sandbox', hasSandbox())
  const repository = plantedPull()
  const [github, model] = await Promise.all([fakeGithub({ repository }), standIn(finder())])
  const checkout = runnerCheckout(repository, { url: github.cloneUrl })
  const before = stateOf(checkout)
  const event = pullRequestEvent({ head: repository.head, cloneUrl: github.cloneUrl })
  const { code, log } = await act(workflow, event, { checkout, github, model })

  expect(log).toContain('disposition=REQUEST_CHANGES')
  expect(log).toContain('exit status 1')
  expect(log).toMatch(new RegExp(`Summary - [^]*${BUG.title}`))
  expect(code).toBe(1)
  expect(JSON.parse(github.artifacts[0].files['review.json']).findings).toMatchObject([
    { file: 'cart.js', line: 6, proof: { status: 'reproduced', fixVerified: true } },
  ])
  expect(github.timeline()).toHaveLength(1)
  expect(stateOf(checkout)).toEqual(before)
})

test('the workflow for comments, as it stands, answers a question under act', async (context) => {
  needs(context, 'act')
  needsOffline(context)
  const repository = plantedPull()
  const [github, model] = await Promise.all([fakeGithub({ repository }), standIn({ reply: { text: 'From eleven.' } })])
  const checkout = runnerCheckout(repository, { url: github.cloneUrl, ref: 'refs/heads/main' })
  const event = commentEvent(github, github.say('maintainer', '@deep-review when is there a discount?'))
  const { code, log } = await act(read('examples/github/comments.yml'), event, { checkout, github, model })
  expect([code, github.timeline().at(-1).body], log).toEqual([0, expect.stringContaining('From eleven.')])
})
