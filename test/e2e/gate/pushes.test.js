import { describe, expect, test } from 'vitest'
import {
  BASE,
  CLAIM,
  cartWith,
  ELSEWHERE,
  FAULTY,
  finder,
  LOOPS,
  openCart,
  PADDING,
  reproducer,
} from '../../support/cart.js'
import { httpError } from '../../support/model.js'
import { deepReview } from '../../support/product.js'
import { finds, proves, rules } from '../../support/shop.js'

/** What may clear a blocker from one push to the next, and what may not. */

const stateOf = ({ code, review }) => [code, review.findings[0].status]
const provers = ({ model }) => model.tasks().filter((task) => task.startsWith('prove:'))
const doubting = ({ findings }) => ({
  synthesis: '',
  doubts: findings.map(({ id }) => ({ id, reason: 'Hm.', ground: 'opinion' })),
})
const refutes = (counter) => ({ 'prove:*': { outcome: 'refuted', explanation: 'It is mended.', counter } })

async function proved(test, options, claim) {
  const cart = await openCart(options)
  const first = await cart.job({ script: finder(test, claim) })
  expect(stateOf(first), first.log).toEqual([1, 'blocking'])
  return { ...cart, first, id: first.review.findings[0].id }
}

describe('a pass closes a blocker only if the run reached its assertion', () => {
  const skips = reproducer({ lead: 'if (!cart.total) process.exit(0)' })
  const renamed = (loop) => ({ 'cart.js': cartWith(loop, { name: 'addUp' }) })

  test.each([
    ['the faulty line stands', renamed(LOOPS.faulty), {}],
    ['the faulty line is reworded', renamed(LOOPS.reworded), {}],
    ['the fault is rewritten', renamed('items.slice(1).forEach(({ price }) => (sum += price))'), {}],
    [
      'only its export is renamed',
      {
        'cart.js': cartWith('items.slice(1).forEach(({ price }) => (sum += price))').replace(
          '{ total,',
          '{ addUp: total,',
        ),
      },
      {},
    ],
    [
      'a prover calls the rename a fix',
      renamed(LOOPS.faulty),
      refutes({ file: 'cart.js', line: 7, quote: 'function addUp' }),
    ],
    [
      'a prover brings a test that passes anyway',
      renamed(LOOPS.faulty),
      { 'prove:*': proves(reproducer({ name: 'addUp', prices: [] })) },
    ],
  ])('a reproducer that skips after a rename fixes nothing when %s', async (_, files, script) => {
    const { push } = await proved(skips)
    expect(stateOf(await push(files, script))).toEqual([3, 'blocking'])
  })

  test.each([
    ['pipes its output', 'node "$1" | tail\n', 1],
    ['hides all of it', 'node "$1" >/dev/null; exit 0\n', 3],
  ])('a push after which the test script %s fixes nothing', async (_, harness, code) => {
    const { push } = await proved(reproducer({ command: 'sh check.sh repro.js' }), {
      before: { 'check.sh': 'node "$1"\n' },
    })
    const blamed = refutes({ file: 'check.sh', line: 1, quote: 'node "$1"' })
    expect(stateOf(await push({ 'check.sh': harness }, blamed))).toEqual([code, 'blocking'])
  })

  test.each(['sound', 'mended', 'rewritten'])(
    'a real fix (%s) goes green with no prover, after a force-push too',
    async (loop) => {
      const { repository, push } = await proved(skips)
      repository.git('reset', '-q', '--hard', 'main')
      const run = await push({ 'cart.js': cartWith(LOOPS[loop]), ...ELSEWHERE })
      expect([...stateOf(run), provers(run)]).toEqual([0, 'fixed', []])
    },
  )

  test('a fix beside the faulty line closes it once a prover names that edit, and no other', async () => {
    const { push, job } = await proved()
    const files = { 'cart.js': cartWith(LOOPS.faulty, { first: PADDING }), ...ELSEWHERE }
    expect(stateOf(await push(files, refutes({ file: 'index.js', line: 1, quote: 'require' })))).toEqual([
      3,
      'blocking',
    ])
    expect(stateOf(await job({ script: refutes({ file: 'cart.js', line: 8, quote: PADDING }) }))).toEqual([0, 'fixed'])
  })

  test('a rename with a fix closes it by a new reproducer, which fails with the faulty line put back', async () => {
    const { push } = await proved()
    expect(stateOf(await push(renamed(LOOPS.sound), { 'prove:*': proves(reproducer({ name: 'addUp' })) }))).toEqual([
      0,
      'fixed',
    ])
  })

  test('so does a rename with a rewrite, by the stored reproducer under the new name and no other', async () => {
    const { push, job } = await proved()
    const lazy = { 'prove:*': proves(reproducer({ name: 'addUp', prices: [] })) }
    expect(stateOf(await push(renamed(LOOPS.rewritten), lazy))).toEqual([3, 'blocking'])
    expect(stateOf(await job({ script: { 'prove:*': proves(reproducer({ name: 'addUp' })) } }))).toEqual([0, 'fixed'])
  })

  test('a pipe in the command does not keep a rewrite from going green', async () => {
    const { push } = await proved(reproducer({ command: 'node repro.js 2>&1 | tail' }))
    expect(stateOf(await push({ 'cart.js': cartWith(LOOPS.rewritten) }))).toEqual([0, 'fixed'])
  })

  test('taking the faulty file out closes it, unless something is written that it could have moved into', async () => {
    const setUp = () =>
      proved(
        reproducer({ file: 'sum.js' }),
        { after: { 'sum.js': FAULTY['cart.js'], ...ELSEWHERE } },
        { file: 'sum.js' },
      )
    expect(stateOf(await (await setUp()).push({ 'sum.js': null }))).toEqual([0, 'fixed'])
    const moved = { 'sum.js': null, 'add.js': 'exports.add = (all) => all.slice(1).reduce((a, b) => a + b.price, 0)\n' }
    expect(stateOf(await (await setUp()).push(moved))).toEqual([3, 'blocking'])
  })
})

describe("no model's word clears a blocker that was reproduced", () => {
  const moved = { 'cart.js': 'exports.cheapest = () => null\n', 'total.js': FAULTY['cart.js'] }

  test("not the judge's, after a move", async () => {
    const judge = rules({
      [CLAIM.title]: { ruling: 'fixed', counter: { file: 'total.js', line: 8, quote: 'let sum = 0' } },
    })
    expect(stateOf(await (await proved()).push(moved, { judge }))).toEqual([3, 'blocking'])
  })

  test("not the arbiter's doubt of a new proof; without doubt, the new reproducer takes over", async () => {
    const { push } = await proved()
    const again = { 'prove:*': proves(reproducer({ file: 'total.js' })) }
    expect(stateOf(await push(moved, { ...again, arbiter: doubting }))).toEqual([3, 'blocking'])
    const other = { 'prove:*': proves(reproducer({ file: 'total.js', prices: [1, 4] })) }
    expect(stateOf(await push(ELSEWHERE, other))).toEqual([1, 'blocking'])
    expect(stateOf(await push({ 'total.js': BASE['cart.js'] }))).toEqual([0, 'fixed'])
  })

  test("not the arbiter's on a re-run, after it failed", async () => {
    const { job } = await openCart()
    expect(stateOf(await job({ script: { ...finder(), arbiter: httpError(400) } }))).toEqual([1, 'blocking'])
    expect(stateOf(await job({ script: { arbiter: doubting } }))).toEqual([1, 'blocking'])
  })

  test('nor its calling a new critical claim the duplicate of a dismissed one', async () => {
    const { server, job, push } = await openCart()
    const other = {
      ...CLAIM,
      line: 8,
      quote: 'let sum = 0',
      title: 'Another matter',
      causedBy: { file: 'cart.js', line: 9 },
    }
    const [{ id }] = (await job({ script: { 'lens:bugs': finds(other) } })).review.findings
    server.say('maintainer', `deep-review dismiss ${id} It is fine.`)
    const judge = rules({ [CLAIM.title]: { ruling: 'duplicate', duplicateOf: id } })
    expect(stateOf(await push(ELSEWHERE, { ...finder(undefined, { severity: 'critical' }), judge }))).toEqual([
      1,
      'blocking',
    ])
  })
})

describe('a reproducer is stored byte for byte, or not at all', () => {
  const token = (letters) => ['ghp', letters.repeat(9)].join('_')
  const hide = (flag) => ({ 'hide.js': `exports.hide = (text) => text.replace(/ghp_\\w+/${flag}, '***')\n` })
  const content = `const shown = require('./hide.js').hide('${token('aB3d')} ${token('eF5h')}')
console.log(shown)
if (shown.includes('ghp_')) console.log('BUG SHOWN')
`
  const test2 = reproducer({ files: [{ path: 'repro.js', content }], fix: undefined })
  const claim = { file: 'hide.js', line: 1, quote: 'text.replace' }

  test('its own dummy secrets stay in it', async () => {
    const { first, repository, push } = await proved(test2, { before: hide('g'), after: hide('') }, claim)
    expect(first.review.findings[0].proof.reproducer.files).toEqual(test2.files)
    expect((await deepReview(['replay', first.out, '--sandbox', 'unconfined'], { cwd: repository.root })).code).toBe(1)
    expect(stateOf(await push(ELSEWHERE))).toEqual([1, 'blocking'])
    expect(stateOf(await push(hide('g')))).toEqual([0, 'fixed'])
  })

  test("one that holds a secret of the repository's is left out, and clears nothing", async () => {
    const before = { 'hide.js': `${hide('g')['hide.js']}// ${token('eF5h')}\n` }
    const after = { 'hide.js': before['hide.js'].replace('/g,', '/,') }
    const { first, repository, push } = await proved(test2, { before, after }, claim)
    expect(JSON.stringify(first.review)).not.toContain(token('eF5h'))
    expect((await deepReview(['replay', first.out, '--sandbox', 'unconfined'], { cwd: repository.root })).code).toBe(3)
    expect(stateOf(await push(ELSEWHERE))).toEqual([3, 'blocking'])
  })
})
