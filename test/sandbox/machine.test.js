import { randomUUID } from 'node:crypto'
import { chmodSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CONFINED } from '../support/levels.js'
import { registryOfRate } from '../support/registry.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { needsPlace, sandboxAt } from './harness.js'

const aChange = () => newChange({ 'a.txt': 'base\n' }, { 'a.txt': 'head\n' })

describe.each(CONFINED)('on a machine of the kind %s', (machine) => {
  test("a reproducer cannot read the machine's own settings and sources", async (context) => {
    needsPlace(context, 'root')
    const [secret, dummies] = [randomUUID(), scratch()]
    writeFiles(dummies, { 'folder/token': secret, file: secret })
    chmodSync(dummies, 0o755)
    // The dummies cover the real places in a mount namespace that only the job has.
    const covers = { '/usr/src': 'folder', '/usr/local/etc': 'folder', '/etc/debconf.conf': 'file' }
    const places = '/usr/src/token /usr/local/etc/token /etc/debconf.conf'
    const mounts = Object.entries(covers).map(([place, dummy]) => `mount --bind ${join(dummies, dummy)} ${place}`)
    const cover = `${mounts.join(' && ')} && [ "$(cat ${places})" = ${secret.repeat(3)} ] && exec "$@"`
    const wrapper = ['unshare', '--mount', 'sh', '-c', cover, 'sh']
    const box = await sandboxAt(context, machine, aChange(), { wrapper })

    const { output } = await box.sh(`cat ${places} 2>/dev/null; cat a.txt`)

    expect(output).toBe('head\n')
  })

  test("the machine's mounts, users and kernel settings stay as they were", async (context) => {
    const kernel = readdirSync('/proc/sys/user').map((name) => join('/proc/sys/user', name))
    const settings = () => ['/proc/self/mounts', '/etc/passwd', ...kernel].map((path) => readFileSync(path, 'utf8'))
    const before = settings()
    const box = await sandboxAt(context, machine, aChange())

    expect((await box.sh('cat a.txt')).output).toBe('head\n')

    expect(settings()).toEqual(before)
  })
})

test('the package manager that fetches sees the manifest and the lock file, and no source', async (context) => {
  const [registry, tools] = [await registryOfRate(), scratch()]
  const change = newChange(registry.project(1), { ...registry.project(2), 'source.js': 'private' })
  const npm = `#!/bin/sh\necho sees: $(find . -type f | sort)\nexit 1\n`
  writeFiles(tools, { 'bin/npm': npm })
  chmodSync(join(tools, 'bin/npm'), 0o755)
  const box = await sandboxAt(context, 'isolated', change, {
    install: true,
    target: { base: change.base, head: change.head },
    env: { NPM_CONFIG_REGISTRY: registry.url, PATH: `${tools}/bin:${process.env.PATH}` },
  })

  const { steps } = await box.prepare(change.head)

  expect(steps[0].output).toMatch(/^sees: .\/.npmrc .\/package-lock.json .\/package.json$/m)
})
