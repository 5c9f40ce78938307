import { expect, test } from 'vitest'
import { aNotebook } from '../../bench/speed/bulk.js'
import { newChange } from '../support/repository.js'
import { reviewWith } from './open.js'

/** Where the results land, each given as `[uri, line, message, snippet]`. */
async function placed({ root, write }, results, file = 'lint.sarif') {
  const resultOf = ([uri, startLine = 1, text = 'Bad', snippet]) => ({
    message: { text },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine, snippet: { text: snippet } } } }],
  })
  write({
    [file]: JSON.stringify({
      version: '2.1.0',
      runs: [{ tool: { driver: { name: 'lint' } }, results: results.map(resultOf) }],
    }),
  })
  return (await reviewWith({ import: [file] }, { root })).lint.value.items.map(
    ({ file: path, line }) => `${path}:${line}`,
  )
}

test('a path from a subfolder lands in the folder that the report points to', async () => {
  const change = newChange(
    {
      'src/cart.js': 'root()\n',
      'admin/src/cart.js': 'admin()\n',
      'admin/lib/x.js': 'a\n',
      'admin/y.js': 'a\n',
      'api/y.js': 'a\n',
    },
    { 'web/src/cart.js': 'web()\n', 'web/src/pay.js': 'pay()\n', 'web/lib/x.js': 'b\n' },
  )
  expect(await placed(change, [['src/cart.js'], ['./src/pay.js']])).toEqual(['web/src/cart.js:1', 'web/src/pay.js:1'])
  expect(await placed(change, [['src/cart.js', 1, 'Bad', 'admin()']])).toEqual(['admin/src/cart.js:1'])
  expect(await placed(change, [['src/cart.js']], 'web/lint.sarif')).toEqual(['web/src/cart.js:1'])
  expect(await placed(change, [['src/cart.js']])).toEqual(['src/cart.js:1'])
  expect(await placed(change, [['lib/x.js']])).toEqual(['web/lib/x.js:1'])
  expect(await placed(change, [['y.js']])).toEqual(['y.js:1'])
})

test("a line that is counted within a notebook's cell lands on its line of the file", async () => {
  const cells = ['import os\nimport sys', 'a = 1\nprint("b")']
  const notebook = aNotebook([...cells, 'c = 3\nd = 4'])
  const change = newChange({ 'a.ipynb': aNotebook(cells) }, { 'a.ipynb': notebook })
  const lineOf = (code) => notebook.split('\n').findIndex((text) => text.includes(code)) + 1
  const results = [
    ['a.ipynb', 2, '`sys` imported but unused'],
    ['a.ipynb', 2, 'Bad', 'print("b")'],
    ['a.ipynb', 2],
    ['a.ipynb:cell_2', 1],
    ['a.ipynb', lineOf('c = 3')],
  ]
  expect(await placed(change, results)).toEqual(
    ['import sys', 'print', 'd = 4', 'a = 1', 'c = 3'].map((code) => `a.ipynb:${lineOf(code)}`),
  )
})
