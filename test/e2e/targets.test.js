import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { contentsOf } from '../support/git.js'
import { hasSandbox } from '../support/levels.js'
import { standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { cleanEnv, deepReview, entry } from '../support/product.js'
import { moveBase } from '../support/remote.js'
import { newChange } from '../support/repository.js'
import { scratch } from '../support/scratch.js'
import { BROKEN, BUG, finds, proves, REPRODUCER, reviewShop, SHOP } from '../support/shop.js'

const STAGES = ['start', 'first', 'second', 'moved', 'staged', 'edited', 'untracked']
const file = (stage) => ({ [`src/${stage}.js`]: `console.log('said in ${stage}')\n` })

/** One file, with a line of its own, for each place where work can be. */
function atWork() {
  const repository = newChange({ ...file('start'), 'src/edited.js': '\n' }, file('first'), 'Say the first thing')
  repository.commit(file('second'), 'Say the second thing')
  moveBase(repository, file('moved'))
  repository.write({ ...file('staged'), ...file('edited'), ...file('untracked') })
  repository.git('add', 'src/staged.js')
  return repository
}

async function review({ root }, args, rest) {
  const model = await standIn({})
  const before = contentsOf(root)
  const result = await deepReview([...args, '--lenses', 'bugs'], { cwd: root, model, ...rest })
  expect(contentsOf(root)).toEqual(before)
  const context = model.calls[0]?.context ?? ''
  return { ...result, model, context, shown: STAGES.filter((stage) => context.includes(`said in ${stage}`)) }
}

test.each([
  ['', 'branch', ['first', 'second'], 'commit subjects'],
  ['HEAD~1..HEAD', 'branch', ['second'], 'commit subjects'],
  ['HEAD~1', 'commit', ['first'], 'commit message'],
  ['src/start.js', 'path', ['start'], undefined],
  ['--staged', 'staged', ['staged'], undefined],
  ['--working-tree', 'working-tree', ['staged', 'edited', 'untracked'], undefined],
  ['--repo', 'repo', ['start', 'first', 'second', 'staged', 'edited'], undefined],
])('`deep-review %s` shows the lens that %s and no more, and writes nothing', async (word, kind, stages, intent) => {
  const { code, review: stored, shown, model } = await review(atWork(), word ? [word] : [])
  expect({ code, shown, tasks: model.tasks() }).toEqual({ code: 0, shown: stages, tasks: ['lens:bugs'] })
  expect([stored.change.kind, stored.change.intent]).toEqual([kind, intent])
  expect(stored.files.map(({ path }) => path)).toEqual(stages.map((stage) => `src/${stage}.js`).sort())
})

test('a patch file that applies is shown with the code around it, and with its message', async () => {
  const repository = newChange(SHOP, BROKEN, 'Tighten the discount')
  const patch = join(scratch(), 'change.patch')
  writeFileSync(patch, repository.git('format-patch', '--stdout', '-U1', '-1'))
  repository.git('checkout', '-q', 'main')
  const { context, review: stored } = await review(repository, [patch])
  for (const text of [BUG.quote, 'const BULK = 10', 'Tighten the discount']) expect(context).toContain(text)
  expect(stored.change).toMatchObject({ kind: 'patch', mergeBase: repository.base })
})

test('a piped patch that does not apply is checked against its own lines, and the report says so', async () => {
  const input = newChange(SHOP, BROKEN).git('diff', 'main')
  const repository = newChange({ 'other.js': '' }, {})
  const { finding, markdown } = await reviewShop({ 'lens:bugs': finds(BUG) }, { repository, args: ['-'], input })
  expect(finding).toMatchObject({ file: 'cart.js', line: 6, status: 'blocking', proof: { status: 'not-run' } })
  expect(markdown).toContain('does not apply')
})

test('staged work is proved from its snapshot, although the user mends the file meanwhile', async (context) => {
  needs(context, 'a sandbox', hasSandbox())
  const repository = newChange(SHOP, {})
  repository.write(BROKEN)
  repository.git('add', '-A')
  const lens = () => {
    repository.write(SHOP)
    return finds(BUG)
  }
  const { code, finding } = await reviewShop(
    { 'lens:bugs': lens, 'prove:*': proves(REPRODUCER) },
    { repository, args: ['--staged'] },
  )
  expect([code, finding.proof.status, finding.proof.fixVerified]).toEqual([1, 'reproduced', true])
})

test('a cancel ends the wait for a patch, and leaves no scratch folder', async () => {
  const TMPDIR = scratch()
  const env = cleanEnv({ TMPDIR })
  const child = spawn(process.execPath, [entry('cli'), 'plan', '-'], { cwd: newChange({}, {}).root, env })
  const ended = Promise.all([once(child, 'close'), child.stderr.toArray()])
  await expect.poll(() => readdirSync(TMPDIR), { timeout: 60_000 }).toHaveLength(1)
  child.kill('SIGINT')
  const [[code], stderr] = await ended
  expect([code, stderr.join(''), readdirSync(TMPDIR)]).toEqual([3, expect.stringContaining('cancelled'), []])
})

test('an empty scope is skipped, and never widened', async () => {
  const { code, review: stored, model } = await review(newChange({}, file('first')), ['--staged'])
  expect([code, stored.disposition, model.calls]).toEqual([0, 'SKIPPED', []])
})

test('an ambiguous target is refused with the choices', async () => {
  const repository = atWork()
  repository.git('branch', 'src')
  const { code, stderr, model } = await review(repository, ['src'])
  expect([code, model.calls]).toEqual([2, []])
  expect(stderr).toContain('./src for the path, or refs/heads/src for the branch')
})
