import { simpleGit } from 'simple-git'
import { anySignal } from '../signals.ts'

export type Variables = Record<string, string>

type GitOptions = {
  input?: string | Buffer
  env?: Variables
  signal?: AbortSignal
  /** Sees the output as it comes. Returning false ends the process, and the call gives what was printed so far. */
  watch?: (chunk: Buffer) => boolean
}

/** Runs git and gives its standard output. Rejects with a `GitFailure` on a non-zero exit. */
export type Git = (args: string[], options?: GitOptions) => Promise<Buffer>

export class GitFailure extends Error {
  readonly exitCode: number
  readonly stderr: string

  constructor(command: string, exitCode: number, stderr: string) {
    super(`git ${command} failed: ${stderr || `exit code ${exitCode}`}`)
    this.name = 'GitFailure'
    this.exitCode = exitCode
    this.stderr = stderr
  }
}

/** `env` is the whole environment. `closed` ends whatever is still running. */
export function gitIn(cwd: string, env: Variables, closed?: AbortSignal): Git {
  return (args, options = {}) =>
    new Promise((resolve, reject) => {
      const signals = [closed, options.signal].filter((signal) => signal !== undefined)
      const signal = anySignal(signals)
      signal.throwIfAborted()
      // A helper that git started may hold its pipes open, so an abort does not wait for them to close.
      const abort = (): void => reject(signal.reason)
      signal.addEventListener('abort', abort)
      spawnGit(cwd, args, { ...options, env: { ...env, ...options.env }, signal })
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', abort))
    })
}

async function spawnGit(
  cwd: string,
  args: string[],
  { input = '', env, signal, watch }: GitOptions & { env: Variables; signal: AbortSignal },
): Promise<Buffer> {
  const enough = new AbortController()
  let output = Buffer.alloc(0)
  let failure: Error | undefined
  const git = simpleGit({
    baseDir: cwd,
    abort: anySignal([signal, enough.signal]),
    // The environment and the config are built from allowlists, and hardening them trips the library's guards.
    allowEnvironment: Object.keys(env),
    allowConfig: ['*'],
    // By default a call ends 50 ms after the exit, even if output is still in the pipe.
    completion: { onClose: true, onExit: false },
    // An empty string would leave standard input open.
    input: () => (typeof input === 'string' ? Buffer.from(input) : input),
    // The only hook that sees bytes and the exit code. Taking the chunks saves decoding them as UTF-8.
    errors: (_error, { exitCode, stdOut, stdErr }) => {
      output = Buffer.concat(stdOut.splice(0))
      if (enough.signal.aborted || exitCode === 0) return undefined
      // A git that was killed has no exit code, and must not pass for one that answered "no".
      failure = Number.isInteger(exitCode)
        ? new GitFailure(args[0] ?? '', exitCode, Buffer.concat(stdErr).toString().trim())
        : new Error(`git ${args[0]} was killed.`)
      return undefined
    },
  })
  git.env(env).outputHandler((_command, stdout, stderr) => {
    // simple-git waits 50 ms after a command that printed nothing, unless it has seen a data event.
    queueMicrotask(() => stderr.emit('data', Buffer.alloc(0)))
    stdout.on('data', (chunk: Buffer) => {
      if (watch && !enough.signal.aborted && !watch(chunk)) enough.abort()
    })
  })
  await git.raw(args)
  signal.throwIfAborted()
  if (failure) throw failure
  return output
}

export async function gitText(git: Git, args: string[], options?: GitOptions): Promise<string> {
  return (await git(args, options)).toString().trimEnd()
}

export async function gitLines(git: Git, args: string[], options?: GitOptions): Promise<string[]> {
  return (await gitText(git, args, options)).split('\n').filter((line) => line !== '')
}

/** For a command whose failure is an answer. An abort still rejects. */
export async function unlessFailed<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call
  } catch (error) {
    if (error instanceof GitFailure) return undefined
    throw error
  }
}

/** The records of a command that is run with `-z`. */
export async function gitRecords(git: (args: string[]) => Promise<Buffer>, args: string[]): Promise<string[]> {
  return (await git(args)).toString().split('\0').filter(Boolean)
}
