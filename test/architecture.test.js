import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from './support/product.js'

const SRC = join(ROOT, 'src')

/** A file imports only from its own part and from the parts of earlier rows. The longest match names its part. */
const ROWS = [
  ['cached.ts', 'errors.ts', 'signals.ts'],
  ['text/'],
  ['network.ts', 'change/', 'secrets/'],
  ['finding/', 'git/'],
  ['review/'],
  ['report/', 'model/', 'options/', 'reviewers/', 'sandbox/', 'forge/'],
  ['code/'],
  ['agent/', 'output/', 'hosts/'],
  ['stages/'],
  ['proof/'],
  ['memory/'],
  ['review/pipeline', 'forge/publish/'],
  ['commands/'],
  ['main.ts'],
  ['action.ts', 'cli.ts'],
]
const PURE = ['text/', 'change/', 'finding/', 'review/', 'report/', 'stages/', 'proof/', 'forge/publish/']
const IO = /^node:(fs|child_process|net|https?|os|process)/

const partOf = (name) =>
  ROWS.flat()
    .filter((part) => name.startsWith(part))
    .sort((a, b) => b.length - a.length)[0]
const rowOf = (name) => ROWS.findIndex((parts) => parts.includes(partOf(name)))
const filesIn = (directory, ending) =>
  readdirSync(directory, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(directory, name))

const sources = filesIn(SRC, '.ts').map((path) => {
  const text = readFileSync(path, 'utf8')
  const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map((match) => match[1])
  const own = imports.filter((name) => name.startsWith('.')).map((name) => relative(SRC, join(dirname(path), name)))
  return { name: relative(SRC, path), text, imports, own }
})

test('every file has a place on the map, and imports point down it', () => {
  expect(sources.filter(({ name }) => !partOf(name))).toEqual([])
  const crossings = sources.flatMap(({ name, own }) =>
    own.filter((other) => partOf(other) !== partOf(name)).map((other) => [name, other]),
  )
  expect(crossings.length).toBeGreaterThan(100)
  expect(crossings.filter(([name, other]) => rowOf(other) >= rowOf(name)).map(String)).toEqual([])
})

test('no file imports itself through others, not even for a type', () => {
  const importsOf = new Map(sources.map(({ name, own }) => [name, own]))
  const cleared = new Set()
  const cyclesFrom = (name, path) => {
    if (path.includes(name)) return [[...path.slice(path.indexOf(name)), name].join(' -> ')]
    if (cleared.has(name)) return []
    const cycles = importsOf.get(name).flatMap((next) => cyclesFrom(next, [...path, name]))
    cleared.add(name)
    return cycles
  }
  expect(sources.flatMap(({ name }) => cyclesFrom(name, []))).toEqual([])
})

test('the parts that decide do no I/O of their own', () => {
  const pure = sources.filter(({ name }) => PURE.some((part) => name.startsWith(part)))
  expect(pure.filter(({ imports }) => imports.some((name) => IO.test(name))).map(({ name }) => name)).toEqual([])
})

test('only the entries read the environment: all else is handed what it needs', () => {
  const readers = sources.filter(({ text }) => /(?<!delete )process\.env\b/.test(text))
  expect(readers.map(({ name }) => name)).toEqual(['main.ts'])
})
