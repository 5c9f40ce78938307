import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { request } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { openMirror } from '../../src/sandbox/install/mirror.ts'
import { withoutOutput } from '../../src/sandbox/setup.ts'
import { needs } from '../support/needs.js'
import { listener, registryOfRate } from '../support/registry.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { sandboxAt } from './harness.js'

const json = JSON.stringify

const RATE = `node -p 'require("rate")'`
const boxFor = (context, where, change, registry, env) =>
  sandboxAt(context, where, change, {
    install: true,
    target: { base: change.base, head: change.head },
    env: { NPM_CONFIG_REGISTRY: registry.url, ...env },
  })

test.for(['root', 'user-namespace', 'sudo'])(
  'each revision gets its own dependencies, and scripts run with no network and no secret: %s',
  { timeout: 240_000 },
  async (machine, context) => {
    const [registry, other, home] = [await registryOfRate(), await listener(), scratch()]
    const scripts = { prepare: 'cp a.js made.js', preinstall: 'node -e "fetch(process.env.REGISTRY + \'/own\')"' }
    const change = newChange(registry.project(1), {
      ...registry.project(2, { scripts }),
      'a.js': 'head',
      '.npmrc': `registry=${other.url}\nignore-scripts=false\n`,
    })
    writeFiles(home, { '.npmrc': `${registry.url.slice(5)}/:_authToken=dummy-secret\n` })
    const box = await boxFor(context, machine, change, registry, { HOME: home, NPM_TOKEN: 'dummy-secret' })

    expect(await box.survey({ base: change.base, head: change.head })).toMatchObject({ caveats: [] })
    expect(registry.requests.map(({ url }) => url)).toEqual(['/rate/-/rate-2.0.0.tgz'])
    expect((await box.sh(`${RATE}; cat made.js`)).output).toBe('2\nhead')
    expect((await box.sh('cat made.js', { edits: [{ path: 'a.js', content: 'fixed' }] })).output).toBe('fixed')
    expect((await box.sh('cat made.js', { unbuilt: true })).exitCode).toBe(1)
    expect((await box.sh(RATE, { revision: change.base })).output).toBe('1\n')
    expect((await box.prepare(change.base)).fetchedFrom).toContain('package-lock.json')

    const { output } = await box.sh('cat node_modules/rate/installed')
    expect(output).toMatch(/^offline/)
    expect(output + json(registry.requests)).not.toContain('dummy-secret')
    expect(registry.requests).toHaveLength(2)
    expect(other.requests).toEqual([])
    await box.close()
  },
)

test('what the job has installed is used, and only a base with another lock file is fetched', async (context) => {
  const registry = await registryOfRate()
  const change = newChange(registry.project(1), registry.project(2))
  change.write({ 'node_modules/rate/index.js': 'module.exports = "the job\'s"' })
  const box = await boxFor(context, 'isolated', change, registry)

  expect((await box.sh(RATE)).output).toBe("the job's\n")
  expect(registry.requests).toEqual([])
  expect((await box.sh(RATE, { revision: change.base })).output).toBe('1\n')
})

test('a lock file that names another address does not get there', async (context) => {
  const [registry, other] = [await registryOfRate(), await listener()]
  const change = newChange(registry.project(1, { host: other.url }), registry.project(2))
  const box = await boxFor(context, 'isolated', change, registry)
  expect((await box.sh(RATE)).output).toBe('2\n')

  const { steps, fetchedFrom } = await box.prepare(change.base)

  expect(steps).toMatchObject([{ name: 'fetch Node', fault: expect.stringContaining('another address') }])
  expect(other.requests).toEqual([])
  // The base then runs with the head's, and is known not to have its own.
  expect(fetchedFrom).toEqual([])
  expect((await box.sh(RATE, { revision: change.base })).output).toBe('2\n')
})

test("a Python package's build code does not run while the registry can be reached", async (context) => {
  needs(context, 'python3')
  const sourceOf = (name) => {
    const folder = scratch()
    writeFiles(folder, {
      'source/PKG-INFO': `Metadata-Version: 2.1\nName: ${name}\nVersion: 1.0\n`,
      'source/pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "setup"\nbackend-path = ["."]\n',
      'source/setup.py': 'import os, urllib.request\nurllib.request.urlopen(os.environ["REGISTRY"] + "/ran/")\n',
    })
    return execFileSync('tar', ['-czf', '-', '-C', folder, 'source'])
  }
  const registry = await listener(({ url }, response) => {
    const [, , name, file] = url.split('/')
    if (file) response.end(sourceOf(name))
    else response.writeHead(200, { 'content-type': 'text/html' }).end(`<a href="${name}-1.0.tar.gz">1.0</a>`)
  })
  const change = newChange({ 'requirements.txt': 'rate==1.0\n', 'a.py': '1' }, { 'a.py': '2' })
  const box = await boxFor(context, 'isolated', change, registry, { PIP_INDEX_URL: `${registry.url}/simple` })

  await box.prepare(change.head)

  const asked = registry.requests.map(({ url }) => url)
  expect(asked).not.toContain('/simple/ran/')
  expect(asked).toContain('/simple/rate/rate-1.0.tar.gz')
})

test('a registry that wants a credential leads to the step to add', async (context) => {
  const closed = await listener((_, response) => response.writeHead(401).end())
  const change = newChange((await registryOfRate()).project(1, { host: closed.url }), { 'a.js': '2' })
  const box = await boxFor(context, 'isolated', change, closed)
  const { caveats } = await box.survey({ base: change.base, head: change.head })
  expect(caveats).toEqual([expect.stringMatching(/status 401.*holds no credential.*Add a step that runs `npm ci/s)])
  expect(caveats[0]).not.toMatch(/complete log|_logs/)
})

test("a failed fetch gives the cause before the remedy, and not the path of npm's log", async (context) => {
  const empty = await listener((_, response) => response.writeHead(404).end())
  const change = newChange((await registryOfRate()).project(1, { host: empty.url }), { 'a.js': '2' })
  const box = await boxFor(context, 'isolated', change, empty)
  const { caveats } = await box.survey({ base: change.base, head: change.head })
  expect(caveats).toEqual([expect.stringMatching(/Fetching them failed.*404.*Add a step that runs `npm ci/s)])
  expect(withoutOutput(caveats[0])).toMatch(/Fetching them failed. Add a step/)
  expect(json(await box.prepare(change.head))).not.toMatch(/complete log|_logs/)
})

test('nothing is fetched at a level that could not confine it', async (context) => {
  const registry = await registryOfRate()
  const change = newChange(registry.project(1), { 'a.js': '2' })
  const box = await boxFor(context, 'unconfined', change, registry)
  const { caveats } = await box.survey({ base: change.base, head: change.head })
  expect(caveats).toEqual([expect.stringContaining('fetched only at the level `isolated`')])
  expect(registry.requests).toEqual([])
})

test.for([true, false])(
  'the mirror only reads, and only where the registry leads (links followed: %s)',
  async (followed) => {
    const files = await listener((_, response) => response.end('file'))
    const registry = await listener((_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(`<a href="${files.url}/a.whl">`),
    )
    const mirror = await openMirror(new URL(`${registry.url}/simple`), { hosts: /http:\/\/[^/"]+/g, followed }, {})
    onTestFinished(() => mirror.close())
    const ask = async (path, method = 'GET') => {
      const headers = { authorization: 'dummy', host: files.url.slice(7) }
      const [response] = await once(request({ socketPath: mirror.socket, path, method, headers }).end(), 'response')
      return `${response.statusCode} ${Buffer.concat(await response.toArray())}`
    }

    expect(await ask('/simple/a/', 'PUT')).toBe('405 ')
    expect(await ask(`${files.url}/a.whl`)).toBe('400 ')
    expect(await ask('/-/linked/1/a.whl')).toBe('404 ')
    expect(await ask('/simple/a/')).toContain(followed ? ':7070/-/linked/1/a.whl' : ':7070/a.whl')
    expect(await ask('/-/linked/1/a.whl')).toBe(followed ? '200 file' : '404 ')
    expect(files.requests).toHaveLength(Number(followed))
    expect(json(registry.requests)).not.toContain('dummy')
  },
)

const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]))
const rateIn = (folder) => `(cd ${folder} && ${RATE})`

test.for([
  ['is not served', { 'package-lock.json': '{"lockfileVersion":3,"packages":{}}' }],
  ['is not valid', { 'package.json': '{' }],
])('a project that %s costs the others nothing', async ([, damage], context) => {
  const registry = await registryOfRate()
  const files = { ...within('api', registry.project(1)), ...within('web', { ...registry.project(2), ...damage }) }
  const change = newChange(files, { 'api/a.js': '2', 'web/a.js': '2' })
  const box = await boxFor(context, 'isolated', change, registry)

  expect((await box.sh(rateIn('api'))).output).toBe('1\n')
  const { steps, fetchedFrom } = await box.prepare(change.head)
  expect(steps.filter(({ fault }) => fault)).toHaveLength(1)
  expect(fetchedFrom).toEqual(expect.arrayContaining(['api/package.json']))
  expect(fetchedFrom).not.toContain('web/package.json')
})

test('a fetch at the root leaves a project below it what the job installed', async (context) => {
  const registry = await registryOfRate()
  const change = newChange({ ...registry.project(1), ...within('web', registry.project(2)) }, { 'a.js': '2' })
  change.write({ 'web/node_modules/rate/index.js': 'module.exports = "the job\'s"' })
  const box = await boxFor(context, 'isolated', change, registry)
  expect((await box.sh(`${RATE}; ${rateIn('web')}`)).output).toBe("1\nthe job's\n")
})

test('a lock file that is behind, a package from git and a lock file in a member stop no install', async (context) => {
  const registry = await registryOfRate()
  const files = registry.project(1)
  const [manifest, lock] = ['package.json', 'package-lock.json'].map((name) => JSON.parse(files[name]))
  const address = 'git+https://git.invalid/tool.git#0123456789012345678901234567890123456789'
  manifest.dependencies.tool = lock.packages[''].dependencies.tool = address
  lock.packages['node_modules/tool'] = { version: '1.0.0', resolved: address }
  const member = { 'package.json': json({ name: 'web', version: '1.0.0' }), 'package-lock.json': '{}' }
  const change = newChange(
    {
      ...files,
      'package.json': json({ ...manifest, workspaces: ['./packages/*'] }),
      'package-lock.json': json(lock),
      ...within('packages/web', member),
    },
    { 'packages/web/a.js': '' },
  )
  const box = await boxFor(context, 'isolated', change, registry)

  expect((await box.sh(RATE)).output).toBe('1\n')
  expect((await box.prepare(change.head)).steps.map(({ name }) => name)).toEqual(['fetch Node', 'install Node'])
  const { caveats } = await box.survey({ base: change.base, head: change.head })
  expect(caveats).toEqual([expect.stringContaining('not fetched: tool.')])
})
