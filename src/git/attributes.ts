import { governingPaths } from '../change/globs.ts'
import type { Objects } from './objects.ts'
import { addEntries, withIndex } from './trees.ts'
import type { Workspace } from './workspace.ts'

type Mark = 'generated' | 'vendored'

const ATTRIBUTES: Record<string, Mark> = {
  'linguist-vendored': 'vendored',
  'linguist-generated': 'generated',
  'gitlab-generated': 'generated',
}

/** Asks git with an index that holds the revision's attribute files and nothing else. */
export async function readMarks(
  workspace: Workspace,
  objects: Objects,
  revision: string,
  paths: string[],
): Promise<Map<string, Mark>> {
  const found = await Promise.all(
    governingPaths(paths, ['.gitattributes']).map(async (path) => {
      const blob = await objects.find(revision, path)
      return blob ? [{ raw: Buffer.from(path).toString('latin1'), mode: '100644', id: blob.id }] : []
    }),
  )
  const marks = new Map<string, Mark>()
  if (found.flat().length === 0) return marks
  const output = await withIndex(workspace, workspace.git, async (git) => {
    await addEntries(git, found.flat())
    const input = paths.map((path) => `${path}\0`).join('')
    return git(['check-attr', '--cached', '-z', '--stdin', ...Object.keys(ATTRIBUTES)], { input })
  })
  const fields = output.toString().split('\0')
  for (let at = 0; at + 2 < fields.length; at += 3) {
    const [path = '', attribute = '', value] = fields.slice(at, at + 3)
    const mark = ATTRIBUTES[attribute]
    if (mark && (value === 'set' || value === 'true')) marks.set(path, mark)
  }
  return marks
}
