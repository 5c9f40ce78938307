import { expect, test } from 'vitest'
import { listed, readLock, readPyproject } from '../../src/sandbox/install/requirements.ts'

test('a requirements file gives only plain requirements, with those that it includes', async () => {
  const texts = {
    'api/requirements.txt':
      '-r base.txt\n--index-url http://other.invalid\n-e .\nb @ http://other.invalid/b.whl\nc[x]>=1 ; os_name == "posix" # why\n',
    'api/base.txt':
      '-r requirements.txt\r\n# note\r\na==1 \\\r\n  --hash=sha256:00\r\nd==1 --config-settings=x\n./local\n',
  }
  const tracked = { files: new Set(Object.keys(texts)), read: async (path) => texts[path] }
  expect(await listed('api/requirements.txt', tracked)).toEqual(['a==1', 'c[x]>=1 ; os_name == "posix"'])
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
  expect(readLock(lock)).toEqual({ pins: ['a==1'], members: ['libs/own'] })
})
