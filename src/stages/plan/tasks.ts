import type { Prompts } from '../../agent/prompts.ts'
import type { LensTask } from '../../review/plan.ts'
import type { Hotspot } from '../../review/review.ts'
import type { Settings } from '../../review/settings.ts'
import { oneLine, pathText } from '../context/quoting.ts'
import type { Entry } from './catalogue.ts'

/** One shard, ready to be reviewed. `suffix` ends the names of its tasks. */
export type Assignment = {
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
  const { suffix, context, paths, hotspots, lockExtracts } = assignment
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
      prompts.render('tasks/order', { hotspots: hotspots.map((it) => orderLine(it, entries)).join('\n') }),
  ]
  const name = `lens:${lenses.map((lens) => lens.name).join('+')}${suffix}`
  return { name, lenses, context, text: parts.filter(Boolean).join('\n\n'), paths }
}

/** Task text is never read from the cache, so only the lenses that a hotspot names are told why. */
function orderLine(hotspot: Hotspot, entries: Entry[]): string {
  const concerned = hotspot.archetypes.length > 0 && entries.some(({ lens }) => hotspot.lenses.includes(lens.name))
  return `- ${placeOf(hotspot)}${concerned ? `: ${hotspot.why}` : ''}`
}

function placeOf({ file, line, symbol }: Hotspot): string {
  return oneLine(`${pathText(file)}:${line} ${symbol ?? ''}`)
}
