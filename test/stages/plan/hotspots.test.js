import { expect, test } from 'vitest'
import { httpError, standIn } from '../../support/model.js'
import { lines, modules, planner, planOf } from '../../support/planning.js'

const body = (text) =>
  `function run(a, b) {\n${text
    .split('\n')
    .map((line) => `  ${line}\n`)
    .join('')}}\n`
const WORK = 'one()\ntwo()\nthree()'

async function hotspotsOf(before, after, path = 'src/run.js') {
  return (await planOf({ [path]: before }, { [path]: after })).summary.hotspots
}

test.each([
  ['guard-removed', 'if (!a) {\n  throw a\n}\nuse(a)', 'use(a)'],
  ['guard-weakened', 'if (a <= 0) return\nuse(a)', 'if (a < 0) return\nuse(a)'],
  ['guard-moved', `if (!a) return\n${WORK}`, `${WORK}\nif (!a) return`],
  ['validation-removed', 'validateName(a)\nuse(a)', 'use(a)'],
  ['validation-moved', `validate(a)\n${WORK}`, `${WORK}\nvalidate(a)`],
  ['auth-boundary', 'return a.isAdmin', 'return true'],
  ['mutation-moved', `save(a)\n${WORK}`, `${WORK}\nsave(a)`],
  ['async-boundary', 'await flush()', 'flush()'],
  ['cache-invalidation', 'userCache.clear()\nuse(a)', 'use(a)'],
  ['resource-lifetime', 'use(a)\na.close()', 'use(a)'],
  ['error-path', 'throw b', 'return b'],
  ['sensitive-logging', 'log.info(a.id)', 'log.info(a.email)'],
])('sees %s', async (archetype, before, after) => {
  const expected = { file: 'src/run.js', symbol: 'run', archetypes: expect.arrayContaining([archetype]) }
  expect(await hotspotsOf(body(before), body(after))).toMatchObject([expected])
})

test.each([
  ['layout', body("use(a, 'b')"), body('use(\n  a,\n  "b",\n);')],
  ['a comment', body('// old\nuse(a)'), body('// new password\nuse(a)')],
  ['a plain rename', body('const n = a\nuse(n)'), body('const count = a\nuse(count)')],
])('%s is no hotspot', async (_, before, after) => {
  expect(await hotspotsOf(before, after)).toEqual([])
})

test.each([
  ['another variable', body('use(a)'), body('use(b)'), 'a.js'],
  ['another function', body('Math.floor(a)'), body('Math.ceil(a)'), 'a.js'],
  ['white space in a string', body("a.split(' ')"), body("a.split('')"), 'a.js'],
  ['a dereference', 'void f(int *p) {\n  *p = 1;\n}\n', 'void f(int *p) {\n  *p = 2;\n}\n', 'a.c'],
  ['a macro', '#define MAX 1\n', '#define MAX 2\n', 'a.h'],
  ['a private field', 'class A {\n  #max = 1\n}\n', 'class A {\n  #max = 2\n}\n', 'a.js'],
  ["Python's indentation", 'for a in b:\n    x()\n    y()\n', 'for a in b:\n    x()\ny()\n', 'a.py'],
  ['a renamed export', 'export function old() {\n  go()\n}\n', 'export function fresh() {\n  go()\n}\n', 'a.js'],
])('%s is more than cosmetic', async (_, before, after, path) => {
  expect(await hotspotsOf(before, after, path)).toHaveLength(1)
})

test('a function whose first line is replaced stands at its own line, below the code that was added above it', async () => {
  const before = 'export function due(a) {\n  return a\n}\n'
  const after = 'const MONTHS = [1, 3]\n\nexport function due(a, plan) {\n  return a + MONTHS[plan]\n}\n'
  expect(await hotspotsOf(before, after)).toMatchObject([
    { symbol: 'due', line: 3, endLine: 4 },
    { symbol: undefined, line: 1 },
  ])
})

test('code that is only indented has not moved', async () => {
  const hotspots = await hotspotsOf(body('save(a)'), body('if (b) {\n  save(a)\n}'))
  expect(hotspots).toMatchObject([{ archetypes: [] }])
})

test('keeps three in a small change and eight in a larger one, riskiest first', async () => {
  const source = (count, n) =>
    `${lines(count, (i) => `function f${i}() {\n  return ${n}\n}`)}${body(`return a.isAdmin + ${n}`)}`
  const small = await hotspotsOf(source(10, 1), source(10, 2))
  expect(small).toHaveLength(3)
  expect(small[0]).toMatchObject({ symbol: 'run', line: 32, endLine: 32, risks: ['authorisation'], risk: 1 })
  expect(await hotspotsOf(source(60, 1), source(60, 2))).toHaveLength(8)
})

const proposal = (file, line) => ({
  file,
  line,
  why: 'Rounds money',
  archetypes: ['Stored Schema', 'made-up'],
  lenses: ['data', 'nope'],
})

test('a model refines the hotspots above 300 lines, where it points at changed code', async () => {
  const hotspots = [proposal('src/absent.js', 1), proposal('src/part0.js', 9000), proposal('src/part1.js', 5)]
  const model = await standIn({ plan: { hotspots } })
  const planned = await planOf({}, modules(2, 151), { model })
  expect(planned.summary.hotspots).toMatchObject([
    { file: 'src/part1.js', why: 'Rounds money', archetypes: ['stored-schema'], lenses: ['data'] },
  ])
  expect(planned.task('lens:data').text).toContain('Rounds money')
  expect(planned.tasks).toMatchObject([{ name: 'plan', status: 'done' }])
  expect(planned.events).toMatchObject([{ type: 'hotspot', file: 'src/part1.js' }])
})

test('a hotspot that a model chose can call a lens in, but not ui', async () => {
  const hotspots = [{ ...proposal('src/part1.js', 5), archetypes: [], lenses: ['concurrency', 'ui'] }]
  const { all } = await planOf({}, modules(2, 151), { model: await standIn({ plan: { hotspots } }), depth: 'deep' })
  const names = all.map(({ name }) => name).filter((name) => /concurrency|ui/.test(name))
  expect(names).toEqual(['lens:concurrency', 'lens:concurrency#hotspot-1'])
})

test('no model is called at 300 lines, or when no lens is left', async () => {
  const model = await standIn({})
  await planOf({}, modules(2, 150), { model })
  await expect(planOf({}, modules(2, 151), { model, lenses: ['nope'] })).rejects.toThrow('No lens is left')
  expect(model.calls).toEqual([])
})

test("a failed planning call leaves code's hotspots and a gap", async () => {
  const planned = await planner({}, modules(2, 151))
  const failed = await planned({ model: await standIn({ plan: httpError(400) }) })
  expect(failed.summary.hotspots).toHaveLength(2)
  expect(failed.summary).toEqual((await planned()).summary)
  expect(failed.gaps).toContainEqual(expect.stringContaining('The planning call failed'))
})

test('in a new file, a hotspot stands at the risky line, and imports are none', async () => {
  const source = `"""Handles login."""\nimport auth\n\ndef show(user):\n    page = 1\n    return user.is_admin\n`
  const { summary } = await planOf({}, { 'views.py': source })
  expect(summary.hotspots).toMatchObject([{ symbol: 'show', line: 6, archetypes: ['auth-boundary'] }])
})

test("a model's hotspots keep their lines, symbols and reasons, and each goes to its own lenses", async () => {
  const source = `function outer() {\n  function inner() {\n    return 1\n  }\n}\n${lines(300, (i) => `step(${i})`)}`
  const at = (line, why, lens) => ({ file: 'a.js', line, why, archetypes: [], lenses: [lens] })
  const hotspots = [at(3, 'Off by one', 'bugs'), at(200, 'Leaks', 'security'), at(200, 'Untested', 'qa')]
  const { task } = await planOf({}, { 'a.js': source }, { model: await standIn({ plan: { hotspots } }) })
  const order = (lens) => task(`lens:${lens}`).text.match(/^- a\.js.*/gm)
  expect(order('bugs')).toEqual(['- a.js:3 inner: Off by one'])
  expect(order('security')).toEqual(['- a.js:200: Leaks; Untested'])
  expect(order('writer')).toBeNull()
})

test('a model chooses hotspots only where it can be shown the whole change', async () => {
  const planned = await planner({}, modules(6, 60))
  const model = await standIn()
  expect((await planned({ model, contextTokens: 16_000 })).tasks).toEqual([])
  expect((await planned({ model })).tasks).toMatchObject([{ name: 'plan', status: 'done' }])
})
