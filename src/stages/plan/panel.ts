import { changedLines, type Intent } from '../../change/change.ts'
import { pathMatcher } from '../../change/globs.ts'
import { SetupError } from '../../errors.ts'
import type { Warn } from '../../review/events.ts'
import type { Hotspot } from '../../review/review.ts'
import type { Settings } from '../../review/settings.ts'
import { didYouMean } from '../../text/spelling.ts'
import { isComment } from '../context/outline.ts'
import type { Reading } from '../context/reading.ts'
import type { Entry } from './catalogue.ts'
import type { Shape } from './shape.ts'

/** The lenses of a review. Those in `triggered` run only on the shards that trigger them. */
export type Panel = { entries: Entry[]; triggered: Set<Entry>; reason: string; gaps: string[] }

export type Circumstances = {
  catalogue: Entry[]
  request: Request
  depth: Settings['depth']
  nits: boolean
  intent?: Intent
  shape: Shape
  touched: Touched
  canRun: () => Promise<boolean>
}

/** Under `auto`, besides `intent`. */
const MOST_TRIGGERED = 3

export async function choosePanel(circumstances: Circumstances): Promise<Panel> {
  const { catalogue, request, intent } = circumstances
  const gaps: string[] = []
  const able = async (entries: Entry[], most = Infinity): Promise<Entry[]> => {
    const kept: Entry[] = []
    for (const entry of entries.filter((it) => !request.removed.has(it) && (it.when !== 'intent' || intent))) {
      const { name, runs } = entry.lens
      if (kept.length >= most)
        gaps.push(`The ${name} lens fits this change, but was not run. Set \`depth: full\` to run it.`)
      else if (runs && !(await circumstances.canRun()))
        gaps.push(`The product was not tried: the ${name} lens needs a sandbox in which this change may run.`)
      else kept.push(entry)
    }
    return kept
  }

  const asked = await able([...request.wanted])
  const planned = request.replaces
    ? { fixed: [], triggered: [], reason: 'the lenses asked for' }
    : await byPlan(circumstances, able)
  const entries = [...new Set([...planned.fixed, ...planned.triggered, ...asked])]
  if (entries.length === 0) {
    const cause = [...gaps, ...(!intent && [...request.wanted].some(isIntent) ? ['No intent was stated.'] : [])]
    throw new SetupError(
      ['No lens is left to run.', ...cause].join(' '),
      `Set "lenses" to some of: ${namesIn(catalogue).join(', ')}.`,
    )
  }
  if (!entries.some(isIntent)) {
    gaps.push(
      `Intent was not assessed: ${intent ? 'the code was not compared with its description' : 'the change has no description'}.`,
    )
  }
  const adjusted = !request.replaces && request.wanted.size + request.removed.size > 0
  const reason = adjusted ? `${planned.reason}, adjusted by the lenses option` : planned.reason
  return { entries, triggered: new Set(planned.triggered), reason, gaps }
}

async function byPlan(
  { catalogue, request, depth, nits, shape, touched }: Circumstances,
  able: (entries: Entry[], most?: number) => Promise<Entry[]>,
): Promise<{ fixed: Entry[]; triggered: Entry[]; reason: string }> {
  const offered = catalogue.filter((entry) => !request.wanted.has(entry))
  const unconditional = offered.filter(
    ({ when }) => when === 'always' || when === 'intent' || (when === 'nits' && nits),
  )
  const matching = offered.filter((entry) => entry.when === 'triggered' && isTriggered(entry, touched))
  const own = await able(matching.filter((entry) => entry.own))

  if (depth === 'auto' && shape.size !== 'ordinary') {
    const names = shape.size === 'docs' ? ['writer'] : ['bugs', ...(shape.dependencies ? ['security'] : [])]
    const fits = (entry: Entry): boolean => (entry.own ? shape.size === 'tiny' : names.includes(entry.lens.name))
    const fixed = await able(unconditional.filter(fits))
    // A standing `-writer` must not turn every change to the docs into an error.
    if (fixed.length + own.length + request.wanted.size === 0) fixed.push(...(await able(unconditional)).slice(0, 1))
    return { fixed, triggered: own, reason: shape.size === 'docs' ? 'docs only' : 'a tiny change' }
  }
  const fixed = await able(unconditional)
  const triggered = await able(
    matching.filter((entry) => !entry.own),
    depth === 'auto' ? MOST_TRIGGERED : Infinity,
  )
  const extra = [...fixed.filter((entry) => entry.own || entry.when !== 'always'), ...triggered, ...own]
  const reason = extra.length > 0 ? `the core lenses and ${extra.length} more` : 'the core lenses'
  return { fixed, triggered: [...triggered, ...own], reason }
}

function isIntent(entry: Entry): boolean {
  return entry.when === 'intent'
}

/** The `lenses` option, with its sets resolved. `replaces` is true when a bare name set the plan's choice aside. */
type Request = { replaces: boolean; wanted: Set<Entry>; removed: Set<Entry> }

export function readRequest(words: string[], catalogue: Entry[], warn: Warn): Request {
  const request: Request = { replaces: false, wanted: new Set(), removed: new Set() }
  for (const word of words) {
    const name = word.toLowerCase().replace(/^[+-]/, '')
    const entries = catalogue.filter(({ lens, matter }) => lens.name === name || matter.set === name)
    if (entries.length === 0) {
      const names = namesIn(catalogue)
      warn(`There is no lens named "${name}". ${didYouMean(name, names)}The lenses are ${names.join(', ')}.`)
    }
    if (!/^[+-]/.test(word)) request.replaces = true
    for (const entry of entries) (word.startsWith('-') ? request.removed : request.wanted).add(entry)
  }
  return request
}

function namesIn(catalogue: Entry[]): string[] {
  return [...new Set(catalogue.flatMap(({ lens, matter }) => [lens.name, matter.set ?? []].flat()))].sort()
}

/** What a change, or one shard of it, touches. */
export type Touched = { readings: Reading[]; units: Hotspot[]; type: string }

/** Any one trigger is enough. */
export function isTriggered({ lens, matter, own }: Entry, { readings, units, type }: Touched): boolean {
  if (matter['not-for']?.some((name) => name === type)) return false
  // Tests and docs name everything, so they would wake every built-in lens.
  const candidates = own ? readings : readings.filter(({ file }) => !['test', 'docs', 'lock'].includes(file.role))
  const code = own ? candidates : candidates.filter(({ file }) => file.role === 'source')
  const [atPath, inChange, inFile] = [pathMatcher(matter.paths ?? []), finder(matter.words), finder(matter.contains)]
  // A hotspot may also name a lens, but not one such as `ui`, which only the kind of file may trigger.
  const callsForIt = (unit: Hotspot): boolean =>
    matter.archetypes?.some((name) => unit.archetypes.includes(name) || unit.lenses.includes(lens.name)) ?? false
  return (
    candidates.some(({ file }) => atPath(file.path)) ||
    units.some(callsForIt) ||
    (matter.words !== undefined && code.some(({ file }) => inChange(changedLines(file)))) ||
    code.some(({ rows }) => inFile(rows)) ||
    (matter['net-lines'] !== undefined && netLines(code) > matter['net-lines'])
  )
}

/** The words are literal text, so no lens file can make a search hang. They match whole, and never in a comment. */
function finder(words: string[] = []): (lines: { text: string }[]) => boolean {
  if (words.length === 0) return () => false
  const whole = (word: string): string =>
    word
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replace(/^\w/, '\\b$&')
      .replace(/\w$/, '$&\\b')
  const pattern = new RegExp(words.map(whole).join('|'))
  return (lines) => lines.some(({ text }) => pattern.test(text) && !isComment(text))
}

function netLines(readings: Reading[]): number {
  const lines = readings.flatMap(({ file }) => changedLines(file))
  return lines.reduce((sum, line) => sum + (line.kind === 'added' ? 1 : -1), 0)
}
