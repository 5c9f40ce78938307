import { spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { type Job, type Limits, type Phase, phasesOf } from './job.ts'
import type { RunOutcome } from './port.ts'
import { Recorder } from './recorder.ts'
import { SYSTEM_PATH, systemProgram } from './system.ts'

const LAUNCH = fileURLToPath(new URL('./perl/launch.pl', import.meta.url))
const LINUX = fileURLToPath(new URL('./perl/linux.pl', import.meta.url))
const PRIVILEGES = fileURLToPath(new URL('./perl/privileges.pl', import.meta.url))
const SUPERVISOR = fileURLToPath(new URL('./perl/supervisor.pl', import.meta.url))

/** How long past its own deadline the supervisor may stay silent before we stop it. */
const GRACE_MS = 30_000

/** One record of the plan that `launch.pl` reads. */
export type PlanRecord = [key: string, ...values: (string | number)[]]

type Launch = { script: string; sudo: boolean; records: PlanRecord[]; env: Record<string, string> }

/** Runs a job under the Perl supervisor. It resolves only when the launcher, and so all that it started, has gone. */
export function launch({ script, sudo, records, env }: Launch, job: Job, limits: Limits): Promise<RunOutcome> {
  const perl = [systemProgram('perl'), LAUNCH, LINUX, PRIVILEGES, SUPERVISOR, script]
  const [program = '', ...args] = sudo ? [systemProgram('sudo'), '-n', '--', ...perl] : perl
  const plan = encode([...records, ...commonRecords(job, limits, env)])
  // Its own session keeps a Ctrl-C from ending the supervisor before what it supervises.
  const child = spawn(program, args, { cwd: '/', env: { PATH: SYSTEM_PATH.join(':') }, detached: true })
  const recorder = new Recorder(job, limits)
  recorder.ended.addEventListener('abort', () => child.stdin.destroy())
  const cancel = (): void => recorder.end({ kind: 'cancelled' })
  const backstop = setTimeout(() => recorder.end({ kind: 'timeout' }), Math.min(job.timeoutMs + GRACE_MS, 2 ** 31 - 1))
  job.signal.addEventListener('abort', cancel)

  let stderr = ''
  const readFrames = frameReader((kind, bytes) => record(recorder, kind, bytes))
  child.stdout.on('data', readFrames)
  child.stderr.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-1000)))
  child.on('error', (error) => (stderr = error.message))
  child.stdin.on('error', () => {}).write(plan)
  if (job.signal.aborted) cancel()

  return new Promise((resolve) => {
    child.on('close', () => {
      clearTimeout(backstop)
      job.signal.removeEventListener('abort', cancel)
      resolve(recorder.outcome({ kind: 'setup', cause: stderr || 'its supervisor was ended' }))
    })
  })
}

function commonRecords(job: Job, limits: Limits, env: Record<string, string>): PlanRecord[] {
  return [
    ['shell', systemProgram('sh')],
    ['seconds', job.timeoutMs / 1000],
    ...Object.entries(limits),
    ...Object.entries(env).map(([name, value]): PlanRecord => ['env', name, value]),
    ...phasesOf(job).map(({ name, command }): PlanRecord => ['phase', name, command]),
  ]
}

function encode(records: PlanRecord[]): Buffer {
  const sized = (parts: Buffer[]): Buffer => {
    const whole = Buffer.concat([Buffer.alloc(4), ...parts])
    whole.writeUInt32BE(whole.length - 4)
    return whole
  }
  return sized(records.map((fields) => sized(fields.map((field) => sized([Buffer.from(String(field))])))))
}

function frameReader(onFrame: (kind: string, bytes: Buffer) => void): (chunk: Buffer) => void {
  let pending = Buffer.alloc(0)
  return (chunk) => {
    pending = Buffer.concat([pending, chunk])
    for (let start = pending.indexOf('\n') + 1; start > 0; start = pending.indexOf('\n') + 1) {
      const [kind = '', length] = pending.toString('latin1', 0, start - 1).split(' ')
      const end = start + (Number(length) || 0)
      if (pending.length < end) return
      onFrame(kind, pending.subarray(start, end))
      pending = pending.subarray(end)
    }
  }
}

function record(recorder: Recorder, kind: string, bytes: Buffer): void {
  if (kind === 'output') return recorder.add(bytes)
  const text = bytes.toString()
  if (kind === 'phase') recorder.begin(text as Phase['name'])
  if (kind === 'exited') recorder.end({ kind, code: Number(text) })
  if (kind === 'limit') recorder.end({ kind, limit: text as keyof Limits })
  if (kind === 'setup') recorder.end({ kind, cause: text })
  if (kind === 'timeout' || kind === 'cancelled') recorder.end({ kind })
}
