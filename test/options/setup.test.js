import { execFileSync, spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { parseFlags } from '../../src/options/flags.ts'
import { namingFailedFolder } from '../../src/review/build.ts'
import { scratch, writeFiles } from '../support/scratch.js'

const read = (name, text) => parseFlags([`--${name}=${text}`]).given[name]

test.each(['make', 'A=1 make', 'echo a: b', '{ make; }', 'make\nmake check', ': nothing'])(
  '%j is a build command',
  (text) => {
    expect([read('build', text), namingFailedFolder(text)]).toEqual([text, text])
  },
)

test.each(["web: cat a; false || true\n'my api': cat 'a'", '{"web": "cat a", "my api": "cat a"}'])(
  '%j builds in each folder',
  (text) => {
    const cwd = scratch()
    writeFiles(cwd, { 'web/a': 'web ', 'my api/a': 'api' })
    expect(execFileSync('sh', ['-c', read('build', text)], { cwd, encoding: 'utf8' })).toBe('web api')
  },
)

test('a build that fails in one folder names it, keeps its exit code, and goes no further', () => {
  const cwd = scratch()
  writeFiles(cwd, { 'web/a': '', "it's $0/a": '' })
  const folders = { web: "printf 'one' &&\n(cd ./ && sh -c true)", "it's $0": 'exit 4', '.': 'printf three' }
  const command = namingFailedFolder(read('build', JSON.stringify(folders)))
  const { status, stdout, stderr } = spawnSync('sh', ['-c', command], { cwd, encoding: 'utf8' })
  expect([status, stdout, stderr]).toEqual([4, 'one', "The build failed in ./it's $0\n"])
})

test.each([
  ['env', 'A=1, B=x,y', { A: '1', B: 'x,y' }],
  ['env', 'A: ${DATABASE_URL}?a=1\nB: true\nC:', { A: '${DATABASE_URL}?a=1', B: 'true', C: '' }],
  ['env', '# why\nA="a b"\nB=', { A: 'a b', B: '' }],
  ['services', 'Redis, postgresql', ['postgres', 'redis']],
  ['services', 'none', []],
  ['services', 'auto', 'auto'],
])('%s: %j', (name, text, value) => {
  expect(read(name, text)).toEqual(value)
})

test.each([
  ['build', '../web: make'],
  ['env', 'a-b: 1'],
  ['env', 'A'],
  ['services', 'postgress'],
  ['services', 'none, redis'],
])('%s: %j is refused', (name, text) => {
  expect(() => read(name, text)).toThrow(`--${name}`)
})
