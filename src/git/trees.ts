import { existsSync } from 'node:fs'
import { copyFile, rm, stat, utimes } from 'node:fs/promises'
import type { TextFile } from '../change/edits.ts'
import { SetupError } from '../errors.ts'
import { encodeLike } from '../text/encoding.ts'
import { type Entry, isTreePath, type Objects } from './objects.ts'
import { type Git, GitFailure, gitText } from './process.ts'
import type { Workspace } from './workspace.ts'

type Indexed<T> = (git: Git, indexFile: string) => Promise<T>

/** Runs `work` with a git that has an index of its own, which starts empty. */
export async function withIndex<T>({ git, newPath }: Workspace, work: Indexed<T>): Promise<T> {
  const indexFile = newPath()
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
export async function deriveTree(objects: Objects, revision: string, files: TextFile[]): Promise<string> {
  const outside = files.find(({ path }) => !isTreePath(path))
  if (outside) throw new Error(`${outside.path} is not a path inside the repository.`)
  const paths = files.map(({ path }) => path)
  const existing = await objects.entries(revision, paths)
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
  return withIndex(objects.workspace, async (git) => {
    await git(['read-tree', revision])
    await addEntries(git, entries)
    return writeTree(git)
  })
}

/** `index` is what is staged; `tracked` adds edits on disk; `all` adds the untracked files that are not ignored. */
type Extent = 'index' | 'tracked' | 'all'

type Snapshot = { tree: string; gaps: string[] }

/** Stores uncommitted work as a scratch tree, by way of a copy of the index. */
export function takeSnapshot(workspace: Workspace, extent: Extent): Promise<Snapshot> {
  return withIndex({ ...workspace, git: workspace.userGit }, async (git, indexFile) => {
    await copyIndex(workspace.location.index, indexFile)
    const gaps: string[] = []
    if (extent !== 'index') {
      const config = ['-c', `lfs.storage=${workspace.newPath()}`, '-c', 'core.safecrlf=false']
      await git([...config, 'add', '--ignore-errors', extent === 'all' ? '--all' : '--update']).catch(
        (error: unknown) => gaps.push(...leftOut(error)),
      )
    }
    const tree = await writeTree(git).catch((error: unknown) => {
      if (!(error instanceof GitFailure && error.stderr.includes('unmerged'))) throw error
      throw new SetupError('The index holds unresolved conflicts.', 'Resolve and stage them, or use `--working-tree`.')
    })
    return { tree, gaps }
  })
}

/** Git rereads the files that are as new as the index, so a copy with a later time would miss a quick edit. */
async function copyIndex(from: string, to: string): Promise<void> {
  if (!existsSync(from)) return
  const { atime, mtimeMs } = await stat(from)
  await copyFile(from, to)
  await utimes(to, atime, Math.floor(mtimeMs / 1000))
}

/** With `--ignore-errors`, exit code 1 means that the other files were added. */
function leftOut(error: unknown): string[] {
  if (!(error instanceof GitFailure)) throw error
  if (error.exitCode !== 1)
    throw new SetupError(`The work tree could not be read: ${error.stderr}`, 'Fix what git reports, then run again.')
  const reasons = error.stderr.match(/(?<=^error: ).*/gm) ?? [error.stderr]
  return [`Part of the work tree could not be read and was left out: ${reasons.slice(0, 5).join('; ')}.`]
}
