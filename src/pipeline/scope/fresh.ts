import type { FileDiff, Target } from '../../core/change.ts'
import type { Repo } from '../../core/ports.ts'
import type { Review } from '../../core/review.ts'

/** Which of the files changed since the last review. That is known only if this head adds commits to that one. */
export async function freshPaths(
  files: FileDiff[],
  { headCommit, mergeBase }: Target,
  previous: Review | undefined,
  repo: Repo,
): Promise<{ fresh?: string[]; gaps: string[] }> {
  const last = previous?.change
  if (!last?.head || !headCommit || !mergeBase) return { gaps: [] }
  const whole = (why: string): { gaps: string[] } => ({ gaps: [`${why}, so the whole change was read afresh.`] })
  if (last.mergeBase !== mergeBase) return whole('The merge base has moved since the last review')
  if (last.head === headCommit) return { gaps: [] }
  if (!(await repo.isAncestor(last.head, headCommit)))
    return whole(
      `The commit last reviewed, ${last.head.slice(0, 7)}, is no longer in the history, as after a force-push`,
    )
  const since = await repo.diff(last.head, headCommit, undefined, () => true)
  const touched = new Set(since.flatMap(({ path, oldPath = path }) => [path, oldPath]))
  return { fresh: files.map(({ path }) => path).filter((path) => touched.has(path)), gaps: [] }
}
