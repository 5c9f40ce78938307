import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { totalmem } from 'node:os'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { priceOf } from '../src/agent/prices.ts'
import { parseCommandLine } from '../src/options/command-line.ts'
import { readConfig } from '../src/options/config.ts'
import { defaultLimits } from '../src/sandbox/job.ts'
import { cleanEnv, ROOT } from './support/product.js'

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
]
const read = (page) => readFileSync(join(ROOT, page), 'utf8')
const allOf = (pattern, text) => [...text.matchAll(pattern)].map(([, found]) => found)
const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '')
const samplesIn = (language) =>
  PAGES.flatMap((page) => allOf(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, 'gms'), read(page)))

function anchorsOf(page) {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')
  return allOf(/^#+ (.*)/gm, proseOf(page)).map(slug)
}

test.each(PAGES)('every link in %s leads to a file and a heading', (page) => {
  const broken = allOf(/(?:\]\(|src=")(?!https?:)([^)"]+)/g, proseOf(page)).filter((link) => {
    const [path, anchor] = link.split('#')
    const target = path ? posix.join(page, '..', path) : page
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken).toEqual([])
})

test('the README leads to every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page})`))).toEqual([])
})

test('every sample of the config file is accepted', async () => {
  const samples = samplesIn('yaml').filter((text) => text.startsWith('# .deep-review.yml'))
  expect(samples).not.toEqual([])
  for (const text of samples)
    expect(await readConfig(['.deep-review.yml'], async () => Buffer.from(text))).not.toEqual({})
})

test('every command line is accepted', () => {
  const lines = allOf(/^(?:exec | +)?deep-review\b([^#|>\n]*)/gm, samplesIn('sh').join(''))
  expect(lines).not.toEqual([])
  for (const line of lines) {
    const words = execFileSync('sh', ['-c', `printf '%s\\n' ${line}`], { env: cleanEnv(), encoding: 'utf8' })
    expect(() => parseCommandLine(words.split('\n').filter(Boolean)), line).not.toThrow()
  }
})

test('the prices are those that the budget counts with', () => {
  const rows = allOf(/^\| (`claude-.*) \|$/gm, read('docs/cost.md')).map((row) => row.split(' | '))
  expect(rows).not.toEqual([])
  for (const [models, ...cells] of rows) {
    const [input, output, cacheRead] = cells.map(Number)
    for (const model of allOf(/`(.*?)`/g, models)) expect(priceOf(model)).toMatchObject({ input, output, cacheRead })
  }
})

test("the sandbox's limits are those that docs/security.md promises", () => {
  const promised = (pattern) => Number(pattern.exec(read('docs/security.md'))[1].replaceAll(',', ''))
  const limits = defaultLimits()
  expect(limits).toMatchObject({
    tasks: promised(/threads \| ([\d,]+)/),
    files: promised(/New files \| ([\d,]+)/),
    output: promised(/Output \| (\d+) MiB/) * 2 ** 20,
  })
  expect(limits.memory).toBeLessThanOrEqual(Math.min(promised(/Memory \| (\d+) GiB/) * 2 ** 30, totalmem() / 2))
  expect(limits.disk).toBeLessThanOrEqual(Math.min(promised(/and (\d+) GiB or a quarter/) * 2 ** 30, totalmem() / 4))
})
