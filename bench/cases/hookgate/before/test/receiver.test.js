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
