import { type ChildProcess, spawn } from 'node:child_process'
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Host } from '../adapters/hosts/host.ts'
import { prepareOut } from '../adapters/output/directory.ts'
import type { Invocation } from '../wiring/invocation.ts'

/** The longest wait for the review to pin its target. A slow fetch goes on after we have returned. */
const START_MS = 3000
const STARTED = 'deep-review:started'

/**
 * Runs the command line `argv` again in a process of its own. It waits only until the target is pinned, so that a
 * set-up error still reaches the terminal, and so that edits made after it returns are not part of the review.
 */
export async function backgroundCommand(invocation: Invocation, argv: string[]): Promise<number> {
  const out = resolve(invocation.cwd, invocation.given.out ?? invocation.host.out)
  await prepareOut(out)
  const log = join(out, 'background.log')
  const child = detach(invocation, argv, log)
  const code = await startOf(child)
  if (code !== undefined) {
    process.stderr.write(readFileSync(log))
    // A quick verdict is still a background one: only a failure to start is this command's own.
    if (code === 2 || code === 3) return code
  }
  process.stdout.write(
    `${code === undefined ? `The review goes on in the background, as process ${child.pid}.` : 'The review has ended.'}\n` +
      `  Verdict:  ${join(out, 'review.md')}\n` +
      `  Progress: ${log}\n`,
  )
  return 0
}

/** In a review that `backgroundCommand` started, tells it of the first event. Elsewhere it changes nothing. */
export function announcingStart(host: Host): Host {
  if (!process.send) return host
  return {
    ...host,
    progress(event) {
      if (event.type === 'run' && process.connected) process.send?.(STARTED, () => {})
      host.progress(event)
    },
  }
}

function detach({ cwd, env, target }: Invocation, argv: string[], log: string): ChildProcess {
  // A repository could hold a link of this name, which must not be followed.
  rmSync(log, { force: true })
  const output = openSync(log, 'ax')
  const args = [...process.execArgv, ...argv.filter((arg) => arg.toLowerCase() !== '--background')]
  const input = target === '-' ? 'inherit' : 'ignore'
  try {
    return spawn(process.execPath, args, {
      cwd,
      env,
      detached: true,
      windowsHide: true,
      stdio: [input, output, output, 'ipc'],
    })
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
