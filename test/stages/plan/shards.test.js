import { expect, test } from 'vitest'
import { estimateTokens } from '../../../src/agent/tokens.ts'
import { lines, modules, planner, planOf } from '../../support/planning.js'

const SMALL = { contextTokens: 16_000, lenses: ['bugs'] }

test('splits at file edges, source first, tests beside their subject, and lists every file to all', async () => {
  const after = { 'docs/a.md': lines(60, () => 'Some words.'), ...modules(6, 60), 'test/part0.test.js': 'check()\n' }
  const { all, files, contextFor } = await planOf({}, after, SMALL)
  expect(all.length).toBeGreaterThan(1)
  expect(all.map(({ name }) => name)).toEqual(all.map((_, index) => `lens:bugs#${index + 1}`))
  expect(all.flatMap(({ paths }) => paths).sort()).toEqual(Object.keys(after).sort())
  expect(all[0].paths.slice(0, 2)).toEqual(['src/part0.js', 'test/part0.test.js'])
  expect(all.at(-1).paths.at(-1)).toBe('docs/a.md')
  for (const { context } of all) {
    expect(estimateTokens(context)).toBeLessThan(6000)
    for (const path of Object.keys(after)) expect(context).toContain(`- ${path}`)
  }
  expect(files.every((file) => file.reviewed)).toBe(true)
  expect(contextFor('src/part5.js')).toContain('value5x0')
})

test('cuts a file that is larger than a shard, and loses no line', async () => {
  const { all, files } = await planOf({}, modules(1, 600), SMALL)
  const numbers = all.flatMap(({ context }) => context.match(/^\d+(?=\+ )/gm).map(Number))
  expect(all.length).toBeGreaterThan(2)
  expect(numbers).toEqual(Array.from({ length: 600 }, (_, index) => index + 1))
  expect(files).toEqual([{ path: 'src/part0.js', reviewed: true, digest: expect.any(String) }])
})

test('a file with a line larger than a shard is missed', async () => {
  const { files } = await planOf(
    {},
    { 'a.js': 'a()\n', 'b.js': `${lines(200, () => 'b()')}${'go(); '.repeat(3000)}\n` },
    SMALL,
  )
  expect(files).toMatchObject([{ reviewed: true }, { reviewed: false, missed: true }])
})

test('jobs share the files out exactly once, and a share may be empty', async () => {
  const after = modules(6, 60)
  const planned = await planner({}, after)
  for (const count of [2, 9]) {
    const shares = await Promise.all(
      Array.from({ length: count }, (_, job) => planned({ ...SMALL, shard: { index: job + 1, count } })),
    )
    const files = shares.flatMap((share) => share.files)
    expect(
      files
        .filter((file) => file.reviewed)
        .map(({ path }) => path)
        .sort(),
    ).toEqual(Object.keys(after))
    expect(files.filter((file) => file.missed)).toEqual([])
    expect(shares.at(-1).conversations.length === 0).toBe(count === 9)
  }
})

test('a triggered lens reads only the shards that trigger it, and a shard of docs gets the writer', async () => {
  const after = {
    ...modules(2, 150),
    'src/a.css': 'a {}\n',
    'docs/a.md': lines(200, () => 'Some words that fill a page of the docs.'),
  }
  const { all } = await planOf({}, after, { contextTokens: 16_000 })
  const readers = (path) => all.filter(({ paths }) => paths.includes(path)).map(({ name }) => name.replace(/#.*/, ''))
  expect(readers('src/a.css')).toContain('lens:ui')
  expect(readers('src/part1.js')).toContain('lens:bugs')
  expect(readers('src/part1.js')).not.toContain('lens:ui')
  expect(readers('docs/a.md')).toEqual(['lens:writer'])
})

test('a lens triggered by the whole change runs although no single shard triggers it', async () => {
  const { lenses } = await planOf({}, modules(3, 150), { contextTokens: 16_000 })
  expect(lenses).toContain('simplify')
})

test('the same change gives the same plan', async () => {
  const [first, second] = [await planOf({}, modules(6, 60), SMALL), await planOf({}, modules(6, 60), SMALL)]
  expect(second.conversations).toEqual(first.conversations)
})
