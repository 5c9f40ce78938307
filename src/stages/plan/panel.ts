import type { Intent } from '../../change/change.ts'
import { SetupError } from '../../errors.ts'
import type { Settings } from '../../review/settings.ts'
import type { Entry } from './catalogue.ts'
import { namesIn, type Request } from './request.ts'
import type { Shape } from './shape.ts'
import { isTriggered, type Touched } from './triggers.ts'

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
      if (kept.length >= most) gaps.push(`The ${name} lens was triggered but not run; depth "full" runs it.`)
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
    gaps.push(`Intent was not assessed: ${intent ? 'the plan had no intent lens' : 'none was stated'}.`)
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
  const standing = offered.filter(({ when }) => when === 'always' || when === 'intent' || (when === 'nits' && nits))
  const woken = offered.filter((entry) => entry.when === 'triggered' && isTriggered(entry, touched))
  const own = await able(woken.filter((entry) => entry.own))

  if (depth === 'auto' && shape.size !== 'ordinary') {
    const names = shape.size === 'docs' ? ['writer'] : ['bugs', ...(shape.dependencies ? ['security'] : [])]
    const fits = (entry: Entry): boolean => (entry.own ? shape.size === 'tiny' : names.includes(entry.lens.name))
    const fixed = await able(standing.filter(fits))
    // A standing `-writer` must not turn every change to the docs into an error.
    if (fixed.length + own.length + request.wanted.size === 0) fixed.push(...(await able(standing)).slice(0, 1))
    return { fixed, triggered: own, reason: shape.size === 'docs' ? 'docs only' : 'a tiny change' }
  }
  const fixed = await able(standing)
  const triggered = await able(
    woken.filter((entry) => !entry.own),
    depth === 'auto' ? MOST_TRIGGERED : Infinity,
  )
  const extra = [...fixed.filter((entry) => entry.own || entry.when !== 'always'), ...triggered, ...own]
  const reason = extra.length > 0 ? `the core lenses and ${extra.length} more` : 'the core lenses'
  return { fixed, triggered: [...triggered, ...own], reason }
}

function isIntent(entry: Entry): boolean {
  return entry.when === 'intent'
}
