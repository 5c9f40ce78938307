import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { standIn } from '../support/model.js'
import { execute, ROOT } from '../support/product.js'
import { newChange, newRepository } from '../support/repository.js'
import { scratch } from '../support/scratch.js'

/** Offline and with an empty cache, so an install that wants any other package fails. */
async function npm(cwd, ...args) {
  const result = await execute('npm', [...args, '--offline', '--no-audit', '--no-fund', '--no-update-notifier'], {
    cwd,
  })
  expect(result.code, result.stderr).toBe(0)
  return result.stdout
}

async function expectToReview(source) {
  const prefix = scratch()
  await npm(prefix, 'install', '--global', '--prefix', prefix, '--allow-git=all', source)
  expect(existsSync(join(prefix, 'lib/node_modules/deep-review/node_modules'))).toBe(false)

  const { root } = newChange({ 'a.js': 'export const a = 1\n' }, { 'a.js': 'export const a = 2\n' })
  const finding = { file: 'a.js', line: 1, quote: 'const a = 2', title: 'Wrong', body: 'Why.', severity: 'high' }
  const model = await standIn({ 'lens:bugs': { checked: 'All.', findings: [finding] } })
  const env = { ANTHROPIC_API_KEY: 'dummy-key-for-tests', ANTHROPIC_BASE_URL: model.url }
  const args = ['--json', '--no-reproduce', '--fail-on', 'blocking']
  const { code, stdout, stderr } = await execute(join(prefix, 'bin/deep-review'), args, { cwd: root, env })
  expect(code, stderr).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({ complete: true, findings: [{ title: 'Wrong', status: 'blocking' }] })
  const [ledger] = readdirSync(join(root, '.deep-review/ledger'))
  expect(readFileSync(join(root, '.deep-review/ledger', ledger), 'latin1')).toMatch(/^SQLite format 3/)
}

test('installed from npm pack, the command runs a review', async () => {
  const folder = scratch()
  await npm(ROOT, 'pack', '--pack-destination', folder)
  await expectToReview(join(folder, readdirSync(folder)[0]))
})

test('installed from a git URL, the command runs a review', async () => {
  const repository = newRepository()
  for (const name of ['package.json', 'package-lock.json', '.gitattributes', '.gitignore', 'dist', 'prompts']) {
    cpSync(join(ROOT, name), join(repository.root, name), { recursive: true })
  }
  repository.commit({})
  await expectToReview(`git+${pathToFileURL(repository.root)}`)
})

test('the bundle holds no path of the machine that built it', () => {
  const files = readdirSync(join(ROOT, 'dist'), { recursive: true }).filter((name) => name.endsWith('.js'))
  expect(files).toEqual(expect.arrayContaining(['action.js', 'cli.js']))
  const places = ['src/', 'build/', 'node_modules/'].map((folder) => join(ROOT, folder))
  const holdsOne = (name) => places.some((place) => readFileSync(join(ROOT, 'dist', name), 'utf8').includes(place))
  expect(files.filter(holdsOne)).toEqual([])
})

test('the bundler has pointed no path of ours into the bundle', () => {
  const names = readdirSync(join(ROOT, 'dist'))
  expect(names.filter((name) => !name.includes('.'))).toEqual(['grammars'])
  const isRewritten = (name) => /require__\.ab \+/.test(readFileSync(join(ROOT, 'dist', name), 'utf8'))
  expect(names.filter((name) => name.endsWith('.js') && isRewritten(name))).toEqual([])
})
