import { isUtf8 } from 'node:buffer'
import { writeFile } from 'node:fs/promises'
import { decodeText } from '../text/encoding.ts'
import { readMarks } from './attributes.ts'
import { diffRevisions } from './changes.ts'
import type { Objects } from './objects.ts'
import type { Repo } from './port.ts'
import { type Git, unlessFailed } from './process.ts'
import { searchRevision } from './search.ts'
import { deriveTree } from './trees.ts'
import type { Workspace } from './workspace.ts'

/** Every lens reads the same few files. Past this many characters, the cache starts again. */
const CACHE_CHARACTERS = 16_000_000
const OBJECT_ID = /^[0-9a-f]{7,64}$/

export function createRepo(workspace: Workspace, objects: Objects): Repo {
  const { git } = workspace
  return {
    read: textReader(objects),
    list: (revision, directory) => objects.list(revision, directory),
    grep: (revision, search) => searchRevision(git, revision, search),
    diff: (from, to, paths, skip) => diffRevisions(git, objects, { from, to, paths, skip }),
    marks: (revision, paths) => readMarks(workspace, objects, revision, paths),
    isAncestor: (ancestor, descendant) => isAncestor(git, ancestor, descendant),
    async treeId(revision) {
      const tree = await objects.info(`${revision}^{tree}`)
      if (!tree) throw new Error(`The revision ${revision} is not in the repository.`)
      return tree.id
    },
    derive: (revision, files) => deriveTree(workspace, objects, revision, files),
    patch: (from, to) => writePatch(workspace, from, to),
  }
}

function textReader(objects: Objects): Repo['read'] {
  const texts = new Map<string, Promise<string | undefined>>()
  let held = 0
  const load: Repo['read'] = async (revision, path) => {
    const bytes = await objects.readBytes(revision, path)
    const text = bytes && decodeText(bytes)
    held += text?.length ?? 0
    if (held > CACHE_CHARACTERS) {
      texts.clear()
      held = 0
    }
    return text
  }
  return (revision, path) => {
    const key = `${revision}:${path}`
    const text = texts.get(key) ?? load(revision, path)
    texts.set(key, text)
    return text
  }
}

/** The ids may come from a stored review, so nothing else is passed to git. */
async function isAncestor(git: Git, ancestor: string, descendant: string): Promise<boolean> {
  if (!OBJECT_ID.test(ancestor) || !OBJECT_ID.test(descendant)) return false
  return (await unlessFailed(git(['merge-base', '--is-ancestor', ancestor, descendant]))) !== undefined
}

async function writePatch({ git, newPath }: Workspace, from: string, to: string): Promise<string> {
  const args = ['diff-tree', '-r', '--patch', '--binary', '--find-renames', from, to]
  const patch = await git(args)
  if (isUtf8(patch)) return patch.toString()
  // A string cannot carry the lines of a file in another encoding, but it can carry a binary patch.
  const attributes = newPath()
  await writeFile(attributes, '* binary\n')
  return (await git(['-c', `core.attributesFile=${attributes}`, ...args])).toString()
}
