import type { FileDiff, Hunk } from '../change/change.ts'
import { embedsScript } from '../change/code.ts'
import { type DiffSection, parseDiff } from '../change/diff.ts'
import { LIMITS, tooLarge } from '../change/limits.ts'
import { countByte, decodeText, isUtf16 } from '../text/encoding.ts'
import { decodeName, type Objects, records, SUBMODULE_MODE, SYMLINK_MODE } from './objects.ts'
import { type Git, gitLines } from './process.ts'

type Listed = { file: FileDiff; pair: Pair }
type Version = { mode: string; id: string }

const ABSENT_MODE = '000000'
const EXECUTABLE_MODE = '100755'
const STATUSES: Record<string, FileDiff['status']> = { A: 'added', D: 'deleted', R: 'renamed' }
const KINDS: Record<string, string> = {
  [SYMLINK_MODE]: 'a symbolic link',
  [SUBMODULE_MODE]: 'a submodule',
  [EXECUTABLE_MODE]: 'an executable file',
}

type Revisions = { from: string; to: string; paths?: string[]; skip?: (file: FileDiff) => boolean }

export async function diffRevisions(objects: Objects, { from, to, paths = [], skip }: Revisions): Promise<FileDiff[]> {
  const { git } = objects.workspace
  await objects.prefetch([from, to])
  const listed = await listChanges(git, from, to, paths)
  const wanted = listed.filter(({ file }) => !skip?.(file))
  if (wanted.length > LIMITS.files) throw tooLarge('files')
  const pairs = wanted.map(({ pair }) => pair).filter(({ base, head }) => base !== head)
  const comparisons = await compare(git, objects, pairs)
  return listed.map(({ file, pair }) => withComparison(file, comparisons.get(pair)))
}

async function listChanges(git: Git, from: string, to: string, paths: string[]): Promise<Listed[]> {
  let bytes = 0
  const args = ['diff-tree', '-r', '-z', '--raw', '--find-renames', '--ignore-submodules=none', from, to, '--']
  const output = await git([...args, ...paths.map((path) => `:(literal)${path}`)], {
    watch: (chunk) => (bytes += chunk.length) <= LIMITS.bytes,
  })
  if (bytes > LIMITS.bytes) throw tooLarge('files')
  const fields = records(output).values()
  const nextName = (): string => decodeName(fields.next().value ?? '')
  const listed: Listed[] = []
  for (const field of fields) {
    const [baseMode = '', headMode = '', baseId = '', headId = '', letter = ''] = field.slice(1).split(' ')
    const base = { mode: baseMode, id: baseId }
    const head = { mode: headMode, id: headId }
    const status = STATUSES[letter.charAt(0)] ?? 'modified'
    const names = status === 'renamed' ? { oldPath: nextName(), path: nextName() } : { path: nextName() }
    const file: FileDiff = { ...names, status, type: typeOf(status === 'deleted' ? base : head), hunks: [] }
    const note = noteOn(base, head)
    listed.push({ file: note ? { ...file, note } : file, pair: { base: blobOf(base), head: blobOf(head) } })
  }
  return listed
}

function withComparison(file: FileDiff, comparison: Comparison | undefined): FileDiff {
  if (!comparison) return file
  const { hunks, binary, signs } = comparison
  return binary ? { ...file, type: 'binary', ...signs } : { ...file, hunks, ...signs }
}

function blobOf({ mode, id }: Version): string | undefined {
  return mode === ABSENT_MODE || mode === SUBMODULE_MODE ? undefined : id
}

function typeOf({ mode }: Version): FileDiff['type'] {
  if (mode === SYMLINK_MODE) return 'symlink'
  return mode === SUBMODULE_MODE ? 'submodule' : 'text'
}

function noteOn(base: Version, head: Version): string | undefined {
  if (base.mode === SUBMODULE_MODE || head.mode === SUBMODULE_MODE) return `from ${pointer(base)} to ${pointer(head)}`
  if (base.mode === ABSENT_MODE) return head.mode === EXECUTABLE_MODE ? 'executable' : undefined
  if (head.mode === ABSENT_MODE || base.mode === head.mode) return undefined
  return `was ${kindOf(base)} (mode ${base.mode}), is now ${kindOf(head)} (mode ${head.mode})`
}

function pointer(version: Version): string {
  if (version.mode === SUBMODULE_MODE) return `commit ${version.id}`
  return version.mode === ABSENT_MODE ? 'nothing' : kindOf(version)
}

function kindOf({ mode }: Version): string {
  return KINDS[mode] ?? 'a plain file'
}

/** Two versions of a file, as blob ids. A side where it does not exist has none. */
type Pair = { base?: string; head?: string }

type Signs = Pick<FileDiff, 'oversize' | 'embedsScript' | 'utf16'>
type Comparison = { hunks: Hunk[]; binary?: boolean; signs?: Signs }

/** How much of the files that git calls binary is held in memory at once. */
const GROUP_BYTES = LIMITS.fileBytes

/** Gives the hunks of each pair. What git calls binary gets a second look, and is compared as text if it mostly is. */
async function compare(git: Git, objects: Objects, pairs: Pair[]): Promise<Map<Pair, Comparison>> {
  const count = limitCounter()
  const comparisons = new Map<Pair, Comparison>(await diffPairs(git, pairs, count, []))
  const suspects = pairs.filter((pair) => comparisons.get(pair)?.binary)
  const sized = await Promise.all(suspects.map(async (pair) => ({ pair, size: await sizeOf(objects, pair) })))
  for (const { pair } of sized.filter(({ size }) => size > LIMITS.fileBytes)) {
    const signs = pair.head && embedsScript(await startOf(git, pair.head)) ? { embedsScript: true } : {}
    comparisons.set(pair, { hunks: [], binary: true, signs: { ...signs, oversize: true } })
  }
  for (const group of inGroups(sized.filter(({ size }) => size <= LIMITS.fileBytes))) {
    const { decoded, signs } = await decodePairs(objects, group)
    const sections = await diffPairs(git, [...decoded.values()], count, ['--text'])
    for (const pair of group) {
      const text = decoded.get(pair)
      comparisons.set(pair, { hunks: (text && sections.get(text)?.hunks) ?? [], binary: !text, signs: signs.get(pair) })
    }
  }
  return comparisons
}

/** A blob as far as the limit for a whole change. */
function startOf(git: Git, id: string): Promise<Buffer> {
  let bytes = 0
  return git(['cat-file', 'blob', id], { watch: (chunk) => (bytes += chunk.length) <= LIMITS.bytes })
}

/** Compares two flat trees whose files are named by number, so that no name, mode or attribute reaches the output. */
async function diffPairs(
  git: Git,
  pairs: Pair[],
  count: (chunk: Buffer) => SizeVerdict,
  flags: string[],
): Promise<Map<Pair, DiffSection>> {
  if (pairs.length === 0) return new Map()
  const listing = (side: keyof Pair): string =>
    pairs.map((pair, index) => (pair[side] ? `100644 blob ${pair[side]}\t${index}\n` : '')).join('')
  const input = `${listing('base')}\n${listing('head')}\n`
  const trees = await gitLines(git, ['mktree', '--missing', '--batch'], { input })
  let passed: SizeVerdict
  const args = ['diff-tree', '--patch', '--unified=3', '--no-renames', '--indent-heuristic', ...flags, ...trees]
  const output = await git(args, { watch: (chunk) => (passed = count(chunk)) === undefined })
  if (passed) throw tooLarge(passed)
  const sections = new Map<Pair, DiffSection>()
  for (const section of parseDiff(output)) {
    const pair = pairs[Number(section.header.split('/').at(-1))]
    if (pair) sections.set(pair, section)
  }
  return sections
}

/** The limit that has been passed, if any. */
type SizeVerdict = 'lines' | 'bytes' | undefined

function limitCounter(): (chunk: Buffer) => SizeVerdict {
  let lines = 0
  let bytes = 0
  return (chunk) => {
    lines += countByte(chunk, 0x0a)
    bytes += chunk.length
    if (lines > LIMITS.lines) return 'lines'
    return bytes > LIMITS.bytes ? 'bytes' : undefined
  }
}

async function sizeOf(objects: Objects, { base, head }: Pair): Promise<number> {
  const sides = await Promise.all([base, head].map(async (id) => (id ? (await objects.info(id))?.size : 0)))
  return Math.max(...sides.map((size) => size ?? 0))
}

function* inGroups(sized: { pair: Pair; size: number }[]): Generator<Pair[]> {
  let group: Pair[] = []
  let bytes = 0
  for (const { pair, size } of sized) {
    group.push(pair)
    bytes += size
    if (bytes < GROUP_BYTES) continue
    yield group
    group = []
    bytes = 0
  }
  yield group
}

/** Stores the text of each pair that has some at its latest side. A binary base counts as empty. */
async function decodePairs(
  objects: Objects,
  pairs: Pair[],
): Promise<{ decoded: Map<Pair, Pair>; signs: Map<Pair, Signs> }> {
  const signs = new Map<Pair, Signs>()
  const read = await Promise.all(
    pairs.map(async (pair) => {
      const [before, after] = await Promise.all(
        [pair.base, pair.head].map(async (id) => (id ? objects.content(id) : undefined)),
      )
      const [base, head] = [before && decodeText(before), after && decodeText(after)]
      if (after && head === undefined && embedsScript(after)) signs.set(pair, { embedsScript: true })
      else if (after && isUtf16(after)) signs.set(pair, { utf16: true })
      return { pair, base, head }
    }),
  )
  const texts = read.filter(({ pair, base, head }) => (pair.head ? head : base) !== undefined)
  const ids = await objects.write(texts.flatMap(({ base = '', head = '' }) => [Buffer.from(base), Buffer.from(head)]))
  const decoded = new Map(texts.map(({ pair }, index) => [pair, { base: ids[2 * index], head: ids[2 * index + 1] }]))
  return { decoded, signs }
}
