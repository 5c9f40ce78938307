import { posix } from 'node:path'
import { parse } from 'yaml'
import type { Rules } from '../change/change.ts'
import { governingPaths, pathMatcher } from '../change/globs.ts'
import { LIMITS } from '../change/limits.ts'
import type { Repo } from '../git/port.ts'
import type { Settings } from '../review/settings.ts'
import { grouped, someOf } from '../text/words.ts'
import { clip } from './context/quoting.ts'

const RULES_FILES = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md']
const RULES_FOLDER = '.claude/rules'
/** As deep as Claude Code follows imports. */
const MOST_IMPORT_HOPS = 5
const MOST_LINK_HOPS = 20

/** `real` is where the text stands once every link is followed. */
type Document = { path: string; real: string; text: string }
type Tree = { open(path: string): Promise<Document | undefined>; documentsUnder(folder: string): Promise<string[]> }

/** The rules that bind `paths`. They come from the trusted revision, so that a change cannot rewrite its own. */
export async function readRules(
  paths: string[],
  trusted: string,
  { blueprint: blueprintPath, exclude }: Pick<Settings, 'blueprint' | 'exclude'>,
  repo: Repo,
): Promise<{ rules: Rules[]; blueprint?: Rules; gaps: string[] }> {
  const tree = await openTree(repo, trusted)
  const excluded = pathMatcher(exclude)
  const [found, blueprint] = await Promise.all([
    Promise.all(governingPaths(paths, ['']).map((folder) => rulesOf(folder, paths, tree, excluded))),
    blueprintPath ? tree.open(posix.normalize(blueprintPath.replaceAll('\\', '/'))) : undefined,
  ])
  const rules = found.flat()
  const long = [...rules, ...(blueprint ? [blueprint] : [])].filter(({ text }) => text.length > LIMITS.rulesCharacters)
  const names = [...new Set(long.map(({ path }) => path))]
  const gaps =
    names.length > 0
      ? [`Only the first ${grouped(LIMITS.rulesCharacters)} characters of ${someOf(names)} were read.`]
      : []
  if (blueprintPath && !blueprint)
    gaps.push(`The blueprint ${blueprintPath} is missing or empty on the base, so the change was not judged by it.`)
  return { rules: rules.map(cut), blueprint: blueprint && cut({ path: blueprint.path, text: blueprint.text }), gaps }
}

/** The rules of one folder, with all that they import. CLAUDE.md is often a copy of AGENTS.md, or a link to it. */
async function rulesOf(
  folder: string,
  paths: string[],
  tree: Tree,
  excluded: (path: string) => boolean,
): Promise<Rules[]> {
  const openAll = async (names: string[]): Promise<Document[]> =>
    (await Promise.all(names.map((name) => tree.open(name)))).filter((document) => document !== undefined)
  const own = await openAll([
    ...RULES_FILES.map((name) => folder + name),
    ...(await tree.documentsUnder(folder + RULES_FOLDER)),
  ])
  const byText = new Map<string, Rules>()
  let documents = own.filter(({ text }) => concerns(text, folder, paths))
  for (let hop = 0; hop <= MOST_IMPORT_HOPS && documents.length > 0; hop++) {
    const fresh = documents.filter(({ path, text }) => {
      if (byText.has(text)) return false
      byText.set(text, posix.dirname(path) === posix.dirname(`${folder}.`) ? { path, text } : { path, text, folder })
      return true
    })
    const imported = await openAll([...new Set(fresh.flatMap(importsOf))])
    documents = imported.filter(({ path, real }) => !excluded(path) && !excluded(real))
  }
  return [...byText.values()]
}

/** A rule may name the files that it is for, as `paths` in its front matter. */
function concerns(text: string, folder: string, paths: string[]): boolean {
  let globs: unknown
  try {
    globs = (parse(/^---\r?\n([^]*?)\n---/.exec(text)?.[1] ?? '', { logLevel: 'error' }) as { paths?: unknown } | null)
      ?.paths
  } catch {
    return true
  }
  const patterns = [globs].flat().flatMap((glob) => (typeof glob === 'string' ? glob.split(/,\s*(?![^{]*\})/) : []))
  const matches = pathMatcher(patterns)
  return patterns.length === 0 || paths.some((path) => path.startsWith(folder) && matches(path.slice(folder.length)))
}

/** `@path` outside code. A file that holds only a document's name is a link, as a checkout on Windows commits one. */
function importsOf({ real, text }: Document): string[] {
  const prose = clip(text, LIMITS.rulesCharacters).replace(/```[^]*?```|`[^`\n]*`/g, ' ')
  const named = Array.from(prose.matchAll(/(?<![^\s(*])@([\w./-]*\w)/g), ([, name = '']) => name)
  const names = /^[\w./-]+\.md$/i.test(text) ? [text] : named
  return names.filter((name) => !name.startsWith('/')).map((name) => posix.join(posix.dirname(real), name))
}

/** A revision's files as a checkout would show them, with no way out of the repository. */
async function openTree(repo: Repo, revision: string): Promise<Tree> {
  const entries = await repo.list(revision)
  const links = new Set(entries.flatMap(({ path, type }) => (type === 'symlink' ? [path] : [])))
  const documents = entries.flatMap(({ path }) => (path.endsWith('.md') ? [path] : []))
  const resolve = async (path: string, hops = 0): Promise<string | undefined> => {
    const names = path.replace(/\/$/, '').split('/')
    const end = names.findIndex((_, at) => links.has(names.slice(0, at + 1).join('/')))
    if (end === -1) return names.join('/')
    const target = await repo.read(revision, names.slice(0, end + 1).join('/'))
    if (!target || target.startsWith('/') || hops >= MOST_LINK_HOPS) return undefined
    return resolve(posix.join(...names.slice(0, end), target, ...names.slice(end + 1)), hops + 1)
  }
  return {
    async open(path) {
      const real = await resolve(path)
      const text = real && (await repo.read(revision, real))
      return real && text?.trim() ? { path, real, text } : undefined
    },
    async documentsUnder(folder) {
      const real = await resolve(folder)
      if (real === undefined) return []
      const linked = [...links].filter((link) => link.startsWith(`${real}/`) && !link.endsWith('.md'))
      const folders = [real, ...(await Promise.all(linked.map((link) => resolve(link))))]
      return documents.filter((path) => folders.some((each) => each && path.startsWith(`${each}/`)))
    },
  }
}

function cut(rules: Rules): Rules {
  return { ...rules, text: clip(rules.text, LIMITS.rulesCharacters) }
}
