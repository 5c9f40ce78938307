import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { parse, parseAllDocuments } from 'yaml'
import { OPTIONS } from '../../src/options/catalogue.ts'
import { readVariables } from '../../src/options/environment.ts'
import { resolveOptions } from '../../src/options/schema.ts'
import { nodeMirror, privateGitServer } from '../support/mirrors.js'
import { needs } from '../support/needs.js'
import { needsGitlabCiLocal, pathWithoutNode, runPipeline, TEMPLATE } from '../support/pipeline-runner.js'
import { execute, ROOT } from '../support/product.js'
import { newRelease } from '../support/release.js'
import { newChange } from '../support/repository.js'
import { jobVariables } from '../support/runner.js'
import { scratch } from '../support/scratch.js'

const [{ spec }, jobs] = parseAllDocuments(TEMPLATE, { version: '1.1' }).map((document) => document.toJS())
const [job] = Object.values(jobs)
const filled = (text) => text.replace(/\$\[\[ inputs\.([\w-]+) \]\]/g, (_, name) => spec.inputs[name].default)

describe('the file', () => {
  test.each(OPTIONS)('has $name as an input, unless it is a secret', ({ name, variable, owner, choices }) => {
    if (owner === 'secret') return expect(TEMPLATE).not.toMatch(new RegExp(`${name}:|${variable}`))
    expect(job.variables[variable]).toEqual({ value: expect.stringContaining(`inputs.${name} `), expand: false })
    if (choices) expect(spec.inputs[name].options).toEqual(['', ...choices])
  })

  test('leaves the config file and the defaults in force when no input is given', () => {
    const variables = Object.entries(job.variables).map(([name, value]) => [name, filled(value.value ?? '')])
    const given = readVariables(Object.fromEntries(variables))
    expect(resolveOptions(given)).toEqual({ ...resolveOptions({}), out: '.deep-review' })
    expect(OPTIONS.filter(({ key, owner }) => owner === 'repository' && key in given)).toEqual([])
  })

  test('gives no pattern to an input whose default is empty, which an older GitLab would refuse', () => {
    expect(Object.entries(spec.inputs).filter(([, input]) => input.regex && input.default === '')).toEqual([])
  })

  test.each([
    ['before 19.1', ': | eval "$SCRIPT"'],
    ['since 19.1', '(eval "$SCRIPT")'],
  ])("keeps its exit code in a runner's script as it is %s", async (_, wrapper) => {
    const run = async (release, env) => {
      const source = { REVIEW_JOB_REPOSITORY: release.url, REVIEW_JOB_REF: 'main', SCRIPT: job.script[0] }
      const options = { cwd: scratch(), env: { ...jobVariables(), ...source, ...env } }
      return (await execute('bash', ['-c', `set -eo pipefail; ${wrapper}`], options)).code
    }
    const release = newRelease({ 'dist/cli.js': 'process.exit(Number(process.env.CODE))' })
    for (const code of [0, 1, 2, 3]) expect(await run(release, { CODE: String(code) })).toBe(code)
    release.commit({ 'templates/gitlab-job.sh': null })
    expect(await run(release)).toBe(2)
    expect(await run(release, { TMPDIR: '/no/such/folder' })).toBe(2)
  })

  test('defines one job, and pastes no input into its script', () => {
    expect(Object.keys(jobs)).toHaveLength(1)
    expect(job.script.join('\n')).not.toContain('$[[')
  })

  test("keeps GitLab's rules for an exposed artifact, which gitlab-ci-local does not check", () => {
    expect(job.artifacts.expose_as).toMatch(/^\w[-\w ]{0,99}$/)
    expect(job.artifacts.paths.map(filled)).toEqual(['.deep-review/'])
    for (const out of ['./x', '/tmp/x', '../x', 'a/../..', 'x/', 'x*', '$HOME']) {
      expect(out).not.toMatch(new RegExp(spec.inputs.out.regex))
    }
  })
})

describe('the job, with a command that only tells how it was started', () => {
  const TELLTALE = `import { mkdirSync, writeFileSync } from 'node:fs'
    const { argv, env } = process
    mkdirSync(env.DEEP_REVIEW_OUT, { recursive: true })
    writeFileSync(env.DEEP_REVIEW_OUT + '/start.json', JSON.stringify({ argv, env, cwd: process.cwd() }))
    process.exit(Number(env.EXIT_CODE ?? 0))`

  beforeEach(needsGitlabCiLocal)

  async function start(inputs, { release = newRelease({ 'dist/cli.js': TELLTALE }), variables, ...rest } = {}) {
    const checkout = newChange({ 'a.py': '' }, { 'b.py': '' })
    checkout.git('remote', 'add', 'origin', 'http://127.0.0.1:9/acme/shop.git')
    const result = await runPipeline({
      checkout,
      pipeline: { include: [{ inputs: { repository: release.url, ref: 'v0.1.0', ...inputs } }] },
      variables: { ...jobVariables(), CI_PIPELINE_SOURCE: 'merge_request_event', ...variables },
      ...rest,
    })
    const file = join(result.artifacts('deep-review'), '.deep-review/start.json')
    return { ...result, started: existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined }
  }

  test('runs the pinned commit outside the checkout, after the set-up, with each value as it was given', async () => {
    const release = newRelease({ 'dist/cli.js': TELLTALE })
    const ref = release.git('rev-parse', 'HEAD')
    release.commit({ 'dist/cli.js': 'process.exit(9)' })
    const build = "make; echo `id` 'a b' > c"
    const inputs = { ref, build, fix: true, comment: 'true', setup: ['export SET_UP=done'] }
    const { log, started } = await start(inputs, { release, variables: { EXIT_CODE: '1' } })

    expect(log).toMatch(/FAIL\s+1/)
    expect(readVariables(started.env)).toMatchObject({ build, fix: true, comment: true })
    expect(started.env.SET_UP).toBe('done')
    expect(started.argv[1].startsWith(started.cwd)).toBe(false)
    expect(existsSync(started.argv[1])).toBe(false)
  })

  test('names the inputs to check when the ref does not exist', async () => {
    const { log, started } = await start({ ref: 'v9' })
    expect(log).toContain("Check the inputs 'repository' and 'ref'.")
    expect(log).toMatch(/FAIL\s+2/)
    expect(started).toBeUndefined()
  })

  test("fetches a private mirror with the job token and the runner's CA, and offers it to no other server", async (context) => {
    needs(context, 'openssl')
    const release = newRelease({ 'dist/cli.js': TELLTALE })
    const server = await privateGitServer(release, jobVariables().CI_JOB_TOKEN)
    const inputs = { repository: `${server.url}/gitlab/tools/deep-review.git` }

    await start(inputs, { release, servers: [server], variables: { GIT_SSL_CAINFO: server.caFile } })
    expect(server.offered).toEqual(['nothing'])

    const variables = { CI_SERVER_URL: `${server.url}/gitlab`, CI_SERVER_TLS_CA_FILE: server.caFile }
    const { started } = await start(inputs, { release, servers: [server], variables })
    expect(started.env.NODE_EXTRA_CA_CERTS).toBe(server.caFile)
  })

  test('does not run a Node whose checksum is not the pinned one', async () => {
    const mirror = await nodeMirror()
    const { log, started } = await start({ 'node-mirror': mirror.url }, { servers: [mirror], path: pathWithoutNode() })
    expect(mirror.requests).toHaveLength(1)
    expect(log).toContain('has the wrong checksum')
    expect(started).toBeUndefined()
  })

  test.each(readdirSync(join(ROOT, 'examples/gitlab')))('the example %s is a valid pipeline', async (name) => {
    const pipeline = parse(readFileSync(join(ROOT, 'examples/gitlab', name), 'utf8'))
    const { code, log } = await start({}, { pipeline, args: ['--list'] })
    expect(log).toMatch(/deep-review.*test/)
    expect(code).toBe(0)
  })
})
