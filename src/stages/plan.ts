import { type Change, countChangedLines } from '../change/change.ts'
import type { Plan } from '../review/plan.ts'
import type { Memory } from '../review/review.ts'
import type { Settings } from '../review/settings.ts'
import { allowanceFor } from './context/allowance.ts'
import { buildContexts } from './context/context.ts'
import type { Reading } from './context/reading.ts'
import { assign, fileRecords, formConversations } from './plan/assignments.ts'
import { loadCatalogue } from './plan/catalogue.ts'
import { riskiest, riskyUnits } from './plan/hotspots.ts'
import { type Circumstances, choosePanel, readRequest } from './plan/panel.ts'
import { type Planning, refine } from './plan/refinement.ts'
import { shapeOf } from './plan/shape.ts'
import { formShards, gather, shareOf } from './plan/shards.ts'

type Situation = { memory: Memory; canRun: () => Promise<boolean> }

/** Decides who reads what. A choice of lenses that cannot work is a SetupError, before any model is called. */
export async function plan(change: Change, { memory, canRun }: Situation, services: Planning): Promise<Plan> {
  const { repo, installed, prompts } = services
  const settings = { ...services.settings, depth: depthOf(services.settings) }
  const { exclude, depth } = settings
  const allowance = allowanceFor(settings.contextTokens)

  const { readings, views, omitted } = await gather(change, repo, allowance)
  const shards = formShards(views, allowance.views)
  const share = shareOf(shards, settings.shard)
  const [contexts, circumstances] = await Promise.all([
    buildContexts(
      share.map((shard) => shard.views),
      { change, memory, repo, installed, allowance, omitted, exclude },
    ),
    assess(change, readings, canRun, { ...services, settings }),
  ])
  const contextAt = (index: number): string => (contexts[index] ?? contexts[0])?.text ?? ''
  const firstChoice = await choosePanel(circumstances)

  const shown = new Set(share.flatMap((shard) => shard.views.map((view) => view.reading.file)))
  const mine = readings.filter(({ file }) => shown.has(file))
  const lines = countChangedLines(mine.map(({ file }) => file).filter((file) => !file.unread))
  const refined = await refine(
    { target: change.target, context: contextAt(0), readings: mine, lines, circumstances },
    services,
  )
  const hotspots = riskiest(refined.hotspots, lines)
  for (const hotspot of hotspots) services.emit({ type: 'hotspot', ...hotspot })

  const touched = { ...circumstances.touched, units: [...hotspots, ...circumstances.touched.units] }
  const panel = refined.tasks.length > 0 ? await choosePanel({ ...circumstances, touched }) : firstChoice
  const auto = depth === 'auto' && !circumstances.request.replaces
  const input = { panel, touched, hotspots, allowance, shards: shards.length, auto }
  const assignments = share.map((shard, index) => assign(shard, contextAt(index), input))
  const conversations = formConversations(assignments, hotspots, settings, prompts)

  const lenses = [...new Set(conversations.flat().flatMap((task) => task.lenses.map(({ name }) => name)))]
  return {
    summary: { depth, reason: panel.reason, changeType: touched.type, lenses, hotspots, shards: shards.length },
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
