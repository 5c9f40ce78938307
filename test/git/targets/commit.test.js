import { expect, test } from 'vitest'
import { opened } from '../../support/git.js'
import { servedPull } from '../../support/pulls.js'
import { moveBase, openPull, runnerCheckout } from '../../support/remote.js'
import { newChange } from '../../support/repository.js'

async function review({ root }, ref) {
  const { pin, repo } = await opened(root)
  const target = await pin({ kind: 'commit', ref })
  return { ...target, paths: (await repo.diff(target.base, target.head)).map(({ path }) => path) }
}

test('a commit is compared with its parent, a root with nothing, and a merge with its first parent', async () => {
  const change = newChange({ first: '1\n' }, { second: '2\n' }, 'Add more\n\nIt was needed.')
  const moved = moveBase(change, { third: '3\n' })
  expect(await review(change, 'HEAD')).toMatchObject({ paths: ['second'], messages: ['Add more\n\nIt was needed.'] })
  expect(await review(change, change.base)).toMatchObject({ paths: ['first'], mergeBase: null })
  expect(await review(change, openPull(change))).toMatchObject({ paths: ['second'], mergeBase: moved })
})

test('the commit at the edge of a shallow clone is not taken for a root', async () => {
  const { upstream, remote } = await servedPull()
  const checkout = runnerCheckout(upstream, { url: remote.url, ref: 'refs/heads/topic' })
  expect(await review(checkout, 'HEAD')).toMatchObject({ paths: ['a.js'], mergeBase: upstream.base })
})
