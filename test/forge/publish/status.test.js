import { describe, expect, test } from 'vitest'
import { FORGES, onForge } from '../../support/forges.js'
import { aBlocker, anUnprovenBlocker } from '../../support/reviews.js'

const incomplete = { disposition: 'INCOMPLETE', complete: false, shortfalls: [`🙈 ${'No answer. '.repeat(40)}`] }
const skipped = { disposition: 'SKIPPED', skipped: 'A fork has no key.' }
const status = { comment: false, commitStatus: true }

describe.each(FORGES)('the commit status on $kind', ({ kind, fake }) => {
  test('follows the gate, and waits for a review that is still owed', async () => {
    const { server, post, reviewOf, warnings } = await onForge(fake)
    const cases = [
      [{}, 'reproduced', 'success'],
      [{ findings: [aBlocker()] }, 'reproduced', 'failure'],
      [{ findings: [aBlocker()] }, 'never', 'success'],
      [{ findings: [anUnprovenBlocker()] }, 'reproduced', 'success'],
      [{ findings: [anUnprovenBlocker()] }, 'blocking', 'failure'],
      [incomplete, 'reproduced', 'error'],
      [skipped, 'reproduced', 'success'],
      [{ ...skipped, keyless: true }, 'reproduced', 'pending'],
      [{ ...skipped, keyless: true }, 'never', 'pending'],
    ]
    for (const [fields, failOn, state] of cases) {
      await post(reviewOf(fields), { ...status, failOn })
      const wanted = kind === 'gitlab' && ['failure', 'error'].includes(state) ? 'failed' : state
      expect(server.statuses.at(-1)).toMatchObject({ commit: server.head(), name: 'deep-review', state: wanted })
    }
    expect([warnings, server.notes]).toEqual([[], []])
  })

  test("bears the job's name and links to the comment, or else to the run", async () => {
    const { server, post, reviewOf } = await onForge(fake)
    const runUrl = 'https://ci.example/runs/1'
    await post(reviewOf({ name: 'api' }), { ...status, runUrl })
    const { commentUrl } = await post(reviewOf(), { commitStatus: true, runUrl })
    expect(server.statuses).toMatchObject([
      { name: 'deep-review/api', url: runUrl, description: 'APPROVE: No problems found' },
      { name: 'deep-review', url: commentUrl },
    ])
  })
})
