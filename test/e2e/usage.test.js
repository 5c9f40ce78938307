import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { githubEvent } from '../support/events.js'
import { hasSandbox } from '../support/levels.js'
import { stall, standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { deepReview, ROOT } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { runAction } from '../support/runner.js'
import { scratch } from '../support/scratch.js'
import { BUG, finds, proves, REPRODUCER, reviewShop } from '../support/shop.js'
import { isRunning } from '../support/tools.js'

const change = (before = {}, after = {}) =>
  newChange({ 'a.js': 'export const a = 1\n', ...before }, { 'a.js': 'export const a = 2\n', ...after })
const PATIENCE = { timeout: 60_000 }

describe('with no repository and no key', () => {
  test('--help and --version answer on standard output', async () => {
    const cwd = scratch()
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
    expect(await deepReview(['--version'], { cwd })).toMatchObject({ code: 0, stdout: `${version}\n`, stderr: '' })
    const help = await deepReview(['--help'], { cwd, env: { DEEP_REVIEW_DEPTH: 'wrong' } })
    expect(help).toMatchObject({ code: 0, stdout: expect.stringMatching(/ANTHROPIC_API_KEY.*Exit codes/s), stderr: '' })
  })
})

describe('a set-up error is one message and exit 2, with nothing spent', () => {
  test.each([
    ['an unknown flag', ['--coment'], {}, 'Did you mean --comment?'],
    ['a mistyped command', ['docter'], {}, '--help` lists the commands'],
    ['two targets', ['main', '--staged'], {}, 'Choose one of'],
    ['a bad variable', [], { env: { DEEP_REVIEW_FAIL_ON: 'nevr' } }, 'DEEP_REVIEW_FAIL_ON cannot be "nevr"'],
    ['a bad config file', [], { config: 'dept: full' }, 'line 1: "dept" is not an option'],
    ['an unknown ref', ['--base', 'nowhere'], {}, 'nowhere'],
    ['an unknown ref in the background', ['--background', '--base', 'nowhere'], {}, 'nowhere'],
    ['an unknown reviewer', ['--reviewers', 'codx'], {}, 'Did you mean codex?'],
    ['comment with no pull request', ['--comment'], {}, 'needs a pull or merge request'],
    ['no key', [], { env: { ANTHROPIC_API_KEY: '' } }, 'ANTHROPIC_API_KEY'],
  ])('%s', async (_, args, { env, config }, message) => {
    const model = await standIn({})
    const { root } = change(config ? { '.deep-review.yml': config } : {})
    const { code, stdout, stderr } = await deepReview(args, { cwd: root, model, env })
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
    expect(stderr).toMatch(/^deep-review: .+\n.+\n$/)
    expect(stderr).toContain(message)
    expect(model.calls).toEqual([])
  })

  test('the message holds no secret, escape code or workflow command', async () => {
    const key = ['dummy', 'key', '12345'].join('-')
    const args = [`${key}\n::error::\u001b[2J`, 'b']
    const { stderr } = await deepReview(args, { cwd: scratch(), env: { ANTHROPIC_API_KEY: key } })
    expect(stderr).toContain('[REDACTED]')
    for (const text of [key, '\n::', '\u001b']) expect(stderr).not.toContain(text)
  })

  test('in the action it is one error annotation', async () => {
    const event = githubEvent('workflow_dispatch', {})
    const { code, annotations } = await runAction({ checkout: change(), event, inputs: { 'fail-on': 'nevr' } })
    expect(code).toBe(2)
    expect(annotations).toMatchObject([{ name: 'error', message: expect.stringContaining('Did you mean never?') }])
  })
})

test("a flag beats a variable, which beats the base's file; the head's file counts for nothing", async () => {
  const model = await standIn({})
  const file = 'lenses: qa\nmodel: from-file\neffort: low\nnits: yes'
  const { root } = change({ '.deep-review.yml': file }, { '.deep-review.yml': 'nits: no\nexclude: a.js' })
  const env = { DEEP_REVIEW_LENSES: 'writer', DEEP_REVIEW_MODEL: 'from-variable', DEEP_REVIEW_NITS: '' }
  const { code, stdout, review } = await deepReview(['--lenses', 'bugs', '--json'], { cwd: root, model, env })
  expect(code).toBe(0)
  expect(JSON.parse(stdout)).toEqual(review)
  expect(review).toMatchObject({ model: 'from-variable', plan: { lenses: ['bugs'] }, display: { nits: true } })
  expect(review.files).toContainEqual(expect.objectContaining({ path: 'a.js', reviewed: true }))
})

test('a review from a subfolder shares the results and the memory of its checkout', async (context) => {
  needs(context, 'a sandbox', hasSandbox())
  const { shop } = await reviewShop({ 'lens:bugs': finds(BUG), 'prove:*': proves(REPRODUCER) })
  const cwd = join(shop.root, 'test')
  const { code, stdout } = await deepReview([], { cwd, model: await standIn({}) })
  expect([code, existsSync(join(cwd, '.deep-review'))]).toEqual([1, false])
  expect(stdout).toContain('still open')

  const offered = /deep-review (replay \S+)/.exec(stdout)[1].split(' ')
  expect(await deepReview(offered, { cwd })).toMatchObject({ code: 1, stdout: expect.stringContaining(BUG.title) })
})

test('a reader that has gone costs neither the review nor its exit code', async () => {
  const onStart = (child) => [child.stdout, child.stderr].map((stream) => stream.destroy())
  const { code, review } = await deepReview(['--json'], { cwd: change().root, model: await standIn({}), onStart })
  expect([code, review.disposition]).toEqual([0, 'APPROVE'])
})

describe('in the middle of a review', () => {
  async function interrupted(signal, env) {
    const model = await standIn({ 'lens:*': stall() })
    let child
    const result = deepReview([], { cwd: change().root, model, env, onStart: (started) => (child = started) })
    await expect.poll(() => model.calls.length, PATIENCE).toBeGreaterThan(0)
    child.kill(signal)
    return result
  }

  test.each(['SIGINT', 'SIGTERM'])('%s writes out an incomplete verdict', async (signal) => {
    const { code, review } = await interrupted(signal)
    expect([code, review.disposition]).toEqual([3, 'INCOMPLETE'])
  })

  test.each(['throw(Error("boom"))', 'Promise.reject(Error("boom"))'])('%s is exit 3, with no stack', async (fault) => {
    const preload = `data:text/javascript,${encodeURIComponent(`process.on('SIGUSR2',()=>{${fault}})`)}`
    const { code, stderr } = await interrupted('SIGUSR2', { NODE_OPTIONS: `--import=${preload}` })
    expect(code).toBe(3)
    expect(stderr).toContain('An unexpected error ended the review: boom')
    expect(stderr).not.toMatch(/^\s+at /m)
  })
})

describe('--background', () => {
  test('returns before the model has answered, and the verdict appears where it said', async () => {
    const repository = change()
    let release
    const held = new Promise((resolve) => (release = resolve))
    const model = await standIn({ 'lens:*': () => held.then(() => ({ checked: 'All.', findings: [] })) })
    const env = { TMPDIR: scratch() }
    const { code, stdout, review } = await deepReview(['--background'], { cwd: repository.root, model, env })
    expect({ code, review }).toEqual({ code: 0, review: null })
    release()
    const [, pid, verdict, log] = /process (\d+)\.\s+Verdict: +(.+)\s+Progress: (.+)/.exec(stdout)
    await expect.poll(() => isRunning(pid), PATIENCE).toBe(false)
    expect(readFileSync(verdict, 'utf8')).toContain('APPROVE')
    expect(readFileSync(log, 'utf8')).toContain('APPROVE')
    expect(repository.git('status', '--porcelain')).toBe('')
  })

  test('takes a patch on standard input', async () => {
    const repository = change()
    const input = `${repository.git('diff', 'topic', 'main')}\n`
    const model = await standIn({})
    const env = { TMPDIR: scratch() }
    const { stdout, out } = await deepReview(['-', '--background'], { cwd: repository.root, model, env, input })
    await expect.poll(() => isRunning(/process (\d+)/.exec(stdout)[1]), PATIENCE).toBe(false)
    const review = JSON.parse(readFileSync(join(out, 'review.json'), 'utf8'))
    expect(review).toMatchObject({ change: { kind: 'patch' }, files: [{ path: 'a.js', reviewed: true }] })
  })

  test('leaves nothing behind when it cannot start', async () => {
    const { code, out } = await deepReview(['--background'], { cwd: scratch() })
    expect([code, existsSync(out)]).toEqual([2, false])
  })
})
