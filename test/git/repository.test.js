import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { contentsOf, opened } from '../support/git.js'
import { needs, which } from '../support/needs.js'
import { newChange, repositoryAt } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'

/** A PATH on which `git` is a shell script that may end by running the real one. */
function pathWithGit(script) {
  const directory = scratch()
  writeFiles(directory, { git: `#!/bin/sh\n${script}\nexec ${which('git')} "$@"\n` })
  chmodSync(join(directory, 'git'), 0o755)
  return `${directory}:${process.env.PATH}`
}

describe('opening', () => {
  test('names the cause when there is no repository, no git, or an old one', async () => {
    const { root } = newChange({}, {})
    await expect(opened(scratch())).rejects.toThrow('is not in a git repository')
    await expect(opened(root, { env: { PATH: scratch() } })).rejects.toThrow('git could not be started')
    const PATH = pathWithGit('[ "$1" = version ] && echo git version 2.25.1 && exit')
    await expect(opened(root, { env: { PATH } })).rejects.toThrow('2.25.1, which is too old')
  })

  test('works from a subdirectory of a linked work tree, and with SHA-256', async () => {
    const repository = repositoryAt(scratch())
    repository.git('init', '-q', '-b', 'main', '--object-format=sha256')
    repository.commit({ 'src/a.js': 'a\n' })
    const linked = join(scratch(), 'linked')
    repository.git('worktree', 'add', '-q', linked)
    const { checkout, repo, pin } = await opened(join(linked, 'src'))
    const { base, head } = await pin({ kind: 'repo' })
    expect(checkout.root).toBe(linked)
    expect(await repo.diff(base, head)).toMatchObject([{ path: 'src/a.js' }])
  })

  test("trusts another user's checkout, but not their .git above one's own folder", async (context) => {
    needs(context, 'root, to change an owner', process.getuid() === 0)
    const { root, head, write } = newChange({}, { a: 'a\n' })
    execFileSync('chown', ['-R', '12345', root])
    expect(await (await opened(root)).pin({ kind: 'branch' })).toMatchObject({ head })
    write({ 'mine/a': '' })
    await expect(opened(join(root, 'mine'))).rejects.toThrow('dubious ownership')
  })

  test('gives the upstream URL without its credentials', async () => {
    const { root, git } = newChange({}, {})
    git('remote', 'add', 'origin', 'https://example.invalid/me/name.git')
    git('remote', 'add', 'upstream', 'https://user:dummy@example.invalid/owner/name.git')
    expect(await (await opened(root)).remoteUrl()).toBe('https://example.invalid/owner/name.git')
  })

  test('closing leaves no scratch folder', async () => {
    const TMPDIR = scratch()
    const repository = await opened(newChange({}, {}).root, { env: { TMPDIR } })
    expect(readdirSync(TMPDIR)).toHaveLength(1)
    await repository.close()
    expect(readdirSync(TMPDIR)).toEqual([])
  })
})

describe('reading', () => {
  test('what is no file is undefined, and does not spoil the reads beside it', async () => {
    const { root, head } = newChange({}, { 'src/a.js': 'a\n' })
    const { repo } = await opened(root)
    const paths = ['missing', 'src', '../outside', '/etc/hostname', '', 'a\nb', '.git/config', 'src/a.js']
    expect(await Promise.all(paths.map((path) => repo.read(head, path)))).toEqual([...Array(7), 'a\n'])
  })

  test('a directory is listed without what lies deeper', async () => {
    const { root, head } = newChange({}, { top: '', 'src/a.js': '', 'src/deep/b.js': '' })
    const { repo } = await opened(root)
    const names = async (directory) => (await repo.list(head, directory)).map(({ path }) => path)
    expect([await names('.'), await names('src'), await names('none')]).toEqual([['top'], ['src/a.js'], []])
  })

  test("a revision is checked out into another work tree without the checkout's attributes", async () => {
    const { root, head, write } = newChange({}, { a: 'a\n' })
    write({ '.gitattributes': '* eol=crlf\n' })
    const { checkout } = await opened(root)
    const places = { workTree: scratch(), indexFile: join(scratch(), 'index') }
    await checkout.git(['read-tree', head], places)
    await checkout.git(['checkout-index', '--all'], places)
    expect(readFileSync(join(places.workTree, 'a'), 'utf8')).toBe('a\n')
  })

  test('reads made together share their git processes', async () => {
    const files = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`f${index}`, `${index}\n`]))
    const { root, head } = newChange({}, files)
    const log = join(scratch(), 'log')
    const { repo } = await opened(root, { env: { PATH: pathWithGit(`echo "$1" >> ${log}`) } })
    expect(await Promise.all(Object.keys(files).map((path) => repo.read(head, path)))).toEqual(Object.values(files))
    expect(readFileSync(log, 'utf8').match(/cat-file/g)).toHaveLength(2)
  })

  test('ancestry is false the wrong way round, and for what is not a commit here', async () => {
    const { root, base, head } = newChange({}, {})
    const { repo } = await opened(root)
    const pairs = [
      [base, head],
      [head, base],
      ['1'.repeat(40), head],
      ['--help', head],
    ]
    expect(await Promise.all(pairs.map((pair) => repo.isAncestor(...pair)))).toEqual([true, false, false, false])
  })
})

test('a git that is killed gives no answer at all', async () => {
  const { root, base, head } = newChange({}, {})
  const { repo } = await opened(root, { env: { PATH: pathWithGit('[ "$1" = merge-base ] && kill -9 $$') } })
  await expect(repo.isAncestor(base, head)).rejects.toThrow('was killed')
})

describe('searching', () => {
  const FILES = { 'a.js': 'pay(12)\r\nrepay()\n$el.pay\n', 'src/b.js': 'pay(3)\n--template\n', 'test/c.js': 'pay()\n' }
  const searcher = async (files = FILES, env = {}) => {
    const { root, head } = newChange({}, files)
    const { repo } = await opened(root, { env })
    return (search) => repo.grep(head, { limit: 10, ...search })
  }
  const places = ({ value }) => value.hits.map(({ path, line }) => `${path}:${line}`)
  const NO_PERL = 'case " $* " in *" -P "*) echo "fatal: not compiled with USE_LIBPCRE" >&2; exit 128; esac'

  test.each([
    ['with', ''],
    ['without', NO_PERL],
  ])('takes patterns as people write them, %s PCRE', async (_, script) => {
    const grep = await searcher(FILES, { PATH: pathWithGit(script) })
    expect((await grep({ patterns: ['(?:pay)\\(\\d\\d'] })).value.hits).toEqual([
      { path: 'a.js', line: 1, text: 'pay(12)' },
    ])
    expect(places(await grep({ patterns: ['pay', '$el'], words: true, paths: ['a.js'] }))).toEqual(['a.js:1', 'a.js:3'])
    expect(places(await grep({ patterns: ['--template'] }))).toEqual(['src/b.js:2'])
    expect(await grep({ patterns: ['absent'] })).toEqual({ ok: true, value: { hits: [], truncated: false } })
  })

  test('filters by path before it counts', async () => {
    const grep = await searcher()
    const kept = await grep({ patterns: ['pay'], keep: (path) => path.startsWith('test/'), limit: 1 })
    expect([places(kept), kept.value.truncated]).toEqual([['test/c.js:1'], false])
    expect(places(await grep({ patterns: ['pay'], paths: ['src/*.js', '../x'] }))).toEqual(['src/b.js:1'])
    expect(places(await grep({ patterns: ['pay'], paths: ['src/b.js'] }))).toEqual(['src/b.js:1'])
    expect(places(await grep({ patterns: ['pay'], paths: ['/src/'] }))).toEqual(['src/b.js:1'])
  })

  test('stops at the limit, however much would match', async () => {
    const grep = await searcher({ big: 'match\n'.repeat(500_000) })
    const found = await grep({ patterns: ['match'], limit: 2 })
    expect([places(found), found.value.truncated]).toEqual([['big:1', 'big:2'], true])
  })

  test.each(['(', '^(a+)+$', 'a\nb'])('a bad or runaway pattern, %j, is a failure with a reason', async (pattern) => {
    const grep = await searcher({ a: `${'a'.repeat(80)}!\n` })
    expect(await grep({ patterns: [pattern] })).toEqual({ ok: false, error: expect.stringMatching(/\w+ \w+/) })
  })
})

describe('deriving', () => {
  test('keeps modes and encodings, leaves .git alone, and gives a patch that git applies', async () => {
    const change = newChange({}, { run: '\uFEFFold\r\n', 'latin.c': Buffer.from('é\nold\n', 'latin1') })
    chmodSync(join(change.root, 'run'), 0o755)
    const head = change.commit({})
    const before = contentsOf(change.root)
    const { repo, checkout } = await opened(change.root)
    const files = { run: 'new\r\n', 'latin.c': '\uFFFD\nnew\n', 'deep/né.js': '' }
    const tree = await repo.derive(
      head,
      Object.entries(files).map(([path, content]) => ({ path, content })),
    )
    expect(await repo.read(tree, 'latin.c')).toBe(files['latin.c'])
    expect((await checkout.git(['ls-tree', tree, 'run'])).toString()).toMatch(/^100755/)
    const patch = join(scratch(), 'fix.patch')
    writeFiles('/', { [patch]: await repo.patch(head, tree) })
    expect(contentsOf(change.root)).toEqual(before)
    change.git('apply', patch)
    expect(readFileSync(join(change.root, 'run'), 'utf8')).toBe('\uFEFFnew\r\n')
    expect(readFileSync(join(change.root, 'latin.c'), 'latin1')).toBe('é\nnew\n')
    expect(existsSync(join(change.root, 'deep/né.js'))).toBe(true)
  })

  test('equal content has an equal tree id, and a path that leaves the tree is refused', async () => {
    const { root, head } = newChange({}, { a: 'a\n' })
    const { repo } = await opened(root)
    expect(await repo.treeId(await repo.derive(head, [{ path: 'a', content: 'a\n' }]))).toBe(await repo.treeId(head))
    await expect(repo.derive(head, [{ path: '../a', content: '' }])).rejects.toThrow('not a path inside')
  })
})
