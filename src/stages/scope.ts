import { posix } from 'node:path'
import type { Change, FileDiff, Intent, Rules, Target } from '../change/change.ts'
import { governingPaths, pathMatcher } from '../change/globs.ts'
import { LIMITS } from '../change/limits.ts'
import type { Pull } from '../change/pull.ts'
import type { Repo } from '../git/port.ts'
import type { Memory, Review } from '../review/review.ts'
import { grouped, shortCommit } from '../text/words.ts'
import { clip } from './context/quoting.ts'
import { classify } from './files.ts'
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

const RULES_FILES = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md']
/** All that a symbolic link to a document holds. */
const LINK = /^[\w./-]+\.md$/i

/** Reads from the trusted revision, so that a change cannot rewrite the rules by which it is judged. */
async function readRules(
  files: FileDiff[],
  trusted: string,
  blueprintPath: string | undefined,
  repo: Repo,
): Promise<{ rules: Rules[]; blueprint?: Rules; gaps: string[] }> {
  const paths = files.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]))
  const read = (path: string): Promise<Rules | undefined> => readDocument(repo, trusted, path)
  const [found, blueprint] = await Promise.all([
    Promise.all(governingPaths(paths, RULES_FILES).map(read)),
    blueprintPath ? read(posix.normalize(blueprintPath.replaceAll('\\', '/'))) : undefined,
  ])
  const rules = withoutCopies(found.filter((document) => document !== undefined))
  const gaps = [...rules, ...(blueprint ? [blueprint] : [])]
    .filter(({ text }) => text.length > LIMITS.rulesCharacters)
    .map(({ path }) => `Only the first ${grouped(LIMITS.rulesCharacters)} characters of ${path} were read.`)
  if (blueprintPath && !blueprint)
    gaps.push(`The blueprint ${blueprintPath} is missing or empty on the base, so the change was not judged by it.`)
  return { rules: rules.map(cut), blueprint: blueprint && cut(blueprint), gaps }
}

async function readDocument(repo: Repo, revision: string, path: string): Promise<Rules | undefined> {
  const content = await repo.read(revision, path)
  const isLink = content !== undefined && LINK.test(content)
  const text = isLink ? await repo.read(revision, posix.join(posix.dirname(path), content)) : content
  return text?.trim() ? { path, text } : undefined
}

/** CLAUDE.md is often a copy of the AGENTS.md beside it, or a link to it. */
function withoutCopies(documents: Rules[]): Rules[] {
  const isCopy = (a: Rules, b: Rules): boolean => a.text === b.text && posix.dirname(a.path) === posix.dirname(b.path)
  return documents.filter((document, index) => documents.findIndex((other) => isCopy(document, other)) === index)
}

function cut({ path, text }: Rules): Rules {
  return { path, text: clip(text, LIMITS.rulesCharacters) }
}
