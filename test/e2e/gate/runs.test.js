import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BASE, CLAIM, cartWith, FAULTY, finder, LOOPS, reproducer } from '../../support/cart.js'
import { standIn } from '../../support/model.js'
import { needs } from '../../support/needs.js'
import { deepReview, entry, execute } from '../../support/product.js'
import { newChange } from '../../support/repository.js'
import { finds, proves, rules } from '../../support/shop.js'

/** What one review's runs prove, and what they do not. */

const ARGS = ['--lenses', 'bugs', '--sandbox', 'unconfined']

async function review(script, { before, after = FAULTY, installed, args = [], repository } = {}) {
  const change = repository ?? newChange({ ...BASE, '.gitignore': 'node_modules\n', ...before }, after)
  change.write(installed ?? {})
  const model = await standIn(script)
  const result = await deepReview([...ARGS, ...args], { cwd: change.root, model })
  const [finding] = result.review.findings
  const provers = model.tasks().filter((task) => task.startsWith('prove:'))
  return { ...result, change, finding, provers, outcome: [result.code, finding?.proof?.status] }
}
const script = (content, fields) => ({ ...reproducer(), files: [{ path: 'repro.js', content }], ...fields })
const failsUnless = (condition) => `if (!(${condition})) {\n  console.log('BUG SHOWN')\n  process.exit(1)\n}\n`

test.each(['node repro.js 2>&1 | tail -n 20', 'node repro.js || true', 'node repro.js; echo done'])(
  '`%s` hides the exit code, and the printed failure still counts',
  async (command) => {
    expect((await review(finder(reproducer({ command })))).outcome).toEqual([1, 'reproduced'])
  },
)

describe('a failure counts only if the code ran', () => {
  const claim = { line: 2, quote: 'let best = undefined', title: 'The cheapest item is wrong' }
  const after = { 'cart.js': BASE['cart.js'].replace('best = null', 'best = undefined') }
  const fix = [{ file: 'cart.js', find: 'best = undefined', replace: 'best = (undefined)' }]
  const grep = { files: [], command: "if grep -q 'best = undefined' cart.js; then echo BUG SHOWN; exit 1; fi" }

  test.each([
    ['grep', script('', { ...grep, fix })],
    ['grep, with the base as its control', script('', { ...grep, fix: undefined })],
    ['grep, after a build', script('', { ...grep, fix }), ['--build', 'node --check cart.js']],
    [
      'readFileSync',
      script(
        failsUnless("!String(fs.readFileSync('cart.js')).includes('best = undefined')").replace(
          /^/,
          "const fs = require('fs')\n",
        ),
        { fix },
      ),
    ],
  ])('a search by %s proves nothing', async (_, search, args) => {
    const { outcome, finding } = await review(finder(search, claim), { after, args })
    expect([...outcome, finding.proof.fixVerified]).toEqual([0, 'inconclusive', false])
  })

  test('a module that crashes while it loads is still proved', async () => {
    const loads = script("try { require('./cart.js') } catch { console.log('BUG SHOWN'); process.exit(1) }", {
      fix: undefined,
    })
    const crash = { 'cart.js': `${BASE['cart.js']}module.exports.rate = settings.rate\n` }
    const { outcome } = await review(finder(loads, { line: 14, quote: 'settings.rate' }), { after: crash })
    expect(outcome).toEqual([1, 'reproduced'])
  })
})

describe('the base is a control only as it really was', () => {
  const price = "exports.label = (dollars) => require('money').format(dollars)\n"
  const manifest = (version, own = '1.0.0') =>
    JSON.stringify({ version: own, dependencies: { money: version } }, null, 2)
  const installed = { 'node_modules/money/index.js': 'exports.format = (cents) => `$${cents / 100}`\n' }
  const label = script(failsUnless("require('./price.js').label(5) === '$5'"), {
    fix: [{ file: 'price.js', find: 'format(dollars)', replace: 'format(dollars * 100)' }],
  })
  const blames = (file, line) =>
    finder(label, { file: 'price.js', line: 1, quote: 'format(dollars)', causedBy: { file, line } })
  const before = { 'price.js': price, 'package.json': manifest('^1.0.0') }

  test.each([
    ['package.json', manifest('^1.0.0'), manifest('^2.0.0'), 4],
    ['package.json', manifest('stable'), manifest('next'), 4],
    ['package.json', '{\n}', '{\n"overrides": { "money": "2.0.0" }\n}', 2],
    ['yarn.lock', 'money@*:\n  version "1.0.0"\n', 'money@*:\n  version "2.0.0"\n', 2],
    ['pnpm-lock.yaml', 'packages:\n  money@1.0.0: {}\n', 'packages:\n  money@2.0.0: {}\n', 2],
    ['prisma/schema.prisma', 'model Price { dollars Int }\n', 'model Price { cents Int }\n', 1],
  ])('an edit to %s that breaks untouched code blocks', async (file, old, now, line) => {
    const options = { before: { ...before, [file]: old }, after: { [file]: now }, installed }
    const { outcome, finding } = await review(blames(file, line), options)
    expect([...outcome, finding.proof.reason]).toEqual([1, 'reproduced', expect.stringContaining(file)])
  })

  test("the project's own version is no dependency, so an old bug is still pre-existing", async () => {
    const after = { 'package.json': manifest('^1.0.0', '1.1.0') }
    expect((await review(blames('package.json', 2), { before, after, installed })).outcome).toEqual([0, 'pre-existing'])
  })

  test.each([
    [
      'a bump of a package that it does not load',
      { 'package.json': manifest('^2.0.0') },
      { causedBy: { file: 'package.json', line: 4 } },
      {},
    ],
    ['a comment on its line', { 'cart.js': cartWith(`${LOOPS.faulty} // Adds up.`) }, {}, {}],
    [
      'a new name for its function',
      { 'cart.js': cartWith(LOOPS.faulty, { name: 'addUp' }) },
      { causedBy: { file: 'cart.js', line: 7 } },
      { name: 'addUp' },
    ],
  ])('an old bug does not block because of %s', async (_, after, claim, test) => {
    const run = await review(finder(reproducer(test), claim), { before: { ...before, ...FAULTY }, after, installed })
    expect(run.outcome).toEqual([0, 'pre-existing'])
  })

  const moved = (cart) => ({
    'cart.js': null,
    'lib/cart.js': cart,
    'index.js': "module.exports = require('./lib/cart.js')\n",
  })
  const atNewPath = (test) => finder(test, { file: 'lib/cart.js', causedBy: { file: 'index.js', line: 1 } })

  test.each([
    ['an old bug does not block', FAULTY, [0, 'pre-existing']],
    ['a bug that came with it blocks', {}, [1, 'reproduced']],
  ])('after a move, %s', async (_, before, outcome) => {
    const run = await review(atNewPath(reproducer({ file: 'lib/cart.js' })), {
      before,
      after: moved(FAULTY['cart.js']),
    })
    expect(run.outcome).toEqual(outcome)
  })

  test('a move that breaks a relative path blocks, though its fix edits an untouched line', async () => {
    const cart = `require('./rates.js')\n${BASE['cart.js']}`
    const loads = script("try { require('./lib/cart.js') } catch { console.log('BUG SHOWN'); process.exit(1) }", {
      fix: [{ file: 'lib/cart.js', find: './rates', replace: '../rates' }],
    })
    const claim = {
      file: 'lib/cart.js',
      line: 1,
      quote: "require('./rates.js')",
      causedBy: { file: 'index.js', line: 1 },
    }
    const { outcome } = await review(finder(loads, claim), {
      before: { 'cart.js': cart, 'rates.js': '' },
      after: moved(cart),
    })
    expect(outcome).toEqual([1, 'reproduced'])
  })

  test('an old bug in a function that moves to a file of its own does not block', async () => {
    const [rest, total] = FAULTY['cart.js'].split(/(?=function total)/)
    const after = {
      'cart.js': `${rest}module.exports = { ...require('./total.js'), cheapest }\n`,
      'total.js': total.replace(', cheapest', ''),
    }
    const { outcome } = await review(finder(reproducer({ file: 'total.js' }), { file: 'total.js' }), {
      before: FAULTY,
      after,
    })
    expect(outcome).toEqual([0, 'pre-existing'])
  })

  test.for(['from shop import cart', 'import shop.cart as cart'])(
    'nor does one in Python: %s',
    async (line, context) => {
      needs(context, 'python3')
      const cart = 'def total(prices):\n    return sum(prices[:-1])\n'
      const check = script('', {
        files: [{ path: 'repro.py', content: `${line}\nif cart.total([2, 3]) != 5:\n    print("BUG SHOWN")\n` }],
        command: 'python3 repro.py',
        fix: [{ file: 'shop/cart.py', find: '[:-1]', replace: '' }],
      })
      const claim = { file: 'shop/cart.py', line: 2, quote: 'prices[:-1]', causedBy: { file: 'shop/cart.py', line: 1 } }
      const run = await review(finder(check, claim), {
        before: { 'cart.py': cart },
        after: { 'cart.py': null, 'shop/cart.py': cart },
      })
      expect(run.outcome).toEqual([0, 'pre-existing'])
    },
  )

  test.each([
    ["its parent's bug is not held against it", { 'notes.js': 'exports.at = 9\n' }, 0, ['notes.js']],
    ['its own bug blocks', { 'sum.js': FAULTY['cart.js'] }, 1, ['sum.js']],
  ])('a branch whose parent was squashed into main: %s', async (_, own, code, paths) => {
    const repository = newChange(BASE, FAULTY)
    repository.commit({ 'more.js': '1\n' })
    repository.git('checkout', '-q', 'main')
    repository.commit({ ...FAULTY, 'more.js': '1\n', 'other.js': '2\n' }, 'Squashed')
    repository.git('checkout', '-q', 'topic')
    repository.commit(own)
    const file = code ? 'sum.js' : 'cart.js'
    const run = await review(finder(reproducer({ file }), { file }), { repository })
    expect([run.code, run.review.files.map(({ path }) => path)]).toEqual([code, paths])
  })
})

describe('the judge cannot keep a serious claim from the proof', () => {
  const critical = { ...CLAIM, severity: 'critical' }

  test.each([{ ruling: 'low-impact' }, { ruling: 'note' }, { ruling: 'keep', severity: 'nit' }])(
    'by %j',
    async (ruling) => {
      const { outcome, finding } = await review({
        ...finder(undefined, critical),
        judge: rules({ [CLAIM.title]: ruling }),
      })
      expect([...outcome, finding.severity]).toEqual([1, 'reproduced', 'critical'])
    },
  )

  const other = {
    file: 'cart.js',
    line: 2,
    quote: 'let best = null',
    title: 'Cheapest is wrong',
    body: '',
    causedBy: { file: 'cart.js', line: 9 },
  }
  const judge = rules({ [CLAIM.title]: { ruling: 'duplicate', duplicateOf: other.title } })
  const oldBug = script(failsUnless("require('./cart.js').cheapest([]) === undefined"), {
    fix: [{ file: 'cart.js', find: 'best = null', replace: 'best' }],
  })

  test.each([
    ['is pre-existing', 'high', oldBug],
    ['is low, and whose own test passes', 'low', script("require('./cart.js')")],
  ])('by calling it a duplicate of one that %s', async (_, severity, its) => {
    const prover = ({ findings }) => proves(findings[0].title === other.title ? its : reproducer())
    const { code, finding } = await review({
      'lens:bugs': finds(critical, { ...other, severity }),
      judge,
      'prove:*': prover,
    })
    expect([code, finding.title]).toEqual([1, CLAIM.title])
  })

  test('and a true duplicate is tried once and shown once', async () => {
    const claims = finds(critical, { ...CLAIM, title: other.title })
    const run = await review({ ...finder(), 'lens:bugs': claims, judge })
    expect([run.provers.length, ...run.review.findings.map(({ status }) => status)]).toEqual([1, 'blocking', 'dropped'])
  })
})

describe('when nothing can be proved', () => {
  const needsMoney = {
    before: { 'package.json': '{ "dependencies": { "money": "1.0.0" } }' },
    after: { 'cart.js': `${FAULTY['cart.js']}require('money')\n` },
  }
  const cannotRun = { ...finder(), 'prove:*': { outcome: 'cannot-run', explanation: 'No way.' } }

  test.each([
    ['a build that fails', finder(), { args: ['--build', 'node make.js'] }, 'The build failed'],
    [
      'a crash behind a pipe',
      finder(reproducer({ command: 'node repro.js 2>&1 | tail -n 30' })),
      needsMoney,
      'npm install',
    ],
    ['no installed packages', finder(), needsMoney, 'npm install'],
    [
      'one package that is missing',
      finder(),
      { ...needsMoney, installed: { 'node_modules/other/index.js': '' } },
      'npm install',
    ],
    ['a prover that gives up for lack of them', cannotRun, needsMoney, 'npm install'],
  ])('%s makes the review incomplete, with the remedy', async (_, model, options, remedy) => {
    const run = await review(model, options)
    expect([run.code, run.review.complete, run.review.shortfalls.join()]).toEqual([
      3,
      false,
      expect.stringContaining(remedy),
    ])
  })

  test.each([
    ['a bug that cannot run here', cannotRun],
    ['a reproducer that is merely broken', finder(reproducer({ file: 'nowhere.js' }))],
  ])('%s leaves the job green, and the headline says so', async (_, model) => {
    const { code, markdown } = await review(model)
    expect([code, markdown.split('\n')[0]]).toEqual([
      0,
      expect.stringContaining('1 unproven finding, which does not fail the job'),
    ])
  })
})

test('a doubted proof shows no verified fix', async () => {
  const arbiter = ({ findings }) => ({
    synthesis: '',
    doubts: [{ id: findings[0].id, reason: 'Hm.', ground: 'opinion' }],
  })
  const { finding, markdown } = await review({ ...finder(), arbiter })
  expect([finding.status, finding.proof.fixVerified, /verified fix/i.test(markdown)]).toEqual([
    'question',
    false,
    false,
  ])
})

describe('the results on disk', () => {
  test('outlast a run that has nothing to review, and go with the next review', async () => {
    const fixer = { ...finder(), 'fix:1': { explanation: 'Mended.', edits: reproducer().fix } }
    fixer['lens:bugs'] = ({ context }) => (context.includes('length - 1') ? finds(CLAIM) : finds())
    const after = { ...FAULTY, 'notes.js': '1\n' }
    const { change, out, finding } = await review(fixer, { after, args: ['--fix'] })
    const kept = () =>
      ['fix.patch', `reproducers/${finding.id}/run.sh`].map((name) => readFileSync(join(out, name), 'utf8'))
    const before = kept()
    change.git('checkout', '-q', 'main')
    expect((await review({}, { repository: change })).review.disposition).toBe('SKIPPED')
    expect(kept()).toEqual(before)

    change.git('checkout', '-q', 'topic')
    expect((await deepReview(['replay', out, '--sandbox', 'unconfined'], { cwd: change.root })).code).toBe(1)
    change.commit({ 'cart.js': cartWith(LOOPS.mended) })
    await review({}, { repository: change })
    expect(kept).toThrow('fix.patch')
  })

  test.each([
    ['a bug', finder(), 1],
    ['a clean change', { 'lens:bugs': { checked: 'All. '.repeat(2000), findings: [] } }, 3],
  ])('cannot be written: the verdict on %s is still printed, and is not green', async (_, answers, code) => {
    const model = await standIn(answers)
    const env = { ANTHROPIC_API_KEY: 'dummy-key-for-tests', ANTHROPIC_BASE_URL: model.url }
    const command = ['-c', 'ulimit -f 4; exec "$@"', 'bash', process.execPath, entry('cli'), ...ARGS, '--json']
    const run = await execute('bash', command, { cwd: newChange(BASE, FAULTY).root, env })
    expect([run.code, JSON.parse(run.stdout).shortfalls.join()]).toEqual([
      code,
      expect.stringContaining('could not be written'),
    ])
  })
})
