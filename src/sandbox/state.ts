import { chmodSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, statfsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { entryAt, pathsIn } from './paths.ts'

const MEMORY = '/dev/shm'
const OVERLAY_TYPE = 0x794c7630
const ROOMY_BYTES = 4 * 2 ** 30

/** A new temporary folder that only this user may enter. */
export function makeState(parent = tmpdir()): string {
  return realpathSync(mkdtempSync(join(parent, 'deep-review-sandbox-')))
}

/** The same under a given name. It throws if the name is taken. */
export function makeStateNamed(name: string): string {
  const folder = join(realpathSync(tmpdir()), name)
  mkdirSync(folder, { mode: 0o700 })
  return folder
}

/** Where an overlay can keep a build. A container's own root is an overlay and cannot, but GitLab's volume can. */
export function placeForLayers({ CI_BUILDS_DIR }: NodeJS.ProcessEnv): string | undefined {
  return CI_BUILDS_DIR && statfsSync(tmpdir()).type === OVERLAY_TYPE && process.getuid?.() === 0
    ? CI_BUILDS_DIR
    : undefined
}

/** A temporary folder in memory, where a large tree is written in half the time. None if TMPDIR says where such files belong. */
export function makeStateInMemory(env: NodeJS.ProcessEnv): string | undefined {
  if (env.TMPDIR) return undefined
  try {
    const { bavail, bsize } = statfsSync(MEMORY)
    const noExec = /^\S+ \/dev\/shm .*\bnoexec\b/m.test(readFileSync('/proc/mounts', 'utf8'))
    return bavail * bsize >= ROOMY_BYTES && !noExec ? makeState(MEMORY) : undefined
  } catch {
    return undefined
  }
}

export async function removeFolder(folder: string): Promise<void> {
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 })
  await remove().catch(() => {
    unlock(folder)
    return remove()
  })
}

/** A run may leave folders that even their owner cannot write. */
function unlock(path: string): void {
  if (!entryAt(path)?.isDirectory()) return
  chmodSync(path, 0o700)
  pathsIn(path).forEach(unlock)
}
