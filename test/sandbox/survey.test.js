import { expect, test } from 'vitest'
import { newChange } from '../support/repository.js'
import { sandboxAt } from './harness.js'

const NODE = {
  '.gitignore': 'node_modules\ndist\n',
  'package.json': '{ "dependencies": { "a": "1" } }',
  'package-lock.json': '1',
  'a.js': '',
}

async function surveyOf(context, change, options, where = 'isolated') {
  const box = await sandboxAt(context, where, change, options)
  return box.survey({ base: change.base, head: change.head })
}

test.for([
  ['isolated', 'Loopback works'],
  ['restricted', 'not even on loopback'],
])('the inventory covers only the languages that are there: %s', async ([where, loopback], context) => {
  const change = newChange(NODE, { 'a.js': '2' })
  change.write({ 'node_modules/.bin/vitest': '', 'node_modules/a/index.js': '' })
  const { inventory, caveats } = await surveyOf(context, change, {}, where)
  expect(inventory).toMatch(/^- Node: v\d+\.\d+\.\d+\. Test runners: node --test, vitest\. Dependencies are installed/)
  expect(inventory).toContain(loopback)
  expect(inventory).not.toContain('Python')
  expect(caveats).toEqual([])
})

test('missing dependencies name the step to add', async (context) => {
  const change = newChange(NODE, {
    'api/requirements.txt': '# pinned\nabsent-package==1\n',
    'api/a.py': '',
    'go.mod': 'module a\n\nrequire example.invalid/A v1.0.0\n',
    'a.go': '',
    'Cargo.toml': '',
    'Cargo.lock': '[[package]]\nname = "a"\nversion = "1.0.0"\nsource = "registry+a"\n',
    'a.rs': '',
    'pom.xml': '<project/>',
  })
  const { inventory, caveats } = await surveyOf(context, change)
  const steps = {
    Node: 'npm ci --ignore-scripts',
    Python: 'pip install -r requirements.txt',
    Go: 'go mod download',
    Rust: 'cargo fetch',
    Maven: 'mvn --batch-mode test',
  }
  const expected = Object.entries(steps).map(([name, step]) =>
    inventory.includes(`${name}: not available`) ? `${name} is not on` : step,
  )
  expect(caveats).toEqual(expected.map((text) => expect.stringContaining(text)))
  expect(inventory).toContain('The dependencies of package.json are NOT installed.')
})

test("a changed lock file is a caveat, and so is a checkout with another one than the head's", async (context) => {
  const change = newChange(NODE, { 'package-lock.json': '2' })
  change.write({ 'node_modules/a': '' })
  expect((await surveyOf(context, change)).caveats).toEqual([
    expect.stringContaining("package-lock.json, so base runs with the head's"),
  ])
  change.git('checkout', '-q', 'main')
  expect((await surveyOf(context, change)).caveats).toEqual([
    expect.stringContaining("package-lock.json is not the head's"),
  ])
})

test('hidden build output is a caveat unless there is a build', async (context) => {
  const change = newChange(NODE, { 'a.js': '2' })
  change.write({ 'node_modules/a': '', 'dist/a.js': '' })
  expect((await surveyOf(context, change)).caveats).toEqual([expect.stringMatching(/^Build output \(dist\).*`build`/)])
  expect((await surveyOf(context, change, { build: 'npm run build' })).caveats).toEqual([])
})

test('a Python package that was installed as a copy is a caveat', async (context) => {
  const change = newChange({ 'a.py': '1' }, { 'a.py': '2' })
  change.write({
    '.venv/pyvenv.cfg': 'version = 3.12.1\n',
    '.venv/lib/python3.12/site-packages/shop-1.0.dist-info/direct_url.json': `{"dir_info": {}, "url": "file://${change.root}"}`,
  })
  const { inventory, caveats } = await surveyOf(context, change)
  expect(inventory).toContain('.venv/bin/python is a virtual environment of Python 3.12.1.')
  expect(caveats).toEqual([expect.stringMatching(/package shop .*pip install -e/)])
})

test('a run learns where Bundler installed, and none of its credentials', async (context) => {
  const change = newChange({ 'Gemfile.lock': 'GEM\n  specs:\n    rate (1.0)\n', 'a.rb': '1' }, { 'a.rb': '2' })
  change.write({
    '.bundle/config': '---\nBUNDLE_PATH: "vendor/bundle"\nBUNDLE_GEMS__INVALID: "user:dummy-secret"\n',
    'vendor/bundle/rate.rb': 'gem',
  })
  const box = await sandboxAt(context, 'isolated', change)
  const { output } = await box.sh('cat ~/.bundle/config vendor/bundle/rate.rb; test -e .bundle && echo copied')
  expect(output).toBe('---\nBUNDLE_PATH: "vendor/bundle"\ngem')
})
