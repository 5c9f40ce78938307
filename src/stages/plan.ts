import { type Change, countChangedLines } from '../change/change.ts'
import { pathMatcher } from '../change/globs.ts'
import { openCodebase } from '../code/codebase.ts'
import type { Plan } from '../review/plan.ts'
import type { Hotspot, Memory } from '../review/review.ts'
import type { Settings } from '../review/settings.ts'
import { allowanceFor } from './context/allowance.ts'
import { buildContexts } from './context/context.ts'
import type { Reading } from './context/reading.ts'
import { findRelations } from './context/uses.ts'
import { type Assignment, assign, formConversations } from './plan/assignments.ts'
import { carriedFiles, digestsOf } from './plan/carrying.ts'
import { loadCatalogue } from './plan/catalogue.ts'
import { estimateCost } from './plan/estimate.ts'
import { fitToBudget } from './plan/fitting.ts'
import { riskiest, riskyUnits } from './plan/hotspots.ts'
import { type Circumstances, choosePanel, type Panel, readRequest } from './plan/panel.ts'
import { fileRecords } from './plan/records.ts'
import { type Planning, refine } from './plan/refinement.ts'
import { shapeOf } from './plan/shape.ts'
import { formShards, gather, type Shard, shareOf } from './plan/shards.ts'

type Situation = { memory: Memory; canRun: () => Promise<boolean> }

/** Decides who reads what. A choice of lenses that cannot work is a SetupError, before any model is called. */
export async function plan(change: Change, { memory, canRun }: Situation, services: Planning): Promise<Plan> {
  const { repo, installed, prompts, limits } = services
  const settings = { ...services.settings, depth: depthOf(services.settings) }
  const { depth, shard: job } = settings
  const allowance = allowanceFor(settings.contextTokens)

  const { readings, views, omitted } = await gather(change, repo, allowance)
  const ours = readingsOf(shareOf(formShards(views, allowance.views), job))
  const sides = ours.flatMap((reading) => reading.sides ?? [])
  const code = openCodebase(repo, change.target.head, pathMatcher(settings.exclude), sides)
  const [relations, circumstances] = await Promise.all([
    findRelations(ours, change.target, code),
    assess(change, readings, canRun, { ...services, settings }),
  ])
  const firstChoice = await choosePanel(circumstances)

  // Shard jobs could not agree on what is left to read, and a vote is on the change as a whole.
  const canCarry = !job && !firstChoice.entries.some(({ lens }) => lens.votes)
  const conditions = [
    services.conditions,
    settings,
    [...prompts.all],
    circumstances.catalogue,
    circumstances.shape.size,
  ]
  const digests = canCarry ? await digestsOf(readings, { change, relations, code, repo, conditions }) : new Map()
  const carried = carriedFiles(readings, digests, settings.incremental && !memory.afresh ? memory.previous : undefined)

  const shards = formShards(
    views.filter(({ reading }) => !carried.has(reading.file.path)),
    allowance.views,
  )
  const share = shareOf(shards, job)
  const contexts = await buildContexts(
    share.map((shard) => shard.views),
    { change, memory, uses: relations.uses, code, installed, allowance, omitted, carried },
  )
  const contextAt = (index: number): string => (contexts[index] ?? contexts[0])?.text ?? ''
  const mine = readingsOf(share)
  const lines = countChangedLines(mine.map(({ file }) => file).filter((file) => !file.unread))

  const assignmentsFor = (panel: Panel, hotspots: Hotspot[]): Assignment[] => {
    const touched = { ...circumstances.touched, units: [...hotspots, ...circumstances.touched.units] }
    const auto = depth === 'auto' && !circumstances.request.replaces
    const input = { panel, touched, hotspots, allowance, shards: shards.length, auto, carries: carried.size > 0 }
    return share.map((shard, index) => assign(shard, contextAt(index), input))
  }
  const conversationsOf = (assignments: Assignment[]): Plan['conversations'] =>
    formConversations(assignments, settings, prompts)
  const estimate = (assignments: Assignment[]): Plan['estimate'] =>
    estimateCost(conversationsOf(assignments), settings, limits.prices)
  const costing = { limits, jobs: job?.count ?? 1, estimate }
  const { refusal } = fitToBudget(assignmentsFor(firstChoice, []), costing)

  const refined = await refine(
    { target: change.target, context: contextAt(0), readings: mine, lines, circumstances },
    // A planner sees one shard, and would rank it above the others for that alone.
    refusal || share.length > 1 ? { ...services, agent: undefined } : services,
  )
  const hotspots = riskiest(refined.hotspots, lines)
  for (const hotspot of hotspots) services.emit({ type: 'hotspot', ...hotspot })
  const touched = { ...circumstances.touched, units: [...hotspots, ...circumstances.touched.units] }
  const panel = refined.tasks.length > 0 ? await choosePanel({ ...circumstances, touched }) : firstChoice
  const wanted = assignmentsFor(panel, hotspots)
  const fitted = fitToBudget(wanted, costing)
  const conversations = conversationsOf(fitted.assignments)

  const lenses = [...new Set(conversations.flat().flatMap((task) => task.lenses.map(({ name }) => name)))]
  const reason = carried.size > 0 ? 'only what the push affects' : panel.reason
  return {
    summary: { depth, reason, changeType: touched.type, lenses, hotspots, shards: shards.length },
    conversations,
    estimate: estimate(fitted.refusal ? wanted : fitted.assignments),
    refusal: fitted.refusal,
    files: fileRecords(change, { omitted, carried, digests, assignments: wanted, refused: Boolean(fitted.refusal) }),
    contextFor: (path) => contextAt(wanted.findIndex((it) => path !== undefined && it.paths.includes(path))),
    tasks: refined.tasks,
    gaps: [
      ...new Set([relations, panel, refined, fitted, ...contexts, ...fitted.assignments].flatMap(({ gaps }) => gaps)),
    ],
  }
}

function readingsOf(shards: Shard[]): Reading[] {
  return [...new Set(shards.flatMap(({ views }) => views.map(({ reading }) => reading)))]
}

function depthOf({ depth, changeType }: Settings): Settings['depth'] {
  return depth === 'auto' && (changeType === 'hotfix' || changeType === 'dep-bump') ? 'light' : depth
}

/** All that the choice of lenses rests on. It covers the whole change, also in a job that reads only a share. */
async function assess(
  { target, intent }: Change,
  readings: Reading[],
  canRun: Situation['canRun'],
  { settings, repo, prompts, warn }: Planning,
): Promise<Circumstances> {
  const catalogue = await loadCatalogue(target, repo, prompts)
  const units = riskyUnits(readings)
  const shape = shapeOf(readings, units)
  const touched = { readings, units, type: settings.changeType ?? shape.type }
  const request = readRequest(settings.lenses, catalogue, warn)
  return { catalogue, request, depth: settings.depth, nits: settings.nits, intent, shape, touched, canRun }
}
