import { chmodSync, copyFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { contentsOf, opened } from '../../support/git.js'
import { moveBase } from '../../support/remote.js'
import { newChange, newRepository } from '../../support/repository.js'
import { scratch } from '../../support/scratch.js'

function atWork() {
  const repository = newRepository()
  repository.commit({ '.gitignore': '*.log\n', 'src/a.js': 'committed\n', 'gone.js': 'x\n' })
  repository.write({ 'src/a.js': 'staged\n' })
  repository.git('add', 'src/a.js')
  repository.write({ 'src/a.js': 'edited\n', 'src/new.js': 'new\n', 'debug.log': 'noise\n', 'gone.js': null })
  return repository
}

async function review(cwd, request, env) {
  const { pin, repo } = await opened(cwd, { env })
  const target = await pin(request)
  const files = await repo.diff(target.base, target.head, target.paths)
  return { ...target, files: files.map(({ path }) => path), read: (path) => repo.read(target.head, path) }
}

test.each([
  [{ kind: 'staged' }, ['src/a.js'], 'staged\n'],
  [{ kind: 'working-tree' }, ['gone.js', 'src/a.js', 'src/new.js'], 'edited\n'],
  [{ kind: 'repo' }, ['.gitignore', 'src/a.js'], 'edited\n'],
  [{ kind: 'path', path: '.' }, ['src/a.js', 'src/new.js'], 'edited\n'],
  [{ kind: 'path', path: 'new.js' }, ['src/new.js'], 'edited\n'],
])('%j is a snapshot that later edits do not reach, and nothing is written', async (request, files, content) => {
  const { root, write } = atWork()
  const before = contentsOf(root)
  const reviewed = await review(join(root, 'src'), request)
  expect(contentsOf(root)).toEqual(before)
  write({ 'src/a.js': 'later\n' })
  expect([reviewed.files, await reviewed.read('src/a.js'), reviewed.headCommit]).toEqual([files, content, null])
})

test('before the first commit, everything is new', async () => {
  const { root, write } = newRepository()
  write({ 'a.js': 'a\n' })
  expect((await review(root, { kind: 'staged' })).files).toEqual([])
  for (const kind of ['working-tree', 'repo']) expect((await review(root, { kind })).files).toEqual(['a.js'])
})

test('an unedited repository is reviewed at its commit', async () => {
  const { root, head } = newChange({}, { a: 'a\n' })
  expect(await review(root, { kind: 'repo' })).toMatchObject({ headCommit: head, mergeBase: null })
})

test('inside a hook, the index that is about to be committed is the staged one', async () => {
  const { root, git } = atWork()
  copyFileSync(join(root, '.git/index'), join(root, '.git/next-index'))
  git('reset', '-q')
  expect((await review(root, { kind: 'staged' }, { GIT_INDEX_FILE: '.git/next-index' })).files).toEqual(['src/a.js'])
})

test("the user's line endings hold, and their hooks and split index are left alone", async () => {
  const { root, git, write } = newChange({}, { 'a.js': 'a\n' })
  git('config', 'core.autocrlf', 'true')
  git('config', 'core.splitIndex', 'true')
  git('update-index', '--split-index')
  write({ 'a.js': 'a\r\n', 'b.js': 'b\r\n', '.git/hooks/post-index-change': '#!/bin/sh\ntouch ran\n' })
  chmodSync(join(root, '.git/hooks/post-index-change'), 0o755)
  const before = contentsOf(root)
  expect((await review(root, { kind: 'working-tree' })).files).toEqual(['b.js'])
  expect([existsSync(join(root, 'ran')), contentsOf(root)]).toEqual([false, before])
})

test('files outside a sparse checkout are not taken as deleted', async () => {
  const { root, git, write } = newChange({}, { 'in/a': 'a\n', 'out/b': 'b\n' })
  git('sparse-checkout', 'set', '--sparse-index', 'in')
  write({ 'in/a': 'edited\n' })
  expect((await review(root, { kind: 'working-tree' })).files).toEqual(['in/a'])
})

test('what git cannot add is a stated gap', async () => {
  const { root, git } = atWork()
  git('init', '-q', 'nested')
  const { files, gaps } = await review(root, { kind: 'working-tree' })
  expect([files.length, gaps]).toEqual([3, [expect.stringContaining('nested/')]])
})

test('conflicts in the index, and paths that are not in the repository, are refused', async () => {
  const change = newChange({ a: 'a\n' }, { a: 'ours\n' })
  moveBase(change, { a: 'theirs\n' })
  expect(() => change.git('merge', 'main')).toThrow()
  await expect(review(change.root, { kind: 'staged' })).rejects.toThrow('unresolved conflicts')
  await expect(review(change.root, { kind: 'path', path: scratch() })).rejects.toThrow('outside the repository')
  await expect(review(change.root, { kind: 'path', path: 'missing' })).rejects.toThrow('does not exist')
})
