import { constants } from 'node:fs'
import { copyFile, lstat, mkdir, readdir, readFile, readlink, symlink, utimes, writeFile } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join } from 'node:path'
import { entryAt } from './paths.ts'

const LARGEST_SCRIPT = 2 ** 20

export type Copying = {
  /** Full paths in the copy that are not to be made. */
  skipped: Set<string>
  move: Move
  signal: AbortSignal
  file: (source: string, target: string, move: Move) => Promise<void>
}

/** Copies `layers` (topmost first) to `target` as an overlay would show them. Sockets and devices are left out. */
export async function copyLayers(layers: string[], target: string, copying: Copying): Promise<void> {
  copying.signal.throwIfAborted()
  const [top] = layers
  const entry = top && entryAt(top)
  if (!entry || copying.skipped.has(target)) return
  if (entry.isFile()) return copying.file(top, target, copying.move)
  if (entry.isSymbolicLink()) return link(copying.move(await readlink(top)), target)
  if (!entry.isDirectory()) return

  await mkdir(target, { recursive: true })
  const sources = new Map<string, string[]>()
  for (const folder of layers.filter((layer) => entryAt(layer)?.isDirectory())) {
    for (const name of await readdir(folder)) sources.set(name, [...(sources.get(name) ?? []), join(folder, name)])
  }
  // All must have settled before a failure is reported, or the clean-up would race with what is still being written.
  const results = await Promise.allSettled(
    [...sources].map(([name, paths]) => copyLayers(paths, join(target, name), copying)),
  )
  for (const result of results) if (result.status === 'rejected') throw result.reason
}

export function copyTracked(source: string, target: string): Promise<void> {
  return copyFile(source, target, constants.COPYFILE_FICLONE)
}

/** Keeps the file's time, by which Python and cargo know that what they compiled from it is current. */
export async function copyInstalled(source: string, target: string, move: Move): Promise<void> {
  const { atime, mtime, mode, size } = await lstat(source)
  const text = mayNameCheckout(source) && size < LARGEST_SCRIPT ? await readFile(source, 'utf8') : ''
  if (!text.includes('\0') && move(text) !== text) return writeFile(target, move(text), { mode })
  await copyTracked(source, target)
  await utimes(target, atime, mtime)
}

/** Windows lets anyone make a junction, though not a symlink. Other systems ignore the type. */
export function link(source: string, target: string): Promise<void> {
  return symlink(source, target, isAbsolute(source) ? 'junction' : undefined)
}

/** Rewrites every mention of a moved folder in a text. */
type Move = (text: string) => string

/** `moves` maps each folder to its copy. Where one lies within another, the inner one counts. */
export function relocation(moves: Map<string, string>): Move {
  const folders = [...moves.keys()]
    .sort((a, b) => b.length - a.length)
    .map((folder) => folder.replace(/[^\w/]/g, '\\$&'))
  const mention = new RegExp(`(?<![\\w.-])(?:${folders.join('|')})(?![\\w.-])`, 'g')
  return (text) => text.replace(mention, (folder) => moves.get(folder) ?? folder)
}

/** Installed files that name the checkout by its full path. Left alone, they would load the checkout's code at base. */
function mayNameCheckout(path: string): boolean {
  const isScript = ['bin', '.bin', 'Scripts'].includes(basename(dirname(path)))
  return isScript || /\.(pth|egg-link)$|^_+editable.*\.py$|^pyvenv\.cfg$/.test(basename(path))
}
