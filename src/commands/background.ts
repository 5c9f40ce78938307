import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Host } from '../hosts/host.ts'
import type { Invocation } from './job/invocation.ts'
import { outOf } from './job/records.ts'

/** The longest wait for the review to pin its target. A slow fetch goes on after we have returned. */
const START_MS = 10_000
const STARTED = 'deep-review:started'

/**
 * Runs the command line `argv` again in a process of its own. It waits only until the target is pinned, so that a
 * set-up error still reaches the terminal, and so that edits made after it returns are not part of the review.
 */
export async function backgroundCommand(invocation: Invocation, argv: string[]): Promise<number> {
  // Not under `out`, which must stay as it is until the review knows that it can start.
  const log = join(tmpdir(), `deep-review-${randomUUID()}.log`)
  const child = detach(invocation, argv, log)
  const code = await startOf(child)
  if (code !== undefined) {
    process.stderr.write(readFileSync(log))
    rmSync(log)
    return code
  }
  const lines = [
    `The review goes on in the background, as process ${child.pid}.`,
    `  Verdict:  ${join(outOf(invocation), 'review.md')}`,
    `  Progress: ${log}`,
  ]
  process.stdout.write(`${lines.join('\n')}\n`)
  return 0
}

/** In a review that `backgroundCommand` started, tells it when the target is pinned. Elsewhere it changes nothing. */
export function announcingStart(host: Host): Host {
  if (!process.send) return host
  return {
    ...host,
    progress(event) {
      if (event.type === 'run' && event.status === 'started' && process.connected) process.send?.(STARTED, () => {})
      host.progress(event)
    },
  }
}

function detach({ cwd, env, target }: Invocation, argv: string[], log: string): ChildProcess {
  const output = openSync(log, 'ax', 0o600)
  const args = [...process.execArgv, ...argv.filter((arg) => arg.toLowerCase() !== '--background')]
  const stdio: StdioOptions = [target === '-' ? 'inherit' : 'ignore', output, output, 'ipc']
  try {
    return spawn(process.execPath, args, { cwd, env, detached: true, windowsHide: true, stdio })
  } finally {
    closeSync(output)
  }
}

/** The child's exit code if it ended before it began to review, and otherwise undefined. */
function startOf(child: ChildProcess): Promise<number | undefined> {
  return new Promise((settle, reject) => {
    setTimeout(() => settle(undefined), START_MS)
    child.once('message', () => settle(undefined))
    child.once('exit', (code) => settle(code ?? 3))
    child.once('error', reject)
  })
}
