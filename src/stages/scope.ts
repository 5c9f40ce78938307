import type { Change, FileDiff, Intent, Target } from '../change/change.ts'
import { pathMatcher } from '../change/globs.ts'
import type { Pull } from '../change/pull.ts'
import { classify } from './files.ts'
import { readRules } from './rules.ts'
import type { Services } from './stage.ts'

/** Reads the pinned target into the change that every later stage works on. */
export async function scope(
  target: Target,
  { stated, pull }: { stated?: Intent; pull?: Pull },
  { repo, settings }: Pick<Services, 'repo' | 'settings'>,
): Promise<Change> {
  const matches = pathMatcher(settings.exclude)
  // Moving a file into an excluded place must not hide that it left its old one.
  const isExcluded = ({ path, oldPath = path }: FileDiff): boolean => matches(path) && matches(oldPath)
  const diffs = await repo.diff(target.base, target.head, target.paths, isExcluded)
  const included = diffs.filter((file) => !isExcluded(file))
  const paths = included.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]))
  const [files, { rules, blueprint, gaps }] = await Promise.all([
    classify(diffs, isExcluded, target, repo),
    readRules(paths, target.trusted, settings, repo),
  ])
  return {
    target,
    files,
    intent: statedIntent(target, stated, pull),
    rules,
    blueprint,
    gaps: [...(target.gaps ?? []), ...((await target.lateGaps) ?? []), ...gaps],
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
