import { expect, test } from 'vitest'
import { aNotebook, BULK, lockOf } from '../../bench/speed/bulk.js'
import { standIn, tool } from '../support/model.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'

/** Reviews a change of one line, with `before` and `after` beside it. */
async function reviewBeside([before, after], script) {
  const { root } = newChange(
    { ...before, 'rate.js': 'export const rate = 1\n' },
    { ...after, 'rate.js': 'export const rate = 2\n' },
  )
  const model = await standIn(script)
  const { code, review } = await deepReview([], { cwd: root, model })
  return { code, review, model, cost: review.usage.costUsd }
}

let alone
test.each(Object.entries(BULK))('one line with %s costs at most half as much again as the line', async (_, bulk) => {
  alone ??= await reviewBeside([{}, {}])
  const { code, cost } = await reviewBeside(bulk)
  expect(code).toBe(0)
  expect(cost / alone.cost).toBeLessThanOrEqual(1.5)
})

test('a notice that quotes code does not raise the cost of a lock file', async () => {
  const costOf = async (notice) => (await reviewBeside([{}, { 'package-lock.json': lockOf(600, notice) }])).cost
  expect((await costOf("Use require('node:util') or (a) => a instead")) / (await costOf())).toBeLessThanOrEqual(1.2)
})

test('bulk, a cell and a script behind a false byte order mark can be read and cited', async () => {
  const notebook = aNotebook(['import os', 'a = 1\nos.remove("data")'])
  const after = {
    ...BULK.translations[1],
    'a.ipynb': notebook,
    'run.sh': Buffer.from('\xff\xfe\nrm -rf "$DIR"/\n', 'latin1'),
  }
  const cited = [
    {
      file: 'a.ipynb',
      line: notebook.split('\n').findIndex((text) => text.includes('remove')) + 1,
      quote: 'os.remove("data")',
    },
    { file: 'locales/de.json', line: 702, quote: '"message700": "Die Nachricht' },
    { file: 'run.sh', line: 2, quote: 'rm -rf "$DIR"/' },
  ]
  const findings = cited.map((it) => ({ ...it, title: `Wrong in ${it.file}`, body: 'It is.', severity: 'medium' }))
  const { review, model } = await reviewBeside([{}, after], {
    'lens:bugs': [tool('read_file', { path: 'locales/de.json', startLine: 702 }), { checked: 'All.', findings }],
  })
  const [first, second] = model.calls.filter(({ task }) => task === 'lens:bugs')
  expect(first.context).toContain('2+ rm -rf "$DIR"/')
  expect([first, second].map((call) => JSON.stringify(call).includes('Nummer 700'))).toEqual([false, true])
  const kept = review.findings.filter(({ status }) => status !== 'dropped')
  expect(kept.map(({ file, line }) => `${file}:${line}`).sort()).toEqual(
    cited.map(({ file, line }) => `${file}:${line}`),
  )
})
