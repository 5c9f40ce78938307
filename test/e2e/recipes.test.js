import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { needs } from '../support/needs.js'
import { deepReview, ROOT } from '../support/product.js'
import { install, jobEnv, registryAccess } from '../support/projects/installer.js'
import { PASSED, RECIPES } from '../support/projects/recipes.js'
import { newRepository } from '../support/repository.js'
import { scratch } from '../support/scratch.js'

const sections = readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8').split(/^## /m).slice(1)
const configs = Object.fromEntries(sections.map((text) => [text.split('\n')[0], /```yaml\n([^`]*)```/.exec(text)?.[1]]))
const cases = Object.entries(RECIPES).flatMap(([section, tools]) => Object.keys(tools).map((tool) => [section, tool]))

test('every config on the page is run', () => {
  expect(Object.keys(RECIPES)).toEqual(expect.arrayContaining(Object.keys(configs).filter((name) => configs[name])))
  expect(Object.keys(configs)).toEqual(expect.arrayContaining(Object.keys(RECIPES)))
})

test.for(cases)(
  'from a bare checkout, `doctor --run` passes: %s, %s',
  { timeout: 900_000 },
  async ([section, tool], context) => {
    const { files, lock, prints = PASSED, needs: programs = [] } = RECIPES[section][tool]
    for (const program of programs) needs(context, program)
    needs(context, 'a sandbox', hasSandbox())
    const repository = newRepository()
    repository.write(files)
    if (lock) await install(lock, repository.root, scratch())
    repository.commit({})
    repository.git('clean', '-fdxq')
    repository.write({ '.deep-review.yml': configs[section] ?? '' })
    const env = { ...registryAccess(), ...jobEnv(scratch()), DEEP_REVIEW_INSTALL: 'auto' }

    const { code, stdout, stderr } = await deepReview(['doctor', '--run'], { cwd: repository.root, env })

    // Some of these tests are plain scripts, which `prints` shows to have run.
    expect(stdout, stdout + stderr).not.toMatch(/^(failed|weak(?! +tests .*printed no count))/m)
    expect(stdout).toMatch(prints)
    expect(code).toBe(0)
  },
)

test.for([
  [['--build', 'echo no compiler; exit 4'], /^failed +build .*exit code 4.*\n +\| no compiler\n$/m],
  [['--build', '.: true\nweb: exit 4'], /^failed +build .*exit code 4.*\n +\| The build failed in \.\/web\n$/m],
  [['--test-command', 'echo 1 failed; exit 1'], /^failed +tests .*exit code 1.*\n +\| 1 failed/m],
  [['--test-command', 'echo 0 passing'], /^failed +tests .*No test ran/m],
  [[], /^failed +tests +No tests were found. Set `test-command`/m],
])('`doctor --run` shows the step that failed: %j', async ([args, shown], context) => {
  needs(context, 'a sandbox', hasSandbox())
  const repository = newRepository()
  repository.commit({ 'web/a': '' })
  const { code, stdout } = await deepReview(['doctor', '--run', ...args], { cwd: repository.root })
  expect(stdout).toMatch(shown)
  expect(code).toBe(1)
})

test.for([
  ['echo 3 passing; echo 1 failing; exit 1', /^weak +tests .* 3 passed, 1 failed. Your tests run in the sandbox/m],
  ['echo ok 1 - first; sleep 100', /^weak +tests .*Your tests run in the sandbox.*`run-timeout`/m],
])('`doctor --run` says that tests ran, though the suite did not pass: %s', async ([command, shown], context) => {
  needs(context, 'a sandbox', hasSandbox())
  const repository = newRepository()
  repository.commit({ a: '' })
  const args = ['doctor', '--run', '--run-timeout', '2', '--test-command', command]
  const { code, stdout } = await deepReview(args, { cwd: repository.root })
  expect(stdout).toMatch(shown)
  expect(code).toBe(0)
})

test.for([
  ['true', /^weak +tests .*exit code 0, but printed no count of tests/m],
  ['echo ok 1 - first', /^ok +tests .*printed no count/m],
  ['echo 2 passing', /^ok +tests .* s\. 2 passed, 0 failed\.$/m],
])('`doctor --run` says what it saw of a command that succeeds: %s', async ([command, shown], context) => {
  needs(context, 'a sandbox', hasSandbox())
  const repository = newRepository()
  repository.commit({ a: '' })
  const { code, stdout } = await deepReview(['doctor', '--run', '--test-command', command], { cwd: repository.root })
  expect([code, stdout]).toEqual([0, expect.stringMatching(shown)])
})

test('uncommitted work has the tag of the commit below it', async (context) => {
  needs(context, 'a sandbox', hasSandbox())
  const repository = newRepository()
  repository.commit({ a: '1' })
  repository.git('tag', 'v1.2.0')
  repository.write({ a: '2' })
  const { stdout } = await deepReview(['doctor', '--run', '--test-command', 'git describe'], { cwd: repository.root })
  expect(stdout).toContain('| v1.2.0')
})
