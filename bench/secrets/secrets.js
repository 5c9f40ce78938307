// Usage: node bench/secrets/secrets.js kinds
//        node bench/secrets/secrets.js growth
//        node bench/secrets/secrets.js history [--commits 200] REPOSITORY...
// Measures the secrets scan, in this process and with no model. It runs src/, so it needs Node 24.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { openRepository } from '../../src/git/repository.ts'
import { resolveOptions } from '../../src/options/schema.ts'
import { openSecrets, redacted } from '../../src/secrets/secrets.ts'
import { findLeaks } from '../../src/stages/leaks.ts'
import { drawing, FORMATS, fake, KINDS } from './fakes.js'

const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }
const memory = { source: 'none', dismissals: [] }
const settings = resolveOptions({})
const git = (cwd, ...args) => execFileSync('git', args, { cwd, env, encoding: 'utf8' }).trim()

/** What the scan raises for the step from `base` to `head`. */
async function scanCommit({ repo }, head, base) {
  const secrets = openSecrets([])
  const change = { target: { head, base, trusted: base }, files: await repo.diff(base, head) }
  const { observed = [] } = await findLeaks(memory, { repo, change, secrets, settings, emit() {} })
  return { secrets, raised: redacted(observed, secrets) }
}

/** Calls `use` with a scan of a commit that adds `files`. */
async function withCommit(files, use) {
  const cwd = mkdtempSync(join(tmpdir(), 'secrets-'))
  const commit = () => git(cwd, '-c', 'user.name=b', '-c', 'user.email=b@b.invalid', 'commit', '-qm.', '--allow-empty')
  git(cwd, 'init', '-q')
  commit()
  for (const [path, content] of Object.entries(files)) writeFileSync(join(cwd, path), content)
  git(cwd, 'add', '-A')
  commit()
  const repository = await openRepository({ cwd, env })
  const [head, base] = git(cwd, 'rev-list', 'HEAD').split('\n')
  try {
    return await use(() => scanCommit(repository, head, base))
  } finally {
    await repository.close()
    rmSync(cwd, { recursive: true })
  }
}

async function kinds(draws = 10) {
  const draw = drawing('kinds')
  const samples = KINDS.flatMap((kind) =>
    Object.entries(FORMATS).flatMap(([extension, format]) =>
      Array.from({ length: draws }, () => fake(kind, draw)).map(({ text, secret }) => ({
        kind,
        secret,
        content: format(text),
        path: `${draw(12)}.${extension}`,
      })),
    ),
  )
  const files = Object.fromEntries(samples.map(({ path, content }) => [path, content]))
  const { raised, secrets } = await withCommit(files, (scan) => scan())
  const blocked = new Set(raised.map(({ claim }) => claim.file))
  const missed = samples.filter(({ path }) => !blocked.has(path))
  const output = JSON.stringify(raised)
  const shown = samples.filter(
    ({ content, secret }) => secrets.redact(content).includes(secret) || output.includes(secret),
  )
  console.log(`${KINDS.length} kinds, ${Object.keys(FORMATS).length} formats, ${samples.length} samples`)
  for (const [name, list] of Object.entries({ 'do not block': missed, 'are shown': shown })) {
    console.log(`${list.length} ${name}`)
    for (const [kind, each] of Map.groupBy(list, (sample) => sample.kind)) console.log(`  ${each.length}  ${kind}`)
  }
}

async function growth() {
  const draw = drawing('growth')
  for (const separator of ['\n', ' ']) {
    for (const hits of [200, 2000, 20_000]) {
      const content = Array.from({ length: hits }, () => `add('${fake('GitHub token', draw).text}');`).join(separator)
      const times = await withCommit({ 'tokens.js': content }, async (scan) => {
        const times = []
        for (let round = 0; round < 3; round++) {
          const start = process.cpuUsage()
          const { raised } = await scan()
          const { user, system } = process.cpuUsage(start)
          times.push((user + system) / 1000)
          if (raised.length < 0.99 * hits) throw new Error(`Only ${raised.length} of ${hits} were found.`)
        }
        return times.sort((a, b) => a - b)
      })
      console.log(
        `${hits} hits, ${separator === ' ' ? 'all on one line' : 'one to a line'}: ${Math.round(times[1])} ms of processor time`,
      )
    }
  }
}

async function history(repositories, commits) {
  for (const source of repositories) {
    // A clone that borrows its objects, so that a bare repository will do too.
    const cwd = mkdtempSync(join(tmpdir(), 'secrets-'))
    git('.', 'clone', '-q', '--shared', '--no-checkout', source, cwd)
    const steps = git(cwd, 'rev-list', '--parents', '--min-parents=1', '--no-merges', `-${commits}`, 'HEAD').split('\n')
    const repository = await openRepository({ cwd, env })
    const tally = { scanned: 0, blocked: 0, failed: 0 }
    await pLimit(4).map(steps, async (step) => {
      const [id, parent] = step.split(' ')
      try {
        const { raised } = await scanCommit(repository, id, parent)
        for (const { claim } of raised) console.log(`  ${id.slice(0, 10)} ${claim.file}:${claim.line} ${claim.title}`)
        tally.scanned++
        if (raised.length > 0) tally.blocked++
      } catch (error) {
        console.log(`  ${id.slice(0, 10)} failed: ${error.message}`)
        tally.failed++
      }
    })
    await repository.close()
    rmSync(cwd, { recursive: true })
    console.log(
      `${source}: ${tally.scanned} commits scanned, ${tally.blocked} blocked, ${tally.failed} could not be read`,
    )
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '200' } },
})
const [what, ...repositories] = positionals
if (what === 'kinds') await kinds()
else if (what === 'growth') await growth()
else if (what === 'history' && repositories.length > 0) await history(repositories, Number(values.commits))
else throw new Error('Name a measurement: kinds, growth, or history and the repositories to read.')
