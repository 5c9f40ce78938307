import { expect, test } from 'vitest'
import { standIn } from '../support/model.js'
import { modules } from '../support/planning.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'

const RISKY = { 'src/zz-login.js': 'export function login(user) {\n  return db.query(`select ${user.password}`)\n}\n' }
const FLAGS = ['--base', 'main', '--context-tokens', '30000']

async function review(root, ...flags) {
  const model = await standIn({})
  return { ...(await deepReview([...FLAGS, ...flags], { cwd: root, model })), model }
}

test('a change that is too large for the whole panel is read whole, and its riskiest part most closely', async () => {
  const { root } = newChange({}, { ...modules(4, 300), ...RISKY })
  const { code, review: result, model, markdown } = await review(root, '--budget-usd', '2.5')
  expect([code, result.files.filter(({ reviewed }) => !reviewed)]).toEqual([0, []])
  const lensesOn = (path) =>
    model.calls
      .filter(({ task, context }) => task.startsWith('lens:') && context.includes(`<changed-file path="${path}"`))
      .map(({ task }) => task)
  expect(lensesOn('src/zz-login.js')).toContainEqual(expect.stringMatching(/^lens:security#/))
  expect(lensesOn('src/part0.js').join()).toMatch(/lens:bugs\+.*qa/)
  expect(markdown).toContain('To fit the budget, several lenses shared a conversation')
})

test('a change that cannot fit costs nothing, and either remedy that it names works', async () => {
  const { root } = newChange({}, modules(8, 300))
  const { code, review: result, model } = await review(root, '--budget-usd', '0.6')
  expect([code, result.disposition, model.calls.length]).toEqual([3, 'INCOMPLETE', 0])
  const [, budget, jobs] = /Raise `budget-usd` to ([\d.]+), or split the review over (\d+) jobs/.exec(result.shortfalls)

  expect((await review(root, '--budget-usd', budget)).review.disposition).toBe('APPROVE')
  const shard = await review(root, '--budget-usd', '0.6', '--shard', `1/${jobs}`)
  expect([shard.review.complete, shard.model.calls.length > 0]).toEqual([true, true])
  const plan = await deepReview(['plan', ...FLAGS, '--budget-usd', '0.6'], { cwd: root })
  expect(plan.stdout).toContain(result.shortfalls[0])
})

test('the budget that a refusal names has room for the first call on a large part', async () => {
  const { root } = newChange({}, modules(16, 500))
  const run = async (budget) => {
    const model = await standIn({})
    return { ...(await deepReview(['--base', 'main', '--budget-usd', budget], { cwd: root, model })), model }
  }
  const refused = await run('0.5')
  expect([refused.code, refused.model.calls.length]).toEqual([3, 0])
  const [, budget] = /Raise `budget-usd` to (\d+(?:\.\d+)?)/.exec(refused.review.shortfalls)
  expect((await run(budget)).review.shortfalls).toEqual([])
})
