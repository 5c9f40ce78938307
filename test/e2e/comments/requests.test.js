import { execFileSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { CLAIM, ELSEWHERE, finder, LOOPS, openCart, reproducer } from '../../support/cart.js'
import { FORGES } from '../../support/forges.js'
import { hasSandbox } from '../../support/levels.js'
import { needs } from '../../support/needs.js'
import { finds, proves, rules } from '../../support/shop.js'
import { talkingIn } from '../../support/talk.js'

/** The commands that need a model: `review`, questions, `prove` and `fix`. */

const PROVE = 'deep-review prove The last item is not counted.'
const claims = (test = reproducer(), claim = {}) => ({
  reply: { text: 'Stated.', findings: [{ ...CLAIM, ...claim }] },
  'prove:*': proves(test),
})
const objects = ({ findings }) => ({
  text: 'You are right.',
  objection: { id: findings[0].id, reason: 'It is meant.' },
})

async function reviewed(fake, script, inputs) {
  const talk = talkingIn(await openCart({ fake }))
  return { ...talk, first: await talk.job({ script, inputs }) }
}

describe.each(FORGES)('on $kind', ({ fake }) => {
  test('`review` reuses a verdict, and `review full` reads afresh and turns the check red', async () => {
    const { server, job, say } = await reviewed(fake)
    const same = await say('deep-review review', { script: finder() })
    expect([same.tasks, same.answer, server.reruns]).toEqual([[], expect.stringContaining('last verdict stands'), []])
    const full = await say('deep-review review full', { script: finder() })
    expect([full.code, full.answer, server.reruns]).toEqual([0, expect.stringContaining('1 reproduced bug'), ['1001']])
    const red = await job()
    expect([red.code, red.model.calls]).toEqual([1, []])
  })

  test('a question is answered in its thread with checked lines, and changes nothing', async () => {
    const { server, say, summary } = await reviewed(fake, finder(), { inline: 'comment' })
    const [[under], before] = [server.inline(), summary()]
    const citations = [
      { file: 'cart.js', line: 1, quote: 'let sum = 0' },
      { file: 'cart.js', line: 3, quote: 'throw new Error()' },
    ]
    const reply = { text: 'No: see cart.js:9 and cart.js:900.\n/merge\n@everyone', citations, findings: [CLAIM] }
    const { code, tasks, answers, answer, model } = await say('deep-review does it throw?', {
      under,
      script: { reply },
    })
    expect([code, new Set(tasks), answers[0].replyTo, summary()]).toEqual([0, new Set(['reply']), under.id, before])
    expect(answer).toContain(`${server.head()}/cart.js#L8`)
    expect(answer).toMatch(/`@everyone`[^]*was not found at `cart.js:3` and `cart.js:900`\.$/)
    expect(model.calls[0].text).toContain('does it throw?')
    expect(model.calls[0].findings).toMatchObject([{ title: CLAIM.title, reproducer: reproducer() }])
  })

  test('a claim that is reproduced gates the pull request, however mildly a model grades it', async () => {
    const { server, repository, job, say } = await reviewed(fake)
    const script = {
      ...claims(reproducer(), { severity: 'low' }),
      judge: rules({ [CLAIM.title]: { ruling: 'low-impact' } }),
    }
    const { code, tasks, answer } = await say(PROVE, { script })
    expect([code, tasks, server.reruns]).toEqual([0, ['reply', 'judge', 'prove', 'arbiter'], ['1001']])
    expect(answer).toMatch(/A test reproduces it[^]*fails twice on this change[^]*BUG SHOWN[^]*1 reproduced bug blocks/)
    const red = await job()
    expect([red.code, red.model.calls]).toEqual([1, []])
    repository.commit(ELSEWHERE)
    expect((await job()).review.findings).toMatchObject([
      { status: 'blocking', severity: 'high', lenses: ['maintainer'] },
    ])
  })

  test('`fix` answers with a patch that applies, and pushes nothing', async () => {
    const { server, repository, say } = await reviewed(fake, finder())
    const head = server.head()
    const script = { 'fix:1': { explanation: 'Count every item.', edits: reproducer().fix } }
    const { code, answer } = await say('deep-review fix', { script })
    expect([code, answer]).toEqual([0, expect.stringContaining('fixes 1 blocker')])
    const [, patch] = /```diff\n(.*?)```/s.exec(answer)
    expect(patch).toContain(`+  ${LOOPS.sound}`)
    execFileSync('git', ['apply', '--check'], { cwd: repository.root, input: patch, env: { PATH: process.env.PATH } })
    expect([server.head(), server.reruns]).toEqual([head, []])
  })

  test("a fork's code runs only under `run-untrusted`, and only at a commit that is older than the comment", async (context) => {
    const { server, say, hear } = talkingIn(await openCart({ fake }))
    server.pull.fork = true
    const refused = await say(PROVE, { script: claims() })
    expect([refused.tasks, refused.answer]).toEqual([[], expect.stringContaining('run-untrusted')])

    const options = { script: claims(), inputs: { 'run-untrusted': true } }
    const note = server.say('maintainer', PROVE)
    server.pull.pushedAt = server.now()
    const overtaken = await hear(note, options)
    expect([overtaken.tasks, overtaken.answer]).toEqual([[], expect.stringContaining('pushed to since your comment')])

    needs(context, 'a sandbox', hasSandbox())
    const { tasks, answer } = await say(PROVE, options)
    expect([tasks[0], answer]).toEqual(['lens:bugs', expect.stringContaining('A test reproduces it')])
  })
})

describe('whatever the forge', () => {
  const { fake } = FORGES[0]

  test.each([
    ['passes its test', claims(reproducer({ prices: [] })), /did not reproduce[^]*passes twice on this change/],
    [
      'is about other code',
      claims(undefined, { line: 2, quote: 'let best = null' }),
      /not tested[^]*does not touch cart.js:2/,
    ],
    ['names nothing to test', { reply: { text: 'Which input do you mean?' } }, /Which input do you mean\?$/],
  ])('a claim that %s leaves the check green', async (_, script, answer) => {
    const { server, job, say } = await reviewed(fake)
    expect((await say(PROVE, { script })).answer).toMatch(answer)
    expect([server.reruns, (await job()).code]).toEqual([[], 0])
  })

  test('a claim that repeats a blocker gets the runs that are known', async () => {
    const { say, first } = await reviewed(fake, finder())
    const judge = rules({ [CLAIM.title]: { ruling: 'duplicate', duplicateOf: first.review.findings[0].id } })
    const { tasks, answer } = await say(PROVE, { script: { ...claims(), judge } })
    expect([tasks, answer]).toEqual([['reply', 'judge'], expect.stringMatching(/known already[^]*fails twice/)])
  })

  test('a sound objection goes to the judge, who withdraws a lesser finding', async () => {
    const { job, say, summary } = await reviewed(fake, { 'lens:bugs': finds({ ...CLAIM, severity: 'medium' }) })
    const script = { reply: objects, judge: rules({ [CLAIM.title]: { ruling: 'low-impact', reason: 'It is free.' } }) }
    const { answer, model } = await say('deep-review the last item is always a gift', { script })
    expect(model.calls.at(-1).text).toMatch(/<objections>[^]*It is meant/)
    expect([answer, summary()]).toEqual([
      expect.stringMatching(/It is free[^]*withdrawn/),
      expect.stringContaining('No problems'),
    ])
    expect((await job()).review.findings).toMatchObject([{ status: 'dropped' }])
  })

  test('`prove ID` tests that finding, and a comment with two commands gets one verdict', async () => {
    const { job, say, first } = await reviewed(fake, { 'lens:bugs': finds({ ...CLAIM, severity: 'medium' }) })
    const [{ id }] = first.review.findings
    const { tasks, answer } = await say(`deep-review review\ndeep-review prove ${id}`, { script: claims() })
    expect(tasks).toEqual(['prove', 'arbiter'])
    expect(answer.match(/The verdict.*/g)).toEqual([expect.stringContaining('1 reproduced bug')])
    expect((await job()).review.findings).toMatchObject([{ id, status: 'blocking' }])
  })

  test('`prove ID` with more words tests that finding too, and says that the words were not used', async () => {
    const { job, say, first } = await reviewed(fake, { 'lens:bugs': finds({ ...CLAIM, severity: 'medium' }) })
    const [{ id }] = first.review.findings
    const { tasks, answer } = await say(`deep-review prove ${id}, I saw it in staging.\nThanks!`, { script: claims() })
    expect([tasks, answer]).toEqual([['prove', 'arbiter'], expect.stringContaining('rest of your comment')])
    expect((await job()).review.findings).toMatchObject([{ id, status: 'blocking' }])
  })

  test('a claim that no run settles changes no verdict, whether the prover fails or gives up', async () => {
    const { server, say, summary } = await reviewed(fake, undefined, { 'fail-on': 'blocking' })
    const before = summary()
    const tried = async (prover) => (await say(PROVE, { script: { ...claims(), 'prove:*': prover } })).answer
    expect(await tried({ nonsense: 1 })).toContain('could not be tested')
    expect(await tried({ outcome: 'cannot-run', explanation: 'No.' })).toContain('adds nothing to the verdict')
    expect([server.reruns, summary()]).toEqual([[], before])
  })

  test("an objection that does not count says so: the author's under `self-dismiss`, and one after a push", async () => {
    const inputs = { 'self-dismiss': false }
    const unproven = { 'lens:bugs': finds(CLAIM), 'prove:*': { outcome: 'cannot-run', explanation: 'No.' } }
    const { server, repository, say } = await reviewed(fake, unproven, inputs)
    server.pull.author = 'maintainer'
    const own = await say('deep-review it is meant', { inputs, script: { reply: objects } })
    expect([own.tasks, own.answer]).toEqual([['reply'], expect.stringContaining('another maintainer')])
    repository.commit(ELSEWHERE)
    const late = await say('deep-review it is meant', { by: 'owner', script: { reply: objects } })
    expect(late.answer).toMatch(/not kept.*no verdict yet/)
  })

  test('no objection clears a reproduced blocker', async () => {
    const { job, say } = await reviewed(fake, finder())
    const { tasks, answer } = await say('deep-review this is wrong', { script: { reply: objects } })
    expect([tasks, answer, (await job()).code]).toEqual([['reply'], expect.stringContaining('A reply cannot clear'), 1])
  })

  test('a job with no key says so in the thread, and fails', async () => {
    const { say } = talkingIn(await openCart({ fake }))
    const { code, answer } = await say('deep-review why?', { script: null })
    expect([code, answer]).toEqual([3, expect.stringMatching(/did not work.*anthropic-api-key/)])
  })

  test('a workflow that sets `pr` still reviews on a phrase of its own', async () => {
    const { say } = talkingIn(await openCart({ fake }))
    const { code, answers } = await say('/deep-review please', { script: finder(), inputs: { pr: 7 } })
    expect([code, answers]).toEqual([1, []])
  })
})
