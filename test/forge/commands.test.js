import { expect, test } from 'vitest'
import { parseCommands, subjectOf, wantsAfresh } from '../../src/forge/commands.ts'

test.each([
  ['deep-review review', [['review', '']]],
  ['/deep-review Review full', [['review', 'full']]],
  ['@deep-review, fix.', [['fix', '']]],
  ['`deep-review fix`', [['fix', '']]],
  ['Thanks!\r\n@deep-review: reopen a1b2c3d4\r\nBye', [['reopen', 'a1b2c3d4']]],
  ['deep-review prove `total([])` throws\nwhen it is empty', [['prove', '`total([])` throws\nwhen it is empty']]],
  [
    'deep-review why?\ndeep-review fix',
    [
      ['question', 'why?'],
      ['fix', ''],
    ],
  ],
  ['@deep-review\nIs this safe?', [['question', 'Is this safe?']]],
  ['deep-review explain', [['question', 'explain']]],
  ['deep-review fixtures are stale, no?', [['question', 'fixtures are stale, no?']]],
  ['deep-review provide an example', [['question', 'provide an example']]],
  ['deep-review 这个函数安全吗', [['question', '这个函数安全吗']]],
  ['deep-review', [['help', '']]],
  ['deep-review help', [['help', 'help']]],
  ['deep-review rerun', [['help', 'rerun']]],
  ['deep-review dissmis a1b2c3d4 Intended', [['help', 'dissmis']]],
  ['deep-review porve it throws', [['help', 'porve']]],
  ['deep-review review ful', [['help', 'review ful']]],
  ['Ask deep-review review', []],
  ["deep-review's verdict is odd", []],
  ['@deep-review-bot review', []],
  ['`deep-review review` would run it again', []],
  ['`deep-review` is slow today', []],
  ['> deep-review review', []],
  ['```\ndeep-review fix\n```', []],
  ['<pre>\ndeep-review fix\n</pre>', []],
])('the comment %j holds %j', (body, commands) => {
  expect(parseCommands(body).map(({ name, text }) => [name, text])).toEqual(commands)
})

test.each([
  ['review full', true],
  ['review FULL, please', true],
  ['review please', false],
  ['fix full', false],
])('%j reads afresh: %s', (text, afresh) => {
  expect(wantsAfresh(parseCommands(`deep-review ${text}`)[0])).toBe(afresh)
})

test.each([
  ['Meant so', 'c0ffee01', { id: 'c0ffee01', reason: 'Meant so' }],
  ['a1b2c3d4 Meant so', 'c0ffee01', { id: 'a1b2c3d4', reason: 'Meant so' }],
  ['', 'c0ffee01', { id: 'c0ffee01', reason: '' }],
  ['', undefined, { id: undefined, reason: '' }],
])('`dismiss %s` in the thread of %s means %j', (text, inThread, subject) => {
  expect(subjectOf({ name: 'dismiss', text }, inThread)).toEqual(subject)
})
