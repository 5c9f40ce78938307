import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { httpError, tool } from '../support/model.js'
import { needs } from '../support/needs.js'
import { newChange } from '../support/repository.js'
import {
  BROKEN,
  BUG,
  check,
  FIX,
  finds,
  proves,
  REPRODUCER,
  reviewShop,
  rules,
  SHOP,
  withFeature,
} from '../support/shop.js'

beforeEach((context) => needs(context, 'a sandbox', hasSandbox()))

const tried = (reproducer, { bug = BUG, script, ...options } = {}) =>
  reviewShop({ 'lens:bugs': finds(bug), 'prove:*': proves(reproducer), ...script }, options)
const runsOf = (finding) => finding.proof.runs.map(({ at, result }) => `${at} ${result}`)
const shell = (command, fields) => ({
  files: [],
  command,
  failureText: 'BUG SHOWN',
  expected: 'No failure.',
  ...fields,
})

describe('the proof table', () => {
  test('fails at head, passes at base: a reproduced regression, whose fix is verified and applies', async () => {
    const { code, review, finding, shop, out, model } = await tried(REPRODUCER)
    expect(code).toBe(1)
    expect(review).toMatchObject({ disposition: 'REQUEST_CHANGES', complete: true })
    expect(finding).toMatchObject({
      status: 'blocking',
      line: 6,
      proof: { status: 'reproduced', origin: 'regression', fixVerified: true },
    })
    expect(runsOf(finding)).toEqual(['head fail', 'head fail', 'base pass', 'fixed pass'])
    expect(finding.anchor.replacement).toEqual({
      startLine: 6,
      lines: ['  return quantity >= BULK ? gross * 0.9 : gross'],
    })
    expect(model.tasks().slice(-3)).toEqual(['judge', `prove:${finding.id}`, 'arbiter'])
    expect(shop.git('status', '--porcelain')).toBe('')

    shop.git('apply', join(out, 'reproducers', finding.id, 'fix.patch'))
    expect(readFileSync(join(shop.root, 'cart.js'), 'utf8')).toBe(SHOP['cart.js'])
  })

  const half = {
    after: withFeature('export const half = (cents) => cents / 3\n'),
    bug: { ...BUG, line: 12, quote: 'cents / 3' },
  }
  const halfFix = [{ file: 'cart.js', find: 'cents / 3', replace: 'cents / 2' }]

  test('an error at base and a passing fix: new code', async () => {
    const { finding } = await tried(check('cart.half(10) === 5', { fix: halfFix }), half)
    expect(runsOf(finding)).toEqual(['head fail', 'head fail', 'base error', 'fixed pass'])
    expect(finding).toMatchObject({ status: 'blocking', proof: { status: 'reproduced', origin: 'new-code' } })
  })

  test('fails at base too, and the fix edits a changed line: new code', async () => {
    const { finding } = await tried(check('cart.half?.(10) === 5', { fix: halfFix }), half)
    expect(runsOf(finding)).toContain('base fail')
    expect(finding).toMatchObject({ status: 'blocking', proof: { status: 'reproduced', origin: 'new-code' } })
  })

  test('fails at base too, and the fix edits only untouched lines: pre-existing', async () => {
    const fix = [{ file: 'cart.js', find: 'Math.floor', replace: 'Math.round' }]
    const { code, finding, review } = await tried(check('cart.tax(9) === 2', { fix }))
    expect(finding).toMatchObject({ status: 'suggestion', proof: { status: 'pre-existing' } })
    expect([code, review.disposition]).toEqual([0, 'APPROVE'])
  })

  test.each([
    ['bug', 'suggestion', 'APPROVE'],
    ['security', 'question', 'NEEDS_DISCUSSION'],
  ])('passes at head: a %s claim is not reproduced, and a %s', async (category, status, disposition) => {
    const { code, finding, review } = await tried(check('cart.total(100, 2) === 200'), { bug: { ...BUG, category } })
    expect(finding).toMatchObject({ status, proof: { status: 'not-reproduced' } })
    expect([code, review.disposition]).toEqual([0, disposition])
  })

  test('needs outside services: not run, and still blocking', async () => {
    const script = { 'prove:*': { outcome: 'cannot-run', explanation: 'It needs a payment service.' } }
    const { code, finding, review } = await tried(undefined, { script, args: ['--fail-on', 'blocking'] })
    expect(finding).toMatchObject({ status: 'blocking', proof: { status: 'not-run' } })
    expect([code, review.complete]).toEqual([1, true])
  })

  test('switched off: no prover is asked, and the review is complete', async () => {
    const { code, finding, review, model, stderr } = await tried(REPRODUCER, { args: ['--reproduce', 'false'] })
    expect(stderr).toContain('`fail-on: reproduced` lets 1 unproven blocker pass.')
    expect(finding).toMatchObject({ status: 'blocking', proof: { status: 'not-run' } })
    expect([code, review.complete, review.sandbox, model.tasks().at(-1)]).toEqual([0, true, 'none', 'judge'])
  })
})

describe('what is never reproduced', () => {
  const crash = (path, content, command) => ({ ...REPRODUCER, files: [{ path, content }], command })
  const atHead = "grep -q 'quantity > BULK' cart.js"

  test.for([
    ['a script that always fails', shell('echo BUG SHOWN; exit 1', { fix: FIX })],
    ['an import error', crash('proof.js', "import './nowhere.js'\nconsole.log('BUG SHOWN')\n", 'node proof.js')],
    [
      'a Node crash that echoes its source',
      crash(
        'proof.js',
        "import { total } from './cart.js'\nif (total(100, 10) > 900) nobody.log('BUG SHOWN')\n",
        'node proof.js',
      ),
    ],
    [
      'a Python crash that echoes its source',
      crash(
        'proof.py',
        'if "quantity > BULK" in open("cart.js").read():\n    nobody.log("BUG SHOWN")\n',
        'python3 proof.py',
      ),
      'python3',
    ],
    ['a time-out', shell(`if ${atHead}; then echo BUG SHOWN; sleep 30; exit 1; fi`)],
    ['a limit on output', shell(`if ${atHead}; then yes BUG SHOWN; exit 1; fi`)],
    [
      'a fix that edits a test',
      shell('grep -q mended test/cart.test.js || { echo BUG SHOWN; exit 1; }', {
        fix: [...FIX, { file: 'test/cart.test.js', find: 'assert.equal', replace: '// mended' }],
      }),
    ],
  ])('%s', async ([, reproducer, program = 'sh'], context) => {
    needs(context, program)
    const { code, finding } = await tried(reproducer, { args: ['--run-timeout', '5'] })
    expect(finding).toMatchObject({ status: 'blocking', proof: { status: 'inconclusive', fixVerified: false } })
    expect(code).toBe(0)
  })

  test('a build that fails', async () => {
    const { finding } = await tried(REPRODUCER, { args: ['--build', 'echo BUG SHOWN; exit 1'] })
    expect(finding.proof.status).toBe('inconclusive')
    expect(runsOf(finding)).toEqual(['head error'])
  })

  test('a flaky test, although its final runs agree', async () => {
    // It passes until the clock reaches a mark, which the prover waits for after its trial.
    const mark = Math.ceil(Date.now() / 1000) + 15
    const flaky = shell(`if [ "$(date +%s)" -ge ${mark} ] && ${atHead}; then echo BUG SHOWN; exit 1; fi`)
    const prover = async ({ turn }) => {
      if (turn === 1) return tool('run_reproducer', flaky)
      await new Promise((resolve) => setTimeout(resolve, mark * 1000 - Date.now()))
      return proves(flaky)
    }
    const { finding } = await tried(flaky, { script: { 'prove:*': prover } })
    expect(runsOf(finding)).toEqual(['head fail', 'head fail', 'base pass'])
    expect(finding.proof).toMatchObject({ status: 'inconclusive', reason: 'The runs at head disagree.' })
  })
})

describe('the prover', () => {
  test('is told what it has, sees real output, and repairs its attempt', async () => {
    const broken = { ...REPRODUCER, command: 'node missing.js' }
    const turns = [
      tool('run_reproducer', broken),
      tool('run_reproducer', REPRODUCER),
      { outcome: 'reproducer', explanation: 'It shows.' },
    ]
    const { finding, model } = await tried(undefined, { script: { 'prove:*': turns } })
    const calls = model.calls.filter((call) => call.task.startsWith('prove:'))
    expect(calls[0].text).toMatch(/node\D+\d+\.\d+/i)
    expect(calls[1].toolResults[0].text).toContain('Cannot find module')
    expect(calls[2].toolResults[0].text).toContain('"reproduced"')
    expect(finding.proof).toMatchObject({ status: 'reproduced', reproducer: REPRODUCER })
  })

  test.each([
    ['../outside.js', 'inside the repository'],
    ['/tmp/outside.js', 'inside the repository'],
    ['cart.js', 'tracked file'],
    ['./test/../cart.js', 'tracked file'],
    ['link/outside.js', 'symlink'],
  ])('is told why %s is refused', async (path, why) => {
    const repository = newChange(SHOP, BROKEN)
    execFileSync('ln', ['-s', 'test', join(repository.root, 'link')])
    repository.commit({})
    const { finding, model } = await tried({ ...REPRODUCER, files: [{ path, content: '' }] }, { repository })
    expect(model.calls.findLast((call) => call.task.startsWith('prove:')).toolResults[0].text).toContain(why)
    expect(finding.proof).toMatchObject({ status: 'inconclusive', runs: [] })
  })

  test('keeps its proof when its fix does not apply', async () => {
    const { finding } = await tried({ ...REPRODUCER, fix: [{ file: 'cart.js', find: 'not there', replace: '' }] })
    expect(finding.proof).toMatchObject({ status: 'reproduced', origin: 'regression', fixVerified: false })
    expect(finding.anchor.replacement).toBeUndefined()
  })

  test('has the failure text found in the middle of huge output, whose start and end are kept', async () => {
    const { finding } = await tried({
      ...REPRODUCER,
      command: 'echo FIRST; seq 200000; node proof.js; s=$?; seq 200000; echo LAST; exit $s',
    })
    expect(finding.proof.status).toBe('reproduced')
    expect(finding.proof.runs[0].output).toMatch(/^FIRST[\s\S]{0,50000}LAST\n?$/)
  })

  test('leaves the review incomplete when it fails', async () => {
    const { code, finding, review } = await tried(undefined, { script: { 'prove:*': httpError(400) } })
    expect(finding).toMatchObject({ status: 'blocking', proof: { status: 'not-run' } })
    expect([code, review.complete]).toEqual([3, false])
  })

  const counter = { file: 'cart.js', line: 1, quote: 'const BULK = 10' }
  const judge = rules({ [BUG.title]: { ruling: 'refuted' } })
  test.each([
    ['drops a claim that the judge refuted too', { judge }, counter, { status: 'dropped', dropReason: 'refuted' }],
    ['alone makes a claim a question', {}, counter, { status: 'question' }],
    ['refutes nothing with a false quote', { judge }, { ...counter, quote: 'const BULK = 9' }, { status: 'blocking' }],
  ])('%s', async (_, script, quoted, expected) => {
    const refutation = { outcome: 'refuted', explanation: 'It is false.', counter: quoted }
    const { finding } = await tried(undefined, { script: { ...script, 'prove:*': refutation } })
    expect(finding).toMatchObject(expected)
  })

  test('overrules a judge that would refute a real bug', async () => {
    const { finding } = await tried(REPRODUCER, {
      script: { judge: rules({ [BUG.title]: { ruling: 'refuted', counter } }) },
    })
    expect(finding).toMatchObject({ status: 'blocking', proof: { status: 'reproduced' } })
  })
})

describe('the arbiter', () => {
  const documented = { ...BROKEN, 'PRICES.md': 'The discount now starts above ten.\n' }
  const doc = { file: 'PRICES.md', line: 1, quote: 'starts above ten' }

  test.each([
    ['an expectation that is an opinion', { ground: 'opinion' }, 'question'],
    ["an intent that the change's docs state", { ground: 'intended', counter: doc }, 'question'],
    ['an intent with no quote', { ground: 'intended' }, 'blocking'],
    ['an intent named only in its reason', { reason: 'The description says it is intended.' }, 'blocking'],
    [
      'an intent quoted from an untouched file',
      { ground: 'intended', counter: { file: 'receipt.js', line: 3, quote: 'cents' } },
      'blocking',
    ],
    ['an intent quoted from the faulty line', { ground: 'intended', counter: BUG }, 'blocking'],
    ['a false quote', { ground: 'unreached', counter: { ...doc, quote: 'never written' } }, 'blocking'],
  ])('weighs a doubt about %s', async (_, doubt, status) => {
    const arbiter = ({ findings }) => ({
      synthesis: 'Audited.',
      doubts: [{ id: findings[0].id, reason: 'Hm.', ...doubt }],
    })
    const { code, finding } = await tried(REPRODUCER, { after: documented, script: { arbiter } })
    expect(finding).toMatchObject({ status, proof: { status: 'reproduced' } })
    expect(code).toBe(status === 'blocking' ? 1 : 0)
  })

  test('that fails leaves the proof standing and the review incomplete', async () => {
    const { code, review } = await tried(REPRODUCER, { script: { arbiter: httpError(400) } })
    expect([code, review.disposition, review.complete]).toEqual([1, 'REQUEST_CHANGES', false])
  })
})

test('a deadline that cuts the final run short leaves the review incomplete', async () => {
  const { code, review, finding } = await tried(shell('sleep 100'), { args: ['--timeout', '0.2'] })
  expect(finding.status).toBe('blocking')
  expect([code, review.complete]).toEqual([3, false])
  expect(review.shortfalls.join(' ')).toContain('ran out')
})
