import { beforeEach, describe, expect, test } from 'vitest'
import { hasSandbox } from '../../support/levels.js'
import { needs } from '../../support/needs.js'
import { BUG, finds, proves, REPRODUCER, reviewShop, rules } from '../../support/shop.js'

beforeEach((context) => needs(context, 'a sandbox', hasSandbox()))

const PROVES = { 'prove:*': proves(REPRODUCER) }
const open = ({ review }) =>
  review.findings.filter(({ status }) => status !== 'dropped').map(({ status, severity }) => `${status} ${severity}`)

function again({ shop }, script) {
  shop.commit({ 'notes.js': 'export const note = 1\n' })
  return reviewShop({ ...PROVES, ...script }, { repository: shop, args: ['--incremental', 'false'] })
}

test('a high claim that the judge only calls harmless is tried, and blocks once reproduced', async () => {
  const judge = rules({ [BUG.title]: { ruling: 'low-impact' } })
  const run = await reviewShop({ ...PROVES, 'lens:bugs': finds(BUG), judge })
  expect([run.code, open(run)]).toEqual([1, ['blocking high']])
})

describe('a high claim that the judge lowers', () => {
  const lowered = { ruling: 'keep', severity: 'low', reason: 'Nobody orders ten.' }

  test('is shown as lowered, with the reason, and stays so when a lens raises it again', async () => {
    const script = { ...PROVES, 'lens:bugs': finds(BUG), judge: rules({ [BUG.title]: lowered }) }
    const first = await reviewShop(script)
    expect([first.code, open(first)]).toEqual([0, ['suggestion low']])
    expect(first.markdown).toMatch(/lowered from high[^]*Nobody orders ten/i)
    const second = await again(first, script)
    expect([second.code, open(second)]).toEqual([0, ['suggestion low']])
  })

  test('is tried when a later push raises it as critical, although the judge lowers it again', async () => {
    const judge = rules({ [BUG.title]: lowered })
    const first = await reviewShop({ 'lens:bugs': finds(BUG), judge })
    const second = await again(first, { 'lens:bugs': finds({ ...BUG, severity: 'critical' }), judge })
    expect([first.code, second.code]).toEqual([0, 1])
  })

  test('does not keep another claim on its line from the proof', async () => {
    const judge = rules({ [BUG.title]: lowered })
    const first = await reviewShop({ 'lens:bugs': finds(BUG), judge })
    const other = { ...BUG, title: 'Prices become fractions of a cent' }
    const lowers = ({ candidates }) => ({ synthesis: '', rulings: candidates.map(({ id }) => ({ id, ...lowered })) })
    const second = await again(first, { 'lens:bugs': finds(BUG), 'lens:qa': finds(other), judge: lowers })
    expect(second.code).toBe(1)
  })
})

describe('a part that the judge splits off blocks once', () => {
  const bundle = (title, fields) => ({ ...BUG, title, severity: 'medium', ...fields })
  const splits = (...split) => ({ ruling: 'keep', split })
  const [first, second] = ['Fractions of a cent', 'The rate has no name']
  const provesOnlyBug = ({ findings }) =>
    proves(findings[0].title === BUG.title ? REPRODUCER : { ...REPRODUCER, command: 'node cart.js' })
  const blockers = (run) => open(run).filter((fate) => fate.startsWith('blocking'))

  test.each([
    ['another lens raised it', [bundle(first), BUG], { [first]: splits(BUG) }],
    ['that lens used other words', [bundle(first), BUG], { [first]: splits({ ...BUG, title: 'Off by one' }) }],
    ['two claims bundle it', [bundle(first), bundle(second)], { [first]: splits(BUG), [second]: splits(BUG) }],
    ['it is the very claim that was split', [BUG], { [BUG.title]: splits(BUG) }],
  ])('when %s', async (_, claims, rulings) => {
    const run = await reviewShop({ ...PROVES, 'lens:bugs': finds(...claims), judge: rules(rulings) })
    expect([run.code, blockers(run)]).toEqual([1, ['blocking high']])
  })

  test('when it is split off again after a push', async () => {
    const script = { ...PROVES, 'lens:bugs': finds(bundle(first)), judge: rules({ [first]: splits(BUG) }) }
    const later = await again(await reviewShop(script), { judge: script.judge })
    expect([later.code, blockers(later)]).toEqual([1, ['blocking high']])
  })

  test('when its twin was called a duplicate of a serious bundle that does not reproduce', async () => {
    const judge = rules({ [first]: splits(BUG), [BUG.title]: { ruling: 'duplicate', duplicateOf: first } })
    const claims = finds(bundle(first, { severity: 'high' }), BUG)
    expect(blockers(await reviewShop({ 'lens:bugs': claims, judge, 'prove:*': provesOnlyBug }))).toHaveLength(1)
  })

  test('but a second fault on the line of its bundle blocks too', async () => {
    const judge = rules({ [BUG.title]: splits({ ...BUG, title: first }, { ...BUG, title: second }) })
    expect(blockers(await reviewShop({ ...PROVES, 'lens:bugs': finds(BUG), judge }))).toHaveLength(3)
  })

  test('and is tried itself if what looks like its twin does not block', async () => {
    const claims = finds(bundle(first), bundle(second, { severity: 'high' }))
    const run = await reviewShop({
      'lens:bugs': claims,
      judge: rules({ [first]: splits(BUG) }),
      'prove:*': provesOnlyBug,
    })
    expect([run.code, run.finding.title]).toEqual([1, BUG.title])
  })
})
