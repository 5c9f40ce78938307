import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { startStandIn } from '../stand-in/server.js'

export const PACED = { beginMs: 500, endMs: 2000 }
export const INSTANT = {}

/** What a token costs, where plain input costs 1. */
const WEIGHTS = { cacheWrite: 1.25, cacheRead: 0.1, defaultModelRead: 0.05 }

/**
 * One review of `change` against a new stand-in, so with a cold cache. A `reviewer` has the stand-in's `script` and
 * `fallback`, a `command(url, folder)` that gives `{ argv, env }`, and a `check` that throws if the work was not done.
 * A change with an `out` folder keeps its ledger there from one review to the next.
 */
export async function measure(reviewer, change, pace) {
  const folder = mkdtempSync(join(tmpdir(), 'deep-review-bench-'))
  const model = await startStandIn(reviewer.script, { ...pace, fallback: reviewer.fallback })
  try {
    const { argv, env } = reviewer.command(model.url, folder, change.out)
    const { output, ...figures } = await timed(argv, change.root, env, folder)
    if (model.refused.length > 0) throw new Error(`The stand-in refused a request: ${model.refused[0].message}`)
    reviewer.check(output, change)
    return { ...figures, output, ...billOf(model.usage()), calls: model.calls.length }
  } finally {
    await model.close()
    rmSync(folder, { recursive: true, force: true })
  }
}

/** GNU time gives the peak memory of the largest process, the program's own or one that it started. */
async function timed(argv, cwd, env, home) {
  const report = join(home, 'time')
  const start = performance.now()
  const child = spawn('time', ['-f', '%M', '-o', report, ...argv], {
    cwd,
    env: { PATH: process.env.PATH, HOME: home, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  const seconds = (performance.now() - start) / 1000
  if (!output) throw new Error(`${argv.join(' ')} gave no result:\n${errors}`)
  const kibibytes = Number(readFileSync(report, 'utf8').trim().split('\n').at(-1))
  return { output, seconds, megabytes: (kibibytes * 1024) / 1e6 }
}

function billOf({ inputTokens, cacheReadTokens, cacheWriteTokens }) {
  const fresh = inputTokens + WEIGHTS.cacheWrite * cacheWriteTokens
  return {
    billed: fresh + WEIGHTS.cacheRead * cacheReadTokens,
    billedByDefault: fresh + WEIGHTS.defaultModelRead * cacheReadTokens,
    cached: cacheReadTokens / (inputTokens + cacheWriteTokens + cacheReadTokens),
  }
}
