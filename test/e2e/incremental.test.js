import fc from 'fast-check'
import { expect, test } from 'vitest'
import { httpError, standIn } from '../support/model.js'
import { lines } from '../support/planning.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { finds } from '../support/shop.js'

const body = (name, step) => `export function ${name}(n) {\n${lines(8, (at) => `  n += ${at + step}`)}  return n\n}\n`
const caller = (step) =>
  `import { tax } from './tax.js'\nimport { round } from './round.js'\n\nexport function bill(n) {\n  return round(tax(n)) + ${step}\n}\n`
const BASE = {
  'tax.js': body('tax', 1) + body('duty', 1),
  'round.js': body('round', 1),
  'bill.js': caller(1).replace('round(tax(n))', 'n'),
  'stock.js': body('stock', 1),
  'README.md': '# Shop\n',
}
const CHANGE = {
  'tax.js': body('tax', 20) + body('duty', 20),
  'bill.js': caller(2),
  'stock.js': body('stock', 20),
  'README.md': '# Shop\n\nIt bills.\n',
}
const ALL = Object.keys(CHANGE).sort()

/** Reviews the checked-out branch. `read` names the files that a lens was shown. */
async function review({ root }, script = {}, flags = []) {
  const model = await standIn(script)
  const result = await deepReview(['--base', 'main', '--no-reproduce', ...flags], { cwd: root, model })
  const contexts = model.calls.filter(({ task }) => task.startsWith('lens:')).map(({ context }) => context)
  const paths = contexts.flatMap((text) => [...text.matchAll(/<changed-file path="([^"]+)"/g)].map((it) => it[1]))
  return { ...result, model, contexts, read: [...new Set(paths)].sort() }
}

async function reviewed(script) {
  const shop = newChange(BASE, CHANGE)
  expect((await review(shop, script)).read).toEqual(ALL)
  return shop
}

function rebase({ git, commit }, files) {
  git('checkout', '-q', 'main')
  commit(files)
  git('checkout', '-q', 'topic')
  git('rebase', '-q', 'main')
}

test('a push to the README gets one lens on it, and the report says when each file was read', async () => {
  const shop = await reviewed()
  const head = shop.commit({ 'README.md': '# Shop\n\nIt bills well.\n' })
  const { read, model, markdown, code } = await review(shop)
  expect([code, read, model.tasks()]).toEqual([0, ['README.md'], ['lens:writer']])
  expect(markdown).toContain(`Read at ${head.slice(0, 7)}: \`README.md\``)
  expect(markdown).toContain(`Unaffected since it was read at ${shop.head.slice(0, 7)}: \`bill.js\``)

  shop.commit({ 'README.md': '# Shop\n' })
  const later = await review(shop)
  expect([later.review.disposition, ...later.review.files.map(({ readAt }) => readAt)]).toEqual([
    'APPROVE',
    ...Array(3).fill(shop.head),
  ])
})

test.each([
  ['a function brings back its caller', { 'tax.js': body('tax', 30) + body('duty', 20) }, ['bill.js', 'tax.js']],
  ['a file that nothing uses is read alone', { 'stock.js': body('stock', 30) }, ['stock.js']],
  ['a function that is put back brings back its caller', { 'tax.js': BASE['tax.js'] }, ['bill.js']],
  ['a function outside the change brings back its caller', { 'round.js': body('round', 30) }, ['bill.js', 'round.js']],
])('a push to %s', async (_, files, expected) => {
  const shop = await reviewed()
  shop.commit(files)
  const { read, model } = await review(shop)
  expect(read).toEqual(expected)
  expect(model.tasks()).toContain('lens:security')
})

test.each([
  ['nothing that the change touches', { 'other.js': body('other', 1) }, []],
  ['a function that the change calls', { 'round.js': body('round', 30) }, ['bill.js']],
  ['a new caller of a changed function', { 'use.js': "import { stock } from './stock.js'\nstock(1)\n" }, ['stock.js']],
  ['the rules', { 'REVIEW.md': 'Round down.\n' }, ALL],
  ['the config', { '.deep-review.yml': 'nits: true\n' }, ALL],
])('a rebase onto %s', async (_, files, expected) => {
  const shop = await reviewed()
  rebase(shop, files)
  const { read, review: result } = await review(shop)
  expect([read, result.disposition]).toEqual([expected, 'APPROVE'])
})

test.each([
  ['data that it imports', 'a.js', "import rates from './rates'\n", 'rates.json', '{ "vat": 1 }\n'],
  ['a script that it runs', 'ci/deploy.yml', 'run: python scripts/deploy.py prod\n', 'scripts/deploy.py', 'go(1)\n'],
  ['any code, if its language is not parsed', 'clean.sh', 'rm -rf "$(folder)/"\n', 'lib.sh', 'folder() { echo 1; }\n'],
])('a file is read again when the base changes %s', async (_, path, text, other, before) => {
  const shop = newChange({ [other]: before }, { [path]: text })
  await review(shop)
  rebase(shop, { [other]: before.replace('1', '2') })
  expect((await review(shop)).read).toEqual([path])
})

const claim = (severity) => ({ file: 'stock.js', line: 2, quote: 'n += 20', title: 'Odd', body: 'It is.', severity })

test('a rebase keeps a finding and calls no model, although the earlier commit is gone', async () => {
  const shop = await reviewed({ 'lens:bugs': finds(claim('medium')) })
  rebase(shop, { 'other.js': 'other()\n' })
  shop.git('reflog', 'expire', '--expire=now', '--all')
  shop.git('update-ref', '-d', 'ORIG_HEAD')
  shop.git('gc', '-q', '--prune=now')
  const { model, review: result } = await review(shop)
  expect([model.tasks(), result.findings.map(({ status }) => status)]).toEqual([[], ['suggestion']])
})

test('a push to any code brings back the file of an open serious finding', async () => {
  const shop = await reviewed({ 'lens:bugs': finds(claim('high')) })
  shop.commit({ 'bill.js': caller(3) })
  expect((await review(shop)).read).toEqual(['bill.js', 'stock.js'])
})

test.each([['--no-incremental'], ['--model=claude-opus-5-6']])('%s reads everything again', async (flag) => {
  const shop = await reviewed()
  shop.commit({ 'README.md': '# The shop\n' })
  expect((await review(shop, {}, [flag])).read).toEqual(ALL)
})

test('over any pushes, every file of the final diff was read in its final form by a complete review', async () => {
  const push = fc.record({
    name: fc.constantFrom('tax', 'stock', 'round', 'extra'),
    step: fc.constantFrom(1, 20, 300),
    how: fc.constantFrom('commit', 'amend', 'rebase'),
    fails: fc.boolean(),
  })
  const property = fc.asyncProperty(fc.array(push, { minLength: 4, maxLength: 5 }), async (pushes) => {
    const shop = newChange(BASE, CHANGE)
    const formOf = (path) => shop.git('diff', 'main...topic', '--', path)
    const seen = new Set()
    for (const [index, { name, step, how, fails }] of pushes.entries()) {
      if (how === 'rebase') rebase(shop, { [`base${index}.js`]: body(name, step) })
      else shop.commit({ [`${name}.js`]: body(name, step) })
      if (how === 'amend') shop.git('commit', '-q', '--amend', '--allow-empty', '-m', 'Again')
      const { read, review: result } = await review(shop, fails ? { 'lens:security': httpError(400) } : {})
      if (!result.complete) continue
      for (const path of read) seen.add(formOf(path))
      const changed = shop.git('diff', '--name-only', 'main...topic').split('\n')
      expect(changed.filter((path) => !seen.has(formOf(path)))).toEqual([])
    }
  })
  await fc.assert(property, { seed: 15, numRuns: 6 })
}, 240_000)
