import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pathMatcher } from '../../src/change/globs.ts'

test.each([
  ['src/a.js', ['src/a.js'], ['src/a.jsx', 'lib/src/a.js']],
  ['dist', ['dist/a.js', 'web/dist/b/c.js'], ['distance.js']],
  ['dist/', ['web/dist/a.js'], ['distance/a.js']],
  ['./dist', ['dist/a.js'], ['web/dist/a.js']],
  ['.', ['a', 'a/b'], []],
  ['*.snap', ['a.snap', 'x/.hidden/b.snap'], ['a.snapshot']],
  ['src/*', ['src/a.js'], ['src/deep/a.js']],
  ['src/**/*.{ts,tsx}', ['src/a.ts', 'src/x/y/b.tsx'], ['src/a.js', 'lib/a.ts']],
  ['{a,b{1,2}}/x', ['a/x', 'b2/x'], ['b/x']],
  ['v[0-9]?.[!c]', ['v1a.h'], ['va1.h', 'v1a.c']],
  ['app/[id]/*.tsx', ['app/[id]/page.tsx'], ['app/x/page.tsx']],
  ['src\\gen\\**', ['src/gen/a.js'], ['src/a.js']],
])('%s', (pattern, inside, outside) => {
  expect([...inside, ...outside].filter(pathMatcher([pattern]))).toEqual(inside)
})

test('no pattern matches nothing, and a later negation takes paths back', () => {
  expect(['a'].filter(pathMatcher([' ']))).toEqual([])
  expect(['gen/a', 'gen/keep', 'b'].filter(pathMatcher(['gen', '!gen/keep']))).toEqual(['gen/a'])
  expect(['gen/a', 'b'].filter(pathMatcher(['!gen']))).toEqual(['b'])
})

test('patterns that make a regular expression explode come to an end', () => {
  const patterns = [`${'*a'.repeat(60)}*b`, `${'**/a/'.repeat(60)}b`, `${'{a,b}'.repeat(60)}c`, '['.repeat(5000)]
  expect(['a'.repeat(250), `${'a/'.repeat(200)}c`].filter(pathMatcher(patterns))).toEqual([])
})

test('wildcards agree with the regular expression that they stand for', () => {
  const word = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 7 })
  const agrees = (pattern, name) => {
    const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`)
    expect(pathMatcher([pattern])(name)).toBe(expression.test(name))
  }
  fc.assert(fc.property(word('ab*?'), word('ab'), agrees), { seed: 1, numRuns: 2000 })
})
