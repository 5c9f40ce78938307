import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { prepareOut, writeResults } from '../../src/output/directory.ts'
import { execute } from '../support/product.js'
import { newChange, newRepository } from '../support/repository.js'
import { aBlocker, aBusyReview, aProof, aReproducer, aReview } from '../support/reviews.js'
import { scratch, writeFiles } from '../support/scratch.js'

const read = (...path) => readFileSync(join(...path), 'utf8')
const reproducing = (fields) =>
  aReview({ findings: [aBlocker({ proof: aProof({ reproducer: aReproducer(fields) }) })] })

async function write(out, review) {
  const events = []
  await prepareOut(out)
  await writeResults(out, review, (event) => events.push(event))
  return events
}

test('writes every result, the verdict first, where git does not see it', async () => {
  const { root, git } = newRepository()
  const out = join(root, '.deep-review')
  const events = await write(out, aBusyReview())
  expect(events.slice(0, 2).map(({ surface }) => surface)).toEqual(['review.json', 'review.md'])
  expect(readdirSync(out).sort().join(' ')).toBe(
    '.gitignore codequality.json fix.patch reproducers review.json review.md review.sarif',
  )
  expect(JSON.parse(read(out, 'review.json'))).toEqual(aBusyReview())
  expect(read(out, 'fix.patch')).toBe(aBusyReview().fix.patch)
  expect(git('status', '--porcelain')).toBe('')
})

test("the next run clears a former run's results, and keeps the ledger and what people added", async () => {
  const out = scratch()
  await write(out, aBusyReview())
  writeFiles(out, { 'ledger/a.sqlite': 'x', 'notes.txt': 'x', 'reproducers/mine/README.md': 'x', 'reproducers/a': 'x' })
  await prepareOut(out)
  expect(readdirSync(out).sort()).toEqual(['.gitignore', 'ledger', 'notes.txt', 'reproducers'])
  expect(readdirSync(join(out, 'reproducers')).sort()).toEqual(['a', 'mine'])
  expect(existsSync(join(out, 'ledger/a.sqlite'))).toBe(true)
})

describe('in a folder that holds other things', () => {
  test('git ignores only our files', async () => {
    const { root, git, write: add } = newRepository()
    add({ 'mine.txt': 'x' })
    await write(root, aBusyReview())
    expect(git('status', '--porcelain')).toBe('?? mine.txt')
  })

  test("a person's .gitignore and fix.patch outlive two runs", async () => {
    const out = scratch()
    writeFiles(out, { '.gitignore': 'mine', 'fix.patch': 'mine' })
    await write(out, aReview())
    await write(out, aReview())
    expect([read(out, '.gitignore'), read(out, 'fix.patch')]).toEqual(['mine', 'mine'])
  })

  test("a person's review.md is refused, not overwritten", async () => {
    const out = scratch()
    writeFiles(out, { 'review.md': 'mine' })
    await expect(prepareOut(out)).rejects.toMatchObject({
      name: 'SetupError',
      message: expect.stringContaining('review.md was not written by'),
    })
    expect(readdirSync(out)).toEqual(['review.md'])
  })
})

test('a path that cannot be a folder is a set-up error with a remedy', async () => {
  const root = scratch()
  writeFiles(root, { file: 'x' })
  await expect(prepareOut(join(root, 'file'))).rejects.toMatchObject({ remedy: expect.stringContaining('`out`') })
})

describe('a symlink that a change planted', () => {
  test.each(['out', 'out/'])('at %s is refused', async (name) => {
    const [root, target] = [scratch(), scratch()]
    symlinkSync(target, join(root, 'out'))
    await expect(prepareOut(join(root, name))).rejects.toThrow('symbolic link')
    await expect(writeResults(join(root, name), aReview(), () => {})).rejects.toThrow('symbolic link')
    expect(readdirSync(target)).toEqual([])
  })

  test('inside the folder is not followed', async () => {
    const [out, target] = [scratch(), scratch()]
    writeFiles(target, { file: 'mine' })
    for (const name of ['review.json', 'fix.patch', '.gitignore']) symlinkSync(join(target, 'file'), join(out, name))
    symlinkSync(target, join(out, 'reproducers'))
    await write(out, aBusyReview())
    expect([readdirSync(target), read(target, 'file')]).toEqual([['file'], 'mine'])
    expect(existsSync(join(out, 'reproducers/a1b2c3d4/run.sh'))).toBe(true)
  })
})

describe("a reproducer's folder", () => {
  const cart = (operator) => ({
    'package.json': '{ "type": "module" }',
    'src/cart.js': `export const total = ([{ price, quantity }]) => price * quantity * (quantity ${operator} 10 ? 0.9 : 1)`,
  })
  const run = (root) => execute('sh', ['.deep-review/reproducers/a1b2c3d4/run.sh'], { cwd: root })

  test('runs by itself: it fails on the bug, passes without it, and leaves nothing', async () => {
    const { root, git } = newChange(cart('>='), cart('>'))
    await write(join(root, '.deep-review'), reproducing())
    expect(await run(root)).toMatchObject({ code: 1, stdout: 'BUG: expected 4500, got 5000\n' })
    git('checkout', '-q', 'main')
    expect(await run(root)).toMatchObject({ code: 0, stdout: '' })
    expect(git('status', '--porcelain')).toBe('')
  })

  test("builds first, takes any file name, and never replaces a person's file", async () => {
    const root = scratch()
    const path = "-it's $(a)/b c.txt"
    const review = reproducing({ files: [{ path, content: 'ours' }], command: "cat 'built' ./*/*.txt" })
    await write(join(root, '.deep-review'), { ...review, build: 'echo built > built' })
    expect(await run(root)).toMatchObject({ code: 0, stdout: 'built\nours' })
    writeFiles(root, { [path]: 'mine' })
    expect(await run(root)).toMatchObject({ code: 2, stderr: expect.stringContaining('is in the way') })
    expect(read(root, path)).toBe('mine')
  })

  test("keeps a test out of the project's own test run, and runs it under its real name", async () => {
    const root = scratch()
    const files = [{ path: 'test/a.test.ts', content: 'ours' }]
    await write(join(root, '.deep-review'), reproducing({ files, command: 'cat test/a.test.ts' }))
    expect(readdirSync(join(root, '.deep-review/reproducers/a1b2c3d4/files/test'))).toEqual(['a.test.ts.txt'])
    expect(await run(root)).toMatchObject({ code: 0, stdout: 'ours' })
  })

  test('holds the fix and says how to use it', async () => {
    const out = scratch()
    await write(out, aReview({ findings: [aBlocker({ proof: aProof({ fixPatch: 'a patch' }) })] }))
    const folder = join(out, 'reproducers/a1b2c3d4')
    expect(JSON.parse(read(folder, 'fix.json'))).toEqual(aReproducer().fix)
    expect(read(folder, 'fix.patch')).toBe('a patch')
    expect(read(folder, 'README.md')).toMatch(/deep-review replay OUT a1b2c3d4.*The fix \(verified\)/s)
  })

  test('holds all that a stored review can make us write', async () => {
    const root = scratch()
    const out = join(root, 'a/out')
    mkdirSync(out, { recursive: true })
    const paths = [
      'ok',
      '../x',
      '../../../../x',
      join(root, 'x'),
      '..\\x',
      '.git/config',
      'ok/x',
      '',
      'a\0',
      'n'.repeat(300),
    ]
    const review = reproducing({ files: paths.map((path) => ({ path, content: 'x' })), fix: [] })
    await write(out, { ...review, findings: [...review.findings, aBlocker({ id: '../../x' })] })
    const written = readdirSync(root, { recursive: true }).filter((path) => /(^|\/)x$|config|files\//.test(path))
    expect(written).toEqual(['a/out/reproducers/a1b2c3d4/files/ok'])
    expect(read(out, 'reproducers/a1b2c3d4/README.md')).toContain('Left out, because the path is not allowed')
  })
})
