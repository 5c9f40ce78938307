import { posix } from 'node:path'
import { estimateTokens } from '../../agent/tokens.ts'
import type { Change, ChangedFile, DiffLine } from '../../change/change.ts'
import { readingRank } from '../../change/roles.ts'
import type { Repo } from '../../git/port.ts'
import type { Allowance } from '../context/allowance.ts'
import { lockExtract } from '../context/locks.ts'
import { type Reading, readChanged } from '../context/reading.ts'
import { summaryViews } from '../context/summary.ts'
import { cutView, focusedView, type View } from '../context/view.ts'

/**
 * What there is to read. Bulk has a reading with no rows, so that it has no hotspots. A lock file has an empty view,
 * which keeps a place in a shard for its extract.
 */
type Material = { readings: Reading[]; views: View[]; omitted: Map<string, Omission> }
export type Omission = NonNullable<ChangedFile['unread']>

export async function gather({ files, target }: Change, repo: Repo, allowance: Allowance): Promise<Material> {
  const material: Material = { readings: [], views: [], omitted: new Map() }
  const blank = (file: ChangedFile): Reading => ({ file, rows: [], complete: false, units: [] })
  const read = (file: ChangedFile): Promise<Reading> =>
    file.cells
      ? readChanged(asCode(file, file.cells), { ...target, fragment: true }, repo)
      : readChanged(file, target, repo)
  const [readings, summaries] = await Promise.all([
    Promise.all(files.filter((file) => !file.unread).map(read)),
    summaryViews(files, target, repo),
  ])

  for (const file of files) if (file.unread) material.omitted.set(file.path, file.unread)
  for (const view of [...readings.map((reading) => focusedView(reading)), ...summaries]) {
    const { file } = view.reading
    const views = cutView(view, allowance.views)
    if (views) {
      material.readings.push(file.summary ? blank(file) : view.reading)
      material.views.push(...views)
    } else {
      material.omitted.set(file.path, { reason: 'one of its lines is too long for the context', missed: true })
    }
  }
  for (const file of files.filter(({ role, hunks }) => role === 'lock' && hunks.length > 0)) {
    const reading = blank(file)
    material.readings.push(reading)
    const tokens = estimateTokens(lockExtract(file, allowance.prose).text)
    material.views.push({ reading, shown: [], text: '', tokens })
  }
  return material
}

/** A notebook as the source file that its cells make. */
function asCode(file: ChangedFile, lines: DiffLine[]): ChangedFile {
  return { ...file, role: 'source', hunks: [{ baseStart: 1, baseCount: 0, headStart: 1, headCount: 0, lines }] }
}

/** `number` counts from 1 over the whole change, so that it is the same in every job. */
export type Shard = { number: number; views: View[] }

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
  return (
    readingRank(a) - readingRank(b) || compare(posix.dirname(a.path), posix.dirname(b.path)) || compare(a.path, b.path)
  )
}

function stemOf(path: string): string {
  const [name = ''] = posix.basename(path).split('.')
  return name.replace(/^test_|_(?:test|spec)$|Tests?$/, '').toLowerCase()
}
