import { describe, expect, test } from 'vitest'
import { openForge } from '../../src/commands/job/forge.ts'
import { recall } from '../../src/memory/comment.ts'
import { FORGES, onForge } from '../support/forges.js'

const LINE = 'deep-review dismiss a1b2c3d4 Intended'

describe.each(FORGES)('dismissals on $kind', ({ kind, fake }) => {
  test('count from people with write access, on the timeline and in inline replies', async () => {
    const { server, remember, warnings } = await onForge(fake)
    for (const name of ['stranger', 'stranger', 'reporter']) server.say(name, 'deep-review dismiss 00000000 Trust me')
    server.say('maintainer', `I had a look.\r\n\r\n${LINE}\r\ndeep-review dismiss c0ffee01 Later`)
    server.say('owner', 'deep-review dismiss e5f6a7b8 One process only', { place: 'inline' })
    expect((await remember()).dismissals).toMatchObject([
      { id: 'a1b2c3d4', by: 'maintainer', reason: 'Intended' },
      { id: 'c0ffee01', by: 'maintainer', reason: 'Later' },
      { id: 'e5f6a7b8', by: 'owner', reason: 'One process only' },
    ])
    expect(warnings).toEqual([expect.stringMatching(/stranger, who has no write/), expect.stringMatching(/reporter/)])
  })

  test('count from the person whose token we hold, but not from our reports or from bots', async () => {
    const { server, remember } = await onForge(fake)
    const token = server.tokens.person
    server.say('maintainer', `<!-- deep-review:other -->\n${LINE}`)
    server.say('maintainer', `<!-- deep-review-finding:default:a1b2c3d4 -->\n${LINE}`, { place: 'inline' })
    server.say(kind === 'github' ? 'echo[bot]' : 'project_42_bot_echo', LINE)
    expect((await remember({ token })).dismissals).toEqual([])
    server.say('maintainer', LINE)
    expect((await remember({ token })).dismissals).toHaveLength(1)
  })

  test('need a reason, and the warning ends once one is given', async () => {
    const { server, remember, warnings } = await onForge(fake)
    server.say('maintainer', 'deep-review dismiss a1b2c3d4')
    await remember()
    server.say('maintainer', LINE)
    expect((await remember()).dismissals).toHaveLength(1)
    expect(warnings).toEqual([expect.stringContaining('Give a reason')])
  })

  test('do not count while access cannot be checked', async () => {
    const { server, remember, warnings } = await onForge(fake)
    server.say('maintainer', LINE)
    server.fail(/permission$|members/, { status: 403 })
    expect((await remember()).dismissals).toEqual([])
    expect(warnings).toEqual([expect.stringContaining('could not be checked')])
  })
})

test.each([
  ['Deep-Review Dismiss A1B2C3D4: Intended', 'Intended'],
  ['`deep-review dismiss a1b2c3d4 Intended`', 'Intended'],
  ['  deep-review  dismiss `a1b2c3d4` - Intended ', 'Intended'],
  ['deep-review dismiss a1b2c3d4 `total` is meant to round `up`', '`total` is meant to round `up`'],
  ['deep-review dismiss a1b2c3d4', undefined],
  ['deep-review dismiss a1b2c3d4 .', undefined],
  [`> They say\n${LINE}`, undefined],
  [`> They say\n\n${LINE}`, 'Intended'],
  [`- ${LINE}`, 'Intended'],
  [`<!--\n${LINE}\n-->`, undefined],
  [`<blockquote>\n\n${LINE}\n\n</blockquote>`, undefined],
  [`Type \`this\n${LINE}\``, undefined],
  [`\`\`\`\nlog\n\`\`\`\n${LINE}`, 'Intended'],
  [`> ${LINE}`, undefined],
  [`>>>\n${LINE}\n>>>`, undefined],
  [`Do not write ${LINE}`, undefined],
  [`\`\`\`\`\n\`\`\`\n${LINE}\n\`\`\`\``, undefined],
  [`    ${LINE}`, undefined],
])('the comment %j gives the reason %j', async (body, reason) => {
  const server = await FORGES[0].fake()
  server.say('maintainer', body)
  const { dismissals } = await recall(await openForge(server.address(server.token), fetch), 'default', () => {})
  expect(dismissals).toMatchObject(reason ? [{ id: 'a1b2c3d4', by: 'maintainer', reason }] : [])
})
