import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { canaryFault } from '../../src/sandbox/canary.ts'
import { defaultLimits } from '../../src/sandbox/job.ts'
import { needs, which } from '../support/needs.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { driverAt } from './harness.js'

const driverOn = (context, machine) => driverAt(context, machine, newChange({ a: '1' }, { a: '2' }).root)

test.for([
  ['root', 'as root'],
  ['user-namespace', 'through a user namespace'],
  ['sudo', 'through sudo'],
])('the diagnosis names the entry: %s', async ([machine, entry], context) => {
  const driver = await driverOn(context, machine)
  expect(await driver.diagnose()).toEqual({
    level: 'isolated',
    lines: [`Reproducers run isolated ${entry}, and a probe could not reach outside.`],
  })
})

test('sudo is not used when the option forbids it', async (context) => {
  const driver = await driverOn(context, 'sudo')
  expect((await driver.open({ sudo: false })).error).toContain('Not isolated through sudo: the option `sudo` is off.')
  expect((await driver.diagnose({ sudo: false })).level).toBe('none')
})

test("`restricted` serves neither a fork's code nor a wish for `isolated`", async (context) => {
  const driver = await driverOn(context, 'restricted')
  expect((await driver.open({ untrusted: true })).error).toMatch(
    /^A fork's code runs only at the level `isolated`.*privileged container/,
  )
  expect((await driver.open({ wanted: 'isolated' })).error).toMatch(
    /Not isolated as root: unshare: Operation not permitted.*privileged container/,
  )
  expect(await driver.diagnose()).toMatchObject({
    level: 'restricted',
    lines: expect.arrayContaining([expect.stringContaining('loopback')]),
  })
})

test("with no sandbox nothing runs unless asked, and never a fork's code", async (context) => {
  const driver = await driverOn(context, 'none')
  expect((await driver.open({ sudo: false })).error).toMatch(
    /Not isolated through a user namespace: unshare.*Not restricted.*Allow unprivileged user namespaces/,
  )
  expect((await driver.open({ wanted: 'unconfined', untrusted: true })).error).toContain('never runs unconfined')
  expect(await driver.open({ wanted: 'unconfined' })).toEqual({ level: 'unconfined' })
})

test('the canary test fails a runner that confines nothing, and one that runs nothing', async (context) => {
  needs(context, 'Linux and Perl', process.platform === 'linux' && which('perl'))
  const site = { state: scratch(), limits: defaultLimits() }
  async function leaky({ files, command }) {
    const cwd = join(site.state, 'tree')
    writeFiles(cwd, Object.fromEntries(files.map(({ path, content }) => [path, content])))
    return { ending: 'exited', output: (await promisify(execFile)('sh', ['-c', command], { cwd })).stdout }
  }

  expect(await canaryFault(leaky, site)).toMatch(
    /read a file.*environment.*TCP port.*Unix socket.*changed a file.*left a process/,
  )
  expect(await canaryFault(async () => ({ ending: 'exited', output: '' }), site)).toContain('did not finish')
})
