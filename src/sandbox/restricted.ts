import { fileURLToPath } from 'node:url'
import { withCopy } from './copy.ts'
import type { Job, Shared } from './job.ts'
import { launch, type PlanRecord } from './launcher.ts'
import { entryAt, parentsOf } from './paths.ts'
import type { RunOutcome } from './port.ts'

const SCRIPT = fileURLToPath(new URL('./perl/restricted.pl', import.meta.url))

/** What tells of the machine and of no process, and the lists of users, which hold no password. */
const MACHINE_FACTS = [
  ...['cpuinfo', 'meminfo', 'stat', 'loadavg', 'uptime', 'version', 'filesystems', 'sys/vm'].map(
    (name) => `/proc/${name}`,
  ),
  '/etc/passwd',
  '/etc/group',
]

/** Runs as a throwaway user in a private copy, under Landlock and seccomp. It needs root, but no namespace. */
export function runRestricted(job: Job, { toolchains, limits }: Shared): Promise<RunOutcome> {
  return withCopy(job, toolchains, ({ folder, tree, env }) => {
    const tools = [...toolchains.installed, ...toolchains.caches.map(({ source }) => source)]
    // Landlock would grant a symlink's target, and what may be read is listed by its real path already.
    const readable = [...toolchains.system, ...tools, ...MACHINE_FACTS].filter(
      (path) => !entryAt(path)?.isSymbolicLink(),
    )
    const hasClosedFolder = [...tools, ...[...tools, folder].flatMap(parentsOf)].some(isClosed)
    const records: PlanRecord[] = [
      ['stage', folder],
      ['directory', tree],
      ['closed_directories', Number(hasClosedFolder)],
      ...readable.map((path): PlanRecord => ['step', 'read', path]),
    ]
    return launch({ script: SCRIPT, sudo: false, records, env }, job, limits)
  })
}

/** Such as /root, which often holds the toolchain and which no other user may enter. */
function isClosed(path: string): boolean {
  const entry = entryAt(path)
  return entry !== undefined && entry.isDirectory() && (entry.mode & 0o001) === 0
}
