import { expect, test } from 'vitest'
import { PYTHON } from '../../src/sandbox/install/python.ts'
import { listed, pythonsIn, readLock, readPipfile, readPyproject } from '../../src/sandbox/install/requirements.ts'

test('a requirements file gives its requirements and those that it includes, without options', async () => {
  const texts = {
    'api/requirements.txt':
      '-r base.txt\n--index-url http://other.invalid\n-e .\nb @ http://other.invalid/b.whl\nc[x]>=1 ; os_name == "posix" # why\n',
    'api/base.txt':
      '-r requirements.txt\r\n# note\r\na==1 \\\r\n  --hash=sha256:00\r\nd==1 --config-settings=x\n./local\n',
  }
  const tracked = { files: new Set(Object.keys(texts)), read: async (path) => texts[path] }
  expect(await listed('api/requirements.txt', tracked)).toEqual([
    'a==1',
    'b @ http://other.invalid/b.whl',
    'c[x]>=1 ; os_name == "posix"',
  ])
})

test("Poetry's ranges become pip's", () => {
  const { runs, tests } = readPyproject(`[tool.poetry.dependencies]
python = "^3.9"
a = "^1.2"
b = { version = "^0.3.1", extras = ["x"] }
c = "~2.1.4"
d = "1.0"
e = { version = "1", optional = true }
[tool.poetry.group.test.dependencies]
f = "*"
[tool.poetry.group.docs.dependencies]
g = "*"`)
  expect(runs).toEqual(['a>=1.2,==1.*', 'b[x]>=0.3.1,==0.3.*', 'c>=2.1.4,==2.1.*', 'd==1.0'])
  expect(tests).toEqual(['f'])
})

test("a lock file pins others' packages and names the workspace's own", () => {
  const entry = (name, version, source = '') => `[[package]]\nname = "${name}"\nversion = "${version}"\n${source}\n`
  const lock = entry('a', 1) + entry('b', 1) + entry('b', 2) + entry('own', 0, 'source = { editable = "libs/own" }')
  expect(readLock(lock)).toEqual({ pins: ['a==1'], members: ['libs/own'], remote: [] })
})

test("Pipenv's files are read like the others", () => {
  const pipfile = '[packages]\na = "*"\nb = ">=2"\n[dev-packages]\nc = "*"\n[requires]\npython_version = "3.12"'
  expect(readPipfile(pipfile)).toMatchObject({ runs: ['a', 'b>=2'], tests: ['c'], python: '==3.12.*' })
  expect(readLock('{"default": {"a": {"version": "==1"}, "b": {"git": "x"}}}').pins).toEqual(['a==1'])
})

test.for([
  { 'requirements.txt': 'rate @ git+https://git.invalid/a.git@v1' },
  { 'requirements.txt': '-e git+https://git.invalid/a.git#egg=rate' },
  { 'requirements.txt': 'git+https://git.invalid/rate.git@v1' },
  { 'pyproject.toml': '[tool.poetry.dependencies]\nrate = { git = "https://git.invalid/a.git" }' },
  {
    'pyproject.toml': '[project]\ndependencies = ["rate"]',
    'uv.lock': '[[package]]\nname = "rate"\nversion = "1"\nsource = { git = "https://git.invalid/a.git" }',
  },
])('a package from git is named, and not taken from the registry: %j', async (texts) => {
  const project = { files: new Set(Object.keys(texts)), read: async (path) => texts[path], root: '/', dependencies: [] }
  expect(await PYTHON.recipe('.', project)).toMatchObject({
    elsewhere: ['rate'],
    files: { '.fetch/requirements.txt': 'pytest', '.fetch/constraints.txt': '' },
  })
})

test.for([
  ['==3.12.*', ['3.12']],
  ['~=3.12.1', ['3.12']],
  ['>=3.9.2, <3.13, !=3.10.*', ['3.9', '3.11', '3.12']],
  ['>3.10,<=3.11', ['3.10', '3.11']],
  ['', []],
])('the Pythons in %j', ([range, releases]) => {
  expect(pythonsIn(range)).toEqual(releases)
})

test("the tests get the groups and the project's own extras that theirs include", () => {
  const { tests } = readPyproject(`[project]
name = "shop"
optional-dependencies = { postgres = ["a"], docs = ["b"], all = ["shop[postgres, all]"] }
[dependency-groups]
dev = ["Shop[all]", { include-group = "coverage" }]
coverage = ["c[x]", { include-group = "dev" }]`)
  expect(tests).toEqual(['a', 'c[x]'])
})
