import { posix } from 'node:path'
import type { FileDiff, Rules } from '../change/change.ts'
import { governingPaths } from '../change/globs.ts'
import { LIMITS } from '../change/limits.ts'
import type { Repo } from '../git/port.ts'

const RULES_FILES = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md']
/** All that a symbolic link to a document holds. */
const LINK = /^[\w./-]+\.md$/i

/** Reads from the trusted revision, so that a change cannot rewrite the rules by which it is judged. */
export async function readRules(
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
    .map(({ path }) => `Only the first ${LIMITS.rulesCharacters.toLocaleString('en')} characters of ${path} were read.`)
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
  return { path, text: text.slice(0, LIMITS.rulesCharacters).replace(/[\uD800-\uDBFF]$/, '') }
}
