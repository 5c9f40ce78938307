import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { needs } from '../support/needs.js'
import { install, jobEnv } from '../support/projects/installer.js'
import { FAILURE, SAMPLES } from '../support/projects/samples.js'
import { newChange, newRepository } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { needsPlace, sandboxAt } from './harness.js'

async function setUp(sample) {
  const [repository, home] = [newRepository(), scratch()]
  repository.write({ ...sample.files, [sample.path]: sample.source(10) })
  if (sample.lock) await install(sample.lock, repository.root, home)
  const base = repository.commit({})
  const head = repository.commit({ [sample.path]: sample.source(11) })
  await install(sample.setup, repository.root, home)
  const env = jobEnv(home)
  if (sample.onPath) env.PATH = `${join(home, sample.onPath)}:${env.PATH}`
  return { root: repository.root, base, head, env }
}

// An install is slow, so one serves every level. A machine that lacks a level has tried the earlier ones when it skips.
test.for(Object.keys(SAMPLES))(
  '%s: a reproducer fails at head and passes at base',
  { timeout: 900_000 },
  async (name, context) => {
    const sample = SAMPLES[name]
    for (const program of sample.needs) needs(context, program)
    needsPlace(context, 'isolated')
    const { env, base, ...change } = await setUp(sample)
    const { build, command, stale } = sample
    const request = {
      files: Object.entries(sample.reproducer).map(([path, content]) => ({ path, content })),
      watchFor: FAILURE,
      timeoutMs: 300_000,
    }

    for (const where of ['isolated', 'restricted']) {
      const box = await sandboxAt(context, where, change, { env, build })
      expect(await box.survey({ base, head: change.head })).toMatchObject({
        inventory: expect.stringMatching(sample.inventory),
        caveats: [],
      })
      const [atHead, atBase] = await Promise.all([
        box.sh(command, request),
        box.sh(command, { ...request, revision: base }),
      ])
      expect(atHead.sightings, `${where}: ${atHead.output}`).not.toEqual([])
      expect(atHead.exitCode).toBeGreaterThan(0)
      expect(atBase, `${where}: ${atBase.output}`).toMatchObject({ ending: 'exited', exitCode: 0, sightings: [] })
      if (stale)
        expect(await box.sh(stale, { ...request, revision: base })).toMatchObject({ exitCode: 1, sightings: [] })
    }
  },
)

test('an editable install in the interpreter itself follows the revision, in a copy at another path', async (context) => {
  needs(context, 'python3')
  const [change, home] = [newChange({ 'src/cart.py': 'print("base")' }, { 'src/cart.py': 'print("head")' }), scratch()]
  const version = execFileSync('python3', ['-c', 'import sys; print("%d.%d" % sys.version_info[:2])'], {
    encoding: 'utf8',
  }).trim()
  writeFiles(home, { [`.local/lib/python${version}/site-packages/__editable__.cart.pth`]: `${change.root}/src\n` })
  const box = await sandboxAt(context, 'unconfined', change, { env: jobEnv(home) })
  expect((await box.sh('python3 -c "import cart"', { revision: change.base })).output).toBe('base\n')
})
