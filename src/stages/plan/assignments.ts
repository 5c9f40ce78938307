import type { Prompts } from '../../agent/prompts.ts'
import type { LensTask } from '../../review/plan.ts'
import type { Hotspot } from '../../review/review.ts'
import type { Settings } from '../../review/settings.ts'
import { paragraphs } from '../../text/words.ts'
import type { Allowance } from '../context/allowance.ts'
import { lockExtract } from '../context/locks.ts'
import { oneLine, pathText } from '../context/quoting.ts'
import type { View } from '../context/view.ts'
import type { Entry } from './catalogue.ts'
import { isTriggered, type Panel, type Touched } from './panel.ts'
import type { Shard } from './shards.ts'

type AssignmentInput = {
  panel: Panel
  touched: Touched
  hotspots: Hotspot[]
  allowance: Allowance
  shards: number
  auto: boolean
  /** Some files keep an earlier reading, so even a single shard is only a part of the change. */
  carries: boolean
}

/** Gives one shard the lenses and the hotspots that concern it. */
export function assign(shard: Shard, context: string, input: AssignmentInput): Assignment {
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
      complete ? [] : `Only part of what changed in ${file.path} was shown to the model.`,
    ),
  }
}

function entriesFor(views: View[], { panel, touched, shards, auto, carries }: AssignmentInput): Entry[] {
  if (shards === 1 && !carries) return panel.entries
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

/** One shard, ready to be reviewed. `suffix` ends the names of its tasks. */
export type Assignment = {
  suffix: string
  context: string
  paths: string[]
  entries: Entry[]
  hotspots: Hotspot[]
  lockExtracts: string[]
  /** How many conversations the lenses share, where the budget cannot give each its own. */
  conversations?: number
  gaps: string[]
}

/** A depth is only a way to group lenses into conversations. */
export function formConversations(assignments: Assignment[], settings: Settings, prompts: Prompts): LensTask[][] {
  const closer = assignments
    .filter(({ conversations }) => settings.depth === 'deep' && !conversations)
    .flatMap((assignment) => assignment.hotspots.map((hotspot) => ({ assignment, hotspot })))
    .flatMap(({ assignment, hotspot }, index) =>
      hotspotConversations(assignment, hotspot, index + 1, settings, prompts),
    )
  return [...assignments.flatMap((assignment) => conversationsOf(assignment, settings, prompts)), ...closer]
}

function conversationsOf(assignment: Assignment, settings: Settings, prompts: Prompts): LensTask[][] {
  const { entries } = assignment
  const task = (group: Entry[], opening?: string): LensTask => taskOf(assignment, group, settings, prompts, opening)
  const count = settings.depth === 'light' ? 1 : (assignment.conversations ?? entries.length)
  if (settings.depth === 'serial' && count === entries.length) {
    return [entries.map((entry, turn) => task([entry], turn > 0 ? prompts.render('tasks/next') : undefined))]
  }
  // The first lenses weigh most, so they are dealt out to different conversations.
  return entries
    .slice(0, count)
    .map((_, first) => entries.filter((_, index) => index % count === first))
    .map((group) => [task(group, group.length > 1 ? prompts.render('tasks/several') : undefined)])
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
