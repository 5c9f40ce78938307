import type { ChangedFile } from '../../change/change.ts'
import type { FileRecord, Hotspot } from '../../review/review.ts'
import type { Allowance } from '../context/allowance.ts'
import { lockExtract } from '../context/locks.ts'
import type { View } from '../context/view.ts'
import type { Entry } from './catalogue.ts'
import type { Omission } from './material.ts'
import type { Panel } from './panel.ts'
import type { Shard } from './shards.ts'
import type { Assignment } from './tasks.ts'
import { isTriggered, type Touched } from './triggers.ts'

type Briefing = {
  panel: Panel
  touched: Touched
  hotspots: Hotspot[]
  allowance: Allowance
  shards: number
  auto: boolean
}

/** Gives one shard the lenses and the hotspots that concern it. */
export function assign(shard: Shard, context: string, briefing: Briefing): Assignment & { gaps: string[] } {
  const files = shard.views.map((view) => view.reading.file)
  const entries = entriesFor(shard.views, briefing)
  const locks = entries.some(({ matter }) => matter['lock-files']) ? files.filter(({ role }) => role === 'lock') : []
  const extracts = locks.map((file) => ({ file, ...lockExtract(file, briefing.allowance.prose) }))
  const read = files.filter((file) => file.role !== 'lock' || locks.includes(file))
  return {
    suffix: briefing.shards > 1 ? `#${shard.number}` : '',
    context,
    paths: [...new Set(read.map(({ path }) => path))],
    entries,
    hotspots: briefing.hotspots.filter((hotspot) => shard.views.some((view) => shows(view, hotspot))),
    lockExtracts: extracts.map(({ text }) => text),
    gaps: extracts.flatMap(({ file, complete }) =>
      complete ? [] : `Only part of what changed in ${file.path} was shown to the panel.`,
    ),
  }
}

function entriesFor(views: View[], { panel, touched, shards, auto }: Briefing): Entry[] {
  if (shards === 1) return panel.entries
  const readings = views.map((view) => view.reading)
  const paths = new Set(readings.map(({ file }) => file.path))
  const here = { ...touched, readings, units: touched.units.filter((unit) => paths.has(unit.file)) }
  // A lens that size triggers is measured against the whole change.
  const isLocal = (entry: Entry): boolean => panel.triggered.has(entry) && entry.matter['net-lines'] === undefined
  const concerned = panel.entries.filter((entry) => !isLocal(entry) || isTriggered(entry, here))

  const docsOnly = auto && readings.every(({ file }) => file.role === 'docs')
  const forDocs = concerned.filter((entry) => entry.lens.category === 'docs' || isLocal(entry))
  const narrowed = docsOnly && forDocs.length > 0 ? forDocs : concerned
  return narrowed.length > 0 ? narrowed : panel.entries
}

function shows({ reading, shown, part }: View, { file, line }: Hotspot): boolean {
  const lineOf = (row: number): number | undefined => reading.rows[row]?.headLine ?? reading.rows[row]?.baseLine
  return reading.file.path === file && (!part || shown.some((row) => lineOf(row) === line))
}

/** Every changed file, and whether this job reads it. */
export function fileRecords(
  files: ChangedFile[],
  omitted: Map<string, Omission>,
  assignments: Assignment[],
): FileRecord[] {
  const read = new Set(assignments.flatMap(({ paths }) => paths))
  return files.map(({ path, oldPath }) => {
    const named = oldPath === undefined ? { path } : { path, oldPath }
    if (read.has(path)) return { ...named, reviewed: true }
    const { reason, missed } = omitted.get(path) ?? { reason: "in another job's share", missed: false }
    return { ...named, reviewed: false, reason, ...(missed && { missed }) }
  })
}
