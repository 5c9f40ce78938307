import { mkdir, symlink, writeFile } from 'node:fs/promises'
import { basename, delimiter, dirname, join } from 'node:path'
import { type Copying, copyInstalled, copyLayers, copyTracked, link, relocation } from './copier.ts'
import { environmentOf } from './environment.ts'
import type { Job } from './job.ts'
import { realPath } from './paths.ts'
import type { RunOutcome } from './port.ts'
import { editableFolders, isVirtualEnv, pythonPrefixes } from './python.ts'
import { unfinished } from './recorder.ts'
import { makeState, removeFolder } from './state.ts'
import type { Toolchains } from './toolchains.ts'
import { removedFrom } from './view.ts'

/** `folder` holds all of it: the tree, an empty HOME and a temporary folder. */
export type Copy = { folder: string; tree: string; env: Record<string, string> }

/** For the levels that cannot mount: makes a real copy at another path for one run, and removes it afterwards. */
export async function withCopy(
  job: Job,
  toolchains: Toolchains,
  run: (copy: Copy) => Promise<RunOutcome>,
): Promise<RunOutcome> {
  const folder = makeState()
  try {
    return await run(await fill(folder, job, toolchains))
  } catch (error) {
    if (job.signal.aborted) return unfinished('cancelled', 'The run was cancelled.')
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

  await copyLayers(view.layers, tree, { ...copying, file: copyTracked })
  for (const [source, target] of installed) {
    await mkdir(dirname(target), { recursive: true })
    await copyLayers([realPath(source) ?? source], target, { ...copying, file: copyInstalled })
  }
  await furnishHome(home, toolchains, copying)
  await mkdir(temp)
  for (const { path, content } of [...job.files, ...(job.overwrites ?? [])]) await write(join(tree, path), content)

  const env = environmentOf(toolchains, view, { home, temp, move })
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
async function furnishHome(
  home: string,
  { caches, settings }: Toolchains,
  copying: Omit<Copying, 'file'>,
): Promise<void> {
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

async function write(path: string, content: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, content)
}
