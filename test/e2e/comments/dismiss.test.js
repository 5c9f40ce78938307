import { describe, expect, test } from 'vitest'
import { cartWith, ELSEWHERE, finder, LOOPS, openCart } from '../../support/cart.js'
import { FORGES } from '../../support/forges.js'
import { talkingIn } from '../../support/talk.js'

/** `dismiss` and `reopen`, who is heard, and the colour of the check. No comment's job here has a key. */

async function blocked(fake, inputs) {
  const talk = talkingIn(await openCart({ fake }))
  const [{ id }] = (await talk.job({ script: finder(), inputs })).review.findings
  return { ...talk, id, say: (body, options) => talk.say(body, { script: null, ...options }) }
}

describe.each(FORGES)('on $kind', ({ kind, fake }) => {
  test('a dismissal turns the check green at once, and `reopen` turns it red again, all with no model call', async () => {
    const inputs = { 'commit-status': true }
    const { server, job, say, hear, summary, id } = await blocked(fake, inputs)
    const dismissed = await say(`deep-review dismiss ${id} The last item is free.`)
    expect([dismissed.code, dismissed.note.reaction]).toEqual([0, 'eyes'])
    expect(dismissed.answer).toMatch(/Dismissed “The total[^]*APPROVE[^]*running again/)
    expect(summary()).toContain('1 finding dismissed')
    expect([server.statuses.at(-1).state, server.reruns]).toEqual(['success', ['1001']])
    const green = await job({ inputs })
    expect([green.code, green.model.calls]).toEqual([0, []])

    expect((await say(`/deep-review reopen ${id}`)).answer).toMatch(/is open[^]*1 reproduced bug blocks/)
    expect([server.statuses.at(-1).state, server.reruns.length]).toEqual([expect.stringMatching(/^fail/), 2])
    const red = await job({ inputs })
    expect([red.code, red.model.calls]).toEqual([1, []])

    const again = await hear(dismissed.note)
    expect([again.code, again.answers, server.reruns.length]).toEqual([0, [], 2])
  })

  test('in its own thread a finding needs no id, and the thread is resolved and opened again', async () => {
    const { server, say } = await blocked(fake, { inline: 'comment' })
    const [under] = server.inline()
    const token = server.tokens.resolver
    const { answers } = await say('@deep-review dismiss The last item is free.', { under, token })
    expect(answers).toMatchObject([{ replyTo: under.id, body: expect.stringContaining('Dismissed') }])
    expect([under.resolved, under.body]).toEqual([true, expect.stringContaining('**Dismissed** by')])
    await say('deep-review reopen', { under, token })
    expect([under.resolved, under.body]).toEqual([false, expect.not.stringContaining('Dismissed')])
  })

  test('a fix resolves the thread', async () => {
    const { server, repository, job } = await blocked(fake, { inline: 'comment' })
    repository.commit({ 'cart.js': cartWith(LOOPS.mended) })
    await job({ inputs: { inline: 'comment' }, token: server.tokens.resolver })
    expect(server.inline()).toMatchObject([{ resolved: true }])
  })

  test('strangers, readers, bots, quotes and forged events get no word and cost nothing', async () => {
    const { server, say, hear } = talkingIn(await openCart({ fake }))
    const command = 'deep-review review'
    const results = [
      await say(command, { by: 'stranger' }),
      await say(command, { by: 'reporter' }),
      await say(command, { by: kind === 'github' ? 'echo[bot]' : 'project_42_bot_echo' }),
      await hear({ ...server.say('stranger', command), author: 'maintainer' }),
      await hear({ ...server.say('maintainer', 'Looks good.'), body: command }),
      await say(`<!-- deep-review-answer:default:timeline-1 -->\n${command}`),
    ]
    expect(results.map(({ code, tasks }) => [code, tasks])).toEqual(results.map(() => [0, []]))
    expect(server.requests.filter(({ method, path }) => method !== 'GET' && !path.includes('.git/'))).toEqual([])

    const quoted = server.say('maintainer', `> ${command}\n\nWhat does this do?`)
    const calls = () => server.requests.filter(({ path }) => !path.includes('.git/')).length
    const before = calls()
    expect([(await hear(quoted)).code, calls()]).toEqual([0, before])
  })

  test('slips get their remedy in one answer, once, although the forge loses its reply and a stranger forges ours', async () => {
    const { server, hear, id } = await blocked(fake)
    const note = server.say('maintainer', `deep-review dismiss ${id}\ndeep-review reopen 00000000\ndeep-review reveiw`)
    server.say('stranger', `<!-- deep-review-answer:default:timeline-${note.id} -->`)
    server.fail(/^POST .*\/(comments|notes)$/, { status: 502, stored: true, headers: { 'retry-after': '0' } }, 1)
    const { answers, answer } = await hear(note, { script: null })
    expect(answer).toMatch(/Give a reason[^]*No finding has the id[^]*`reveiw` is not a command[^]*deep-review prove/)
    expect([answers.length, server.reruns]).toEqual([1, []])
  })

  test('with `self-dismiss` off, only another maintainer can dismiss a blocker', async () => {
    const inputs = { 'self-dismiss': false }
    const { server, job, say, id } = await blocked(fake, inputs)
    server.pull.author = 'maintainer'
    expect((await say(`deep-review dismiss ${id} Mine.`, { inputs })).answer).toContain('another maintainer')
    expect((await job({ inputs })).code).toBe(1)
    await say(`deep-review dismiss ${id} Agreed.`, { by: 'owner', inputs })
    server.say('maintainer', `deep-review dismiss ${id} Mine again.`)
    expect((await job({ inputs })).review.findings).toMatchObject([{ status: 'dismissed', dismissal: { by: 'owner' } }])
  })
})

test('the last word wins by time, whatever the ids, and a deleted `reopen` still counts', async () => {
  const { server, job, id } = await blocked(FORGES[0].fake)
  server.say('maintainer', `deep-review dismiss ${id} Meant.`)
  const reopening = server.say('owner', `deep-review reopen ${id}`, { place: 'inline', id: 5 })
  expect((await job()).code).toBe(1)
  server.erase(reopening)
  expect((await job()).code).toBe(1)
  server.say('maintainer', `deep-review reopen ${id}\ndeep-review dismiss ${id} Meant after all.`)
  expect((await job()).code).toBe(0)
})

test('a token that may not run the check again says which permission it lacks', async () => {
  const { server, say, summary, id } = await blocked(FORGES[0].fake)
  const { code, answer } = await say(`deep-review dismiss ${id} Meant.`, { token: server.tokens.commenter })
  expect([code, answer, summary()]).toEqual([
    3,
    expect.stringContaining('actions: write'),
    expect.stringContaining('dismissed'),
  ])
})

test('after a push, a dismissal leaves the checks of the old commit alone', async () => {
  const { server, repository, job, say, id } = await blocked(FORGES[0].fake)
  repository.commit(ELSEWHERE)
  expect((await say(`deep-review dismiss ${id} Meant.`)).answer).toContain('has no verdict yet')
  expect([server.reruns, (await job()).code]).toEqual([[], 0])
})

test('a dismissal that is written while the review runs is taken in', async () => {
  const { server, repository, job, id } = await blocked(FORGES[0].fake)
  repository.commit(ELSEWHERE)
  const script = { 'lens:bugs': () => void server.say('maintainer', `deep-review dismiss ${id} Meant.`) }
  expect((await job({ script })).code).toBe(0)
})

test("GitLab's manual job answers all that waits, and retries the review job and not itself", async () => {
  const { server, hear, id } = await blocked(FORGES[1].fake)
  for (const by of ['stranger', 'maintainer']) server.say(by, `deep-review dismiss ${id} Meant.`)
  server.say('owner', 'deep-review help')
  expect((await hear(undefined, { manual: true })).answers).toHaveLength(2)
  server.jobs[1001] = {}
  server.say('owner', `deep-review reopen ${id}`)
  expect((await hear(undefined, { manual: true })).answers).toHaveLength(1)
  expect(server.reruns).toEqual(['1001'])
})

test('dismissing a fixed finding does not hide the bug when it returns, at that run or a later one', async () => {
  const { repository, job, say, id } = await blocked(FORGES[0].fake)
  repository.commit({ 'cart.js': cartWith(LOOPS.mended) })
  await job()
  expect((await say(`deep-review dismiss ${id} Fixed in the last push.`)).answer).toContain('fixed already')
  repository.commit({ 'cart.js': cartWith(LOOPS.faulty) })
  expect([(await job()).code, (await job()).code]).toEqual([1, 1])
})

test('a copied hint dismisses, but the review job holds to its own `self-dismiss`, even with the comment gone', async () => {
  const inputs = { 'self-dismiss': false }
  const { server, job, say, id } = await blocked(FORGES[0].fake, inputs)
  server.pull.author = 'maintainer'
  const [, hint] = /`([^`]*) REASON`/.exec((await say(`deep-review dismiss ${id}`)).answer)
  const { answer, note } = await say(`${hint} Mine.`)
  expect(answer).toContain('Dismissed')
  server.erase(note)
  expect((await job({ inputs })).code).toBe(1)
})
