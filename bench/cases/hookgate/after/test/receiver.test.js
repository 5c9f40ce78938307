import assert from 'node:assert/strict'
import test from 'node:test'
import { createReceiver } from '../src/receiver.js'
import { sign } from '../src/signature.js'

const signedWith = (secret) => ({ body: '{}', headers: { 'x-signature': sign(secret, '{}') } })

test('accepts only a valid signature', async () => {
  const receive = createReceiver({ HOOK_SECRET: 'red' }, () => {})
  assert.equal(await receive(signedWith('red')), 202)
  assert.equal(await receive(signedWith('blue')), 401)
})

test('accepts both secrets during a rotation', async () => {
  const seen = []
  const env = { HOOK_SECRET: 'green', HOOK_SECRET_PREVIOUS: 'red' }
  const receive = createReceiver(env, (body, { key }) => seen.push(key))
  for (const secret of ['green', 'red', 'blue']) await receive(signedWith(secret))
  assert.deepEqual(seen, ['current', 'previous'])
})

test('refuses the old secret once the rotation is over', async () => {
  const receive = createReceiver({ HOOK_SECRET: 'green' }, () => {})
  assert.equal(await receive(signedWith('red')), 401)
})

test('needs a current secret', () => {
  assert.throws(() => createReceiver({ HOOK_SECRET_PREVIOUS: 'red' }, () => {}), /required/)
})
