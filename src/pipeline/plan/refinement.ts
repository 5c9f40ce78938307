import { jsonBlock, type Prompts } from '../../agent/prompts.ts'
import type { Agent } from '../../agent/task.ts'
import type { Target } from '../../core/change.ts'
import type { Hotspot, TaskRecord } from '../../core/review.ts'
import type { Submission } from '../../core/submissions.ts'
import { clip, oneLine } from '../context/quoting.ts'
import type { Reading } from '../context/reading.ts'
import { ARCHETYPE_NAMES, isArchetype } from './archetypes.ts'
import { hotspotAt, linesOf } from './hotspots.ts'

export type Refinement = { hotspots: Hotspot[]; tasks: TaskRecord[]; gaps: string[] }

type Question = {
  target: Target
  /** The first shard's. */
  context: string
  readings: Reading[]
  byCode: Hotspot[]
  lenses: string[]
}
type Proposal = Submission<'submit_plan'>['hotspots'][number]

const MOST_OFFERED = 16
const MAX_TURNS = 3
/** How far from a changed line a proposal may point. */
const REACH = 10

/** The planning call. Its hotspots count only where they point at changed code. */
export async function refine(question: Question, agent: Agent, prompts: Prompts): Promise<Refinement> {
  const { target, context, byCode, lenses } = question
  const offered = byCode.slice(0, MOST_OFFERED).map(({ file, line, why }) => ({ file, line, why }))
  const text = prompts.render('plan', {
    archetypes: ARCHETYPE_NAMES.join(', '),
    lenses: lenses.join(', '),
    guesses: jsonBlock('guesses', offered),
  })
  const outcome = await agent.run({ name: 'plan', context, text, submit: 'submit_plan', target, maxTurns: MAX_TURNS })
  if (!outcome.ok) {
    return {
      hotspots: byCode,
      tasks: [{ name: 'plan', status: 'failed', error: outcome.error, turns: outcome.turns }],
      gaps: [`The planning call failed, so code alone picked the hotspots: ${outcome.error}`],
    }
  }
  const proposed = outcome.value.hotspots.flatMap((proposal) => checked(proposal, question) ?? [])
  return {
    hotspots: combine(proposed, byCode),
    tasks: [{ name: 'plan', status: 'done', turns: outcome.turns }],
    gaps: [],
  }
}

function checked(proposal: Proposal, { readings, lenses }: Question): Hotspot | undefined {
  const reading = readings.find(({ file }) => file.path === proposal.file)
  if (!reading) return undefined
  const distances = reading.units.map((unit) => {
    const { line, endLine } = linesOf(reading, unit)
    const opensIt = unit.span !== undefined && reading.rows[unit.span[0]]?.headLine === proposal.line
    return { unit, distance: opensIt ? 0 : Math.max(line - proposal.line, proposal.line - endLine, 0) }
  })
  const [nearest] = distances.sort((a, b) => a.distance - b.distance)
  if (!nearest || nearest.distance > REACH) return undefined

  const archetypes = proposal.archetypes.map((name) => name.toLowerCase().replace(/[\s_]+/g, '-')).filter(isArchetype)
  const hotspot = hotspotAt(reading, nearest.unit, [...new Set(archetypes)])
  const named = [...new Set(proposal.lenses)].filter((name) => lenses.includes(name)).slice(0, 3)
  return {
    ...hotspot,
    why: clip(oneLine(proposal.why), 200) || hotspot.why,
    lenses: named.length > 0 ? named : hotspot.lenses,
  }
}

/** The model's choices lead. Code's follow where they have an archetype, since the model may not have seen them. */
function combine(proposed: Hotspot[], byCode: Hotspot[]): Hotspot[] {
  if (proposed.length === 0) return byCode
  const all = [...proposed, ...byCode.filter((hotspot) => hotspot.archetypes.length > 0)]
  const distinct = new Map<string, Hotspot>()
  for (const hotspot of all) {
    const place = `${hotspot.line}:${hotspot.file}`
    if (!distinct.has(place)) distinct.set(place, hotspot)
  }
  return [...distinct.values()]
}
