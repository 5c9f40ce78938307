import { chmodSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { needsMachine } from '../support/levels.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { sandboxAt } from './harness.js'

const LIST = 'find . -mindepth 1 -name .git -prune -o -print | LC_ALL=C sort | xargs'
const aChange = () =>
  newChange({ '.gitignore': 'node_modules\ndist\nlink\n', 'src/a': 'base\n' }, { 'src/a': 'head\n' })

describe.each(['isolated', 'restricted', 'unconfined'])('at the level %s', (where) => {
  test("the copy holds a revision's tracked files and the dependencies, whatever happens in the checkout", async (context) => {
    const change = newChange(
      { '.gitignore': 'node_modules\ndist\n', a: 'base\n', 'gone/deep/x': '', swap: 'file\n', 'turn/x': '' },
      { a: 'head\n', gone: null, swap: null, 'swap/x': '', turn: null, 'new/é, b:c': '' },
    )
    change.write({ turn: 'file\n' })
    const head = change.commit({})
    change.commit({ a: 'later\n', later: '' })
    change.write({ a: 'dirty\n', untracked: '', 'dist/a': '', 'node_modules/p': '', 'new/node_modules/q': '' })
    const box = await sandboxAt(context, where, { root: change.root, head })
    const atHead =
      'head\n./.gitignore ./a ./new ./new/node_modules ./new/node_modules/q ./new/é, b:c ./node_modules ./node_modules/p ./swap ./swap/x ./turn\n'
    const atBase =
      'base\n./.gitignore ./a ./gone ./gone/deep ./gone/deep/x ./node_modules ./node_modules/p ./swap ./turn ./turn/x\n'

    expect((await box.sh(`cat a; ${LIST}`)).output).toBe(atHead)
    change.write({ a: 'edited meanwhile\n', another: '', 'swap/x': null })
    expect((await box.sh(`cat a; ${LIST}`, { revision: change.base })).output).toBe(atBase)
    expect((await box.sh(`cat a; ${LIST}`)).output).toBe(atHead)
    const revision = await box.derive({ revision: head, files: [{ path: 'a', content: 'fixed\n' }] })
    expect((await box.sh('cat a', { revision })).output).toBe('fixed\n')
  })

  test('a revision is built once, an edit is built afresh, and no run changes what the next one gets', async (context) => {
    const change = aChange()
    const build = 'mkdir dist; cp src/a dist; rm .gitignore; date +%N | tee $HOME/stamp > dist/stamp; pwd > dist/place'
    const box = await sandboxAt(context, where, change, {
      build,
      variables: { GREETING: 'at ${HOME} ${DUMMY}' },
      env: { DUMMY: 'x' },
    })
    const look =
      'cat dist/a dist/stamp; cmp dist/stamp $HOME/stamp; pwd | cmp - dist/place; ls .gitignore 2>&-; rm -r dist'
    const edits = [{ path: 'src/a', content: 'fixed\n' }]

    const runs = await Promise.all(
      [{}, {}, { revision: change.base }, { edits }, { edits }].map((more) => box.sh(look, more)),
    )

    const [head, again, base, fixed, fixedAgain] = runs.map(({ output }) => output)
    expect([head, base, fixed].map((output) => output.replace(/\d+/, 'N'))).toEqual([
      'head\nN\n',
      'base\nN\n',
      'fixed\nN\n',
    ])
    expect([again, fixedAgain]).toEqual([head, fixed])
    expect((await box.sh('cat src/a; ls', { edits, unbuilt: true })).output).toBe('fixed\nsrc\n')
    expect((await box.sh('test "$GREETING" = "at $HOME \\${DUMMY}"')).exitCode).toBe(0)
  })

  test('no file is written through a symlink that the build made', async (context) => {
    const outside = scratch()
    const box = await sandboxAt(context, where, aChange(), { build: `ln -s ${outside} made` })
    expect(await box.sh('true', { files: [{ path: 'made/x', content: '' }] })).toMatchObject({ exitCode: null })
    expect(readdirSync(outside)).toEqual([])
  })

  test("a failure of the build or the set-up is not the command's", async (context) => {
    const change = aChange()
    const build = 'echo BUG; grep -q head src/a && cp -r src dist || exit 2'
    const box = await sandboxAt(context, where, change, { build, env: { DUMMY_TOKEN: 'dummy' } })
    const watchFor = 'BUG'

    const built = await box.sh('cat dist/a; echo "BUG$DUMMY_TOKEN" >&2; exit 125', { watchFor })
    expect(built).toEqual({ ending: 'exited', exitCode: 125, output: 'head\nBUG\n', sightings: ['BUG'] })
    const broken = await box.sh('echo ran', { revision: change.base, watchFor })
    expect(broken).toEqual({
      ending: 'build',
      exitCode: null,
      detail: 'The build failed with exit code 2.',
      output: 'BUG\n',
      sightings: [],
    })
    expect(await box.sh('true', { revision: 'f'.repeat(40) })).toMatchObject({ ending: 'setup', exitCode: null })
    expect(await box.sh("printf 'exited 1\\n0'; kill -SEGV $$")).toMatchObject({ ending: 'exited', exitCode: 139 })
    expect(await box.sh('sleep 60 & echo left')).toMatchObject({ ending: 'exited', exitCode: 0, output: 'left\n' })
    expect(await box.sh('sleep 60', { timeoutMs: 200 })).toMatchObject({ ending: 'timeout', exitCode: null })
  })

  test('huge output is searched whole, and new files and overwrites are written', async (context) => {
    const box = await sandboxAt(context, where, aChange())
    const files = [{ path: './test/deep/repro.sh', content: 'cat src/a; seq 300000; echo "a BUG"; seq 300000' }]

    const outcome = await box.sh('sh test/deep/repro.sh', {
      files,
      overwrites: [{ path: 'src/a', content: 'mine\n' }],
      watchFor: 'BUG',
    })

    expect(outcome.sightings).toEqual(['a BUG'])
    expect(outcome.output).toMatch(/^mine\n1\n[^B]+characters left out[^B]+\n300000\n$/)
  })
})

test('a path that leaves the copy, passes through a symlink or exists is refused', async (context) => {
  const [change, outside] = [aChange(), scratch()]
  change.write({ 'node_modules/p/index.js': '' })
  for (const path of ['tracked', 'link', 'node_modules/linked']) symlinkSync(outside, join(change.root, path))
  const box = await sandboxAt(context, 'unconfined', { root: change.root, head: change.commit({}) })
  const asEither = {
    '../x': 'leaves the copy',
    'src/../../x': 'leaves the copy',
    [join(outside, 'x')]: 'leaves the copy',
    'tracked/x': 'passes through the symlink tracked',
    'link/x': 'passes through the symlink link',
    'node_modules/linked/x': 'passes through the symlink node_modules/linked',
    tracked: 'is a symlink',
    'src/a/x': 'passes through the file src/a',
    '.git/hooks/x': "git's own folder",
    'a\0b': 'control character',
    '': 'names no file',
    ['x'.repeat(300)]: 'too long',
  }
  const refused = (reason) => ({ ending: 'refused', exitCode: null, detail: expect.stringContaining(reason) })
  const named = (...paths) => paths.map((path) => ({ path, content: '' }))

  for (const [path, reason] of Object.entries(asEither)) {
    expect(await box.sh('true', { files: named(path) })).toMatchObject(refused(reason))
    expect(await box.sh('true', { overwrites: named(path) })).toMatchObject(refused(reason))
  }
  for (const path of ['src/a', './src//a', 'src', 'node_modules/p/index.js']) {
    expect(await box.sh('true', { files: named(path) })).toMatchObject(refused('already exists'))
  }
  expect(await box.sh('true', { files: named('x', './x') })).toMatchObject(refused('given twice'))
  expect(await box.sh('true', { files: named('x', 'x/y') })).toMatchObject(refused('passes through the file x'))
  expect(readdirSync(outside)).toEqual([])
})

test('five runs go at once, a sixth waits, and a cancel ends them all', async (context) => {
  const meeting = scratch()
  const box = await sandboxAt(context, 'unconfined', aChange())
  const runs = [1, 2, 3, 4, 5, 6].map((number) => box.sh(`touch ${meeting}/${number}; sleep 60`))
  await expect.poll(() => readdirSync(meeting), { timeout: 30_000 }).toHaveLength(5)

  await box.cancel()

  expect((await Promise.all(runs)).map(({ ending }) => ending)).toEqual(Array(6).fill('cancelled'))
  expect(readdirSync(meeting)).toHaveLength(5)
})

test('isolated runs that go at once share neither files nor ports', async (context) => {
  const box = await sandboxAt(context, 'isolated', aChange())
  const listen = `perl -MIO::Socket::INET -e '$s = IO::Socket::INET->new(Listen => 1, LocalAddr => "127.0.0.1:8000") or die; sleep 1'`
  const runs = [1, 2, 3, 4, 5].map((number) =>
    box.sh(`echo ${number} | tee /tmp/n > src/a && ${listen} && cat /tmp/n src/a`),
  )
  expect((await Promise.all(runs)).map(({ output }) => output)).toEqual(
    [1, 2, 3, 4, 5].map((number) => `${number}\n${number}\n`),
  )
})

test('a submodule is at the commit that the revision names, and no filter runs', async (context) => {
  const [library, change, marks] = [aChange(), aChange(), scratch()]
  change.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.root, 'library')
  const head = change.commit({ '.gitattributes': 'src/a filter=crypt export-ignore\n' })
  change.git('-C', 'library', 'checkout', '-q', library.base)
  const base = change.commit({})
  change.git('config', 'filter.crypt.smudge', `touch ${marks}/ran; echo decrypted`)
  change.write({ 'library/src/a': 'dirty\n' })
  const box = await sandboxAt(context, 'isolated', { root: change.root, head })

  expect((await box.sh('cat src/a library/src/a; ls -A library')).output).toBe('head\nhead\n.gitignore\nsrc\n')
  expect((await box.sh('cat library/src/a', { revision: base })).output).toBe('base\n')
  expect(readdirSync(marks)).toEqual([])
})

test('neither uncommitted attributes nor a sparse checkout change the copy', async (context) => {
  const change = aChange()
  change.git('sparse-checkout', 'set', 'elsewhere')
  change.write({ '.gitattributes': '* text eol=crlf\n' })
  const box = await sandboxAt(context, 'unconfined', change)
  expect((await box.sh('cat src/a')).output).toBe('head\n')
})

test.for(['isolated', 'restricted'])('a toolchain works from wherever PATH leads: %s', async (where, context) => {
  const home = scratch()
  writeFiles(home, {
    '.nvm/v1/bin/tool': '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../lib/data"',
    '.nvm/v1/lib/data': 'found',
    'bin/x': '',
    notes: '',
  })
  symlinkSync('../.nvm/v1/bin/tool', join(home, 'bin/deno'))
  chmodSync(join(home, '.nvm/v1/bin/tool'), 0o755)
  const box = await sandboxAt(context, where, aChange(), {
    env: { HOME: home, PATH: `${home}/bin:${process.env.PATH}` },
  })
  expect((await box.sh(`deno; cat ${home}/notes 2>/dev/null || echo , and no more`)).output).toBe(
    'found, and no more\n',
  )
})

test.for(['root', 'user-namespace'])(
  'a volume that is mounted within the dependencies is there: %s',
  async (machine, context) => {
    needsMachine(context, 'root')
    const [change, volume] = [aChange(), scratch()]
    change.write({ 'node_modules/.npmrc': '', 'node_modules/p/a': 'installed ', 'node_modules/a cache/covered': '' })
    writeFiles(volume, { b: 'mounted ' })
    const mount = ['sh', '-c', 'mount --bind "$0" "node_modules/a cache" && exec "$@"', volume]
    const box = await sandboxAt(context, machine, change, {
      owned: [volume],
      wrapper: ['unshare', '--mount', ...mount],
    })

    const { output } = await box.sh('cd node_modules; cat p/a "a cache/b"; touch "a cache/c"; ls -A | xargs')

    expect(output).toBe('installed mounted a cache p\n')
    expect(readdirSync(volume)).toEqual(['b'])
  },
)

test('only what a package manager made counts as a dependency', async (context) => {
  const change = aChange()
  change.write({
    'vendor/draft.js': '',
    'src/vendor/modules.txt': '',
    'src/_version.py': '',
    '.tox/a/pyvenv.cfg': '',
    '.yarn/cache/a.zip': '',
  })
  const box = await sandboxAt(context, 'isolated', change, { hide: [change.root] })
  expect((await box.sh(LIST)).output).toBe(
    './.gitignore ./.yarn ./.yarn/cache ./.yarn/cache/a.zip ./src ./src/_version.py ./src/a ./src/vendor ./src/vendor/modules.txt\n',
  )
})

test.for(['isolated', 'restricted'])(
  "the copy's .git knows its revision and nothing later: %s",
  async (where, context) => {
    const change = aChange()
    change.git('tag', 'v1.2.0', change.base)
    change.git('config', 'http.extraHeader', 'dummy-secret')
    const box = await sandboxAt(context, where, change)
    const look =
      'git describe --dirty; git rev-list --all; git status --short; git ls-files src; cat .git/config; git cat-file -e'

    const atBase = await box.sh(`${look} ${change.head}`, { revision: change.base })

    expect(atBase).toMatchObject({ exitCode: 1, output: `v1.2.0\n${change.base}\nsrc/a\n[core]\nbare = false\n` })
    const revision = await box.derive({ revision: change.head, files: [{ path: 'new', content: '' }] })
    expect((await box.sh('git status --short; git ls-files new; git rev-list --count HEAD', { revision })).output).toBe(
      'new\n1\n',
    )
  },
)

test('where the disk cannot keep a build, as in a container, each run builds for itself', async (context) => {
  needsMachine(context, 'root')
  const overlay =
    'cd "$0" && mkdir l u w && mount -t overlay overlay -o lowerdir=l,upperdir=u,workdir=w "$TMPDIR" && cd - >/dev/null && exec "$@"'
  const wrapper = ['unshare', '--mount', 'sh', '-c', overlay, scratch()]
  const box = await sandboxAt(context, 'root', aChange(), { wrapper, build: 'cp -r src dist' })
  expect((await box.sh('cat dist/a')).output).toBe('head\n')
  expect((await box.sh('cat dist/a', { edits: [{ path: 'src/a', content: 'fixed' }] })).output).toBe('fixed')
})
