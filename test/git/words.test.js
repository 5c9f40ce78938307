import { expect, test } from 'vitest'
import { opened } from '../support/git.js'
import { newChange } from '../support/repository.js'

async function sample() {
  const change = newChange({ 'src/a.js': '', 'docs/a.md': '', 'fix.PATCH': '', 12: '' }, {})
  change.git('branch', 'docs')
  change.git('tag', 'v1')
  change.git('remote', 'add', 'origin', 'https://example.invalid/owner/name.git')
  change.git('update-ref', 'refs/remotes/origin/theirs', 'HEAD')
  return { ...change, ...(await opened(change.root)) }
}

test('each kind of word means its own target', async () => {
  const { interpret, head } = await sample()
  const url = 'https://example.invalid/owner/name/pull/7'
  const meanings = [
    ['7', { kind: 'pull-reference', reference: '7' }],
    ['#12', { kind: 'pull-reference', reference: '12' }],
    [url, { kind: 'pull-reference', reference: url }],
    ['-', { kind: 'patch', file: '-' }],
    ['fix.PATCH', { kind: 'patch', file: 'fix.PATCH' }],
    ['src', { kind: 'path', path: 'src' }],
    ['.', { kind: 'path', path: '.' }],
    ['./docs', { kind: 'path', path: './docs' }],
    ['topic', { kind: 'branch', head: 'topic' }],
    ['theirs', { kind: 'branch', head: 'theirs' }],
    ['refs/heads/docs', { kind: 'branch', head: 'refs/heads/docs' }],
    ['main...topic', { kind: 'branch', base: 'main', head: 'topic' }],
    ['HEAD~1..', { kind: 'branch', base: 'HEAD~1', head: 'HEAD' }],
    ['HEAD', { kind: 'commit', ref: 'HEAD' }],
    ['v1', { kind: 'commit', ref: 'refs/tags/v1' }],
    [head, { kind: 'commit', ref: head }],
  ]
  for (const [word, meaning] of meanings) expect(await interpret(word)).toEqual(meaning)
})

test('an ambiguous word is refused with a way to write each choice', async () => {
  const { interpret } = await sample()
  const remedy = (word) => interpret(word).catch((error) => error.remedy)
  expect(await remedy('docs')).toBe('Write ./docs for the path, or refs/heads/docs for the branch.')
  expect(await remedy('12')).toBe("Write '#12' for the pull request, or ./12 for the path.")
})

test.each(['nonsense', '', '--upload-pack=x', 'missing.patch', 'src/a.js/b', '*'])('%j means nothing', async (word) => {
  await expect((await sample()).interpret(word)).rejects.toThrow('is not a file, directory, branch, tag or commit')
})
