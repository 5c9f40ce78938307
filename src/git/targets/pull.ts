import type { Target } from '../../change/change.ts'
import type { Pull } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import { shortCommit } from '../../text/words.ts'
import {
  FETCH_REMEDY,
  FIRST_DEPTH,
  findMergeBase,
  parentsOf,
  resolveCommit,
  startOfChange,
  type Tip,
} from '../history.ts'
import { gitLines } from '../process.ts'
import { createFetch, type Fetch, remotesOf, sourcesFor } from '../remotes.ts'
import type { Workspace } from '../workspace.ts'
import { commitRange, namedTip, type Pinning } from './pinning.ts'

type Request = { pull: Pull; base?: string; head?: string }
type Context = { workspace: Workspace; fetch: Fetch; pull: Pull; name: string; sources: string[] }

/**
 * What is checked out says nothing here: it may be a test merge, made before a retargeting. The head is the commit
 * that the forge named, and the base is the branch as it stands now.
 */
export async function pinPull({ workspace, access, signal }: Pinning, request: Request): Promise<Target> {
  const { pull } = request
  const sources = sourcesFor(remotesOf(workspace.location.config), pull.cloneUrl)
  const fetch = createFetch(workspace, sources, access, signal)
  const name = pull.forge === 'gitlab' ? `merge request !${pull.number}` : `pull request #${pull.number}`
  const context = { workspace, fetch, pull, name, sources }
  const { base, gaps } = request.base
    ? { base: await namedTip(workspace, request.base, fetch), gaps: [] }
    : await baseOf(context)
  const head = request.head ? await namedTip(workspace, request.head, fetch) : await headOf(context)
  let mergeBase = await findMergeBase(workspace, fetch, base, head)
  if (mergeBase === head.id && !request.base)
    mergeBase = await findMergeBase(workspace, fetch, await baseBeforeMerge(context, base, head), head)
  else mergeBase = await startOfChange(workspace, mergeBase, base.id, head.id)
  return {
    kind: 'pull',
    label: `${name} against ${base.name}`,
    key: `pull-${pull.number}`,
    ...(await commitRange(workspace, mergeBase, base, head)),
    gaps,
  }
}

async function baseOf({ workspace, fetch, pull, name, sources }: Context): Promise<{ base: Tip; gaps: string[] }> {
  const branch = pull.baseBranch
  const ref = `refs/heads/${branch}`
  const fetched = await fetch([ref], FIRST_DEPTH)
  if (fetched.ok) return { base: { id: fetched.value[0] ?? '', name: branch, ref }, gaps: [] }
  for (const source of sources) {
    const id = await resolveCommit(workspace, `refs/remotes/${source}/${branch}`)
    const gap = `${branch} could not be fetched (${fetched.error}), so the clone's own copy of it served as the base.`
    if (id) return { base: { id, name: branch, ref }, gaps: [gap] }
  }
  throw new SetupError(`${branch}, the base of ${name}, could not be fetched: ${fetched.error}.`, FETCH_REMEDY)
}

async function headOf({ workspace, fetch, pull, name }: Context): Promise<Tip> {
  const tip = { id: pull.headSha, name, ref: pull.headRef }
  if (!/^[0-9a-f]{40,64}$/.test(tip.id))
    throw new SetupError(`The server names no head commit for ${name}.`, 'Push a commit to it, then run again.')
  const present = (): Promise<string | undefined> => resolveCommit(workspace, tip.id)
  if ((await present()) || (await fetch([tip.id], FIRST_DEPTH)).ok) return tip
  const byRef = await fetch([pull.headRef], FIRST_DEPTH)
  if (!byRef.ok) throw new SetupError(`The head of ${name} could not be fetched: ${byRef.error}.`, FETCH_REMEDY)
  if (await present()) return tip
  throw new SetupError(
    `${shortCommit(tip.id)} is no longer in ${name}; it may have been replaced by a force-push.`,
    'Run the review again for the present head.',
  )
}

/** A request that has been merged differs in nothing from its base, so it is compared with the base as it was. */
async function baseBeforeMerge({ workspace, name }: Context, base: Tip, head: Tip): Promise<Tip> {
  const range = `${head.id}..${base.id}`
  const mainline = new Set(await gitLines(workspace.git, ['rev-list', '--first-parent', range, '--']))
  const descendants = await gitLines(workspace.git, ['rev-list', '--ancestry-path', '--topo-order', range, '--'])
  const merge = descendants.findLast((commit) => mainline.has(commit))
  const [before] = merge ? await parentsOf(workspace, merge) : []
  if (before && before !== head.id) return { ...base, id: before }
  throw new SetupError(
    `${base.name} already holds every commit of ${name}, so its changes cannot be told apart.`,
    'Name the commit that it started from with `--base`.',
  )
}
