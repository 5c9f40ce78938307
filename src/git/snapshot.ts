import { existsSync } from 'node:fs'
import { copyFile, stat, utimes } from 'node:fs/promises'
import { SetupError } from '../errors.ts'
import { GitFailure } from './process.ts'
import { withIndex, writeTree } from './trees.ts'
import type { Workspace } from './workspace.ts'

/** `index` is what is staged; `tracked` adds edits on disk; `all` adds the untracked files that are not ignored. */
type Extent = 'index' | 'tracked' | 'all'

type Snapshot = { tree: string; gaps: string[] }

/** Stores uncommitted work as a scratch tree, by way of a copy of the index. */
export function takeSnapshot(workspace: Workspace, extent: Extent): Promise<Snapshot> {
  return withIndex(workspace, workspace.userGit, async (git, indexFile) => {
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
    throw new SetupError(`The work tree could not be read: ${error.stderr}`, 'Mend what git reports, then run again.')
  const reasons = error.stderr.match(/(?<=^error: ).*/gm) ?? [error.stderr]
  return [`Part of the work tree could not be read and was left out: ${reasons.slice(0, 5).join('; ')}.`]
}
