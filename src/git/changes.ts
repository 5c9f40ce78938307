import type { FileDiff } from '../change/change.ts'
import { LIMITS, tooLarge } from '../change/limits.ts'
import { type Comparison, compare, type Pair } from './comparison.ts'
import { decodeName, records } from './names.ts'
import { type Objects, SUBMODULE_MODE, SYMLINK_MODE } from './objects.ts'
import type { Git } from './process.ts'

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

export async function diffRevisions(
  git: Git,
  objects: Objects,
  { from, to, paths = [], skip }: { from: string; to: string; paths?: string[]; skip?: (file: FileDiff) => boolean },
): Promise<FileDiff[]> {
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
    const [base, head] = [
      { mode: baseMode, id: baseId },
      { mode: headMode, id: headId },
    ]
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
  if (comparison.oversize) return { ...file, type: 'binary', oversize: true }
  return comparison.binary ? { ...file, type: 'binary' } : { ...file, hunks: comparison.hunks }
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
