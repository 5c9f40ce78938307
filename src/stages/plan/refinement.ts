import { jsonBlock } from '../../agent/prompts.ts'
import type { Submission } from '../../agent/submissions.ts'
import type { Agent } from '../../agent/task.ts'
import type { Target } from '../../change/change.ts'
import type { Hotspot, TaskRecord } from '../../review/review.ts'
import { clip, oneLine } from '../context/quoting.ts'
import { changedRows, type Reading } from '../context/reading.ts'
import type { Services } from '../stage.ts'
import { ARCHETYPE_NAMES, isArchetype } from './archetypes.ts'
import { hotspotAt, symbolAt } from './hotspots.ts'
import type { Circumstances } from './panel.ts'

/** Without an agent, code alone makes the plan. */
export type Planning = Pick<
  Services,
  'settings' | 'limits' | 'conditions' | 'repo' | 'installed' | 'prompts' | 'emit' | 'warn'
> & {
  agent?: Agent
}

type Refinement = { hotspots: Hotspot[]; tasks: TaskRecord[]; gaps: string[] }
/** All but `circumstances` are of this job's share. */
type Question = { target: Target; context: string; readings: Reading[]; lines: number; circumstances: Circumstances }
type Proposal = Submission<'submit_plan'>['hotspots'][number]

const REFINE_ABOVE_LINES = 300
const MOST_OFFERED = 16
const MAX_TURNS = 3
/** How far from a changed line a proposal may point. */
const REACH = 10
/** Of a hotspot that a model chose, whatever its archetypes. */
const LEAST_RISK = 0.5

/** The hotspots of this job's share. In a large one a model chooses, where it points at changed code. */
export async function refine(question: Question, { agent, prompts }: Planning): Promise<Refinement> {
  const { target, context, readings, lines, circumstances } = question
  const paths = new Set(readings.map(({ file }) => file.path))
  const byCode = circumstances.touched.units.filter((unit) => paths.has(unit.file))
  if (!agent || lines <= REFINE_ABOVE_LINES || circumstances.shape.size === 'docs') {
    return { hotspots: byCode, tasks: [], gaps: [] }
  }

  const lenses = circumstances.catalogue.filter(({ when }) => when !== 'asked').map(({ lens }) => lens.name)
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
  const proposed = outcome.value.hotspots.flatMap((proposal) => checked(proposal, readings, lenses) ?? [])
  const task: TaskRecord = { name: 'plan', status: 'done', turns: outcome.turns }
  return { hotspots: combine(proposed, byCode), tasks: [task], gaps: [] }
}

function checked(proposal: Proposal, readings: Reading[], lenses: string[]): Hotspot | undefined {
  const reading = readings.find(({ file }) => file.path === proposal.file)
  if (!reading) return undefined
  const distances = reading.units.map((unit) => {
    const { line, endLine } = unit
    const [first, last] = (unit.span ?? []).map((row) => reading.rows[row]?.headLine)
    const isInside = proposal.line >= (first ?? line) && proposal.line <= (last ?? endLine)
    const distance = isInside ? 0 : Math.max(line - proposal.line, proposal.line - endLine, 0)
    // A type's own lines, and a line outside any, can lie on both sides of a function.
    return { unit, distance: distance + (unit.span ? 0 : 0.5) }
  })
  const [nearest] = distances.sort((a, b) => a.distance - b.distance)
  if (!nearest || nearest.distance > REACH) return undefined

  const archetypes = proposal.archetypes.map((name) => name.toLowerCase().replace(/[\s_]+/g, '-')).filter(isArchetype)
  const { unit } = nearest
  const added = changedRows(reading, unit, 'added').flatMap(({ headLine }) => headLine ?? [])
  const away = (line: number): number => Math.abs(line - proposal.line)
  const line = added.reduce((best, next) => (away(next) < away(best) ? next : best), unit.line)
  const hotspot = hotspotAt(reading, unit, [...new Set(archetypes)], line)
  const named = [...new Set(proposal.lenses)].filter((name) => lenses.includes(name)).slice(0, 3)
  return {
    ...hotspot,
    symbol: (added.includes(line) && symbolAt(reading, line)) || hotspot.symbol,
    risk: Math.max(hotspot.risk, LEAST_RISK),
    why: clip(oneLine(proposal.why), 200) || hotspot.why,
    lenses: named.length > 0 ? named : hotspot.lenses,
  }
}

/** The model's choices lead. Code's follow where they have an archetype, since the model may not have seen them. */
function combine(proposed: Hotspot[], byCode: Hotspot[]): Hotspot[] {
  if (proposed.length === 0) return byCode
  const isCovered = ({ file, symbol, line, endLine }: Hotspot): boolean =>
    proposed.some((it) => it.file === file && (symbol ? it.symbol === symbol : it.line >= line && it.line <= endLine))
  return [...proposed, ...byCode.filter((hotspot) => hotspot.archetypes.length > 0 && !isCovered(hotspot))]
}
