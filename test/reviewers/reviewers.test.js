import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { fakeTools, isRunning } from '../support/tools.js'
import { reviewWith } from './open.js'

const CLEAN = 'echo "Nothing is wrong here."'
const SHOW_DIFF = `git diff --name-status "$3"...HEAD > "$NOTES/diff"; cat src/a.js > "$NOTES/text"; ${CLEAN}`
const change = () => newChange({ 'src/a.js': 'one\n', 'b.js': 'same\n' }, { 'src/a.js': 'two\n' })

async function codex(script, { repository = change(), env, timeout = 1, ...rest } = {}) {
  const { PATH, note } = fakeTools(script === undefined ? {} : { codex: script })
  const wanted = { reviewers: ['codex'], reviewerTimeout: timeout }
  const results = await reviewWith(wanted, { root: repository.root, env: { PATH, ...env }, ...rest })
  return { result: results.codex, note }
}

describe('what a tool is shown', () => {
  test('the pinned head against the merge base, wherever the checkout and the base have moved', async () => {
    const repository = change()
    repository.git('checkout', '-q', 'main')
    repository.commit({ 'later.js': 'x\n' })
    repository.write({ 'src/a.js': 'unsaved\n' })
    const { result, note } = await codex(SHOW_DIFF, { repository, request: { kind: 'branch', head: 'topic' } })
    expect(result).toEqual({ ok: true, value: { items: [] } })
    expect([note('diff'), note('text')]).toEqual(['M\tsrc/a.js', 'two'])
  })

  test('uncommitted work, as a commit', async () => {
    const repository = change()
    repository.write({ 'new.js': 'x\n' })
    const { note } = await codex(SHOW_DIFF, { repository, request: { kind: 'working-tree' } })
    expect(note('diff')).toBe('A\tnew.js')
  })

  test('only the path under review, as new', async () => {
    const { note } = await codex(SHOW_DIFF, { request: { kind: 'path', path: 'src' } })
    expect(note('diff')).toBe('A\tsrc/a.js')
  })

  test('its own key and no other', async () => {
    const env = {
      OPENAI_API_KEY: 'a',
      OPENROUTER_API_KEY: 'b',
      ANTHROPIC_API_KEY: 'c',
      'INPUT_GITHUB-TOKEN': 'd',
      GITHUB_ENV: 'e',
    }
    const { note } = await codex(`env > "$NOTES/env"; ${CLEAN}`, { env })
    expect(note('env').match(/^.*=[a-e]$/gm)).toEqual(['OPENAI_API_KEY=a'])
  })
})

test('what a tool writes reaches neither the work tree nor the branches, and is removed', async () => {
  const repository = change()
  const TMPDIR = scratch()
  const script = `echo x > src/a.js && touch litter && git branch litter && ${CLEAN}`
  const { result } = await codex(script, { repository, env: { TMPDIR } })
  expect(result.ok).toBe(true)
  expect(repository.git('status', '--porcelain', '--ignored') + repository.git('branch', '--list', 'litter')).toBe('')
  expect(readdirSync(TMPDIR)).toEqual([])
})

test('a program in the change is not taken for the tool', async () => {
  const repository = change()
  const mark = join(scratch(), 'ran')
  writeFiles(repository.root, { codex: `#!/bin/sh\ntouch ${mark}\n` })
  repository.git('add', '--chmod=+x', 'codex')
  repository.git('commit', '-q', '-m', 'Add a program')
  const { result } = await codex(undefined, { repository, env: { PATH: `.:${fakeTools({}).PATH}` } })
  expect(result).toEqual({ ok: false, error: expect.stringContaining('not installed') })
  expect(existsSync(mark)).toBe(false)
})

test('all four run, each with its own arguments, and paths come back as git knows them', async () => {
  const keep = (name) => `echo "$@" > "$NOTES/${name}"`
  const { PATH, note } = fakeTools({
    coderabbit: `git cat-file -e "$4" && ${keep('coderabbit')}; echo '{"type":"complete"}'`,
    codex: `${keep('codex')}; printf 'Bad.\n\nReview comment:\n\n- [P0] Wrong — %s/src/a.js:1-1\n  Why.\n' "$PWD"; echo noise >&2`,
    thinktank: `${keep('thinktank')}; printf '{"status":"complete","synthesis":"See %s/src/a.js."}' "$PWD"`,
    cerberus: `${keep('cerberus')}; echo '{"verdict":"FAIL","findings":[{"title":"T","anchors":[{"path":"./src/a.js","line":1}]}]}'; exit 1`,
  })
  const reviewers = ['coderabbit', 'codex', 'thinktank', 'cerberus']
  expect(await reviewWith({ reviewers }, { root: change().root, env: { PATH } })).toMatchObject({
    coderabbit: { value: { items: [] } },
    codex: { value: { items: [{ file: 'src/a.js', line: 1, severity: 'critical' }] } },
    thinktank: { value: { prose: 'See src/a.js.' } },
    cerberus: { value: { items: [{ file: 'src/a.js' }] } },
  })
  expect(note('coderabbit')).toMatch(/^review --agent --base-commit \w{40}$/)
  expect(note('codex')).toBe('review --base main')
  expect(note('thinktank')).toMatch(/^review --base main --head HEAD --output \S+ --json$/)
  expect(note('cerberus')).toMatch(/^review-diff --base main --head HEAD .* --json$/)
})

describe('a tool that gives no review', () => {
  test.each([
    ['echo "Log in first" >&2; exit 2', 'It exited with code 2. Log in first'],
    [`${CLEAN}; exit 1`, 'It exited with code 1.'],
    ['echo "Reviewer failed to output a response."; exit 1', 'It failed to give a response'],
    ['kill -9 $$', 'A signal ended it'],
    ['echo "{}"', 'not a review'],
    ['yes', 'more than 16 MiB'],
    ['echo "Bad key $OPENAI_API_KEY" >&2; exit 1', 'Bad key [REDACTED]'],
  ])('%s', async (script, error) => {
    const { result } = await codex(script, { env: { OPENAI_API_KEY: ['dummy', 'key', '12345'].join('-') } })
    expect(result).toEqual({ ok: false, error: expect.stringContaining(error) })
  })

  test('an unknown name is refused before anything runs', async () => {
    await expect(reviewWith({ reviewers: ['codx'] }, { root: change().root })).rejects.toMatchObject({
      name: 'SetupError',
      remedy: expect.stringContaining('Did you mean codex?'),
    })
  })
})

describe('no process outlives the tool', () => {
  const CHILD = `trap '' TERM; sleep 300 & echo $! > "$NOTES/pid"`

  test('at its time limit', async () => {
    const { result, note } = await codex(`${CHILD}; wait`, { timeout: 0.1 })
    expect(result.error).toContain('timed out after 0.1 min')
    await expect.poll(() => isRunning(note('pid'))).toBe(false)
  })

  test('when it ends and leaves a child on its output', async () => {
    const { result, note } = await codex(`${CHILD}; ${CLEAN}`)
    expect(result.ok).toBe(true)
    await expect.poll(() => isRunning(note('pid'))).toBe(false)
  })

  test('when the review is cancelled', async () => {
    const { PATH, note } = fakeTools({ codex: `${CHILD}; wait` })
    const controller = new AbortController()
    const results = reviewWith(
      { reviewers: ['codex'] },
      { root: change().root, env: { PATH }, signal: controller.signal },
    )
    await expect.poll(() => isRunning(note('pid')), { timeout: 60_000 }).toBe(true)
    controller.abort()
    expect((await results).codex.error).toContain('It was stopped')
    await expect.poll(() => isRunning(note('pid'))).toBe(false)
  })
})

test("CodeRabbit is given its key, Cerberus our time limit, and Thinktank's partial run is read", async () => {
  const { PATH, note } = fakeTools({
    coderabbit: `echo "$@" > "$NOTES/coderabbit"; echo '{"type":"complete"}'`,
    cerberus: 'echo "$@" > "$NOTES/cerberus"; echo "No harness." >&2; exit 1',
    thinktank: `echo '{"status":"partial","synthesis":"One fault."}'; exit 1`,
  })
  const wanted = { reviewers: ['coderabbit', 'cerberus', 'thinktank'], reviewerTimeout: 10 }
  const results = await reviewWith(wanted, { root: change().root, env: { PATH, CODERABBIT_API_KEY: 'dummy' } })
  expect(note('coderabbit')).toMatch(/ --api-key dummy$/)
  expect(note('cerberus')).toContain(' --timeout-seconds 540 ')
  expect(results.cerberus.error).toContain('No harness.')
  expect(results.thinktank.value).toMatchObject({ prose: 'One fault.', gap: expect.stringContaining('partial') })
})
