import assert from 'node:assert/strict'
import test from 'node:test'
import { createApp } from '../src/app.js'

const get = (path) => createApp()(path)

test('lists one course in French', () => {
  assert.deepEqual(get('/menu?course=dessert&lang=fr').body, ['Tarte aux noix'])
})
