import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { execute, ROOT } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { BROKEN, BUG, finds, proves, REPRODUCER, SHOP } from '../support/shop.js'

test('the evaluation scores a bug that was proved and one that was missed, and resumes at no cost', async (context) => {
  needs(context, 'a sandbox', hasSandbox())
  const shop = newChange(SHOP, BROKEN)
  const [base, head] = ['main', 'HEAD'].map((ref) => shop.git('rev-parse', ref).trim())
  const bugs = [BUG, { file: 'receipt.js', line: 3 }].map(({ file, line }) => ({
    places: [{ file, lines: [line, line] }],
  }))
  const cwd = scratch()
  writeFiles(cwd, { 'cases.json': JSON.stringify([{ id: 'shop', repo: shop.root, base, head, bugs }]) })
  const model = await standIn({ 'lens:bugs': finds(BUG), 'prove:*': proves(REPRODUCER) })
  const env = { ANTHROPIC_API_KEY: 'dummy-key-for-tests', ANTHROPIC_BASE_URL: model.url }
  const evaluate = () =>
    execute(process.execPath, [join(ROOT, 'bench/eval/eval.js'), 'cases.json', '--work', 'work'], { cwd, env })

  const first = await evaluate()
  expect(first).toMatchObject({ code: 0, stderr: '' })
  expect(first.stdout).toMatch(/end as blocking +1 of 2 \(lost at find\)\n.*reproduced +1 of 1\n.*verified fix +1 of 1/)

  const calls = model.calls.length
  expect(await evaluate()).toEqual(first)
  expect(model.calls).toHaveLength(calls)
})
