// Usage: node bench/history.js [--commits N] REPOSITORY...
// Reviews the last N commits (200 by default) of each repository with dist/ and the stand-in model, one at a time.
// It shows that ordinary changes get a whole review, and says nothing of a review's quality. No repository is written to.
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs, promisify } from 'node:util'
import { startStandIn } from './stand-in/server.js'

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url))
const SIZE_LIMIT = /larger than|of changed text|too long for the context|budget/i
const OUTCOMES = ['complete', 'nothing to review', 'over a limit', 'incomplete', 'crashed']
const run = promisify(execFile)

async function reviewCommit(commit, cwd, env) {
  const model = await startStandIn()
  const access = { ANTHROPIC_API_KEY: 'dummy-key-for-the-benchmark', ANTHROPIC_BASE_URL: model.url }
  const out = join(env.HOME, 'out')
  const options = { cwd, env: { ...env, ...access }, maxBuffer: Infinity }
  const ending = await run(process.execPath, [CLI, commit, '--json', '--install', 'off', '--out', out], options).catch(
    (error) => error,
  )
  await model.close()
  rmSync(out, { recursive: true, force: true })
  return outcomeOf(ending)
}

function outcomeOf({ code = 0, stdout, stderr }) {
  if (code === 2 && SIZE_LIMIT.test(stderr)) return { outcome: 'over a limit', detail: stderr.trim() }
  if (![0, 1, 3].includes(code) || !stdout) return { outcome: 'crashed', detail: stderr.trim() }
  const { shortfalls, files, skipped } = JSON.parse(stdout)
  if (shortfalls.length === 0) return { outcome: skipped ? 'nothing to review' : 'complete' }
  const causes = [
    ...files.filter(({ missed }) => missed).map(({ path, reason }) => `${path}: ${reason}`),
    ...shortfalls.filter((shortfall) => !shortfall.startsWith('Not read in full')),
  ]
  const other = causes.find((cause) => !SIZE_LIMIT.test(cause))
  return { outcome: other ? 'incomplete' : 'over a limit', detail: other ?? causes[0] }
}

/** A clone with no files checked out, which borrows the repository's objects. */
async function openHistory(repository, count, folder, env) {
  const cwd = mkdtempSync(join(folder, 'clone-'))
  await run('git', ['clone', '--quiet', '--shared', '--no-checkout', resolve(repository), cwd], { env })
  const { stdout } = await run('git', ['rev-list', '--no-merges', `--max-count=${count}`, 'HEAD'], { cwd, env })
  return { repository, cwd, commits: stdout.split('\n').filter(Boolean), outcomes: [] }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '200' } },
})
if (positionals.length === 0 || !/^[1-9]\d*$/.test(values.commits))
  throw new Error('Usage: node bench/history.js [--commits N] REPOSITORY...')

let stopped = false
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (stopped = true))
const folder = mkdtempSync(join(tmpdir(), 'deep-review-history-'))
const env = { PATH: process.env.PATH, HOME: folder, NODE_COMPILE_CACHE: join(folder, 'compiled') }
const histories = []
try {
  for (const repository of positionals) histories.push(await openHistory(repository, values.commits, folder, env))
  // The repositories take turns, so that a run that is stopped early has covered them evenly.
  const turns = histories.flatMap((history) => history.commits.map((commit, age) => ({ history, commit, age })))
  for (const { history, commit } of turns.sort((a, b) => a.age - b.age)) {
    const { outcome, detail = '' } = await reviewCommit(commit, history.cwd, env)
    if (stopped) break
    history.outcomes.push(outcome)
    console.error(`${history.repository} ${commit.slice(0, 10)} ${outcome} ${detail.slice(0, 300)}`.trimEnd())
  }
} finally {
  rmSync(folder, { recursive: true, force: true })
}

const row = (cells) => console.log(`| ${cells.join(' | ')} |`)
row(['Repository', 'commits', ...OUTCOMES])
row(Array(OUTCOMES.length + 2).fill('---'))
for (const { repository, outcomes } of histories)
  row([repository, outcomes.length, ...OUTCOMES.map((name) => outcomes.filter((outcome) => outcome === name).length)])
process.exitCode = histories.some(({ outcomes }) => outcomes.includes('incomplete') || outcomes.includes('crashed'))
  ? 1
  : 0
