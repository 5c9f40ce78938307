import { expect, test } from 'vitest'
import { SetupError } from '../../../src/errors.ts'
import { CORE, lines, modules, ordinary, planner, planOf } from '../../support/planning.js'

const intent = { source: 'brief', text: 'Add up the steps.' }
const add = (body) => ({ 'src/add.js': `export function add(a, b) {\n  ${body}\n}\n` })
const TINY = [add('return a + b'), add('return a - b')]
const SERVER = { 'src/server.js': 'createServer(handle).listen(80)\n' }
const BUSY = {
  'db/migrations/1.sql': 'DROP TABLE a;\n',
  'a.css': 'a {}\n',
  'src/all.js': 'for (const a of b) await a\n',
}

test.each([
  ['docs alone', { 'README.md': 'a\n' }, { 'README.md': lines(40, String) }, ['writer']],
  ['a tiny edit', ...TINY, ['bugs']],
  [
    'a tiny edit to a one-line export',
    { 'a.js': 'export const f = (a) => a\n' },
    { 'a.js': 'export const f = (a) => -a\n' },
    ['bugs'],
  ],
  ['a dependency bump', { 'go.mod': 'require a v1.0.0\n' }, { 'go.mod': 'require a v1.1.0\n' }, ['bugs', 'security']],
  ['a new branch', add('return a + b'), add('return a > 0 ? a + b : b'), CORE],
  ['a new function', { 'a.py': 'x = 1\n' }, { 'a.py': 'x = 1\ndef f():\n    pass\n' }, CORE],
  ['a new file', {}, { 'a.js': 'a()\n' }, CORE],
  ['a removed guard', add('if (!b) return a\n  return a / b'), add('return a / b'), CORE],
  ['one line of agent instructions', { 'CLAUDE.md': 'a\n' }, { 'CLAUDE.md': 'b\n' }, CORE],
  ['one line of CI', { '.gitlab-ci.yml': 'image: a\n' }, { '.gitlab-ci.yml': 'image: b\n' }, CORE],
  ['eleven lines or more', ...ordinary(), CORE],
])('auto plans for %s', async (_, before, after, expected) => {
  expect((await planOf(before, after)).lenses).toEqual(expected)
})

test.each([
  ['api-compat', { 'a.go': 'func Get(a int) {\n}\n' }, { 'a.go': 'func Get(a, b int) {\n}\n' }],
  ['concurrency', {}, { 'a.rs': 'let a = Mutex::new(1);\n' }],
  ['data', {}, { 'migrations/1.sql': 'ALTER TABLE a DROP COLUMN b;\n' }],
  ['performance', {}, { 'a.py': 'for a in b:\n    go(a)\n' }],
  ['ui', {}, { 'Button.tsx': 'const a = <b />\n' }],
  ['simplify', {}, modules(1, 201)],
  ['live', SERVER, { 'src/server.js': `${SERVER['src/server.js']}const port = 81\n` }],
])('triggers %s and nothing else', async (name, before, after) => {
  expect((await planOf(before, after, { depth: 'full' })).lenses).toEqual([...CORE, name])
})

test('comments, tests and docs trigger nothing', async () => {
  const after = {
    'a.js': '// await for a while\nformat()\n',
    'test/a.test.js': 'await createServer()\n',
    'a.md': 'async\n',
  }
  expect((await planOf({}, after, { depth: 'full' })).lenses).toEqual(CORE)
})

test('auto adds intent and the three riskiest, and names the rest', async () => {
  const planned = await planner({}, BUSY)
  const auto = await planned({ change: { intent } })
  expect(auto.lenses).toEqual([...CORE, 'intent', 'data', 'ui', 'concurrency'])
  expect(auto.gaps).toEqual([expect.stringContaining('performance lens fits this change, but was not run')])
  expect((await planned({ depth: 'full', nits: true })).lenses).toEqual(
    expect.arrayContaining(['performance', 'hygiene']),
  )
})

test('says when intent was not assessed, and never invents one', async () => {
  const planned = await planner(...TINY)
  const asked = await planned({ lenses: ['+intent'] })
  expect(asked.lenses).toEqual(['bugs'])
  expect(asked.gaps).toEqual(['Intent was not assessed: the change has no description.'])
  expect((await planned({ change: { intent } })).gaps).toEqual([
    'Intent was not assessed: the code was not compared with its description.',
  ])
})

test('live needs a sandbox, skips refactors, and is told how the product starts', async () => {
  const planned = await planner({}, SERVER)
  expect((await planned({ startCommand: 'npm run serve' })).task('lens:live').text).toContain('npm run serve')
  const unable = await planned({ canRun: false })
  expect(unable.lenses).toEqual(CORE)
  expect(unable.gaps).toContainEqual(expect.stringContaining('the live lens needs a sandbox'))
  const refactor = await planned({ changeType: 'refactor', canRun: false })
  expect(refactor.gaps.join()).not.toContain('live')
})

test("only the operator's change type lowers the depth", async () => {
  const planned = await planner(...ordinary())
  expect((await planned({ changeType: 'hotfix' })).summary).toMatchObject({ depth: 'light', changeType: 'hotfix' })
  expect((await planned({ changeType: 'dep-bump', depth: 'full' })).summary.depth).toBe('full')
  expect((await planned({ change: { intent: { ...intent, text: 'hotfix: tiny' } } })).summary.depth).toBe('auto')
})

test('lenses replaces, removes and adds', async () => {
  const planned = await planner(...ordinary())
  const chosen = async (...lenses) => (await planned({ lenses })).lenses
  expect(await chosen('bugs', 'Security')).toEqual(['bugs', 'security'])
  expect(await chosen('-qa', '-writer', '+ui')).toEqual([...CORE.slice(0, 5), 'ui'])
  expect(await chosen('bench', '-grug')).toEqual(['beck', 'carmack', 'critic', 'ousterhout'])
  expect((await planned({ lenses: ['bugs', 'secruity'] })).warnings).toEqual([
    expect.stringContaining('Did you mean security?'),
  ])
})

test.each([[['nope']], [['bugs', '-bugs']], [CORE.map((name) => `-${name}`)], [['intent']]])(
  '%j leaves no lens',
  async (lenses) => {
    const failure = await planOf(...ordinary(), { lenses }).catch((error) => error)
    expect(failure).toBeInstanceOf(SetupError)
    expect(failure.remedy).toContain('adversarial')
  },
)

test('a standing -writer does not make a change to the docs an error', async () => {
  expect((await planOf({}, { 'README.md': 'a\n' }, { lenses: ['-writer'] })).lenses).toEqual(['bugs'])
})
