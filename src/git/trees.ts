import { rm } from 'node:fs/promises'
import type { TextFile } from '../change/edits.ts'
import { encodeLike } from '../text/encoding.ts'
import { isTreePath } from './names.ts'
import type { Entry, Objects } from './objects.ts'
import { type Git, gitText } from './process.ts'
import type { Workspace } from './workspace.ts'

/** Runs `work` with a git that has an index of its own, which starts empty. */
export async function withIndex<T>(
  workspace: Workspace,
  git: Git,
  work: (git: Git, indexFile: string) => Promise<T>,
): Promise<T> {
  const indexFile = workspace.newPath()
  try {
    const indexed: Git = (args, options) =>
      git(args, { ...options, env: { ...options?.env, GIT_INDEX_FILE: indexFile } })
    return await work(indexed, indexFile)
  } finally {
    await rm(indexFile, { force: true })
  }
}

export async function addEntries(git: Git, entries: Entry[]): Promise<void> {
  const listing = entries.map(({ mode, id, raw }) => `${mode} ${id}\t${raw}\0`).join('')
  await git(['update-index', '--add', '--replace', '-z', '--index-info'], { input: Buffer.from(listing, 'latin1') })
}

/** `--missing-ok` spares a look at every blob, which a partial clone would have to fetch. */
export function writeTree(git: Git): Promise<string> {
  return gitText(git, ['write-tree', '--missing-ok'])
}

/** A file that is written over keeps its mode and its encoding. */
export async function deriveTree(
  workspace: Workspace,
  objects: Objects,
  revision: string,
  files: TextFile[],
): Promise<string> {
  const outside = files.find(({ path }) => !isTreePath(path))
  if (outside) throw new Error(`${outside.path} is not a path inside the repository.`)
  const existing = await objects.entries(
    revision,
    files.map(({ path }) => path),
  )
  const contents = await Promise.all(
    files.map(async ({ path, content }) => {
      const id = existing.get(path)?.id
      const original = id === undefined ? undefined : await objects.content(id)
      return original ? encodeLike(original, content) : Buffer.from(content)
    }),
  )
  const ids = await objects.write(contents)
  const entries = files.map(({ path }, index) => {
    const { raw = Buffer.from(path).toString('latin1'), mode } = existing.get(path) ?? {}
    return { raw, mode: mode === '100755' ? mode : '100644', id: ids[index] ?? '' }
  })
  return withIndex(workspace, workspace.git, async (git) => {
    await git(['read-tree', revision])
    await addEntries(git, entries)
    return writeTree(git)
  })
}
