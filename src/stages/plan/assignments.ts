import type { Prompts } from '../../agent/prompts.ts'
import type { ChangedFile } from '../../change/change.ts'
import type { LensTask } from '../../review/plan.ts'
import type { FileRecord, Hotspot } from '../../review/review.ts'
import type { Settings } from '../../review/settings.ts'
import { paragraphs } from '../../text/words.ts'
import type { Allowance } from '../context/allowance.ts'
import { lockExtract } from '../context/locks.ts'
import { oneLine, pathText } from '../context/quoting.ts'
import type { View } from '../context/view.ts'
import type { Entry } from './catalogue.ts'
import { isTriggered, type Panel, type Touched } from './panel.ts'
import type { Omission, Shard } from './shards.ts'

type AssignmentInput = {
  panel: Panel
  touched: Touched
  hotspots: Hotspot[]
  allowance: Allowance
  shards: number
  auto: boolean
}

/** Gives one shard the lenses and the hotspots that concern it. */
export function assign(shard: Shard, context: string, input: AssignmentInput): Assignment & { gaps: string[] } {
  const files = shard.views.map((view) => view.reading.file)
  const entries = entriesFor(shard.views, input)
  const locks = entries.some(({ matter }) => matter['lock-files']) ? files.filter(({ role }) => role === 'lock') : []
  const extracts = locks.map((file) => ({ file, ...lockExtract(file, input.allowance.prose) }))
  const read = files.filter((file) => !file.unread || locks.includes(file))
  return {
    suffix: input.shards > 1 ? `#${shard.number}` : '',
    context,
    paths: [...new Set(read.map(({ path }) => path))],
    entries,
    hotspots: input.hotspots.filter((hotspot) => shard.views.some((view) => shows(view, hotspot))),
    lockExtracts: extracts.map(({ text }) => text),
    gaps: extracts.flatMap(({ file, complete }) =>
      complete ? [] : `Only part of what changed in ${file.path} was shown to the panel.`,
    ),
  }
}

function entriesFor(views: View[], { panel, touched, shards, auto }: AssignmentInput): Entry[] {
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

/** One shard, ready to be reviewed. `suffix` ends the names of its tasks. */
type Assignment = {
  suffix: string
  context: string
  paths: string[]
  entries: Entry[]
  hotspots: Hotspot[]
  lockExtracts: string[]
}

/** A depth is only a way to group lenses into conversations. */
export function formConversations(
  assignments: Assignment[],
  hotspots: Hotspot[],
  settings: Settings,
  prompts: Prompts,
): LensTask[][] {
  const closer = (settings.depth === 'deep' ? hotspots : []).flatMap((hotspot, index) => {
    const assignment = assignments.find((it) => it.hotspots.includes(hotspot))
    return assignment ? hotspotConversations(assignment, hotspot, index + 1, settings, prompts) : []
  })
  return [...assignments.flatMap((assignment) => conversationsOf(assignment, settings, prompts)), ...closer]
}

function conversationsOf(assignment: Assignment, settings: Settings, prompts: Prompts): LensTask[][] {
  const { entries } = assignment
  const task = (group: Entry[], opening?: string): LensTask => taskOf(assignment, group, settings, prompts, opening)
  if (entries.length === 0) return []
  if (settings.depth === 'light')
    return [[task(entries, entries.length > 1 ? prompts.render('tasks/several') : undefined)]]
  if (settings.depth === 'serial') {
    return [entries.map((entry, turn) => task([entry], turn > 0 ? prompts.render('tasks/next') : undefined))]
  }
  return entries.map((entry) => [task([entry])])
}

/** For `deep`: each of a hotspot's lenses once more, on that hotspot alone. */
function hotspotConversations(
  assignment: Assignment,
  hotspot: Hotspot,
  rank: number,
  settings: Settings,
  prompts: Prompts,
): LensTask[][] {
  const narrowed = { ...assignment, suffix: `#hotspot-${rank}`, hotspots: [] }
  const opening = prompts.render('tasks/hotspot', { place: placeOf(hotspot), why: hotspot.why })
  const entries = assignment.entries.filter(
    ({ lens }) => hotspot.lenses.includes(lens.name) && !lens.runs && !lens.votes,
  )
  return entries.map((entry) => [taskOf(narrowed, [entry], settings, prompts, opening)])
}

function taskOf(
  assignment: Assignment,
  entries: Entry[],
  settings: Settings,
  prompts: Prompts,
  opening?: string,
): LensTask {
  const { suffix, context, paths, lockExtracts } = assignment
  const hotspots = assignment.hotspots.filter((hotspot) => concerns(hotspot, entries, assignment.entries))
  const lenses = entries.map(({ lens }) => lens)
  const readsLocks = lockExtracts.length > 0 && entries.some(({ matter }) => matter['lock-files'])
  const parts = [
    opening,
    ...lenses.map(({ name, prompt }) => `# Lens: ${name}\n${prompt}`),
    lenses.some((lens) => lens.votes) && prompts.render('tasks/vote'),
    lenses.some((lens) => lens.runs) &&
      settings.startCommand &&
      prompts.render('tasks/start', { command: settings.startCommand }),
    settings.nits && prompts.render('tasks/nits'),
    readsLocks && prompts.render('tasks/locks', { extracts: lockExtracts.join('\n') }),
    hotspots.length > 0 &&
      prompts.render('tasks/order', { hotspots: hotspots.map((it) => `- ${placeOf(it)}: ${it.why}`).join('\n') }),
  ]
  const name = `lens:${lenses.map((lens) => lens.name).join('+')}${suffix}`
  return { name, lenses, context, text: paragraphs(...parts), paths }
}

/** A hotspot goes to the lenses that it names. If none of them is on the panel, it goes to all. */
function concerns(hotspot: Hotspot, entries: Entry[], panel: Entry[]): boolean {
  const isNamed = ({ lens }: Entry): boolean => hotspot.lenses.includes(lens.name)
  return entries.some(isNamed) || !panel.some(isNamed)
}

function placeOf({ file, line, symbol }: Hotspot): string {
  return oneLine(`${pathText(file)}:${line} ${symbol ?? ''}`)
}
