import type { Agent } from '../agent/task.ts'
import { type Change, countChangedLines } from '../core/change.ts'
import type { Plan } from '../core/plan.ts'
import type { Memory } from '../core/review.ts'
import type { Settings } from '../core/settings.ts'
import { allowanceFor } from './context/allowance.ts'
import { buildContext } from './context/context.ts'
import type { Reading } from './context/reading.ts'
import { findUses } from './context/uses.ts'
import { assign, fileRecords } from './plan/assignments.ts'
import { loadCatalogue } from './plan/catalogue.ts'
import { riskiest, riskyUnits } from './plan/hotspots.ts'
import { gather } from './plan/material.ts'
import { choosePanel } from './plan/panel.ts'
import { type Refinement, refine } from './plan/refinement.ts'
import { readRequest } from './plan/request.ts'
import { shapeOf } from './plan/shape.ts'
import { formShards, type Shard, shareOf } from './plan/shards.ts'
import { conversationsOf, hotspotConversations } from './plan/tasks.ts'
import type { Services } from './services.ts'

/** Without an agent, code alone makes the plan. */
type Planning = Pick<Services, 'settings' | 'repo' | 'prompts' | 'emit' | 'warn'> & { agent?: Agent }
type Situation = { memory: Memory; canRun: () => Promise<boolean> }

/** Above this many changed lines, a model refines the hotspots. */
const REFINE_ABOVE = 300

export async function plan(change: Change, situation: Situation, services: Planning): Promise<Plan> {
  const { repo, prompts, agent } = services
  const settings = { ...services.settings, depth: depthOf(services.settings) }
  const allowance = allowanceFor(settings.contextTokens)
  const [catalogue, { readings, views, omitted }] = await Promise.all([
    loadCatalogue(change.target, repo, prompts),
    gather(change, repo, allowance, settings.exclude),
  ])

  const shards = formShards(views, allowance.views)
  const share = shareOf(shards, settings.shard)
  const mine = readingsOf(share)
  const searching = findUses(mine, change.target, repo, settings.exclude)

  // The panel is chosen before any model is called, so that a choice with no lens in it costs nothing.
  const units = riskyUnits(readings)
  const shape = shapeOf(readings, units)
  const touched = { readings, units, type: settings.changeType ?? shape.type }
  const request = readRequest(settings.lenses, catalogue, services.warn)
  const circumstances = { ...settings, ...situation, catalogue, request, intent: change.intent, shape, touched }
  const [uses, firstPanel] = await Promise.all([searching, choosePanel(circumstances)])

  const sources = { change, memory: situation.memory, repo, allowance, uses, omitted }
  const contexts = await Promise.all(
    (share.length > 0 ? share : [{ views: [] }]).map((it) => buildContext(it.views, sources)),
  )
  const contextAt = (index: number): string => (contexts[index] ?? contexts[0])?.text ?? ''

  const lines = countChangedLines(mine.filter(({ file }) => file.role !== 'lock').map(({ file }) => file))
  const paths = new Set(mine.map(({ file }) => file.path))
  const byCode = units.filter((unit) => paths.has(unit.file))
  let refined: Refinement = { hotspots: byCode, tasks: [], gaps: [] }
  let panel = firstPanel
  if (agent && lines > REFINE_ABOVE && shape.size !== 'docs') {
    const lenses = catalogue.filter(({ when }) => when !== 'asked').map(({ lens }) => lens.name)
    refined = await refine(
      { target: change.target, context: contextAt(0), readings: mine, byCode, lenses },
      agent,
      prompts,
    )
    touched.units = [...refined.hotspots, ...units]
    panel = await choosePanel(circumstances)
  }
  const hotspots = riskiest(refined.hotspots, lines)
  for (const hotspot of hotspots) services.emit({ type: 'hotspot', ...hotspot })

  const auto = settings.depth === 'auto' && !request.replaces
  const briefing = { panel, touched, hotspots, allowance, shards: shards.length, auto }
  const assignments = share.map((shard, index) => assign(shard, contextAt(index), briefing))
  const conversations = assignments.flatMap((assignment) => conversationsOf(assignment, settings, prompts))
  for (const [rank, hotspot] of settings.depth === 'deep' ? hotspots.entries() : []) {
    const assignment = assignments.find((it) => it.hotspots.includes(hotspot))
    if (assignment) conversations.push(...hotspotConversations(assignment, hotspot, rank + 1, settings, prompts))
  }

  const lenses = [...new Set(conversations.flat().flatMap((task) => task.lenses.map(({ name }) => name)))]
  return {
    summary: {
      depth: settings.depth,
      reason: panel.reason,
      changeType: touched.type,
      lenses,
      hotspots,
      shards: shards.length,
    },
    conversations,
    files: fileRecords(change.files, omitted, assignments),
    contextFor: (path) => contextAt(assignments.findIndex((it) => path !== undefined && it.paths.includes(path))),
    tasks: refined.tasks,
    gaps: [...new Set([panel, refined, ...contexts, ...assignments].flatMap(({ gaps }) => gaps))],
  }
}

function depthOf({ depth, changeType }: Settings): Settings['depth'] {
  return depth === 'auto' && (changeType === 'hotfix' || changeType === 'dep-bump') ? 'light' : depth
}

function readingsOf(shards: Shard[]): Reading[] {
  return [...new Set(shards.flatMap(({ views }) => views.map(({ reading }) => reading)))]
}
