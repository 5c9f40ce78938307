import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from './support/product.js'

const SRC = join(ROOT, 'src')
const MAY_IMPORT = {
  core: [],
  agent: ['core'],
  pipeline: ['core', 'agent'],
  report: ['core'],
  publish: ['core', 'report'],
  options: ['core'],
  adapters: ['core', 'report'],
}
const PURE = ['core', 'pipeline', 'report', 'publish']
const IO = /^node:(fs|child_process|net|https?|os|process)/

const layerOf = (path) => relative(SRC, path).split(sep)[0]
const filesIn = (directory, ending) =>
  readdirSync(directory, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(directory, name))

const sources = filesIn(SRC, '.ts')
  .filter((path) => layerOf(path) in MAY_IMPORT)
  .map((path) => {
    const text = readFileSync(path, 'utf8')
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map((match) => match[1])
    return { name: relative(ROOT, path), path, layer: layerOf(path), text, imports }
  })

test('imports point towards core', () => {
  const crossings = sources.flatMap(({ name, path, layer, imports }) =>
    imports
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => ({ name, layer, to: layerOf(join(dirname(path), specifier)) }))
      .filter(({ to }) => to !== layer),
  )
  expect(crossings.length).toBeGreaterThan(100)
  expect(crossings.filter(({ layer, to }) => !MAY_IMPORT[layer].includes(to))).toEqual([])
})

test('the inner layers do no I/O of their own', () => {
  const impure = sources.filter(({ layer, imports }) => PURE.includes(layer) && imports.some((name) => IO.test(name)))
  expect(impure.map(({ name }) => name)).toEqual([])
})

test('no layer reads the environment: it is handed what it needs', () => {
  const readers = sources.filter(({ text }) => /(?<!delete )process\.env\b/.test(text))
  expect(readers.map(({ name }) => name)).toEqual([])
})

test('every link in the manual leads to a file and a heading', () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w\- ]/g, '')
      .replaceAll(' ', '-')
  const headingsOf = (path) => [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map((match) => slug(match[1]))
  const pages = [join(ROOT, 'README.md'), join(ROOT, 'CONTRIBUTING.md'), ...filesIn(join(ROOT, 'docs'), '.md')]
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, file, heading]) => {
        const target = file ? join(dirname(page), file) : page
        return !existsSync(target) || (heading && !headingsOf(target).includes(heading))
      })
      .map(([link]) => `${relative(ROOT, page)} ${link}`),
  )
  expect(broken).toEqual([])
})
