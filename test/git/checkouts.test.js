import { execFileSync } from 'node:child_process'
import { chmodSync, chownSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { findCheckout } from '../../src/git/checkouts.ts'
import { contentsOf, opened } from '../support/git.js'
import { needs } from '../support/needs.js'
import { serveGit } from '../support/remote.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'

function workspaceWith(...folders) {
  const workspace = scratch()
  for (const folder of folders) writeFiles(workspace, { [`${folder}/.git/HEAD`]: '' })
  return workspace
}

test.each(['app', 'go/src/github.com/acme/shop'])('the only checkout of a workspace is found in %s', (folder) => {
  const workspace = workspaceWith(folder, `${folder}/submodule`, 'node_modules/cloned')
  expect(findCheckout(workspace, { lookBelow: true })).toBe(join(workspace, folder))
  expect(findCheckout(workspace, { lookBelow: false })).toBe(workspace)
})

test('a checkout at the root comes before those below it', () => {
  const workspace = workspaceWith('.', 'tool')
  expect(findCheckout(workspace, { lookBelow: true })).toBe(workspace)
})

test('among several checkouts, `path` must name one', () => {
  const workspace = workspaceWith('tool', 'app')
  expect(() => findCheckout(workspace, { lookBelow: true })).toThrow('holds 2 checkouts: app, tool.')
  expect(findCheckout(workspace, { path: 'tool', lookBelow: true })).toBe(join(workspace, 'tool'))
  expect(() => findCheckout(workspace, { path: 'ap', lookBelow: true })).toThrow('which is not a folder')
})

test.for([
  ["the runner's folder with root's .git", { folder: 1001, git: 0 }],
  ["the runner's folder and .git", { folder: 1001, git: 1001 }],
])(
  'a container job as root reads %s, also with a git that takes no config from variables',
  async ([, owners], context) => {
    needs(context, 'root, to change an owner', process.getuid() === 0)
    const { root, head } = newChange({}, { a: 'a\n' })
    chownSync(root, owners.folder, 0)
    execFileSync('chown', ['-R', String(owners.git), join(root, '.git')])
    const bin = scratch()
    const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
    writeFiles(bin, { git: `#!/bin/sh\nunset GIT_CONFIG_COUNT\nexec ${git} "$@"\n` })
    chmodSync(join(bin, 'git'), 0o755)
    const { pin } = await opened(root, { env: { PATH: `${bin}:${process.env.PATH}` } })
    expect(await pin({ kind: 'branch' })).toMatchObject({ head })
  },
)

test("a stranger's repository above our folder is refused, with the command that would trust it", async (context) => {
  needs(context, 'root, to change an owner', process.getuid() === 0)
  const { root } = newChange({}, {})
  execFileSync('chown', ['-R', '12345', root])
  mkdirSync(join(root, 'mine'))
  await expect(opened(join(root, 'mine'))).rejects.toMatchObject({
    remedy: expect.stringContaining(`git config --global --add safe.directory ${root}`),
  })
})

test.each(['blob:none', 'tree:0'])(
  'a sparse clone with the filter %s is completed in a few fetches',
  async (filter) => {
    const files = (word) =>
      Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`src/${n}/a.js`, `${word} ${n}\n`]))
    const untouched = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`lib/${n}.js`, `needle ${n}\n`]))
    const upstream = newChange({ ...files('old'), ...untouched }, files('new'))
    upstream.git('config', 'uploadpack.allowFilter', 'true')
    const remote = await serveGit(upstream)
    const root = scratch()
    upstream.git('clone', '-q', '--sparse', `--filter=${filter}`, `file://${upstream.root}`, root)
    upstream.git('-C', root, 'remote', 'set-url', 'origin', remote.url)
    const before = contentsOf(root)

    const { pin, repo } = await opened(root)
    const { base, head } = await pin({ kind: 'branch', base: 'origin/main', head: 'topic' })

    expect((await repo.diff(base, head)).filter(({ hunks }) => hunks.length > 0)).toHaveLength(40)
    expect((await repo.grep(head, { patterns: ['needle'], limit: 99 })).value.hits).toHaveLength(20)
    expect(await repo.read(base, 'src/7/a.js')).toBe('old 7\n')
    expect(remote.requests.filter(({ path }) => path.endsWith('/info/refs')).length).toBeLessThanOrEqual(3)
    expect(contentsOf(root)).toEqual(before)
  },
)
