import { isUtf8 } from 'node:buffer'
import { writeFile } from 'node:fs/promises'
import type { Target } from '../change/change.ts'
import { governingPaths } from '../change/globs.ts'
import type { GitAccess } from '../change/pull.ts'
import { decodeText } from '../text/encoding.ts'
import { diffRevisions } from './diff.ts'
import { pick } from './environment.ts'
import { versionsBetween } from './history.ts'
import { locate } from './location.ts'
import { type Objects, openObjects } from './objects.ts'
import type { Checkout, Repo } from './port.ts'
import { type Git, unlessFailed } from './process.ts'
import { remotesOf, withoutCredentials } from './remotes.ts'
import { searchRevision } from './search.ts'
import { type Interpretation, interpretWord, pinTarget, type TargetRequest } from './targets.ts'
import { addEntries, deriveTree, withIndex } from './trees.ts'
import { openWorkspace, type Workspace } from './workspace.ts'

export type Repository = {
  /** Takes revisions as object ids, such as those of a `Target`. It knows no branch names. */
  repo: Repo
  checkout: Checkout
  /** The URL of the remote that changes are sent to, without credentials. */
  remoteUrl(): Promise<string | undefined>
  /** Works out what the command's TARGET names. An ambiguous word is a SetupError that gives the choices. */
  interpret(word: string): Promise<Interpretation>
  pin(request: TargetRequest, access?: GitAccess): Promise<Target>
  readBytes(revision: string, path: string): Promise<Buffer | undefined>
  /** Removes all that was fetched or made. */
  close(): Promise<void>
}

/** `signal` ends a fetch or a wait for standard input. Reading goes on after it, so that finished work can be kept. */
type Opening = { cwd: string; env: NodeJS.ProcessEnv; access?: GitAccess; signal?: AbortSignal }

export async function openRepository({ cwd, env, access, signal }: Opening): Promise<Repository> {
  const location = await locate(cwd, env)
  const workspace = await openWorkspace(location, env)
  await workspace.authorise(access)
  const objects = openObjects(workspace)
  const [remote] = remotesOf(location.config)
  return {
    repo: createRepo(objects),
    checkout: {
      root: location.root,
      git: (args, { input, indexFile, workTree } = {}) =>
        workspace.userGit(args, {
          input,
          env: pick({ GIT_INDEX_FILE: indexFile, GIT_WORK_TREE: workTree }, () => true),
        }),
    },
    remoteUrl: () => Promise.resolve(remote && withoutCredentials(remote.url)),
    interpret: (word) => interpretWord(workspace, word),
    async pin(request, given = access) {
      await workspace.authorise(given)
      const target = await pinTarget({ workspace, objects, access: given, signal }, request)
      await objects.prefetch([target.head, target.base, target.trusted])
      return target
    },
    readBytes: (revision, path) => objects.readBytes(revision, path),
    close: () => workspace.close(),
  }
}

/** Every lens reads the same few files. Past this many characters, the cache starts again. */
const CACHE_CHARACTERS = 16_000_000
const OBJECT_ID = /^[0-9a-f]{7,64}$/

function createRepo(objects: Objects): Repo {
  const { workspace } = objects
  const { git } = workspace
  return {
    read: textReader(objects),
    list: (revision, directory) => objects.list(revision, directory),
    grep: (revision, search) => searchRevision(git, revision, search),
    diff: (from, to, paths, skip) => diffRevisions(objects, { from, to, paths, skip }),
    marks: (revision, paths) => readMarks(objects, revision, paths),
    isAncestor: (ancestor, descendant) => isAncestor(git, ancestor, descendant),
    versions: (from, to, paths) => versionsBetween(objects, from, to, paths),
    async treeId(revision) {
      const tree = await objects.info(`${revision}^{tree}`)
      if (!tree) throw new Error(`The revision ${revision} is not in the repository.`)
      return tree.id
    },
    derive: (revision, files) => deriveTree(objects, revision, files),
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

type Mark = 'generated' | 'vendored'

const ATTRIBUTES: Record<string, Mark> = {
  'linguist-vendored': 'vendored',
  'linguist-generated': 'generated',
  'gitlab-generated': 'generated',
}

/** Asks git with an index that holds the revision's attribute files and nothing else. */
async function readMarks(objects: Objects, revision: string, paths: string[]): Promise<Map<string, Mark>> {
  const found = await Promise.all(
    governingPaths(paths, ['.gitattributes']).map(async (path) => {
      const blob = await objects.find(revision, path)
      return blob ? [{ raw: Buffer.from(path).toString('latin1'), mode: '100644', id: blob.id }] : []
    }),
  )
  const marks = new Map<string, Mark>()
  if (found.flat().length === 0) return marks
  const output = await withIndex(objects.workspace, async (git) => {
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
