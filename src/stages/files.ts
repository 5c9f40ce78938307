import { type ChangedFile, changedLines, type FileDiff, type Role, type Target } from '../change/change.ts'
import { LIMITS, megabytes } from '../change/limits.ts'
import { roleOf, writtenRoleOf } from '../change/roles.ts'
import type { Repo } from '../git/port.ts'

const READING_ORDER: Role[] = [
  'source',
  'ci',
  'instructions',
  'config',
  'test',
  'docs',
  'lock',
  'generated',
  'vendored',
]

/** Files that an interpreter or a compiler takes as text, however much noise has been added to them. */
const CODE_NAME =
  /\.([cm]?[jt]sx?|py|rb|php|pl|lua|(ba|z)?sh|ps1|bat|cmd|go|rs|java|kts?|scala|swift|cs|c|cc|cpp|h|hpp|sql|html?|vue|svelte|ya?ml)$/i
const ASSET_NAME =
  /\.(png|jpe?g|gif|webp|avif|tiff?|bmp|ico|psd|pdf|mp[34]|m4[av]|mov|webm|wav|ogg|flac|[ot]tf|woff2?|zip|gz|tgz|xz|bz2|zst|7z|tar|jar|wasm|exe|dll|so|dylib|bin|sqlite|parquet|onnx)$/i
/** No package manager writes these. */
const CODE_IN_LOCK =
  /^#!|\$\(|\b(require|import|eval|exec\w{0,8}|system|function|fetch|print)\(|\) => |\bmodule\.exports\b/

/** Gives each file its role and any reason to leave it unread, and puts source first. */
export async function classify(
  diffs: FileDiff[],
  isExcluded: (file: FileDiff) => boolean,
  target: Target,
  repo: Repo,
): Promise<ChangedFile[]> {
  const paths = diffs.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]))
  const [marks, isEstablished] = await Promise.all([repo.marks(target.trusted, paths), establishedTest(target, repo)])
  const files = diffs.map((file): ChangedFile => {
    const mark = marks.has(file.oldPath ?? file.path) ? marks.get(file.path) : undefined
    const role = mark ?? roleByName(file, isEstablished(file))
    const unread = isExcluded(file) ? { reason: 'excluded', missed: false } : whyUnread(file, role)
    return unread ? { ...file, role, unread } : { ...file, role }
  })
  const ranks = new Map(files.map((file) => [file, rankOf(file)]))
  return files.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0))
}

/** Whether a file had its name before this change. */
async function establishedTest(target: Target, repo: Repo): Promise<(file: FileDiff) => boolean> {
  if (target.kind !== 'path' && target.kind !== 'repo')
    return ({ status }) => !target.fragment && (status === 'modified' || status === 'deleted')
  const committed = new Set((await repo.list(target.trusted)).map(({ path }) => path))
  return ({ path }) => committed.has(path)
}

/** A name that the change itself brings hides nothing. */
function roleByName(file: FileDiff, established: boolean): Role {
  const role = roleOf(file.path)
  if (role === 'lock') return holdsCode(file) ? 'source' : role
  return established ? role : writtenRoleOf(file.path)
}

function holdsCode(file: FileDiff): boolean {
  if (file.type === 'symlink' || (file.oldPath && roleOf(file.oldPath) !== 'lock')) return true
  return changedLines(file).some(({ kind, text }) => kind === 'added' && CODE_IN_LOCK.test(text))
}

function whyUnread(file: FileDiff, role: Role): ChangedFile['unread'] {
  const lostNothing = file.status === 'deleted'
  if (file.type === 'submodule') return { reason: `submodule, ${file.note}`, missed: false }
  if (role === 'lock') return { reason: 'lock file', missed: false }
  if (role === 'generated' || role === 'vendored') return { reason: role, missed: false }
  if (file.oversize && !ASSET_NAME.test(file.path))
    return { reason: `larger than ${megabytes(LIMITS.fileBytes)}`, missed: !lostNothing }
  if (file.type === 'binary' && CODE_NAME.test(file.path) && role !== 'test')
    return { reason: 'binary, although it is named as code', missed: !lostNothing }
  if (file.type === 'binary') return { reason: 'binary', missed: false }
  if (changedLines(file).reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) > LIMITS.changedBytes)
    return { reason: `more than ${megabytes(LIMITS.changedBytes)} of changed text`, missed: !lostNothing }
  return undefined
}

/** A new file that is only named as vendored or generated is read, but after all else. */
function rankOf(file: ChangedFile): number {
  const rank = Math.max(READING_ORDER.indexOf(file.role), READING_ORDER.indexOf(roleOf(file.path)))
  return file.unread ? rank + READING_ORDER.length : rank
}
