import { expect, test } from 'vitest'
import { findingToProve, parseCommands, subjectOf, wantsAfresh } from '../../src/forge/commands.ts'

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
  ...[
    'dismiss or fix, which do you advise?',
    'dismiss this? I am not sure.',
    'dismiss a1b2c3d4 or fix it?',
    'dismiss a1b2c3d4?\nI am not sure.',
    'dismiss\nor should I fix it?',
    'reopen a1b2c3d4?',
    'fix looks wrong to me, why?',
    'fix it?',
    'review was useful',
    'please explain the loop',
  ].map((text) => [`@deep-review ${text}`, [['question', text]]]),
  ...['review --full', 'review in full', 'full review', 'please re-review in full'].map((text) => [
    `deep-review ${text}`,
    [['review', 'full']],
  ]),
  ...[
    'deep-review please review this PR again',
    'deep-review re-review',
    'deep-review\u00a0review',
    '**deep-review** review',
    '**deep-review review**',
    'deep-review _review_',
  ].map((body) => [body, [['review', '']]]),
  ['deep-review fix a1b2c3d4, please', [['fix', '']]],
  ['deep-review re-open #a1b2c3d4', [['reopen', 'a1b2c3d4']]],
  ['deep-review please dismiss #a1b2c3d4\nIt is\nmeant.', [['dismiss', 'a1b2c3d4 It is meant.']]],
  ['deep-review dismiss a1b2c3d4 Meant.\nAny news?', [['dismiss', 'a1b2c3d4 Meant.']]],
  ['deep-review dismiss a1b2c3d4 Who cares? It is a script.', [['dismiss', 'a1b2c3d4 Who cares? It is a script.']]],
  ['deep-review dismiss `a ? b : c` guards __proto__', [['dismiss', '`a ? b : c` guards __proto__']]],
  [
    'deep-review dismiss a1b2c3d4, `c0ffee01` Both meant',
    [
      ['dismiss', 'a1b2c3d4 Both meant'],
      ['dismiss', 'c0ffee01 Both meant'],
    ],
  ],
  ['deep-review prove __proto__, a*b*c and Array<string>', [['prove', '__proto__, a*b*c and Array<string>']]],
  ['deep-review prove\n```js\ntotal([])\ndeep-review fix\n```', [['prove', '```\ntotal([])\ndeep-review fix\n```']]],
  ['See <a title="\ndeep-review fix\n">this</a>', []],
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

test.each([
  ['`a1b2c3d4`, please', 'c0ffee01', 'a1b2c3d4'],
  ['', 'c0ffee01', 'c0ffee01'],
  ['it', 'c0ffee01', 'c0ffee01'],
  ['it throws', 'c0ffee01', undefined],
  ['a1b2c3d4 since I saw it in staging', undefined, 'a1b2c3d4'],
  ['the finding `A1B2C3D4`:\n```\ntotal([])\n```', 'c0ffee01', 'a1b2c3d4'],
  ['20240229 is taken for a bad date', undefined, undefined],
  ['the total is wrong, unlike in a1b2c3d4', undefined, undefined],
  ['deadbeef', undefined, 'deadbeef'],
  ['', undefined, undefined],
])('`prove %s` in the thread of %s tests the finding %s', (text, inThread, id) => {
  expect(findingToProve({ name: 'prove', text }, inThread, ['a1b2c3d4', 'c0ffee01'])).toBe(id)
})
