import { addedLines, type ChangedFile, changedLines, type FileDiff, type Role, type Target } from '../change/change.ts'
import { isStatement } from '../change/code.ts'
import { isProgram, isScript } from '../change/languages.ts'
import { LIMITS, megabytes } from '../change/limits.ts'
import { isOpaque, readingRank, roleOf, writtenRoleOf } from '../change/roles.ts'
import type { Repo } from '../git/port.ts'
import { compareCells } from './cells.ts'
import { wiredIn } from './wiring.ts'

/**
 * Decides what each changed file is, how it is shown, and whether leaving it unread makes the review incomplete.
 * A name only proposes a role: the content must bear it out, or the file is read as any other.
 */

/** The roles that reach the model as a summary when the change has much of them, with the verdict's word for each. */
const BULK: Partial<Record<Role, string>> = {
  translation: 'translations',
  snapshot: 'snapshots',
  data: 'data',
  asset: 'asset',
  generated: 'generated',
  vendored: 'vendored',
}

/** Markup and settings that can run code, as programs do. */
const ACTIVE = /\.(bat|cmd|sql|html?|vue|svelte|ya?ml|ipynb)$/i
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:[0-9a-f]{64}\nsize \d+$/
/** A line of a minified file is longer than this, on average. */
const MINIFIED_LINE = 200
/** Settings that a tool acts on, which padding must not turn into data. */
const SETTINGS = /(^|\/)(\.|(package|composer|deno|app|vercel)\.json$)|config|settings|manifest|policy/i

/** Gives each file its role and any reason to leave it unread, and puts source first. */
export async function classify(
  diffs: FileDiff[],
  isExcluded: (file: FileDiff) => boolean,
  target: Target,
  repo: Repo,
): Promise<ChangedFile[]> {
  const paths = diffs.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]))
  const notebooks = diffs.filter(
    (file) => roleOf(file.path) === 'notebook' && file.type === 'text' && !isExcluded(file),
  )
  const [marks, isEstablished, cells] = await Promise.all([
    repo.marks(target.trusted, paths),
    establishedTest(target, repo),
    compareCells(notebooks, target, repo),
  ])
  const files = diffs.map((diff): ChangedFile => {
    const mark = marks.has(diff.oldPath ?? diff.path) ? marks.get(diff.path) : undefined
    if (isExcluded(diff)) return listed({ ...diff, role: mark ?? roleOf(diff.path) }, 'excluded')
    if (mark && diff.type !== 'submodule') return listed({ ...diff, role: mark }, mark)
    const rows = cells.get(diff.path)
    const file: ChangedFile = rows
      ? { ...diff, role: 'notebook', cells: rows }
      : { ...diff, role: confirmedRole(diff, isEstablished(diff)) }
    return unreadable(file, isEstablished(diff)) ?? file
  })
  const bulk = bulkAmong(files)
  const decided = files.map((file) => (file.unread ? file : bulk.has(file) ? summarised(file) : read(file)))
  const ranks = new Map(decided.map((file) => [file, readingRank(file) + (file.unread ? 100 : 0)]))
  return decided.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0))
}

/** Whether a file had its name before this change. */
async function establishedTest(target: Target, repo: Repo): Promise<(file: FileDiff) => boolean> {
  if (target.kind !== 'path' && target.kind !== 'repo')
    return ({ status }) => !target.fragment && (status === 'modified' || status === 'deleted')
  const committed = new Set((await repo.list(target.trusted)).map(({ path }) => path))
  return ({ path }) => committed.has(path)
}

function confirmedRole(file: FileDiff, established: boolean): Role {
  if (file.type === 'submodule' || isLfsPointer(file)) return 'pointer'
  const named = roleOf(file.path)
  const isMoved = file.oldPath !== undefined && roleOf(file.oldPath) !== named
  if (file.type !== 'binary' && (file.type === 'symlink' || isMoved)) return writtenRoleOf(file.path)
  if (named === 'config' && isJsonData(file)) return 'data'
  if (fits(file, named, established)) return named
  return named === 'lock' ? 'source' : writtenRoleOf(file.path)
}

/** Whether the content is what the name says. */
function fits(file: FileDiff, role: Role, established: boolean): boolean {
  const added = (): string[] => addedLines(file)
  if (role === 'notebook') return false
  if (role === 'generated') return established || isMinified(file)
  // Text that is named as a picture or an archive is neither.
  if (role === 'asset' && file.type === 'text' && !/\.svg$/i.test(file.path))
    return isMinified(file) && !added().some(isStatement)
  // In YAML a package's notice may quote code on lines of its own, deep inside.
  const isNotice = (line: string): boolean => /\.ya?ml$/.test(file.path) && line.startsWith('    ')
  if (role === 'lock') return !added().some((line) => !isNotice(line) && isStatement(line))
  return !['translation', 'data', 'asset'].includes(role) || !added().some(isStatement)
}

function isLfsPointer({ hunks, status }: FileDiff): boolean {
  const [hunk] = hunks
  if (hunks.length !== 1 || hunk?.headStart !== 1 || hunk.headCount !== 3 || status === 'deleted') return false
  return LFS_POINTER.test(hunk.lines.flatMap(({ kind, text }) => (kind === 'deleted' ? [] : text)).join('\n'))
}

function isMinified(file: FileDiff): boolean {
  return file.oversize === true || changedBytes(file) > MINIFIED_LINE * changedLines(file).length
}

function isJsonData(file: FileDiff): boolean {
  if (!file.path.endsWith('.json') || SETTINGS.test(file.path)) return false
  return file.oversize === true || (changedBytes(file) > LIMITS.dataBytes && !addedLines(file).some(isStatement))
}

/** The file with its reason, if no lens can or need read its lines, however few they are. */
function unreadable(file: ChangedFile, established: boolean): ChangedFile | undefined {
  const { path, role, type } = file
  const isCode = isProgram(path) || ACTIVE.test(path)
  const isForeign = role === 'generated' || role === 'vendored'
  if (type === 'submodule') return listed(file, `submodule, ${file.note}`)
  if (role === 'pointer') return (isCode ? missed : listed)(file, 'a Git LFS pointer, whose content is not in git')
  if (isForeign && established)
    return { ...listed(file, role), summary: file.status === 'added' ? undefined : 'powers' }
  const hasScript = file.embedsScript && role !== 'test' && !isOpaque(path)
  if (file.oversize && (hasScript || !(role in BULK || role === 'lock') || (role === 'vendored' && isCode)))
    return missed(file, `larger than ${megabytes(LIMITS.fileBytes)}`)
  if (hasScript) return missed(file, 'binary, although it holds a script')
  if (role === 'lock') return listed(file, 'lock file')
  if (type === 'binary' && isCode && role !== 'test' && !file.oversize)
    return missed(file, 'binary, although it is named as code')
  if (type === 'binary') return listed(file, role === 'asset' ? 'binary' : (BULK[role] ?? 'binary'))
  if (file.utf16 && (isScript(path) || !/\.[^/]+$/.test(path)) && addedLines(file).some(isBeyondLatin))
    return missed(file, 'a script in UTF-16, which its interpreter reads as other text')
  if (file.cells?.every(({ kind }) => kind === 'context')) return listed(file, 'a notebook whose cells did not change')
  return undefined
}

/** Two plain characters that are read as one of UTF-16 come out as such a one. */
function isBeyondLatin(line: string): boolean {
  return /[\u0100-\uffff]/.test(line)
}

/** A little of any kind is read whole, as is a library that the change puts to use. */
function bulkAmong(files: ChangedFile[]): Set<ChangedFile> {
  const open = files.filter((file) => !file.unread)
  const kinds = new Map<string | undefined, ChangedFile[]>()
  for (const file of open) {
    if (!kinds.has(bulkKind(file))) kinds.set(bulkKind(file), [])
    kinds.get(bulkKind(file))?.push(file)
  }
  const bulk = new Set([...kinds].flatMap(([kind, group]) => (kind && isMuch(group) ? group : [])))
  const isLibrary = (file: ChangedFile): boolean =>
    bulk.has(file) &&
    ['vendored', 'generated'].includes(bulkKind(file) ?? '') &&
    !(isMinified(file) && changedBytes(file) > LIMITS.dataBytes)
  const roots = open.filter((file) => !bulk.has(file))
  for (const file of wiredIn(open.filter(isLibrary), roots)) bulk.delete(file)
  return bulk
}

function bulkKind({ status, role }: ChangedFile): string | undefined {
  return status === 'deleted' ? 'deleted' : BULK[role]
}

function isMuch(files: ChangedFile[]): boolean {
  const total = (size: (file: ChangedFile) => number): number => files.reduce((sum, file) => sum + size(file), 0)
  const lines = total((file) => (file.cells ?? changedLines(file)).length)
  return lines > LIMITS.bulkLines || total(changedBytes) > LIMITS.bulkBytes
}

function changedBytes(file: FileDiff & Pick<ChangedFile, 'cells'>): number {
  const lines = file.cells?.filter(({ kind }) => kind !== 'context') ?? changedLines(file)
  return lines.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0)
}

function read(file: ChangedFile): ChangedFile {
  const written = file.role in BULK ? { ...file, role: writtenRoleOf(file.path) } : file
  if (changedBytes(file) <= LIMITS.changedBytes) return written
  return missed(written, `more than ${megabytes(LIMITS.changedBytes)} of changed text`)
}

function summarised(file: ChangedFile): ChangedFile {
  const summary = file.status === 'deleted' ? 'outline' : 'sample'
  return { ...listed(file, `${bulkKind(file)}, given as a summary`), summary }
}

function listed(file: ChangedFile, reason: string): ChangedFile {
  return { ...file, unread: { reason, missed: false } }
}

/** It deserved a reading, unless it is gone. */
function missed(file: ChangedFile, reason: string): ChangedFile {
  return { ...file, unread: { reason, missed: file.status !== 'deleted' } }
}
