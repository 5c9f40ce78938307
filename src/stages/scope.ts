import type { Change, FileDiff, Intent, Target } from '../change/change.ts'
import { pathMatcher } from '../change/globs.ts'
import type { Pull } from '../change/pull.ts'
import type { Repo } from '../git/port.ts'
import type { Memory, Review } from '../review/review.ts'
import { shortCommit } from '../text/words.ts'
import { classify } from './files.ts'
import { readRules } from './rules.ts'
import type { Services } from './stage.ts'

/** Reads the pinned target into the change that every later stage works on. */
export async function scope(
  target: Target,
  { stated, pull, memory }: { stated?: Intent; pull?: Pull; memory: Memory },
  { repo, settings }: Pick<Services, 'repo' | 'settings'>,
): Promise<Change> {
  const matches = pathMatcher(settings.exclude)
  // Moving a file into an excluded place must not hide that it left its old one.
  const isExcluded = ({ path, oldPath = path }: FileDiff): boolean => matches(path) && matches(oldPath)
  const diffs = await repo.diff(target.base, target.head, target.paths, isExcluded)
  const included = diffs.filter((file) => !isExcluded(file))
  const paths = included.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]))
  const [files, { rules, blueprint, gaps }, since] = await Promise.all([
    classify(diffs, isExcluded, target, repo),
    readRules(paths, target.trusted, settings, repo),
    freshPaths(included, target, memory.previous, repo),
  ])
  return {
    target,
    files,
    intent: statedIntent(target, stated, pull),
    rules,
    blueprint,
    fresh: since.fresh,
    gaps: [...(target.gaps ?? []), ...((await target.lateGaps) ?? []), ...gaps, ...since.gaps],
  }
}

/** The first that says anything: the operator's word, the pull request's, or the commits'. */
function statedIntent(target: Target, stated?: Intent, pull?: Pull): Intent | undefined {
  const offers: (Intent | undefined)[] = [
    stated,
    pull && { source: 'pull request', text: `${pull.title}\n\n${pull.body}` },
    fromCommits(target),
  ]
  const intent = offers.find((offer) => offer?.text.trim())
  return intent && { ...intent, text: intent.text.trim() }
}

function fromCommits({ kind, messages }: Target): Intent {
  const whole = kind === 'commit' || (kind === 'patch' && messages.length === 1)
  return { source: whole ? 'commit message' : 'commit subjects', text: messages.join('\n') }
}

/** Which of the files changed since the last review. That is known only if this head adds commits to that one. */
async function freshPaths(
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
      `The commit last reviewed, ${shortCommit(last.head)}, is no longer in the history, as after a force-push`,
    )
  const since = await repo.diff(last.head, headCommit, undefined, () => true)
  const touched = new Set(since.flatMap(({ path, oldPath = path }) => [path, oldPath]))
  return { fresh: files.map(({ path }) => path).filter((path) => touched.has(path)), gaps: [] }
}
