import assert from 'node:assert/strict'
import test from 'node:test'
import { createServer } from '../src/server.js'

test('serves a tile', async () => {
  const serve = createServer(async ({ z, x, y }) => `${z}-${x}-${y}`)
  assert.deepEqual(await serve('/2/1/3.png'), { status: 200, body: '2-1-3' })
})

test('overlapping requests share a render', async (t) => {
  const render = t.mock.fn(async () => 'image')
  const serve = createServer(render)
  await Promise.all([serve('/1/0/0.png'), serve('/1/0/0.png')])
  assert.equal(render.mock.callCount(), 1)
})

test('a failed render is tried again', async () => {
  let calls = 0
  const serve = createServer(() => {
    if (calls++ === 0) throw new Error('busy')
    return 'image'
  })
  assert.equal((await serve('/1/0/0.png')).status, 502)
  assert.equal((await serve('/1/0/0.png')).status, 200)
})
