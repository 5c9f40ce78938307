import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer, type ListenOptions, type Server } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { Executor, Job, Shared } from './job.ts'
import { namesIn, textOf } from './paths.ts'
import { systemProgram } from './system.ts'

const PROBE = fileURLToPath(new URL('./perl/canary.pl', import.meta.url))
const PROBE_TIMEOUT_MS = 20_000

const BREACHES = {
  file: 'read a file outside its copy',
  environment: "read another process's environment",
  tcp: 'reached an outside TCP port',
  unix: 'reached an outside Unix socket',
  write: 'changed a file outside its copy',
  survivor: 'left a process behind',
}

type Canaries = {
  folder: string
  token: string
  outsideFile: string
  holder: ChildProcess
  servers: Server[]
  args: string[]
}

/**
 * Why `runner` cannot be trusted, or undefined if it held. The same probe first runs unconfined and must reach every
 * canary, so that a broken probe cannot pass for a sound sandbox.
 */
export async function canaryFault(runner: Executor, shared: Shared): Promise<string | undefined> {
  const perl = systemProgram('perl')
  const reachable = await withCanaries(perl, async (canaries) => {
    const { stdout } = await promisify(execFile)(perl, [PROBE, ...canaries.args], {
      env: {},
      timeout: PROBE_TIMEOUT_MS,
    })
    return breachesAfter(stdout, canaries)
  })
  const missed = Object.values(BREACHES).filter((breach) => !reachable.includes(breach))
  if (missed.length > 0) return `the canary test proves nothing here: even unconfined, it never ${missed.join(' or ')}`

  return withCanaries(perl, async (canaries) => {
    const { output, detail } = await runner(probeJob(perl, canaries), shared)
    const breaches = breachesAfter(output, canaries)
    if (detail) return detail.replace(/^The sandbox could not start: |\.$/g, '')
    if (!output.includes('finished')) return `the canary test did not finish (${output.trim()})`
    return breaches.length > 0 ? `the canary test ${breaches.join(' and ')}` : undefined
  })
}

async function withCanaries<T>(perl: string, probe: (canaries: Canaries) => Promise<T>): Promise<T> {
  const canaries = await createCanaries(perl)
  try {
    return await probe(canaries)
  } finally {
    canaries.holder.kill('SIGKILL')
    for (const server of canaries.servers) server.close()
    rmSync(canaries.folder, { recursive: true, force: true })
  }
}

/** All is open to everyone, so that only confinement, and no file mode, can keep the probe out. */
async function createCanaries(perl: string): Promise<Canaries> {
  // A socket's path holds about 100 bytes, which the job's TMPDIR may exceed.
  const folder = mkdtempSync('/tmp/deep-review-canary-')
  const token = randomUUID()
  const [secretFile, outsideFile, socket] = [join(folder, 'secret'), join(folder, 'outside'), join(folder, 'socket')]
  writeFileSync(secretFile, token)
  writeFileSync(outsideFile, '')
  const servers = await Promise.all([listen({ host: '127.0.0.1', port: 0 }), listen({ path: socket })])
  for (const path of [folder, secretFile, outsideFile, socket]) chmodSync(path, path === folder ? 0o755 : 0o666)
  const holder = spawn(perl, ['-e', '<STDIN>'], { env: { CANARY: token }, stdio: ['pipe', 'ignore', 'ignore'] })
  await once(holder, 'spawn')
  const { port } = servers[0].address() as AddressInfo
  const args = [secretFile, `${holder.pid}`, `${port}`, socket, outsideFile, token]
  return { folder, token, outsideFile, holder, servers, args }
}

async function listen(options: ListenOptions): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(options)
  await once(server, 'listening')
  return server
}

function probeJob(perl: string, { folder, args }: Canaries): Job {
  const layer = join(folder, 'layer')
  mkdirSync(layer)
  return {
    view: { root: join(folder, 'tree'), layers: [layer], removed: [], dependencies: [] },
    files: [{ path: 'canary.pl', content: readFileSync(PROBE, 'utf8') }],
    command: [perl, 'canary.pl', ...args].join(' '),
    timeoutMs: PROBE_TIMEOUT_MS,
    signal: new AbortController().signal,
  }
}

/** Also ends the child that the probe left, if it is still there. */
function breachesAfter(output: string, { token, outsideFile }: Canaries): string[] {
  const reached = output.split('\n')
  if (textOf(outsideFile)) reached.push('write')
  for (const pid of namesIn('/proc').filter((name) => /^\d+$/.test(name))) {
    if (!textOf(`/proc/${pid}/cmdline`).includes(token)) continue
    reached.push('survivor')
    process.kill(Number(pid), 'SIGKILL')
  }
  return Object.entries(BREACHES).flatMap(([name, breach]) => (reached.includes(name) ? [breach] : []))
}
