import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { standIn, tool } from '../support/model.js'
import { needs } from '../support/needs.js'
import { execute, ROOT } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { BROKEN, BUG, finds, proves, REPRODUCER, rules, SHOP } from '../support/shop.js'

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

test('it scores the panel and a plain agent against labelled issues, through a matcher that is not told who wrote what', async () => {
  const { root, base, head } = newChange(SHOP, BROKEN)
  const issue = (text, fields) => ({ file: 'cart.js', lines: [6, 6], issue: text, ...fields })
  const issues = [issue('ten', { severity: 'high' }), issue('test', { severity: 'low' }), issue('tax', { false: true })]
  const cwd = scratch()
  writeFiles(cwd, { 'cases.json': JSON.stringify([{ id: 'shop', repo: root, base, head, issues }]) })
  const claim = (title) => ({ ...BUG, title, severity: 'low' })
  const rowsIn = (context, tag) =>
    context
      .split(`<${tag}>\n`)[1]
      .split('\n</')[0]
      .split('\n')
      .map((row) => JSON.parse(row))
  const model = await standIn({
    'lens:bugs': finds(BUG, claim('No test'), claim('The tax is wrong'), claim('A name is unclear')),
    judge: rules({ 'No test': { ruling: 'low-impact' } }),
    'plain-agent': [tool('read_file', { path: 'cart.js' }), tool('submit_findings', { findings: [claim('No test')] })],
    match({ context }) {
      const numbersFor = (title) =>
        rowsIn(context, 'issues').flatMap((row) => (title.split(' ').includes(row.text) ? [row.issue] : []))
      const matches = rowsIn(context, 'reported').map(({ finding, title }) => ({ finding, issues: numbersFor(title) }))
      return tool('submit_matches', { matches })
    },
    verify: ({ context }) =>
      tool('submit_checks', {
        checks: rowsIn(context, 'reported').map(({ finding }) => ({ finding, reason: '', holds: true })),
      }),
  })
  const env = { ANTHROPIC_API_KEY: 'dummy-key-for-tests', ANTHROPIC_BASE_URL: model.url }
  const args = [join(ROOT, 'bench/eval/eval.js'), 'cases.json', '--work', 'work', '--setups', 'no-proofs,plain-agent']
  const { stdout, stderr } = await execute(process.execPath, args, { cwd, env })

  const [panel, plain] = stdout.split('# plain-agent')
  expect(panel, stderr).toMatch(
    /high +1 of 1[^]*low +0 of 1[^]*lost them +judge 1[^]*labelled true +1 of 2[^]*that hold +1 of 1/,
  )
  expect(plain).toMatch(/high +0 of 1[^]*low +1 of 1[^]*lost them +find 1/)
  expect(model.calls.findLast(({ task }) => task === 'plain-agent').toolResults[0].text).toContain('quantity > BULK')
  expect(model.calls.find(({ task }) => task === 'match').context).not.toMatch(/plain-agent|bugs|severity|false/)
})

test("the ReviewBench entry follows that benchmark's contract", async () => {
  const { root, git, base, head } = newChange(SHOP, { ...BROKEN, 'logo.png': Buffer.from([137, 0, 1, 0]) })
  const work = scratch()
  git('clone', '-q', '--depth', '1', `file://${root}`, join(work, 'repo'))
  const pr = { repo: 'acme/shop', pr_number: 7, base, head }
  writeFiles(work, {
    'pr/diff.patch': `${git('diff', base, head)}\n`,
    'pr/pr.json': JSON.stringify({ ...pr, title: 'Tidy', body: null }),
  })
  const model = await standIn({ 'lens:bugs': finds(BUG) })
  const env = { ANTHROPIC_API_KEY: 'dummy-key-for-tests', ANTHROPIC_BASE_URL: model.url }
  const { code, stderr } = await execute(process.execPath, [join(ROOT, 'bench/reviewbench/agent.js'), work], {
    cwd: work,
    env,
  })
  expect(code, stderr).toBe(0)
  expect(JSON.parse(readFileSync(join(work, 'out/findings.json'), 'utf8'))).toEqual({
    pr,
    agent: 'deep-review',
    findings: [
      {
        file: 'cart.js',
        start_line: 6,
        end_line: 6,
        message: expect.stringContaining(BUG.title),
        producer: 'deep-review/bugs',
      },
    ],
  })
})
