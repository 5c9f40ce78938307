// Times the `isolated` sandbox on a tree of 50,000 files. It needs PostgreSQL, and a Node that runs TypeScript (24).
//   node bench/sandbox.js [TRACKED_FILES]
// The rest of the 50,000 lie in node_modules. The change edits 50 files.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { openRepository } from '../src/git/repository.ts'
import { openSandbox } from '../src/sandbox/sandbox.ts'

const FILES = 50_000
const TRACKED = Number(process.argv[2] ?? 20_000)
const CHANGED = 50
const RUNS = 25

function write(root, index, version) {
  const folder = index < TRACKED ? 'src' : 'node_modules'
  const path = join(root, folder, `part-${Math.floor(index / 25)}`, `file-${index}.js`)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(
    path,
    Array.from({ length: 100 }, (_, line) => `export const value${line} = ${index * line + version}\n`).join(''),
  )
}

function makeChange(root, env) {
  const settings = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', '-c', 'gc.auto=0']
  const git = (...args) => execFileSync('git', [...settings, ...args], { cwd: root, env, encoding: 'utf8' }).trim()
  const commit = (files, version) => {
    for (let index = 0; index < files; index++) write(root, index, version)
    git('add', '-A')
    git('commit', '-q', '-m', 'Change')
    return git('rev-parse', 'HEAD')
  }
  mkdirSync(root)
  git('init', '-q', '-b', 'main')
  writeFileSync(join(root, '.gitignore'), 'node_modules\n')
  const revisions = { base: commit(FILES, 0), head: commit(CHANGED, 1) }
  // As a clone has them.
  git('repack', '-a', '-d', '-q')
  return revisions
}

async function timed(work) {
  const start = performance.now()
  const value = await work()
  return { value, ms: Math.round(performance.now() - start) }
}

async function measure(checkout, env, { base, head }, setup) {
  const opening = await timed(() =>
    openSandbox({ checkout, env, wanted: 'isolated', untrusted: false, sudo: true, hide: [], ...setup }),
  )
  if (!opening.value.ok) throw new Error(opening.value.error)
  const sandbox = opening.value.value
  const run = async (revision) => {
    const request = {
      revision,
      files: [],
      command: setup.services ? 'test -n "$PGHOST"' : 'test -f src/part-0/file-0.js',
      timeoutMs: 60_000,
      signal: new AbortController().signal,
    }
    const { value, ms } = await timed(() => sandbox.run(request))
    if (value.exitCode !== 0) throw new Error(`The run failed: ${value.detail}`)
    return ms
  }
  const rows = [
    ['Open it, and check that it confines', opening.ms],
    ['Make the first revision ready, and survey it', (await timed(() => sandbox.survey({ base, head }))).ms],
    ['First run of a later revision', await run(base)],
  ]
  const times = []
  while (times.length < RUNS) times.push(await run(head))
  const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)]
  const closing = await timed(() => sandbox.close())
  return { median, rows: [...rows, [`One run, median of ${RUNS}`, median], ['Close', closing.ms]] }
}

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'deep-review-bench-')))
try {
  const [cwd, env] = [join(folder, 'project'), { PATH: process.env.PATH, HOME: join(folder, 'home') }]
  const revisions = makeChange(cwd, env)
  const repository = await openRepository({ cwd, env })
  const measureWith = (setup) => measure(repository.checkout, env, revisions, setup)
  const { rows } = await measureWith({})
  const build = 'cp -r src/part-1* node_modules'
  rows.push(['One run after a build', (await measureWith({ build })).median])
  const { median } = await measureWith({ build, services: ['postgres'] })
  rows.push(['One run after a build, with PostgreSQL', median])
  await repository.close()
  console.log(`${FILES} files, ${TRACKED} of them tracked; ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}\n`)
  console.log('| Step | ms |\n|---|---:|')
  for (const [step, ms] of rows) console.log(`| ${step} | ${ms} |`)
} finally {
  rmSync(folder, { recursive: true, force: true })
}
