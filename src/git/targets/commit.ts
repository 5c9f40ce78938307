import type { Target } from '../../change/change.ts'
import { SetupError } from '../../errors.ts'
import { FETCH_REMEDY, parentsOf, resolveCommit } from '../history.ts'
import { gitText } from '../process.ts'
import { fetchFromRemotes, namedTip, type Pinning, short } from './pinning.ts'

/** A commit against its first parent, which for a merge shows all that it brought in. */
export async function pinCommit(pinning: Pinning, ref: string): Promise<Target> {
  const { workspace } = pinning
  const { id } = await namedTip(workspace, ref)
  const [[parent, ...merged], message] = await Promise.all([
    parentsOf(workspace, id),
    gitText(workspace.git, ['log', '-1', '--format=%B', id, '--']),
  ])
  if (parent && !(await resolveCommit(workspace, parent))) {
    const fetched = await fetchFromRemotes(pinning)([id], 2)
    if (!fetched.ok)
      throw new SetupError(
        `The clone lacks the parent of ${ref}, and fetching it failed: ${fetched.error}.`,
        FETCH_REMEDY,
      )
  }
  const base = parent ?? workspace.emptyTree
  return {
    kind: 'commit',
    label: merged.length > 0 ? `merge ${short(id)} against its first parent` : `commit ${short(id)}`,
    key: `commit-${id}`,
    head: id,
    base,
    trusted: base,
    headCommit: id,
    mergeBase: parent ?? null,
    messages: message ? [message] : [],
  }
}
