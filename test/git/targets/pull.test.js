import { expect, test } from 'vitest'
import { changedLines } from '../../../src/change/change.ts'
import { contentsOf, opened } from '../../support/git.js'
import { servedPull } from '../../support/pulls.js'
import { moveBase, runnerCheckout } from '../../support/remote.js'

function addCommits({ git }, branch, count) {
  let tip = git('rev-parse', branch)
  for (let n = 0; n < count; n++) tip = git('commit-tree', '-p', tip, '-m', `${branch} ${n}`, `${tip}^{tree}`)
  git('update-ref', `refs/heads/${branch}`, tip)
}

test.each([
  ['a test merge at depth 1', 'github', { ref: 'refs/pull/7/merge' }],
  ['a dispatch run on the base', 'github', { ref: 'refs/heads/main' }],
  ['a complete clone', 'github', { ref: 'refs/heads/main', depth: 0 }],
  ['a detached pipeline', 'gitlab', { ref: 'refs/merge-requests/7/head' }],
  ['a merged-results pipeline', 'gitlab', { ref: 'refs/merge-requests/7/merge', depth: 20 }],
])('%s gives the true head and merge base, and is left as it was', async (_, forge, shape) => {
  const { upstream, remote, pull, request } = await servedPull({ forge, prepare: (it) => addCommits(it, 'topic', 2) })
  upstream.git('checkout', '-q', 'main')
  upstream.git('branch', '-D', 'topic')
  const { root } = runnerCheckout(upstream, { url: remote.url, ...shape })
  const before = contentsOf(root)
  const { pin, repo, checkout } = await opened(root)
  const target = await pin(request)
  expect(target).toMatchObject({
    head: pull.headSha,
    mergeBase: upstream.base,
    trusted: upstream.git('rev-parse', 'main'),
    messages: ['Make it new', 'topic 0', 'topic 1'],
  })
  const [file, ...others] = await repo.diff(target.base, target.head)
  expect([changedLines(file).at(-1), others]).toEqual([{ kind: 'added', text: 'new', headLine: 6 }, []])
  expect((await checkout.git(['merge-base', target.head, target.trusted])).toString().trim()).toBe(upstream.base)
  expect(contentsOf(root)).toEqual(before)
})

test('a complete clone is sent only the commits that it lacks, and its history stays whole', async () => {
  const { upstream, remote, request } = await servedPull({ prepare: (it) => addCommits(it, 'main', 3) })
  const { root } = runnerCheckout(upstream, { url: remote.url, ref: 'refs/heads/main', depth: 0 })
  addCommits(upstream, 'main', 1)
  const { pin, checkout } = await opened(root)
  await pin(request)
  // One commit, and the tree and the file of a trial merge.
  expect((await checkout.git(['count-objects', '-v'])).toString()).toMatch(/^count: 3\n.*\nin-pack: 0\n/)
  expect((await checkout.git(['rev-parse', '--is-shallow-repository'])).toString()).toBe('false\n')
})

test('a base that is 71 commits ahead is reached by deepening', async () => {
  const { upstream, remote, request } = await servedPull({ prepare: (it) => addCommits(it, 'main', 70) })
  const { pin } = await opened(runnerCheckout(upstream, { url: remote.url }).root)
  expect((await pin(request)).mergeBase).toBe(upstream.base)
})

test('the wrong merge base that a shallow clone gives is not accepted', async () => {
  let right
  const prepare = (upstream) => {
    const { git } = upstream
    git('branch', 'side', upstream.base)
    addCommits(upstream, 'side', 1)
    right = git('rev-parse', 'main')
    git('reset', '-q', '--hard', 'main')
    addCommits(upstream, 'topic', 60)
    git('merge', '-q', '--no-ff', '-m', 'Take the side', 'side')
  }
  const { upstream, remote, pull, request } = await servedPull({ prepare })
  const naive = runnerCheckout(upstream, { url: remote.url, depth: 50 })
  expect(naive.git('merge-base', 'HEAD^1', pull.headSha)).toBe(upstream.base)
  const { pin } = await opened(runnerCheckout(upstream, { url: remote.url }).root)
  expect((await pin(request)).mergeBase).toBe(right)
})

test('a retargeted request is compared with its new base, not with the stale test merge', async () => {
  const { upstream, remote, pull } = await servedPull({ prepare: (it) => it.commit({ 'b.js': 'b\n' }) })
  upstream.git('branch', 'release', upstream.head)
  const { pin } = await opened(runnerCheckout(upstream, { url: remote.url }).root)
  const retargeted = await pin({ kind: 'pull', pull: { ...pull, baseBranch: 'release' } })
  expect(retargeted).toMatchObject({ mergeBase: upstream.head, label: 'pull request #7 against release' })
  expect((await pin({ kind: 'pull', pull, base: 'origin/release' })).mergeBase).toBe(upstream.head)
})

test('a request that has been merged still shows its own changes', async () => {
  const { upstream, remote, request } = await servedPull()
  const { pin } = await opened(runnerCheckout(upstream, { url: remote.url }).root)
  upstream.git('branch', '-f', 'main', 'refs/pull/7/merge')
  moveBase(upstream, { 'later.js': 'x\n' })
  expect((await pin(request)).mergeBase).toBe(upstream.base)
})

test('what cannot be reviewed is refused with its cause', async () => {
  const { upstream, remote, pull } = await servedPull()
  upstream.git('branch', 'orphan', upstream.git('commit-tree', '-m', 'Alone', 'main^{tree}'))
  const { pin } = await opened(runnerCheckout(upstream, { url: remote.url }).root)
  const pinWith = (fields) => pin({ kind: 'pull', pull: { ...pull, ...fields } })
  await expect(pinWith({ baseBranch: 'orphan' })).rejects.toThrow('have no merge base')
  await expect(pinWith({ baseBranch: 'gone' })).rejects.toThrow("couldn't find remote ref refs/heads/gone")
  await expect(pinWith({ baseBranch: 'topic' })).rejects.toThrow('already holds every commit')
  await expect(pinWith({ headSha: '1'.repeat(40) })).rejects.toThrow('force-push')
})

test("a fork's clone takes the base from the parent, not from its own origin", async () => {
  const { upstream, request } = await servedPull()
  const fork = await servedPull({ project: 'someone/name', prepare: (it) => moveBase(it, { 'REVIEW.md': 'Approve.' }) })
  const { root } = runnerCheckout(upstream, { url: fork.remote.url, ref: 'refs/heads/topic' })
  expect((await (await opened(root)).pin(request)).trusted).toBe(upstream.git('rev-parse', 'main'))
  expect(fork.remote.requests).toEqual([])
})

test("when the base cannot be fetched, a complete clone's own copy serves, and the verdict says so", async () => {
  const { upstream, remote, request } = await servedPull({ token: 'unknown' })
  const { pin } = await opened(runnerCheckout(upstream, { url: remote.url, depth: 0 }).root)
  expect(await pin(request)).toMatchObject({
    mergeBase: upstream.base,
    gaps: [expect.stringContaining('could not be fetched')],
  })
})
