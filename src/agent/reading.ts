import { posix } from 'node:path'
import { z } from 'zod'
import { revisionOf, Side, splitLines, type Target } from '../change/change.ts'
import { pathMatcher } from '../change/globs.ts'
import type { Codebase } from '../code/codebase.ts'
import type { Installed } from '../code/installed.ts'
import type { Result } from '../errors.ts'
import type { Repo } from '../git/port.ts'

const side = Side.optional().describe('base is before the change; the default is head')

export const ReadFile = z.object({ path: z.string(), side, startLine: z.int().optional(), endLine: z.int().optional() })
export const Grep = z.object({
  pattern: z.string().min(1),
  paths: z.array(z.string()).optional().describe('Files, directories or globs'),
  side,
})
export const ListFiles = z.object({ glob: z.string().optional().describe('A directory or a glob') })

/** What a task may read, and how much of it one answer may hold. */
export type ReadScope = {
  repo: Repo
  target: Target
  codeAt(revision: string): Codebase
  installed?: Installed
  excluded(path: string): boolean
  redact(text: string): string
  maxCharacters: number
}

const LONGEST_FILE_LINE = 2000
const LONGEST_HIT = 300
const MOST_HITS = 100
const MOST_PATHS = 500

export async function readFile(input: z.infer<typeof ReadFile>, scope: ReadScope): Promise<Result<string>> {
  const path = tidy(input.path)
  const side = input.side ?? 'head'
  if (scope.excluded(path)) return { ok: false, error: `${path} is excluded from this review.` }
  const revision = revisionOf(scope.target, side)
  const text = await scope.repo.read(revision, path)
  if (text === undefined) return { ok: false, error: `${await whyUnreadable(path, revision, scope)} (side: ${side})` }
  return linesOf(text, { ...input, path, where: `at ${side}` }, scope)
}

type Range = { path: string; where: string; startLine?: number; endLine?: number }

export function linesOf(text: string, { path, where, ...input }: Range, scope: ReadScope): Result<string> {
  const lines = splitLines(text)
  if (lines.length === 0) return { ok: true, value: `${path} is empty ${where}.` }
  const start = Math.max(1, input.startLine ?? 1)
  const end = Math.min(lines.length, input.endLine ?? lines.length)
  if (start > end) return { ok: false, error: `That range is empty: ${path} has lines 1 to ${lines.length}.` }

  const numbered = lines.slice(start - 1, end).map((line, index) => `${start + index}\t${line}`)
  const { shown, clipped } = fit(numbered, LONGEST_FILE_LINE, scope)
  const last = start + shown.length - 1
  const notices = [`${path} ${where}: lines ${start} to ${last} of ${lines.length}.`]
  if (last < end) notices.push(`The file goes on; ask for startLine ${last + 1}.`)
  if (clipped.length > 0) notices.push(`Too long to show whole: line ${clipped.map((at) => start + at).join(', ')}.`)
  return { ok: true, value: framed(notices, 'file', shown) }
}

export async function grep(input: z.infer<typeof Grep>, scope: ReadScope): Promise<Result<string>> {
  const revision = revisionOf(scope.target, input.side)
  const paths = narrowing(input.paths ?? [])
  const found = await scope.repo.grep(revision, {
    patterns: [input.pattern],
    paths,
    keep: (path) => !scope.excluded(path),
    limit: MOST_HITS,
  })
  if (!found.ok) return found
  const { hits, truncated } = found.value
  if (hits.length === 0 && !truncated) {
    const isSearched = !paths || (await filesAt(revision, paths, scope)).length > 0
    return { ok: true, value: isSearched ? 'No line matches.' : 'No file is at these paths, so nothing was searched.' }
  }

  const rows = hits.map((hit) => `${hit.path}:${hit.line}\t${hit.text}`)
  const { shown, clipped } = fit(rows, LONGEST_HIT, scope)
  const notices = [`Matching lines: ${shown.length}.`]
  if (truncated || shown.length < hits.length) notices.push('There are more; narrow the pattern or the paths.')
  if (clipped.length > 0) notices.push('Long lines are shown in part.')
  return { ok: true, value: framed(notices, 'matches', shown) }
}

async function filesAt(revision: string, patterns: string[] | undefined, scope: ReadScope): Promise<string[]> {
  const wanted = patterns ? pathMatcher(patterns) : () => true
  const entries = await scope.repo.list(revision)
  return entries.map(({ path }) => path).filter((path) => wanted(path) && !scope.excluded(path))
}

export async function listFiles(input: z.infer<typeof ListFiles>, scope: ReadScope): Promise<Result<string>> {
  const paths = await filesAt(scope.target.head, narrowing([input.glob ?? '']), scope)
  if (paths.length === 0) return { ok: true, value: 'No file matches.' }

  const { shown } = fit(paths.slice(0, MOST_PATHS), LONGEST_FILE_LINE, scope)
  const notices = [`Files: ${shown.length} of ${paths.length}.`]
  if (shown.length < paths.length) notices.push('Narrow the glob to see the rest.')
  return { ok: true, value: framed(notices, 'files', shown) }
}

/** One spelling for each path, so that `./a/../secret` cannot slip past `exclude`. */
export function tidy(path: string): string {
  return posix.normalize(path).replace(/^\/+|\/$/g, '')
}

/** Undefined when the paths stand for the whole repository. */
function narrowing(paths: string[]): string[] | undefined {
  const tidied = paths.map(tidy)
  return tidied.length === 0 || tidied.some((path) => path === '' || path === '.') ? undefined : tidied
}

/** A model that hears "no such file" of one that is merely unreadable would report it missing. */
async function whyUnreadable(path: string, revision: string, { repo }: ReadScope): Promise<string> {
  const entries = await repo.list(revision)
  const entry = entries.find((each) => each.path === path)
  if (entry?.type === 'file') return `${path} exists, but is binary or too large to read.`
  if (entry) return `${path} is a ${entry.type}.`
  if (entries.some((each) => each.path.startsWith(`${path}/`))) return `${path} is a directory; use list_files.`
  return `There is no file ${path}.`
}

/** The leading rows that fit one answer, and the indexes of those among them that were cut short. */
export function fit(rows: string[], longest: number, scope: ReadScope): { shown: string[]; clipped: number[] } {
  const shown: string[] = []
  const clipped: number[] = []
  let size = 0
  for (const whole of rows) {
    // Redacted before the cut, which could leave half a secret that no longer matches.
    const row = whole.length > longest ? scope.redact(whole) : whole
    size += Math.min(row.length, longest) + 1
    if (size > scope.maxCharacters && shown.length > 0) break
    if (row.length > longest) clipped.push(shown.length)
    shown.push(row.slice(0, longest))
  }
  return { shown, clipped }
}

/** Notices stand outside the tag, so that none is taken for the repository's text. */
export function framed(notices: string[], tag: string, rows: string[]): string {
  return `${notices.join(' ')}\n<${tag}>\n${rows.join('\n')}\n</${tag}>`
}
