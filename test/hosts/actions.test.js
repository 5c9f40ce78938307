import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { uploadResults } from '../../src/hosts/actions/artifact.ts'
import { actionsHost } from '../../src/hosts/actions.ts'
import { fakeGithub } from '../support/github.js'
import { aBlocker, aFinding, anUnprovenBlocker, aReview } from '../support/reviews.js'
import { artifactVariables } from '../support/runner.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { readOutputs, readWorkflowLog } from '../support/workflow-log.js'

/** The toolkit reads the process's own environment and writes to its standard output, so the step is this process. */
function step({ github, variables, ...setting } = {}) {
  const temp = scratch()
  writeFiles(temp, { output: '', summary: '' })
  const env = {
    RUNNER_TEMP: temp,
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_JOB: 'review',
    GITHUB_RUN_ATTEMPT: '2',
    ...artifactVariables(github),
    ...variables,
  }
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  let written = ''
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((written += text)))
  onTestFinished(() => {
    write.mockRestore()
    vi.unstubAllEnvs()
  })

  const host = actionsHost({ env, ...setting })
  writeFiles(host.out, { 'review.json': '{}' })
  const read = (name) => readFileSync(join(temp, name), 'utf8')
  async function present(review = aReview()) {
    await host.present(review, { directory: host.out })
    return { ...readWorkflowLog(written), outputs: readOutputs(read('output')), summary: read('summary') }
  }
  return { host, env, present }
}

test('a verdict reaches the log, the summary, the annotations and the outputs', async () => {
  const { host, present } = step()
  const { log, summary, annotations, outputs } = await present(
    aReview({ findings: [aBlocker(), anUnprovenBlocker(), aFinding()] }),
  )
  expect(log).toContain('REQUEST_CHANGES')
  expect(summary).toContain('loses its bulk discount')
  expect(annotations).toMatchObject([
    { name: 'error', file: 'src/cart.js', line: '14' },
    { name: 'warning', file: 'src/coupons.js', line: '52' },
    { name: 'notice', file: 'src/coupons.js', line: '31' },
  ])
  expect(outputs).toEqual({
    disposition: 'REQUEST_CHANGES',
    complete: 'true',
    'blocking-count': '2',
    'reproduced-count': '1',
    'findings-count': '3',
    'cost-usd': '0.2100',
    'results-file': join(host.out, 'review.json'),
    'results-dir': host.out,
    'comment-url': '',
  })
})

test.each([
  [{ disposition: 'SKIPPED', skipped: 'There is no key.' }, 'notice'],
  [{ disposition: 'INCOMPLETE', complete: false, shortfalls: ['There is no key.'] }, 'warning'],
])('%o is said on the page of the run', async (fields, name) => {
  expect((await step().present(aReview(fields))).annotations).toMatchObject([{ name, message: 'There is no key.' }])
})

test('a huge review still fits the summary, beside what the step wrote before', async () => {
  const { env, present } = step()
  writeFiles(env.RUNNER_TEMP, { summary: `${'.'.repeat(600_000)}\n` })
  const findings = Array.from({ length: 400 }, (_, index) => aBlocker({ id: `b${index}`, body: '語 '.repeat(900) }))
  const { summary } = await present(aReview({ findings }))
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024)
  expect(summary.slice(600_000, 600_300)).toContain('REQUEST_CHANGES')
})

test('a summary that cannot be written is a warning, and the outputs are still set', async () => {
  const { annotations, outputs } = await step({ variables: { GITHUB_STEP_SUMMARY: scratch() } }).present()
  expect(annotations).toMatchObject([{ name: 'warning', message: expect.stringContaining('summary') }])
  expect(outputs.disposition).toBe('APPROVE')
})

test('the token is masked in both of its forms', async () => {
  const { host, present } = step()
  await host.job({ githubToken: 'word' })
  expect((await present()).masks).toEqual(['word', Buffer.from('x-access-token:word').toString('base64')])
})

test.each(['::add-mask::x', 'a\n  ::add-mask::x', 'a\r::add-mask::x', 'a ##[add-mask]x', 'a%0A::add-mask::x'])(
  'the text %j commands nothing, wherever it stands',
  async (text) => {
    const { host, present } = step()
    host.progress({ type: 'run', status: 'started', label: text, head: text, base: text, files: 1, lines: 1 })
    host.progress({ type: 'task', name: text, status: 'failed', error: text })
    host.warn(text)
    const findings = [aBlocker({ title: text, body: text, quote: text, file: text })]
    const { commands } = await present(aReview({ findings, synthesis: text, gaps: [text] }))
    expect(commands.map(({ name }) => name)).toEqual(['warning', 'stop-commands', 'error'])
  },
)

describe('the artifact', () => {
  test('has a name of its own for each leg of a matrix', async () => {
    const github = await fakeGithub()
    const { present } = step({ github })
    const review = aReview({ name: 'api', shard: { index: 2, count: 4 } })
    await present(review)
    await present(review)
    const name = expect.stringMatching(/^deep-review-api-2of4-review-2-\w+$/)
    expect(github.artifacts).toMatchObject([{ name }, { name }])
  })

  test("holds the review's own files, less links and names that GitHub refuses", async () => {
    const github = await fakeGithub()
    const { host, present } = step({ github })
    writeFiles(host.out, { 'reproducers/a/t.js': '', 'reproducers/a/what?.js': '', 'ledger/7.sqlite': '', '.env': '' })
    symlinkSync(join(host.out, '.env'), join(host.out, 'reproducers/a/link'))
    const { log } = await present()
    expect(Object.keys(github.artifacts[0].files).sort()).toEqual([
      'ledger/7.sqlite',
      'reproducers/a/t.js',
      'review.json',
    ])
    expect(log).toContain('leaves out 1 file')
  })

  test.each([
    ['when it is switched off', { artifact: false }],
    ['on Enterprise Server', { variables: { GITHUB_SERVER_URL: 'https://git.acme.example' } }],
  ])('is not tried %s', async (_, setting) => {
    const github = await fakeGithub()
    const { annotations } = await step({ github, ...setting }).present()
    expect([...github.requests, ...annotations]).toEqual([])
  })

  test('is given up when the service does not answer in time', async () => {
    const github = await fakeGithub()
    let release
    github.fail(/CreateArtifact/, () => new Promise((resolve) => (release = resolve)))
    const { host, env } = step({ github })
    const warn = vi.fn()
    await uploadResults(aReview(), host.out, { env, warn, limitMs: 50 })
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/did not finish within 0.05 s.*results are in/)]])

    await vi.waitUntil(() => release, 30_000)
    release()
    await vi.waitUntil(() => github.artifacts.length, 30_000)
  })
})
