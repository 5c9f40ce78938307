import { availableParallelism } from 'node:os'
import { pathMatcher } from '../change/globs.ts'
import { LIMITS } from '../change/limits.ts'
import type { Result } from '../errors.ts'
import { decode } from '../text/encoding.ts'
import { decodeName, narrowTo } from './objects.ts'
import type { Hit, Search } from './port.ts'
import { type Git, GitFailure } from './process.ts'

type Found = { hits: Hit[]; truncated: boolean }

const TIMEOUT_SECONDS = 15
const MAX_HIT_CHARACTERS = 2000
const NO_MATCH = 1
/** Git's threads queue for one lock on the objects. On two cores, two of them are slower than one. */
const THREADS = `--threads=${Math.ceil(availableParallelism() / 2)}`

export async function searchRevision(git: Git, revision: string, search: Search): Promise<Result<Found>> {
  const patterns = search.patterns.filter((pattern) => pattern !== '')
  if (patterns.length === 0) return { ok: true, value: { hits: [], truncated: false } }
  if (patterns.some((pattern) => /[\n\0]/.test(pattern)))
    return { ok: false, error: 'A pattern is matched within one line, so it cannot hold a line break or a NUL.' }
  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000)
  const run = (flags: string[], lines: string[]): Promise<Found> =>
    grep(git, revision, search, { flags, lines, timeout })
  try {
    const value = await run(['-P'], search.words ? [wordPattern(patterns)] : patterns).catch((error: unknown) => {
      if (!(error instanceof GitFailure && error.stderr.includes('USE_LIBPCRE'))) throw error
      return search.words ? run(['-F', '-w'], patterns) : run(['-E'], patterns.map(toExtended))
    })
    return { ok: true, value }
  } catch (error) {
    if (timeout.aborted)
      return { ok: false, error: `The search was stopped after ${TIMEOUT_SECONDS} seconds. Use a simpler pattern.` }
    if (!(error instanceof GitFailure)) throw error
    return { ok: false, error: `The search failed: ${error.stderr.replace(/^fatal: (In '-' at \d+, )?/, '')}` }
  }
}

/** One alternation is matched in one pass; git would make a pass for each pattern. */
function wordPattern(words: string[]): string {
  const literals = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return `(?<!\\w)(?:${literals.join('|')})(?!\\w)`
}

/** The nearest POSIX form, for a git that was built without Perl's patterns. */
function toExtended(pattern: string): string {
  const forms: Record<string, string> = { '(?:': '(', '\\d': '[0-9]', '\\s': '[[:space:]]', '\\w': '[[:alnum:]_]' }
  return pattern.replace(/\\.|\(\?:/g, (token) => forms[token] ?? token)
}

async function grep(
  git: Git,
  revision: string,
  search: Search,
  { flags, lines, timeout }: { flags: string[]; lines: string[]; timeout: AbortSignal },
): Promise<Found> {
  const inPaths = search.paths?.length ? pathMatcher(search.paths) : () => true
  const read = hitReader(revision)
  const hits: Hit[] = []
  let bytes = 0
  const hasRoom = (): boolean => hits.length <= search.limit && bytes <= LIMITS.bytes
  const watch = (chunk: Buffer): boolean => {
    bytes += chunk.length
    for (const hit of read(chunk)) if (inPaths(hit.path) && (search.keep?.(hit.path) ?? true)) hits.push(hit)
    return hasRoom()
  }
  // On standard input a pattern cannot be taken for an option.
  const options = [THREADS, '-I', '-n', '-z', ...flags, '-f', '-']
  const args = ['grep', ...options, revision, '--', ...pathspecs(search.paths ?? [])]
  await git(args, { input: `${lines.join('\n')}\n`, watch, signal: timeout }).catch((error: unknown) => {
    if (!(error instanceof GitFailure && error.exitCode === NO_MATCH)) throw error
  })
  return { hits: hits.slice(0, search.limit), truncated: !hasRoom() }
}

/** Narrows git's work where every path is a plain one from the root. The matcher has the last word. */
function pathspecs(paths: string[]): string[] {
  const anchored = paths.every((path) => path.slice(0, -1).includes('/') && !/[*?[{!\\]/.test(path))
  return anchored ? narrowTo(paths.map((path) => path.replace(/^\/|\/$/g, ''))) : []
}

/** Reads `<revision>:<path> NUL <line> NUL <text> LF` records from chunks that may end anywhere. */
function hitReader(revision: string): (chunk: Buffer) => Hit[] {
  let rest = Buffer.alloc(0)
  return (chunk) => {
    const hits: Hit[] = []
    rest = Buffer.concat([rest, chunk])
    for (;;) {
      const afterPath = rest.indexOf(0)
      const afterLine = afterPath === -1 ? -1 : rest.indexOf(0, afterPath + 1)
      const end = afterLine === -1 ? -1 : rest.indexOf(0x0a, afterLine)
      if (end === -1) return hits
      const text = decode(rest.subarray(afterLine + 1, end))
      hits.push({
        path: decodeName(rest.toString('latin1', revision.length + 1, afterPath)),
        line: Number(rest.toString('latin1', afterPath + 1, afterLine)),
        text: text.replace(/\r$/, '').slice(0, MAX_HIT_CHARACTERS),
      })
      rest = rest.subarray(end + 1)
    }
  }
}
