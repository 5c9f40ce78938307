import { type ChildProcess, spawn } from 'node:child_process'

export type Launch = { cwd: string; env: NodeJS.ProcessEnv; signal: AbortSignal; input?: Buffer }

export type Ending = {
  /** `flooded`: it printed more than any review could be. `stopped`: the signal fired. */
  how: 'exited' | 'missing' | 'stopped' | 'flooded'
  code: number | null
  stdout: string
  /** The end of it, where a tool says what went wrong. */
  stderr: string
}

export const MAX_OUTPUT_MIB = 16
const STDERR_KEPT = 8192
/** A process that left the group can hold the pipes open for ever. */
const DRAIN_MS = 1000

/** Runs a program in a process group of its own, and ends the whole group however the program ends. */
export function runProgram(program: string, args: string[], { cwd, env, signal, input }: Launch): Promise<Ending> {
  const ending: Ending = { how: 'exited', code: null, stdout: '', stderr: '' }
  if (signal.aborted) return Promise.resolve({ ...ending, how: 'stopped' })
  const child = spawn(program, args, { cwd, env, detached: process.platform !== 'win32', windowsHide: true })
  const end = (how: Ending['how']): void => {
    if (ending.how === 'exited') ending.how = how
    killGroup(child)
  }
  const stop = (): void => end('stopped')
  signal.addEventListener('abort', stop)
  process.on('exit', stop)

  child.stdin.on('error', () => {}).end(input)
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    if (ending.stdout.length > MAX_OUTPUT_MIB * 2 ** 20) end('flooded')
    else ending.stdout += text
  })
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    ending.stderr = (ending.stderr + text).slice(-STDERR_KEPT)
  })

  return new Promise((resolve) => {
    const finish = (): void => {
      signal.removeEventListener('abort', stop)
      process.off('exit', stop)
      child.stdout.destroy()
      child.stderr.destroy()
      resolve({ ...ending, code: child.exitCode })
    }
    child.on('close', finish)
    child.on('error', () => {
      end('missing')
      finish()
    })
    child.on('exit', () => {
      killGroup(child)
      setTimeout(finish, DRAIN_MS).unref()
    })
  })
}

function killGroup(child: ChildProcess): void {
  if (child.pid === undefined) return
  try {
    process.kill(-child.pid, 'SIGKILL')
  } catch {
    // The group has gone already, or this is Windows, which has none.
    child.kill('SIGKILL')
  }
}
