import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { totalmem } from 'node:os'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { priceOf } from '../src/agent/prices.ts'
import { Finding } from '../src/finding/finding.ts'
import { Proof } from '../src/finding/proof.ts'
import { parseCommands } from '../src/forge/commands.ts'
import { parseCommandLine } from '../src/options/command-line.ts'
import { readConfig } from '../src/options/config.ts'
import { defaultLimits } from '../src/sandbox/job.ts'
import { KINDS } from '../src/sandbox/services/kinds.ts'
import { markedLines } from '../src/stages/leaks/allowed.ts'
import { needs } from './support/needs.js'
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

test('every page that the code, a template or an example names is there', () => {
  const files = ['src', 'templates', 'examples', 'scripts', 'bench/eval', 'bench/speed'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  )
  const texts = ['action.yml', ...files.filter((path) => /\.(ts|js|yml|sh)$/.test(path))].map(read)
  const named = allOf(/\b(docs\/[a-z]+\.md)/g, texts.join('\n'))
  expect(named).not.toEqual([])
  expect(PAGES).toEqual(expect.arrayContaining(named))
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

test('every jq filter finds something in a stored review', (context) => {
  needs(context, 'jq')
  const filters = allOf(/\bjq (?:-r )?'(.*?)'/g, samplesIn('sh').join(''))
  const options = { input: read('test/fixtures/stored/v1/review.json'), env: cleanEnv(), encoding: 'utf8' }
  expect(filters).not.toEqual([])
  for (const filter of filters) expect(execFileSync('jq', ['-r', filter], options), filter).toMatch(/\w+ \w+/)
})

test('every command for a comment is understood', () => {
  const cells = allOf(/^\| (`.*?`) \|/gm, read('docs/findings.md'))
  const listed = cells.flatMap((cell) => allOf(/`(.*?)`/g, cell.replaceAll('ID', '3f9a1c07')))
  const shown = allOf(/^deep-review (.*)/gm, samplesIn('text').join(''))
  expect([listed, shown]).not.toContainEqual([])
  for (const line of [...listed, ...shown])
    expect(parseCommands(`deep-review ${line}`)).toMatchObject([{ name: line.split(' ')[0] }])
})

test('the sample line allows its secret', () => {
  expect(markedLines(samplesIn('js'))).toEqual(new Set([1]))
})

/** The names in backticks on the line of `page` that begins with `opening`, after that opening. */
function namesAfter(opening, page) {
  const line = read(page)
    .split('\n')
    .find((each) => each.startsWith(opening))
  return allOf(/`(.*?)`/g, line.slice(opening.length)).sort()
}

test.each([
  ['status', Finding.shape.status],
  ['dropReason', Finding.shape.dropReason.unwrap()],
  ['proof.status', Proof.shape.status],
])("the values of a finding's %s are all listed", (field, { options }) => {
  expect(namesAfter(`| \`findings[].${field}\``, 'docs/results.md')).toEqual(options.toSorted())
})

test.each(Object.keys(KINDS))('the variables of %s are all listed', (name) => {
  const shown = new Set([...namesAfter(`| \`${name}\``, 'docs/recipes.md'), 'DATABASE_URL'])
  expect(shown).toEqual(new Set([...Object.keys(KINDS[name].variables), 'DATABASE_URL']))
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
