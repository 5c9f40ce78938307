import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RunOutcome } from '../../core/ports.ts'
import { type Copy, withCopy } from './copy.ts'
import { type Job, type Phase, phasesOf, type Site } from './job.ts'
import { Recorder } from './recorder.ts'

/** How long to wait for the last output, when a process that left its group may hold the pipe for ever. */
const DRAIN_MS = 500

/** Runs in a private copy with a clean environment, and nothing more. It bounds time and output only. */
export function runUnconfined(job: Job, { toolchains, limits }: Site): Promise<RunOutcome> {
  return withCopy(job, toolchains, async (copy) => {
    const recorder = new Recorder(job, limits)
    const children: ChildProcess[] = []
    const endAll = (): void => children.splice(0).forEach(endGroup)
    const stop = (kind: 'timeout' | 'cancelled'): void => {
      recorder.end({ kind })
      endAll()
    }
    const cancel = (): void => stop('cancelled')
    const deadline = setTimeout(stop, Math.min(job.timeoutMs, 2 ** 31 - 1), 'timeout')
    job.signal.addEventListener('abort', cancel)
    if (job.signal.aborted) cancel()
    try {
      for (const phase of phasesOf(job)) {
        if (!recorder.ended) await runPhase(phase, copy, recorder, { children, endAll })
      }
      return recorder.outcome({ kind: 'exited', code: 0 })
    } finally {
      clearTimeout(deadline)
      job.signal.removeEventListener('abort', cancel)
      endAll()
    }
  })
}

type Groups = { children: ChildProcess[]; endAll: () => void }

async function runPhase(
  { name, command }: Phase,
  { tree, env }: Copy,
  recorder: Recorder,
  groups: Groups,
): Promise<void> {
  recorder.begin(name)
  const isWindows = process.platform === 'win32'
  // One pipe for both streams keeps their order.
  const child = spawn(isWindows ? 'sh' : '/bin/sh', ['-c', `exec 2>&1; eval "$0"`, command], {
    cwd: tree,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: !isWindows,
  })
  groups.children.push(child)
  child.stdout.on('data', (bytes: Buffer) => {
    recorder.add(bytes)
    if (recorder.ended) groups.endAll()
  })
  const drained = once(child.stdout, 'close')
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals]
  groups.endAll()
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
