import { constants } from 'node:fs'
import {
  copyFile,
  lstat,
  mkdir,
  readdir,
  readFile,
  readlink,
  rename,
  symlink,
  utimes,
  writeFile,
} from 'node:fs/promises'
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path'
import { environmentOf, type Job } from './job.ts'
import { entryAt, parentsOf, realPath } from './paths.ts'
import type { RunOutcome } from './port.ts'
import { editableFolders, isVirtualEnv, pythonPrefixes } from './python.ts'
import { cancelled } from './recorder.ts'
import { makeState, makeStateNamed, removeFolder } from './state.ts'
import type { Toolchains } from './toolchains.ts'
import { removedFrom } from './view.ts'

/** `folder` holds all of it: the tree, an empty HOME and a temporary folder. */
export type Copy = { folder: string; tree: string; env: Record<string, string> }

/**
 * For the levels that cannot mount: makes a real copy at another path for one run, and removes it afterwards. What a
 * build makes may name the path at which it was made, so its copies all lie there, and only one may exist at a time.
 */
export async function withCopy(
  job: Job,
  toolchains: Toolchains,
  run: (copy: Copy) => Promise<RunOutcome>,
): Promise<RunOutcome> {
  const build = job.keep ?? job.view.built
  const folder = build ? makeStateNamed(basename(build)) : makeState()
  try {
    const outcome = await run(await fill(folder, job, toolchains))
    if (job.keep) await rename(folder, join(job.keep, 'copy'))
    return outcome
  } catch (error) {
    if (job.signal.aborted) return cancelled()
    throw error
  } finally {
    await removeFolder(folder)
  }
}

async function fill(folder: string, job: Job, toolchains: Toolchains): Promise<Copy> {
  const { view, signal } = job
  const [tree, home, temp] = [join(folder, 'tree', basename(view.root)), join(folder, 'home'), join(folder, 'tmp')]
  const editable = pythonPrefixes(toolchains, view.root).filter(
    (prefix) => editableFolders(prefix, view.root).length > 0,
  )
  const installed = new Map([
    ...view.dependencies.map(({ source, path }) => [source, join(tree, path)] as const),
    ...editable.filter(isVirtualEnv).map((prefix, index) => [prefix, join(folder, `venv-${index}`)] as const),
  ])
  const move = relocation(new Map([[view.root, tree], ...installed]))
  const copying = { skipped: new Set(removedFrom(view).map((path) => join(tree, path))), move, signal }

  if (view.built) {
    const verbatim = { skipped: new Set<string>(), move: (text: string) => text, signal, file: copyWithTime }
    await copyLayers([join(view.built, 'copy')], folder, verbatim)
  } else {
    await copyLayers(view.layers, tree, { ...copying, file: copyTracked })
    for (const [source, target] of installed) {
      await mkdir(dirname(target), { recursive: true })
      await copyLayers([realPath(source) ?? source], target, { ...copying, file: copyInstalled })
    }
    await fillHome(home, toolchains, copying)
    await mkdir(temp)
  }
  for (const { path, content } of [...job.files, ...(job.overwrites ?? [])]) await write(join(tree, path), content)

  const env = environmentOf(toolchains, job, { home, temp, move })
  // A whole interpreter is too large to copy, so its editable installs are outranked instead.
  const imports = editable
    .filter((prefix) => !isVirtualEnv(prefix))
    .flatMap((prefix) => editableFolders(prefix, view.root))
  if (imports.length > 0) env.PYTHONPATH = [env.PYTHONPATH ?? [], imports.map(move)].flat().join(delimiter)
  // Java heeds neither HOME nor TMPDIR, and Windows has other names for both.
  const java = `-Duser.home="${home}" -Djava.io.tmpdir="${temp}" -XX:-UsePerfData`
  return { folder, tree, env: { ...env, JAVA_TOOL_OPTIONS: java, USERPROFILE: home, TEMP: temp, TMP: temp } }
}

/** Caches are too large to copy. One that must grow, or lack something, becomes real folders of linked files. */
async function fillHome(home: string, { caches, settings }: Toolchains, copying: Omit<Copying, 'file'>): Promise<void> {
  for (const { source, usualPlace, grows, removed } of caches) {
    const target = join(home, usualPlace)
    const skipped = new Set(removed.map((path) => join(target, path)))
    await mkdir(dirname(target), { recursive: true })
    if (!grows && removed.length === 0) await link(source, target)
    else if (process.platform !== 'win32')
      await copyLayers([source], target, { ...copying, skipped, file: (from, to) => symlink(from, to) })
  }
  for (const [path, content] of Object.entries(settings)) await write(join(home, path), content)
}

/** This runs outside the sandbox, and a build may have left a symlink or a pipe on the way. */
async function write(path: string, content: string): Promise<void> {
  const isPlain = (entryAt(path)?.isFile() ?? true) && !parentsOf(path).some((each) => entryAt(each)?.isSymbolicLink())
  if (!isPlain) throw new Error(`${basename(path)} would be written through a symlink or to a special file`)
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, content)
}

const LARGEST_SCRIPT = 2 ** 20

type Copying = {
  /** Full paths in the copy that are not to be made. */
  skipped: Set<string>
  move: Move
  signal: AbortSignal
  file: (source: string, target: string, move: Move) => Promise<void>
}

/** Copies `layers` (topmost first) to `target` as an overlay would show them. Sockets and devices are left out. */
async function copyLayers(layers: string[], target: string, copying: Copying): Promise<void> {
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

function copyTracked(source: string, target: string): Promise<void> {
  return copyFile(source, target, constants.COPYFILE_FICLONE)
}

async function copyInstalled(source: string, target: string, move: Move): Promise<void> {
  const { mode, size } = await lstat(source)
  const text = mayNameCheckout(source) && size < LARGEST_SCRIPT ? await readFile(source, 'utf8') : ''
  if (!text.includes('\0') && move(text) !== text) return writeFile(target, move(text), { mode })
  await copyWithTime(source, target)
}

/** By a file's time, Python, cargo and make know that what they made from it is current. */
async function copyWithTime(source: string, target: string): Promise<void> {
  const { atime, mtime } = await lstat(source)
  await copyTracked(source, target)
  await utimes(target, atime, mtime)
}

/** Windows lets anyone make a junction, though not a symlink. Other systems ignore the type. */
function link(source: string, target: string): Promise<void> {
  return symlink(source, target, isAbsolute(source) ? 'junction' : undefined)
}

/** Rewrites every mention of a moved folder in a text. */
type Move = (text: string) => string

/** `moves` maps each folder to its copy. Where one lies within another, the inner one counts. */
function relocation(moves: Map<string, string>): Move {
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
