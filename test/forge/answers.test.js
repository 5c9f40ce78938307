import { describe, expect, test } from 'vitest'
import { openForge } from '../../src/commands/job/forge.ts'
import { FORGES, onForge } from '../support/forges.js'

/** The value with one part of it missing, null or of another type, for each of its parts. */
function* damaged(value) {
  yield* [undefined, null, typeof value === 'object' ? 'text' : {}]
  if (typeof value !== 'object' || value === null) return
  yield Array.isArray(value) ? {} : []
  for (const key of Object.keys(value)) {
    for (const part of damaged(value[key])) yield Object.assign(structuredClone(value), { [key]: part })
  }
}

const CALLS = {
  pull: (forge) => forge.pull(),
  identity: (forge) => forge.identity(),
  comments: (forge) => forge.comments(),
  post: (forge) => forge.post('Hello'),
  drafts: (forge) => forge.drafts(),
  hasWriteAccess: (forge) => forge.hasWriteAccess({ id: '1', name: 'maintainer' }),
}

describe.each(FORGES)('$kind', ({ fake }) => {
  test('no damage to an answer gives any error but one that names the call and a remedy', async () => {
    const { server, connect } = await onForge(fake)
    const address = server.address(server.token)
    const anchor = { path: 'src/cart.js', oldPath: 'src/cart.js', kind: 'added', headLine: 14 }
    await (await connect()).annotate([{ anchor, body: 'Draft' }], { head: server.head(), draft: true, intro: 'Intro' })
    server.say('maintainer', 'A comment')

    for (const [name, call] of Object.entries(CALLS)) {
      const answers = new Map()
      const recording = async (url, init) => {
        const response = await fetch(url, init)
        answers.set(url, { status: response.status, body: await response.clone().json() })
        return response
      }
      await call(await openForge(address, recording))
      const errors = []
      for (const [target, { body }] of [...answers].filter(([, { status }]) => status < 300)) {
        for (const bad of damaged(body)) {
          const replaying = async (url) => {
            const { status, body: good } = answers.get(url) ?? { status: 404 }
            return new Response(JSON.stringify(url === target ? bad : good), { status })
          }
          // A write that fails is tried again after a pause, which this many cases cannot wait for.
          if (target.endsWith('/graphql') && !(bad?.data instanceof Object && !Array.isArray(bad.data))) continue
          await call(await openForge(address, replaying)).catch((error) => errors.push(error))
        }
      }
      for (const error of errors) {
        expect(error.message, name).toMatch(/The answer to (GET|POST) \S+ is not in Git(Hub|Lab)'s form|answered 404/)
        if (error.fault !== 'missing') expect(error.remedy, name).toContain('no proxy answers')
      }
      if (!['identity', 'hasWriteAccess'].includes(name)) expect(errors, name).not.toEqual([])
    }
  })

  test('a pull request that lacks a part is refused by the name of that part', async () => {
    const { server, connect } = await onForge(fake)
    server.fail(/^GET .*\/7$/, { body: { html_url: 'x', web_url: 'x' } })
    await expect((await connect()).pull()).rejects.toMatchObject({
      name: 'SetupError',
      message: expect.stringContaining('(title: expected string, received undefined)'),
    })
  })
})
