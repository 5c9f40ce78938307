import { chmodSync, mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { entryAt, pathsIn } from './paths.ts'

/** A new temporary folder that only this user may enter. */
export function makeState(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), 'deep-review-sandbox-')))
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
