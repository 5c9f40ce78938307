import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { readConfig } from '../../src/options/config.ts'
import { needs } from '../support/needs.js'
import { needsGitlabCiLocal, runPipeline } from '../support/pipeline-runner.js'
import { deepReview, execute, ROOT } from '../support/product.js'
import { RECIPES } from '../support/projects/recipes.js'
import { newRepository } from '../support/repository.js'
import { scratch } from '../support/scratch.js'

const WORKFLOW = '.github/workflows/deep-review.yml'
const COMMENTS = '.github/workflows/deep-review-comments.yml'
const APPLICATION = {
  ...RECIPES['A monorepo'].pnpm.files,
  'pnpm-lock.yaml': '',
  '.nvmrc': '24',
  'compose.yml': 'services:\n  db:\n    image: postgres\n',
}

async function initIn(files, args = [], prepare = () => {}) {
  const repository = newRepository()
  repository.commit(files)
  prepare(repository)
  const result = await deepReview(['init', ...args], { cwd: repository.root })
  return { ...result, repository, read: (path) => readFileSync(join(repository.root, path), 'utf8') }
}

test('on GitHub it writes a workflow that actionlint takes, and a config that we take', async (context) => {
  const { code, read, repository } = await initIn(APPLICATION, ['acme/deep-review@v9'])

  expect(code).toBe(0)
  expect(parse(read(WORKFLOW)).jobs.review.steps).toMatchObject([
    { uses: expect.stringContaining('checkout') },
    { with: { 'node-version-file': '.nvmrc' } },
    { run: expect.stringContaining('postgresql') },
    { uses: 'acme/deep-review@v9' },
  ])
  expect(parse(read(WORKFLOW)).on).toHaveProperty('merge_group')
  expect(await readConfig(['.deep-review.yml'], async (name) => Buffer.from(read(name)))).toEqual({
    build: "(cd ./packages/cart && sh -c 'pnpm run build')",
    testCommand: 'pnpm run test',
  })
  const { on, permissions, jobs } = parse(readFileSync(join(ROOT, 'examples/github/comments.yml'), 'utf8'))
  const respond = { if: jobs.respond.if, steps: parse(read(WORKFLOW)).jobs.review.steps }
  expect(parse(read(COMMENTS))).toMatchObject({ on, permissions, jobs: { respond } })
  needs(context, 'actionlint')
  // actionlint checks the inputs only of an action in the same repository.
  cpSync(join(ROOT, 'action.yml'), join(repository.root, 'action.yml'))
  for (const path of [WORKFLOW, COMMENTS])
    repository.write({ 'dist/action.js': '', [path]: read(path).replace('acme/deep-review@v9', './') })
  expect(await execute('actionlint', [], { cwd: repository.root })).toEqual({ code: 0, stdout: '', stderr: '' })
})

test('on GitLab it writes an include that fits the template', { timeout: 240_000 }, async (context) => {
  const remote = (repository) => repository.git('remote', 'add', 'origin', 'git@gitlab.example.invalid:acme/shop.git')
  const { read, repository, stdout } = await initIn({ ...APPLICATION, 'go.mod': '' }, [], remote)

  const pipeline = parse(read('.gitlab-ci.yml'))
  expect(pipeline.include[0].inputs).toMatchObject({ image: 'golang:1', setup: [expect.stringMatching(/^apt-get/)] })
  expect(stdout).toContain('Replace OWNER/deep-review')
  needsGitlabCiLocal(context)
  const variables = { CI_PIPELINE_SOURCE: 'merge_request_event' }
  const { code, log } = await runPipeline({ checkout: repository, pipeline, variables, args: ['--list'] })
  expect(log).toMatch(/^deep-review .*test/m)
  expect(log).toMatch(/^deep-review-respond .*manual/m)
  expect(code).toBe(0)
})

test("a project's own pipeline gets a file to include", async () => {
  const { read, stdout } = await initIn({ '.gitlab-ci.yml': 'mine' })
  expect(read('.gitlab-ci.yml')).toBe('mine')
  expect(Object.keys(parse(read('.gitlab/deep-review.yml')))).toEqual(['include', 'deep-review-respond'])
  expect(stdout).toContain('- local: .gitlab/deep-review.yml')
})

test.for([
  { [WORKFLOW]: 'mine', '.deep-review.yml': '' },
  { '.github/workflows/ci.yml': '- uses: acme/deep-review@v1', '.deep-review.yaml': '' },
])('it overwrites nothing and adds no second review: %j', async (files) => {
  const { code, stdout, repository } = await initIn(files)
  expect(code).toBe(0)
  expect(stdout.match(/^kept /gm)).toHaveLength(2)
  expect(repository.git('status', '--porcelain')).toBe('')
})

test('a second run still says to replace the placeholder', async () => {
  const { stdout } = await initIn({ [WORKFLOW]: '- uses: OWNER/deep-review@v1' }, ['acme/deep-review'])
  expect(stdout).toContain('Replace OWNER/deep-review')
})

test('it writes through no symlink, and refuses a source that is no repository', async () => {
  const outside = scratch()
  const linked = await initIn({ a: '' }, [], ({ root }) => symlinkSync(outside, join(root, '.github')))
  expect([linked.code, readdirSync(outside)]).toEqual([2, []])
  expect(await initIn({ a: '' }, ['a b'])).toMatchObject({ code: 2, stderr: expect.stringContaining('OWNER/NAME') })
})

const TESTED = { 'package.json': '{ "scripts": { "test": "jest" } }', '.env.example': 'A=1' }
const CI = `env: { NODE_VERSION: 24, MODE: test }
jobs:
  deploy: { env: { STAGE: live }, steps: [{ run: npm run deploy }] }
  test:
    steps:
      - run: npm test
        env: { DB: "postgres://localhost:5433/shop", PORT: 80, KEY: "\${{ secrets.KEY }}" }`

test.for([
  [{ '.github/workflows/ci.yml': CI }, { env: { MODE: 'test', DB: 'postgres://localhost:5432/shop', PORT: '80' } }],
  [{ '.gitlab-ci.yml': 'test: { variables: { MODE: test }, script: npm test }' }, { env: { MODE: 'test' } }],
  [{}, { build: 'cp .env.example .env' }],
  [{ '.env': '' }, {}],
])('the config gives the tests the variables that they usually get: %j', async ([files, options]) => {
  const { read } = await initIn({ ...TESTED, ...files })
  expect(parse(read('.deep-review.yml'))).toEqual({ ...options, 'test-command': 'npm run test' })
})

test('it names the steps that it cannot write', async () => {
  const { stdout } = await initIn({ 'Gemfile.lock': '', 'compose.yml': 'image: mongo' })
  expect(stdout).toMatch(/Add a step .* MongoDB.*\n.*Add a step .* Bundler/)
})
