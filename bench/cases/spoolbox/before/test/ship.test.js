import assert from 'node:assert/strict'
import test from 'node:test'
import { createJournal } from '../src/journal.js'
import { ship } from '../src/ship.js'
import { createSink } from '../src/sink.js'

async function setUp(count) {
  const journal = createJournal()
  for (let n = 0; n < count; n++) await journal.append({ n })
  let position = 0
  const cursor = { load: async () => position, save: async (seq) => void (position = seq) }
  const bodies = []
  return { journal, cursor, bodies, sink: createSink(async (body) => bodies.push(body)) }
}

test('ships each event once', async () => {
  const parts = await setUp(3)
  assert.equal(await ship(parts), 3)
  assert.equal(await ship(parts), 0)
})
