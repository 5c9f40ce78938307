import assert from 'node:assert/strict'
import test from 'node:test'
import { createServer } from '../src/server.js'

test('serves a tile', async () => {
  const serve = createServer(async ({ z, x, y }) => `${z}-${x}-${y}`)
  assert.deepEqual(await serve('/2/1/3.png'), { status: 200, body: '2-1-3' })
})
