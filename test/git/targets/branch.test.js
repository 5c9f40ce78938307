import { expect, test } from 'vitest'
import { opened } from '../../support/git.js'
import { GIT_TOKEN, servedPull } from '../../support/pulls.js'
import { moveBase, runnerCheckout } from '../../support/remote.js'
import { newChange, newRepository } from '../../support/repository.js'

const pin = async ({ root }, request, access) => (await opened(root)).pin({ kind: 'branch', ...request }, access)

test('a branch is compared with its merge base, and the tip of the base is trusted', async () => {
  const change = newChange({}, { a: 'a\n' }, 'Add a')
  const trusted = moveBase(change, { b: 'b\n' })
  const { base, head } = change
  const target = await pin(change)
  expect(await target.lateGaps).toEqual([])
  expect(target).toMatchObject({
    label: 'topic against main',
    head,
    base,
    trusted,
    messages: ['Add a'],
  })
})

test("the base is the remote's default branch, and upstream's before origin's", async () => {
  const change = newChange({}, {})
  for (const remote of ['origin', 'upstream'])
    change.git('remote', 'add', remote, `https://example.invalid/${remote}.git`)
  const withRef = async (name) => {
    change.git('update-ref', `refs/remotes/${name}`, change.base)
    return (await pin(change)).label.replace('topic against ', '')
  }
  expect([await withRef('origin/master'), await withRef('origin/main')]).toEqual(['origin/master', 'origin/main'])
  change.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/develop')
  for (const name of ['origin/develop', 'upstream/main', 'upstream/develop']) expect(await withRef(name)).toBe(name)
  expect((await pin(change, { defaultBranch: 'master' })).label).toBe('topic against origin/master')
})

test('with no commits ahead, uncommitted work is reviewed, but not in CI or for a named head', async () => {
  const repository = newRepository()
  expect((await pin(repository)).kind).toBe('working-tree')
  const head = repository.commit({})
  expect((await pin(repository)).kind).toBe('working-tree')
  for (const request of [{ defaultBranch: 'main' }, { head: 'main' }])
    expect(await pin(repository, request)).toMatchObject({ kind: 'branch', head, base: head })
})

test('edits beside the commits are a stated gap', async () => {
  const change = newChange({}, { a: 'a\n' })
  change.write({ a: 'edited\n' })
  const { lateGaps } = await pin(change)
  expect(await lateGaps).toEqual([expect.stringContaining('Uncommitted edits were not reviewed')])
})

test('an unknown ref, or no base at all, is refused', async () => {
  const change = newChange({}, {})
  await expect(pin(change, { base: 'mian' })).rejects.toThrow('"mian" is not a branch, tag or commit')
  await expect(pin(change, { head: '--all' })).rejects.toThrow('"--all" is not a branch, tag or commit')
  change.git('branch', '-m', 'main', 'trunk')
  await expect(pin(change)).rejects.toThrow('No base was found for topic')
})

test('a CI clone fetches the base that it lacks', async () => {
  const { upstream, remote, access } = await servedPull({ token: GIT_TOKEN })
  upstream.git('checkout', '-q', 'main')
  const checkout = runnerCheckout(upstream, { url: remote.url, ref: 'refs/heads/topic' })
  checkout.commit({ 'unpushed.js': 'x\n' })
  for (const request of [{ defaultBranch: 'main' }, { base: 'origin/main' }, {}])
    expect((await pin(checkout, request, access)).mergeBase).toBe(upstream.base)
})
