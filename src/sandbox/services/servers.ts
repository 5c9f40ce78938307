import { existsSync, readFileSync } from 'node:fs'
import { mkdir, mkdtemp } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { ServiceName } from '../../review/settings.ts'
import { shellWord } from '../../text/words.ts'
import type { Job } from '../job.ts'
import { pathsIn, realPath } from '../paths.ts'
import type { Lack, SetupStep } from '../port.ts'
import { readTracked } from '../project.ts'
import { emptyView, runStep, type Setup, stepOf } from '../setup.ts'
import { type Described, describedIn, UNDESCRIBED } from './detect.ts'
import { KINDS } from './kinds.ts'

/** Real servers on a run's own loopback. Each one's empty data is made once, and every run starts it on a copy. */

const SCRIPT = new URL('./services.sh', import.meta.url)
const EMPTY_DATA = '/run/empty'

export type Servers = {
  job: Pick<Job, 'services' | 'binds' | 'hosts' | 'env'>
  steps: SetupStep[]
  inventory: string[]
  lacks: Lack[]
}

type Server = { name: ServiceName; program: string; data: string }

/** `trusted` is the revision whose compose and CI files are read. */
export async function openServers(
  wanted: 'auto' | ServiceName[],
  trusted: string | undefined,
  setup: Setup,
): Promise<Servers> {
  const servers: Servers = { job: {}, steps: [], inventory: [], lacks: [] }
  if (wanted.length === 0) return servers
  const described = trusted ? await describedIn(await readTracked(trusted, setup.checkout)) : UNDESCRIBED
  const started: Server[] = []
  for (const name of wanted === 'auto' ? described.services : wanted) {
    const { title, port, clue, variables } = KINDS[name]
    const { step, server } = await prepare(name, described, setup)
    // What is only guessed from a compose file may well not be needed.
    if (server || wanted !== 'auto') servers.steps.push(step)
    if (server) {
      started.push(server)
      servers.job.env = { ...variables, ...servers.job.env }
      const set = Object.keys(variables).filter((variable) => servers.job.env?.[variable] === variables[variable])
      const values = set.map((variable) => `${variable}=${variables[variable]}`).join(' ')
      servers.inventory.push(
        `${title} is running, with no tables or data: create or migrate what you need. Set: ${values}`,
      )
    } else {
      servers.inventory.push(`${title}: not available.`)
      const refused = new RegExp(`${clue.source}|(refused|connect).*\\b${port}\\b|\\b${port}\\b.*refused`, 'i')
      servers.lacks.push({ remedy: step.fault ?? '', clue: refused, sources: wanted === 'auto' ? undefined : /./ })
    }
  }
  if (started.length === 0) return servers
  const binds = Object.fromEntries(started.map(({ name, data }) => [`${EMPTY_DATA}/${name}`, data]))
  const starts = started.map(({ name, program }) => `start ${name} ${shellWord(program)} ${EMPTY_DATA}/${name}`)
  const waits = started.map(({ name }) => `await ${name} ${KINDS[name].port}`)
  return {
    ...servers,
    job: { ...servers.job, binds, hosts: described.hosts, services: withScript(...starts, ...waits) },
  }
}

function withScript(...calls: string[]): string {
  return [readFileSync(fileURLToPath(SCRIPT), 'utf8'), ...calls].join('\n')
}

async function prepare(
  name: ServiceName,
  { users, databases }: Described,
  setup: Setup,
): Promise<{ step: SetupStep; server?: Server }> {
  const { title, install, port } = KINDS[name]
  const without = (fault: string): { step: SetupStep } => ({ step: { name, seconds: 0, output: '', fault } })
  if (setup.chosen.level !== 'isolated') {
    return without(
      `${title} needs a loopback of its own, which only the level \`isolated\` has. \`deep-review doctor\` says how to reach it.`,
    )
  }
  const program = findProgram(name, setup.shared.toolchains.searchPath)
  if (!program)
    return without(
      `${title} is not installed, so reproducers cannot use it. Add a step that runs \`${install}\` before the review.`,
    )

  const folder = await mkdtemp(join(setup.shared.state, `${name}-`))
  const data = join(folder, 'tree')
  await Promise.all([mkdir(data), mkdir(join(folder, 'home'))])
  const env = { USERS: users.join(' '), DATABASES: [...new Set(['test', ...databases, ...users])].join(' ') }
  const command = withScript(
    `create_${name} ${shellWord(program)}`,
    `start ${name} ${shellWord(program)} "$PWD"`,
    `await ${name} ${port}`,
  )
  const done = await runStep({ view: emptyView(setup), inPlace: folder, env, command }, setup)
  const step = stepOf(
    name,
    done,
    `${title} does not start in the sandbox.`,
    'Fix its installation, or set `services` without it.',
  )
  return { step, server: done.ok ? { name, program, data } : undefined }
}

/** Debian and Ubuntu keep PostgreSQL's servers off PATH, one folder for each version. */
function findProgram(name: ServiceName, searchPath: string[]): string | undefined {
  const versions = pathsIn('/usr/lib/postgresql').sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
  const folders = [...searchPath, '/usr/sbin', ...versions.map((version) => join(version, 'bin'))]
  const found = folders
    .flatMap((folder) => KINDS[name].programs.map((program) => join(folder, program)))
    .find(existsSync)
  // Redis is one program under several names, so only PostgreSQL's link is followed, to the folder of its siblings.
  return found && name === 'postgres' ? dirname(realPath(found) ?? found) : found
}
