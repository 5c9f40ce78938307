import { SetupError } from '../errors.ts'
import { countByte, decode, isUtf16 } from '../text/encoding.ts'
import { parseHunkHeader } from './diff.ts'
import { LIMITS, tooLarge } from './limits.ts'
import {
  COMMIT_START,
  type FilePatch,
  messagesIn,
  oldestFirst,
  type PatchCommit,
  type PatchHunk,
} from './patch/series.ts'

// Every string here holds bytes, one to a character, since a patch may carry files in any encoding.

/** `files` are in the order in which they apply. `messages` holds one commit's message, or the subjects of several. */
type Patch = { files: FilePatch[]; messages: string[] }

type Cursor = { lines: string[]; at: number }

const REMAKE = 'Make it again with `git diff --output=change.patch` or `git format-patch`.'
const GIT_HEADER = /^(index|(old|new|new file|deleted file) mode|(dis)?similarity index|(rename|copy) (from|to)) /
const KEPT_HEADER = /^(index [0-9a-f]+\.\.[0-9a-f]+( \d{6})?|(old|new|new file|deleted file) mode \d{6})$/

/** Reads a unified diff, or a series of them, as people save it. */
export function parsePatch(bytes: Buffer): Patch {
  const lines = toLines(bytes)
  const commits = oldestFirst(readCommits({ lines, at: 0 }))
  const files = commits.flatMap((commit) => commit.files)
  if (files.length > LIMITS.files) throw tooLarge('files')
  if (files.length === 0 && lines.some((line) => line.trim() !== ''))
    throw new SetupError('The patch holds no unified diff.', REMAKE)
  return { files, messages: messagesIn(commits.map(({ prose }) => prose)) }
}

function readCommits(cursor: Cursor): PatchCommit[] {
  const commits: PatchCommit[] = []
  while (cursor.at < cursor.lines.length) {
    const line = peek(cursor)
    if (/^diff --(cc|combined) /.test(line))
      throw new SetupError('The patch is the combined diff of a merge.', 'Review the merge commit itself, by its id.')
    if (parseHunkHeader(line)) throw damaged(cursor, 'this hunk belongs to no file, or the one before it is miscounted')
    if (commits.length === 0 || COMMIT_START.test(line)) commits.push({ prose: [], files: [] })
    if (line.startsWith('diff --git ') || atFileNames(cursor)) commits.at(-1)?.files.push(readFile(cursor))
    else commits.at(-1)?.prose.push(take(cursor))
  }
  return commits
}

function toLines(bytes: Buffer): string[] {
  if (countByte(bytes, 0x0a) > LIMITS.lines) throw tooLarge('lines')
  const utf8 = isUtf16(bytes) ? Buffer.from(decode(bytes)) : bytes
  let text = utf8.toString('latin1').replace(/^\xEF\xBB\xBF/, '')
  if (!text.includes('\n')) text = text.replaceAll('\r', '\n')
  // oxlint-disable-next-line no-control-regex -- the colours of `git diff --color`
  if (/^\x1B\[[\d;]*m(diff |--- )/m.test(text)) text = text.replace(/\x1B\[[\d;]*m/g, '')
  // A CR after a header was added in saving. One after content alone belongs to the file that is patched.
  const added = /^(?:diff --git |@@ -\d)[^\r\n]*(\r*)\n/m.exec(text)?.[1] ?? ''
  const lines = text.split('\n').map((line) => (added && line.endsWith(added) ? line.slice(0, -added.length) : line))
  if (lines.at(-1) === '') lines.pop()
  return lines
}

function atFileNames(cursor: Cursor): boolean {
  return peek(cursor).startsWith('--- ') && peek(cursor, 1).startsWith('+++ ') && peek(cursor, 2).startsWith('@@')
}

function readFile(cursor: Cursor): FilePatch {
  const start = { ...cursor }
  const header = peek(cursor).startsWith('diff --git ') ? [trimmed(take(cursor))] : []
  while (header.length > 0 && GIT_HEADER.test(peek(cursor))) header.push(trimmed(take(cursor)))
  if (peek(cursor).startsWith('--- ') && !atFileNames(cursor)) throw damaged(cursor, 'no hunk follows the file names')
  if (atFileNames(cursor)) header.push(take(cursor), take(cursor))
  const names = readNames(header)
  if (!names) throw damaged(start, 'the name of the file cannot be read')
  const file = {
    ...names,
    headers: header.filter((line) => KEPT_HEADER.test(line)),
    copy: header.some((line) => line.startsWith('copy from ')),
    binary: readBinary(cursor),
    hunks: readHunks(cursor),
  }
  const saysNothing = file.from === file.to && !header.some((line) => line.startsWith('new mode '))
  if (saysNothing && !file.binary && file.hunks.length === 0) throw damaged(start, 'this file has no changes under it')
  return file
}

function readBinary(cursor: Cursor): string[] | undefined {
  if (peek(cursor).startsWith('Binary files ')) {
    cursor.at++
    return []
  }
  if (peek(cursor).trimEnd() !== 'GIT binary patch') return undefined
  const data = [trimmed(take(cursor))]
  while (/^(literal|delta) \d+/.test(peek(cursor))) {
    do data.push(trimmed(take(cursor)))
    while (data.at(-1) !== '')
  }
  return data
}

function readHunks(cursor: Cursor): PatchHunk[] {
  const hunks: PatchHunk[] = []
  while (peek(cursor).startsWith('@@')) hunks.push(readHunk(cursor))
  // Changed lines beyond a hunk's count would otherwise be lost without a word. `-- ` opens a mail's signature.
  if (hunks.length > 0 && /^[+-]/.test(peek(cursor)) && !/^--+ *$/.test(peek(cursor)) && !atFileNames(cursor))
    throw damaged(cursor, 'the hunk has more lines than its header says')
  return hunks
}

function readHunk(cursor: Cursor): PatchHunk {
  const range = parseHunkHeader(peek(cursor))
  if (!range) throw damaged(cursor, 'the hunk header has no line numbers')
  take(cursor)
  const lines: string[] = []
  let { baseCount, headCount } = range
  while (baseCount > 0 || headCount > 0 || peek(cursor).startsWith('\\ ')) {
    // Editors and mailers strip the space from an empty line of context.
    const line = /^\r?$/.test(peek(cursor)) ? ` ${peek(cursor)}` : peek(cursor)
    if (cursor.at >= cursor.lines.length || !/^[ +\\-]/.test(line))
      throw damaged(cursor, 'the hunk has fewer lines than its header says')
    if (/^[ -]/.test(line)) baseCount--
    if (/^[ +]/.test(line)) headCount--
    if (baseCount < 0 || headCount < 0) throw damaged(cursor, 'the hunk does not match the counts in its header')
    lines.push(line)
    cursor.at++
  }
  return { ...range, lines }
}

/** `trimEnd` would also take 0xA0, which is the last byte of "à". */
function trimmed(line: string): string {
  return line.replace(/(?<![ \t])[ \t]+$/, '')
}

function peek({ lines, at }: Cursor, ahead = 0): string {
  return lines[at + ahead] ?? ''
}

function take(cursor: Cursor): string {
  return cursor.lines[cursor.at++] ?? ''
}

function damaged({ at }: Cursor, why: string): SetupError {
  return new SetupError(`The patch is damaged at line ${at + 1}: ${why}.`, REMAKE)
}

type Names = { from?: string; to?: string }

const QUOTED = /^"((?:[^"\\]|\\.)*)"/
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }
/** How `diff -N` and Subversion mark a side where the file does not exist. */
const ABSENT = /^(\/dev\/null|nul)\s*$|^\/dev\/null\t|\t(1970-01-01|1969-12-31) \d\d:\d0:00(\.0+)? |\t\(nonexistent\)/i

/** Reads a file's two names from the lines above its hunks, without `a/` and `b/` or whatever stands for them. */
function readNames(header: string[]): Names | undefined {
  const after = (prefix: RegExp): string | undefined => header.find((line) => prefix.test(line))?.replace(prefix, '')
  const [source, destination] = [after(/^(rename|copy) from /), after(/^(rename|copy) to /)]
  if (source && destination) return { from: nameIn(source), to: nameIn(destination) }
  const [minus, plus, both] = [after(/^--- /), after(/^\+\+\+ /), after(/^diff --git /)]
  const stated = both === undefined ? undefined : splitNames(both)
  const from = stated?.from ?? nameIn(minus ?? '')
  const to = stated?.to ?? nameIn(plus ?? '')
  const added = after(/^new file mode /) !== undefined || ABSENT.test(minus ?? '')
  const deleted = after(/^deleted file mode /) !== undefined || ABSENT.test(plus ?? '')
  if (!from || !to || (added && deleted)) return undefined
  return withoutPrefixes(from, to, { added, deleted })
}

function withoutPrefixes(from: string, to: string, is: { added: boolean; deleted: boolean }): Names {
  const named = [from, to].filter((name) => !ABSENT.test(name))
  const [first = '', second] = named
  const rest = (name: string): string => name.slice(name.indexOf('/') + 1)
  const differInPrefixOnly = second !== undefined && first !== second && rest(first) === rest(second)
  const usualPrefix = second === undefined ? /^[ab]\//.test(first) : first.startsWith('a/') && second.startsWith('b/')
  const [older = '', newer = older] = named.map((name) => (differInPrefixOnly || usualPrefix ? rest(name) : name))
  // Outside git, two names are a file and its backup, as in `diff -u x.orig x` or `diff -u x x.new`.
  const name = (newer.startsWith(older) ? older : newer).replace(/^(\.\/)+/, '')
  return { from: is.added ? undefined : name, to: is.deleted ? undefined : name }
}

/** Unless the file was renamed, the line names it twice, so a name with spaces is split where the halves agree. */
function splitNames(line: string): { from: string; to: string } | undefined {
  const quoted = QUOTED.exec(line)
  if (quoted) return { from: nameIn(line), to: nameIn(line.slice(quoted[0].length + 1)) }
  const middle = (line.length - 1) / 2
  const [from, to] = [line.slice(0, middle), line.slice(middle + 1)]
  const agree = from.slice(from.indexOf('/') + 1) === to.slice(to.indexOf('/') + 1)
  return line[middle] === ' ' && agree ? { from, to } : undefined
}

function nameIn(text: string): string {
  const quoted = QUOTED.exec(text)?.[1]
  if (quoted === undefined) return (text.split('\t')[0] ?? '').replace(/^ +|(?<! ) +$/g, '').replaceAll('\\', '/')
  return quoted.replace(/\\([0-3][0-7]{2}|.)/g, (_, code: string) =>
    code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
  )
}
