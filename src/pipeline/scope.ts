import type { Change, FileDiff, Intent, Target } from '../core/change.ts'
import { pathMatcher } from '../core/globs.ts'
import type { Pull } from '../core/pull.ts'
import type { Memory } from '../core/review.ts'
import { classify } from './scope/files.ts'
import { freshPaths } from './scope/fresh.ts'
import { statedIntent } from './scope/intent.ts'
import { readRules } from './scope/rules.ts'
import type { Services } from './services.ts'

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
  const [files, { rules, blueprint, gaps }, since] = await Promise.all([
    classify(diffs, isExcluded, target, repo),
    readRules(included, target.trusted, settings.blueprint, repo),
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
