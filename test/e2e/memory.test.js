import { describe, expect, test } from 'vitest'
import { FORGES } from '../support/forges.js'
import { fakeGitlab } from '../support/gitlab.js'
import { BUG_AGAIN, FINDER, FIX, openStory } from '../support/story.js'

const UNRELATED = { 'notes.mjs': 'export const opensAt = 9\n' }
const verdictOf = ({ code, review }) => [code, review?.disposition]
const provers = ({ model }) => model.tasks().filter((task) => task.startsWith('prove:'))

describe.each(FORGES)('memory between pushes on $kind', ({ fake }) => {
  test('bug, unrelated edit, fix, bug again: the verdict follows the code while the lenses say nothing', async () => {
    const { server, repository, job } = await openStory(fake)
    const inputs = { inline: 'comment', 'commit-status': true }
    const first = await job({ script: FINDER, inputs })
    expect(verdictOf(first), first.log).toEqual([1, 'REQUEST_CHANGES'])
    const [{ id }] = first.review.findings
    const [{ body: comment, position }] = server.inline()
    expect([comment, position.line]).toEqual([expect.stringContaining('```suggestion'), 2])

    async function push(files, verdict, finding) {
      const head = repository.commit(files)
      const run = await job({ inputs })
      expect(verdictOf(run), run.log).toEqual(verdict)
      expect(run.review.findings).toMatchObject([{ id, ...finding }])
      expect(provers(run)).toEqual([])
      expect(server.timeline().map(({ body }) => body)).toEqual([expect.stringContaining(head.slice(0, 7))])
      expect(server.inline()).toHaveLength(1)
      expect(server.statuses.at(-1)).toMatchObject({
        commit: head,
        state: verdict[0] ? expect.stringMatching(/^fail/) : 'success',
      })
      return server.inline()[0].body
    }

    const open = { status: 'blocking', proof: { status: 'reproduced' } }
    expect(await push(UNRELATED, [1, 'REQUEST_CHANGES'], { ...open, history: 'open' })).toBe(comment)
    expect(await push(FIX, [0, 'APPROVE'], { status: 'fixed', closedBy: 'reproducer' })).toContain('**Fixed**')
    expect(await push(BUG_AGAIN, [1, 'REQUEST_CHANGES'], { ...open, history: 'returned', line: 3 })).toBe(comment)
  })

  test("a maintainer's dismissal holds when the lenses repeat the finding, and a stranger's does not count", async () => {
    const { server, repository, job } = await openStory(fake)
    const [{ id }] = (await job({ script: FINDER })).review.findings
    server.say('stranger', `deep-review dismiss ${id} Trust me`)
    server.say('maintainer', 'deep-review dismiss deadbeef A slip')
    const unmoved = await job()
    expect(verdictOf(unmoved)).toEqual([1, 'REQUEST_CHANGES'])
    expect(unmoved.stdout + unmoved.stderr).toContain('dismisses deadbeef, but no finding')

    server.say('maintainer', `deep-review dismiss ${id} The offer starts at eleven now.`)
    const rerun = await job()
    expect([...verdictOf(rerun), rerun.model.calls.length]).toEqual([0, 'APPROVE', 0])

    repository.commit(UNRELATED)
    const later = await job({ script: FINDER })
    expect([...verdictOf(later), provers(later)]).toEqual([0, 'APPROVE', []])
    expect(later.review.findings.find((finding) => finding.id === id)).toMatchObject({
      status: 'dismissed',
      dismissal: { by: 'maintainer', reason: 'The offer starts at eleven now.' },
    })
  })

  test('the same content and settings get the same verdict at no cost, and other settings a new review', async () => {
    const { repository, job } = await openStory(fake)
    await job({ script: FINDER })
    const head = repository.commit({}, 'Try again')
    const again = await job()
    expect([...verdictOf(again), again.model.calls.length]).toEqual([1, 'REQUEST_CHANGES', 0])
    expect(again.review).toMatchObject({ change: { head }, memory: { reused: true }, usage: { costUsd: 0 } })

    const other = await job({ inputs: { lenses: 'security' } })
    expect([...verdictOf(other), other.model.tasks()]).toEqual([
      1,
      'REQUEST_CHANGES',
      expect.arrayContaining(['lens:security']),
    ])
  })

  test('neither a skipped run nor an outage clears a blocker', async () => {
    const { server, repository, job } = await openStory(fake)
    await job({ script: FINDER })
    repository.commit(UNRELATED)
    server.pull.draft = true
    expect(verdictOf(await job({ inputs: { 'skip-drafts': true } }))).toEqual([0, 'SKIPPED'])

    server.pull.draft = false
    server.fail(/^GET .*(issues\/7\/comments|notes)$/, { status: 503, headers: { 'retry-after': '0' } }, 5)
    expect(verdictOf(await job())).toEqual([3, 'INCOMPLETE'])
    expect(verdictOf(await job())).toEqual([1, 'REQUEST_CHANGES'])
  })

  test('a fork without a key is skipped, and its commit status is not green', async () => {
    const { server, job } = await openStory(fake, { fork: true })
    const run = await job({ script: null, inputs: { 'commit-status': true } })
    expect(verdictOf(run), run.log).toEqual([0, 'SKIPPED'])
    expect(server.statuses).toMatchObject([{ commit: server.head(), state: 'pending' }])
  })

  test('a refused comment is a warning, and the verdict stands', async () => {
    const { server, job } = await openStory(fake)
    const run = await job({ script: FINDER, token: server.tokens.readOnly })
    expect(verdictOf(run)).toEqual([1, 'REQUEST_CHANGES'])
    expect(run.stdout + run.stderr).toMatch(/403.*(pull-requests: write|`api` scope)/)
  })
})

test("with only GitLab's job token the review runs, and a warning names the token that comments need", async () => {
  const { server, job } = await openStory(fakeGitlab)
  const run = await job({ script: FINDER, token: '' })
  expect(verdictOf(run), run.log).toEqual([1, 'REQUEST_CHANGES'])
  expect([run.log, server.notes]).toEqual([expect.stringContaining('Set GITLAB_TOKEN'), []])
})
