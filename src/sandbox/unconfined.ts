import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Copy, withCopy } from './copy.ts'
import { type Job, type Phase, phasesOf, type Shared } from './job.ts'
import type { RunOutcome } from './port.ts'
import { Recorder } from './recorder.ts'

/** How long to wait for the last output, when a process that left its group may hold the pipe for ever. */
const DRAIN_MS = 500

/** Runs in a private copy with a clean environment, and nothing more. It bounds time and output only. */
export function runUnconfined(job: Job, { toolchains, limits }: Shared): Promise<RunOutcome> {
  return withCopy(job, toolchains, async (copy) => {
    const recorder = new Recorder(job, limits)
    const cancel = (): void => recorder.end({ kind: 'cancelled' })
    const deadline = setTimeout(() => recorder.end({ kind: 'timeout' }), Math.min(job.timeoutMs, 2 ** 31 - 1))
    job.signal.addEventListener('abort', cancel)
    if (job.signal.aborted) cancel()
    try {
      for (const phase of phasesOf(job)) {
        if (!recorder.ended.aborted) await runPhase(phase, copy, recorder)
      }
      return recorder.outcome({ kind: 'exited', code: 0 })
    } finally {
      clearTimeout(deadline)
      job.signal.removeEventListener('abort', cancel)
    }
  })
}

async function runPhase({ name, command }: Phase, { tree, env }: Copy, recorder: Recorder): Promise<void> {
  recorder.begin(name)
  const isWindows = process.platform === 'win32'
  const shell = isWindows ? 'sh' : '/bin/sh'
  // One pipe for both streams keeps their order.
  const child = spawn(shell, ['-c', `exec ${shell} -c "$0" 2>&1`, command], {
    cwd: tree,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: !isWindows,
  })
  const stop = (): void => endGroup(child)
  recorder.ended.addEventListener('abort', stop)
  child.stdout.on('data', (bytes: Buffer) => recorder.add(bytes))
  const drained = once(child.stdout, 'close')
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals]
  recorder.ended.removeEventListener('abort', stop)
  stop()
  await Promise.race([drained, sleep(DRAIN_MS, undefined, { ref: false })])
  child.stdout.destroy()
  if (code !== 0) recorder.end({ kind: 'exited', code: code ?? 128 + constants.signals[signal] })
}

function endGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return
  if (process.platform === 'win32') {
    if (exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'])
    return
  }
  try {
    process.kill(-pid, 'SIGKILL')
  } catch {
    // The group is empty already.
  }
}
