import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { httpError, prose } from '../support/model.js'
import { BROKEN, BUG, finds, reviewShop, rules, SHOP, withFeature } from '../support/shop.js'

const claim = (title, fields) => ({ ...BUG, title, severity: 'medium', ...fields })
const judged = (script, options = {}) =>
  reviewShop(script, { ...options, args: ['--reproduce', 'false', ...(options.args ?? [])] })
const fate = ({ status, dropReason }) => dropReason ?? status

describe('ground', () => {
  test('checks each quote, anchor and claim of absence against git', async () => {
    const guard = "if (quantity < 0) throw new RangeError('quantity')"
    const caller = { file: 'receipt.js', line: 3, quote: 'total(price, count)' }
    const { titled } = await judged(
      {
        'lens:bugs': finds(
          claim('wrong line', { file: './cart.js', line: 14342, quote: 'quantity>BULK ?\n gross' }),
          claim('invented', { quote: 'return discount(quantity)' }),
          claim('no such file', { file: 'basket.js' }),
          claim('empty quote', { quote: ' ' }),
          claim('removed guard', { line: 4, quote: guard, side: 'base' }),
          claim('removed guard, cited at head', { line: 4, quote: guard }),
          claim('untouched', caller),
          claim('untouched, with a cause', { ...caller, causedBy: { file: 'cart.js', line: 5 } }),
          claim('untouched, with a false cause', { ...caller, causedBy: { file: 'cart.js', line: 1 } }),
          claim('not absent', { absent: { pattern: 'const BULK\\b' } }),
          claim('absent but for tests', { absent: { pattern: 'assert\\.equal' } }),
          claim('not absent from tests', { absent: { pattern: 'assert\\.equal', paths: ['test'] } }),
          claim('bad pattern', { absent: { pattern: '(' } }),
        ),
      },
      { after: { 'cart.js': BROKEN['cart.js'].replace(`  ${guard}\n`, '') } },
    )
    expect(titled('wrong line')).toMatchObject({ status: 'suggestion', file: 'cart.js', line: 5 })
    expect(['invented', 'no such file', 'empty quote'].map(titled).map(fate)).toEqual(Array(3).fill('fabricated'))
    expect(titled('removed guard')).toMatchObject({
      status: 'suggestion',
      side: 'base',
      anchor: { kind: 'deleted', baseLine: 4, nearLine: 4 },
    })
    expect(titled('removed guard, cited at head')).toMatchObject({
      side: 'base',
      remarks: [{ text: expect.stringContaining('resolved') }],
    })
    expect(['untouched', 'untouched, with a false cause'].map(titled).map(fate)).toEqual(['off-diff', 'off-diff'])
    expect(titled('untouched, with a cause')).toMatchObject({
      status: 'suggestion',
      anchor: { path: 'cart.js', headLine: 5 },
    })
    expect(titled('not absent')).toMatchObject({
      dropReason: 'false-absence',
      remarks: [{ text: expect.stringContaining('cart.js:1') }],
    })
    expect(['absent but for tests', 'not absent from tests', 'bad pattern'].map(titled).map(fate)).toEqual([
      'suggestion',
      'false-absence',
      'suggestion',
    ])
  })

  test('lets a lens mend a citation once, and keeps what it does not repeat', async () => {
    const turns = [finds({ ...BUG, quote: 'if (quantity > BULK)' }, claim('sound')), finds(BUG)]
    const { review, model } = await judged({ 'lens:bugs': turns })
    expect(model.calls.findLast((call) => call.task === 'lens:bugs').toolResults[0].text).toContain(
      'does not stand in cart.js',
    )
    expect(review.findings.map(({ title, status }) => [title, status])).toEqual([
      [BUG.title, 'blocking'],
      ['sound', 'suggestion'],
    ])
  })

  test('turns doubt into a question or a lower step, and gives two bugs on one line two ids', async () => {
    const unsure = [claim('serious', { severity: 'high', confidence: 'low' }), claim('lesser', { confidence: 'low' })]
    const { titled, review } = await judged({ 'lens:bugs': finds(...unsure) })
    expect(titled('serious')).toMatchObject({ status: 'question', severity: 'high' })
    expect(titled('lesser')).toMatchObject({ severity: 'low', claimedSeverity: 'medium' })
    expect(titled('serious').id).not.toBe(titled('lesser').id)
    expect(review.disposition).toBe('NEEDS_DISCUSSION')
  })

  test('gives an id that outlasts new wording and new line numbers', async () => {
    const first = await judged({ 'lens:bugs': finds(BUG) })
    const moved = { 'cart.js': `// Prices\n\n${BROKEN['cart.js']}` }
    const second = await judged(
      { 'lens:qa': finds({ ...BUG, title: 'Other words', quote: 'quantity > BULK' }) },
      { after: moved },
    )
    expect(second.finding).toMatchObject({ id: first.finding.id, line: 8 })
  })
})

describe('the judge', () => {
  test('is not asked when there is no candidate', async () => {
    const { code, review, model } = await judged({})
    expect([code, review.disposition]).toEqual([0, 'APPROVE'])
    expect(model.tasks().sort()).toEqual(['lens:bugs', 'lens:qa'])
  })

  test('merges, drops, notes, regrades, and keeps only strengths that git confirms', async () => {
    const notes = ['n1', 'n2', 'n3', 'n4']
    const strengths = ['const BULK = 10', 'const LIMIT = 1'].map((quote) => ({
      file: 'cart.js',
      line: 9,
      quote,
      text: 'Named.',
    }))
    const rulings = {
      twin: { ruling: 'duplicate', duplicateOf: 'original' },
      harmless: { ruling: 'low-impact' },
      overrated: { ruling: 'keep', severity: 'low' },
      false: { ruling: 'refuted', counter: strengths[0] },
      'falsely refuted': { ruling: 'refuted', counter: strengths[1] },
      ...Object.fromEntries(notes.map((title) => [title, { ruling: 'note' }])),
    }
    const lesser = ['original', 'harmless', 'overrated', 'unmentioned', 'false', 'falsely refuted', ...notes].map(
      (title) => claim(title),
    )
    const { titled, review } = await judged({
      'lens:bugs': finds(...lesser),
      'lens:qa': finds(claim('twin', { severity: 'critical' })),
      judge: rules(rulings, { strengths }),
    })
    expect(titled('original')).toMatchObject({ status: 'blocking', severity: 'critical', lenses: ['bugs', 'qa'] })
    expect(titled('overrated')).toMatchObject({ severity: 'low', claimedSeverity: 'medium' })
    expect(['twin', 'harmless', 'unmentioned', 'false', 'falsely refuted'].map(titled).map(fate)).toEqual([
      'duplicate',
      'low-impact',
      'suggestion',
      'refuted',
      'suggestion',
    ])
    expect(notes.map(titled).map(fate)).toEqual(['note', 'note', 'note', 'note'])
    expect(review.strengths).toMatchObject([{ line: 1, quote: 'const BULK = 10' }])
  })

  test('that fails loses no candidate, and the review is not complete', async () => {
    const { code, review, finding } = await judged({ 'lens:bugs': finds(claim('kept')), judge: httpError(400) })
    expect([code, review.disposition, finding.status]).toEqual([3, 'INCOMPLETE', 'suggestion'])
  })

  test('copes with hundreds of candidates', async () => {
    const lines = Array.from({ length: 250 }, (_, index) => `export const value${index} = ${index};`)
    const claims = lines.map((quote, index) => claim(`claim ${index}`, { line: 12 + index, quote }))
    const judge = ({ candidates }) => ({
      synthesis: '',
      rulings: candidates.map(({ id }) => ({ id, ruling: 'low-impact', reason: 'No.' })),
    })
    const { review, model } = await judged(
      { 'lens:bugs': finds(...claims), judge },
      { after: withFeature(`${lines.join('\n')}\n`) },
    )
    expect(review.findings.map(fate)).toEqual(Array(250).fill('low-impact'))
    expect(Math.max(...model.calls.filter((call) => call.task === 'judge').map((call) => call.candidates.length))).toBe(
      80,
    )
  })

  const published = { 'package.json': '{ "main": "cart.js" }' }
  test.each([
    ['a symbol with a user', 'total', {}, {}, 'blocking'],
    ['a symbol that nothing uses', 'tax', {}, {}, 'nit'],
    ["a package's export", 'tax', published, {}, 'blocking'],
    ['what it knows to be published', 'tax', {}, { published: true }, 'blocking'],
  ])('weighs a break of %s', async (_, symbol, before, ruling, status) => {
    const judge = rules({ [BUG.title]: { ruling: 'keep', severity: 'high', ...ruling } })
    const { finding, model } = await judged({ 'lens:bugs': finds({ ...BUG, symbol }), judge }, { before })
    expect(finding.status).toBe(status)
    expect(model.calls.at(-1).candidates[0].breaks.users).toEqual(
      symbol === 'total' ? ['receipt.js:1', 'receipt.js:3'] : [],
    )
  })
})

test('nits are held unless they are asked for, and labels are the team’s own', async () => {
  const script = { 'lens:bugs': finds(claim('A matter of taste', { severity: 'nit' }), BUG) }
  const held = await judged(script)
  expect(held.markdown).not.toContain('A matter of taste')
  const shown = await judged(script, { args: ['--nits', '--labels', 'high=Must-fix'] })
  expect(shown.markdown).toContain('A matter of taste')
  expect(shown.markdown).toContain('Must-fix')
})

test('a lens that fails is run once more', async () => {
  let calls = 0
  const { review } = await judged({ 'lens:bugs': () => (++calls <= 3 ? prose('Looks fine.') : finds(BUG)) })
  expect(review).toMatchObject({ disposition: 'REQUEST_CHANGES', complete: true })
})

test('an added secret trips the gate whatever the judge says, and is stored and sent nowhere', async () => {
  const token = ['ghp', 'x7Kq2LmN9pRt4VwY6zBc8DfG1hJk3MnP5qSu'].join('_')
  const after = { 'deploy.js': `export const token = '${token}'\n` }
  const judge = ({ candidates }) => ({
    synthesis: '',
    rulings: candidates.map(({ id }) => ({ id, ruling: 'low-impact', reason: 'No.' })),
  })
  const { code, finding, out, stdout, stderr, model } = await judged({ judge }, { before: SHOP, after })
  expect(code).toBe(1)
  expect(finding).toMatchObject({ status: 'blocking', severity: 'critical', file: 'deploy.js', line: 1, secret: true })
  const files = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const stored = files.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
  expect([stdout, stderr, ...stored, JSON.stringify(model.calls.map((call) => call.body))].join()).not.toContain(token)
})

test('a secret in a change that is large enough for a planning call is not sent either', async () => {
  const token = ['ghp', 'x7Kq2LmN9pRt4VwY6zBc8DfG1hJk3MnP5qSu'].join('_')
  const after = { 'deploy.js': `export const token = '${token}'\n${'retry()\n'.repeat(400)}` }
  const { model } = await judged({}, { before: SHOP, after })
  expect(model.tasks()).toContain('plan')
  expect(JSON.stringify(model.calls.map((call) => call.body)).includes(token)).toBe(false)
})

describe('a secret', () => {
  const token = ['ghp', 'x7Kq2LmN9pRt4VwY6zBc8DfG1hJk3MnP5qSu'].join('_')
  const deploy = (rest) => ({ 'deploy.js': `export const client = connect('${token}'${rest})\n` })
  const shows = (...values) => JSON.stringify(values).includes(token)

  test('that the change removes, or that its description holds, is not sent', async () => {
    const removed = await judged(
      {},
      { before: deploy(''), after: { 'deploy.js': 'export const client = connect()\n' } },
    )
    const described = await judged({}, { args: ['--brief', `Test it with ${token}`] })
    expect([removed, described].map(({ model }) => shows(model.calls.map((call) => call.body)))).toEqual([false, false])
  })

  test('that a lens quotes from an untouched file is not stored', async () => {
    const quote = deploy('')['deploy.js']
    const quoting = claim('quoted', { file: 'deploy.js', line: 1, quote, causedBy: { file: 'cart.js', line: 6 } })
    const { review, markdown, out } = await judged({ 'lens:bugs': finds(quoting) }, { before: deploy('') })
    expect(review.findings.map(fate)).toEqual(['suggestion'])
    expect(shows(review, markdown, readFileSync(join(out, 'trace.jsonl'), 'utf8'))).toBe(false)
  })

  test('costs no finding that quotes its line as the model saw it', async () => {
    const masked = claim('masked', { file: 'deploy.js', line: 1, quote: "connect('[REDACTED]', -1)" })
    const { titled } = await judged({ 'lens:bugs': finds(masked) }, { after: deploy(', -1') })
    expect(fate(titled('masked'))).toBe('suggestion')
  })
})
