import { posix } from 'node:path'
import { estimateTokens } from '../../agent/tokens.ts'
import type { Change, ChangedFile, Role } from '../../change/change.ts'
import { pathMatcher } from '../../change/globs.ts'
import { roleOf } from '../../change/roles.ts'
import type { Repo } from '../../git/port.ts'
import type { Allowance } from '../context/allowance.ts'
import { lockExtract } from '../context/locks.ts'
import { type Reading, readChanged } from '../context/reading.ts'
import { cutView, focusedView, type View } from '../context/view.ts'

/** What there is to read. A lock file has an empty view, which keeps a place in a shard for its extract. */
type Material = { readings: Reading[]; views: View[]; omitted: Map<string, Omission> }
export type Omission = NonNullable<ChangedFile['unread']>

export async function gather(change: Change, repo: Repo, allowance: Allowance, exclude: string[]): Promise<Material> {
  const excluded = pathMatcher(exclude)
  const material: Material = { readings: [], views: [], omitted: new Map() }
  const isLock = (file: ChangedFile): boolean => file.role === 'lock' && file.hunks.length > 0 && !excluded(file.path)
  const shown = change.files.filter((file) => !file.unread && !isLock(file))

  for (const file of change.files) if (file.unread) material.omitted.set(file.path, file.unread)
  for (const reading of await Promise.all(shown.map((file) => readChanged(file, change.target, repo)))) {
    const views = cutView(focusedView(reading), allowance.views)
    if (views) {
      material.readings.push(reading)
      material.views.push(...views)
    } else {
      material.omitted.set(reading.file.path, { reason: 'one of its lines is too long for the context', missed: true })
    }
  }
  for (const file of change.files.filter(isLock)) {
    const reading = { file, rows: [], complete: false, units: [] }
    material.readings.push(reading)
    const tokens = estimateTokens(lockExtract(file, allowance.prose).text)
    material.views.push({ reading, shown: [], text: '', tokens })
    material.omitted.set(file.path, { reason: 'lock file', missed: false })
  }
  return material
}

/** `number` counts from 1 over the whole change, so that it is the same in every job. */
export type Shard = { number: number; views: View[] }

const ORDER: Role[] = ['source', 'ci', 'instructions', 'config', 'lock', 'test', 'docs', 'generated', 'vendored']
/** What a file costs in the list of changed files, so that thousands of one-line edits are split too. */
const LISTED = 15

/** Splits at file edges into shards of about equal size, none above `capacity`. */
export function formShards(views: View[], capacity: number): Shard[] {
  const groups = relatedGroups(views).flatMap((group) =>
    sizeOf(group) > capacity ? group.map((view) => [view]) : [group],
  )
  const total = sizeOf(views)
  const even = total / Math.ceil(total / capacity)
  const shards: Shard[] = []
  let used = 0
  for (const group of groups) {
    const size = sizeOf(group)
    if (shards.length === 0 || used >= even || used + size > capacity) {
      shards.push({ number: shards.length + 1, views: [] })
      used = 0
    }
    shards.at(-1)?.views.push(...group)
    used += size
  }
  return shards
}

/** A job's share. Nothing but the change and the settings decides it, so the jobs agree without talking. */
export function shareOf(shards: Shard[], job = { index: 1, count: 1 }): Shard[] {
  return shards.filter(({ number }) => (number - 1) % job.count === job.index - 1)
}

function sizeOf(views: View[]): number {
  return views.reduce((sum, view) => sum + view.tokens + LISTED, 0)
}

/** Source first and by directory, each file followed by the tests that bear its name. */
function relatedGroups(views: View[]): View[][] {
  const groups: View[][] = []
  const byStem = new Map<string, View[]>()
  for (const view of [...views].sort(inReadingOrder)) {
    const { path, role } = view.reading.file
    const subject = role === 'test' ? byStem.get(stemOf(path)) : undefined
    const group = subject ?? []
    group.push(view)
    if (!subject) groups.push(group)
    if (role === 'source') byStem.set(stemOf(path), group)
  }
  return groups
}

function inReadingOrder({ reading: { file: a } }: View, { reading: { file: b } }: View): number {
  const compare = (x: string, y: string): number => Number(x > y) - Number(x < y)
  return rankOf(a) - rankOf(b) || compare(posix.dirname(a.path), posix.dirname(b.path)) || compare(a.path, b.path)
}

/** A new file that is only named as vendored or generated is read, but last. */
function rankOf({ path, role }: ChangedFile): number {
  return Math.max(ORDER.indexOf(role), ORDER.indexOf(roleOf(path)))
}

function stemOf(path: string): string {
  const [name = ''] = posix.basename(path).split('.')
  return name.replace(/^test_|_(?:test|spec)$|Tests?$/, '').toLowerCase()
}
