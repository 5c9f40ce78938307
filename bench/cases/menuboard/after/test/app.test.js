import assert from 'node:assert/strict'
import test from 'node:test'
import { createApp } from '../src/app.js'

const get = (path) => createApp()(path)

test('lists one course in French', () => {
  assert.deepEqual(get('/menu?course=dessert&lang=fr').body, ['Tarte aux noix'])
})

test('leaves out dishes with an allergen', () => {
  assert.deepEqual(get('/menu?without=nuts').body, ['Leek soup', 'Lentil stew'])
  assert.deepEqual(get('/menu?without=Nuts,milk').body, ['Lentil stew'])
})

test('refuses an unknown allergen', () => {
  assert.equal(get('/menu?without=nut').status, 400)
})

test('combines with a course', () => {
  assert.deepEqual(get('/menu?course=starter&without=milk').body, [])
  assert.deepEqual(get('/menu?course=starter&without=').body, ['Leek soup'])
})
