import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { SetupError } from '../errors.ts'
import { decodeName, type Objects, records } from './objects.ts'
import type { Version } from './port.ts'
import { gitLines, gitText, unlessFailed } from './process.ts'
import { type Fetch, isShallow, WHOLE_HISTORY } from './remotes.ts'
import type { Workspace } from './workspace.ts'

export const FIRST_DEPTH = 50
const DEPTHS = [FIRST_DEPTH, 200, 1000, WHOLE_HISTORY]
const MAX_SUBJECTS = 100
/** Their ids go on one command line. */
const MOST_PREFETCHED = 500

export const FETCH_REMEDY = 'Check that the token or your git credentials can read the repository.'

/** A commit, with the name that a person knows it by. `ref` is what the remote calls it. */
export type Tip = { id: string; name: string; ref?: string }

/** Resolves a name in the user's repository. */
export function resolveCommit({ userGit }: Workspace, name: string): Promise<string | undefined> {
  if (name.startsWith('-') || name.includes('\0')) return Promise.resolve(undefined)
  return unlessFailed(gitText(userGit, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`]))
}

/** Reads the object itself, since at the edge of a shallow clone git shows no parents. */
export async function parentsOf({ git }: Workspace, commit: string): Promise<string[]> {
  const [header = ''] = (await gitText(git, ['cat-file', 'commit', commit])).split('\n\n', 1)
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? []
}

/** Oldest first. */
export function subjectsBetween({ git }: Workspace, base: string, head: string): Promise<string[]> {
  return gitLines(git, ['log', '--no-merges', '--reverse', `-${MAX_SUBJECTS}`, '--format=%s', `${base}..${head}`, '--'])
}

/** A merge writes only the files that differ from all its parents. */
export async function versionsBetween(
  objects: Objects,
  from: string,
  to: string,
  paths: string[] = [],
): Promise<Version[]> {
  const { git } = objects.workspace
  const commits = await gitLines(git, ['rev-list', '--reverse', '--topo-order', `${from}..${to}`, '--'])
  if (commits.length > 1) await objects.prefetch(commits.slice(-MOST_PREFETCHED))
  const input = commits.map((commit) => `${commit}\n`).join('')
  const flags = ['--stdin', '-r', '-c', '-z', '--raw', '--root', '--no-renames', '--diff-filter=d']
  const output = await git(['diff-tree', ...flags, '--', ...paths.map((path) => `:(literal)${path}`)], { input })
  const fields = records(output).values()
  const versions: Version[] = []
  let commit = ''
  for (const field of fields) {
    if (field.startsWith(':')) versions.push({ commit, path: decodeName(fields.next().value ?? '') })
    else commit = field.trim()
  }
  return versions
}

/** Deepens a shallow clone in steps until the merge base is certain. */
export async function findMergeBase(workspace: Workspace, fetch: Fetch, base: Tip, head: Tip): Promise<string> {
  let found = await lookForMergeBase(workspace, base.id, head.id)
  for (const depth of DEPTHS) {
    if (found.edges.length === 0) break
    const refs = [base.ref, head.ref].filter((ref) => ref !== undefined)
    let fetched = await fetch(found.edges, depth)
    // An old server gives out only what it advertises.
    if (!fetched.ok && refs.length > 0) fetched = await fetch(refs, depth)
    if (!fetched.ok)
      throw new SetupError(
        `The clone is too shallow to show where ${head.name} left ${base.name}, and fetching more failed: ${fetched.error}.`,
        `${FETCH_REMEDY} Or check out the whole history.`,
      )
    found = await lookForMergeBase(workspace, base.id, head.id)
  }
  if (found.mergeBase && found.edges.length === 0) return found.mergeBase
  throw new SetupError(
    `${head.name} and ${base.name} have no merge base.`,
    'Name a base that shares its history with `--base`, or review all the code with `--repo`.',
  )
}

/**
 * In a shallow clone git can name a wrong merge base, when the way to the right one is cut off. `edges` are the
 * places where history ends on the way down to it; the answer stands only if there is none.
 */
async function lookForMergeBase(
  workspace: Workspace,
  base: string,
  head: string,
): Promise<{ mergeBase?: string; edges: string[] }> {
  const bases = (await unlessFailed(gitLines(workspace.git, ['merge-base', '--all', base, head]))) ?? []
  if (!isShallow(workspace)) return { mergeBase: bases[0], edges: [] }
  const shallow = new Set((await readFile(join(workspace.directory, 'shallow'), 'utf8')).split('\n'))
  const ends = await gitLines(workspace.git, ['rev-list', '--max-parents=0', base, head, '--not', ...bases, '--'])
  const edges: string[] = []
  for (const commit of ends)
    if (shallow.has(commit) && (await parentsOf(workspace, commit)).length > 0) edges.push(commit)
  return { mergeBase: bases[0], edges }
}

/**
 * The commit from which the change is taken. A branch made from another still holds that one's commits after they were
 * squashed or rebased into the base. The last commit whose merge would leave the base as it is then takes the place of
 * the merge base.
 */
export async function startOfChange(
  { git }: Workspace,
  mergeBase: string,
  base: string,
  head: string,
): Promise<string> {
  if (mergeBase === base) return mergeBase
  const pathsIn = (tip: string): Promise<string[]> => gitLines(git, ['diff-tree', '-r', '--name-only', mergeBase, tip])
  const theirs = new Set(await pathsIn(base))
  if (!(await pathsIn(head)).some((path) => theirs.has(path))) return mergeBase
  const tree = await gitText(git, ['rev-parse', `${base}^{tree}`])
  const flags = ['--first-parent', '--ancestry-path', `-${MAX_SUBJECTS}`]
  const commits = await gitLines(git, ['rev-list', ...flags, `${mergeBase}..${head}`, '--'])
  for (const commit of commits) {
    if (!(await pathsIn(commit)).every((path) => theirs.has(path))) continue
    // This fails on a conflict, and in a git older than 2.38.
    const merged = await unlessFailed(gitText(git, ['merge-tree', '--write-tree', base, commit]))
    if (merged === tree) return commit === head ? mergeBase : commit
  }
  return mergeBase
}
