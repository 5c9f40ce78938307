import { randomUUID } from 'node:crypto'
import { lstat, readFile, rename, rm, writeFile } from 'node:fs/promises'

/** A reader never sees half a file, and a symlink at `path` is replaced, not followed. */
export async function writeAtomically(path: string, content: string): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`
  try {
    await writeFile(draft, content, { flag: 'wx' })
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}

export async function kindOf(path: string): Promise<'file' | 'folder' | 'symlink' | 'other' | undefined> {
  const stats = await lstat(path).catch(() => undefined)
  if (!stats) return undefined
  if (stats.isSymbolicLink()) return 'symlink'
  if (stats.isDirectory()) return 'folder'
  return stats.isFile() ? 'file' : 'other'
}

/** The text of a regular file; empty for anything else. */
export async function textOf(path: string): Promise<string> {
  return (await kindOf(path)) === 'file' ? readFile(path, 'utf8') : ''
}
