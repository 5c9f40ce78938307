import { SetupError } from '../errors.ts'
import { idMaker, saySame } from '../finding/identity.ts'
import { decide } from './decide.ts'
import type { Draft } from './draft.ts'
import type { FileRecord, PlanSummary, Review, Usage } from './review.ts'

const WEAKEST_FIRST = ['unconfined', 'restricted', 'isolated'] as const

/** Joins the shards of one review into one verdict. A shard that is missing makes it incomplete. */
export function mergeShards(shards: [Review, ...Review[]]): Review {
  const [first] = shards
  checkSameReview(shards)
  const skipped = shards.filter((shard) => shard.disposition === 'SKIPPED')
  if (skipped.length === shards.length) return { ...first, shard: undefined, delivery: undefined }

  const done = withDistinctIds(shards.filter((shard) => !skipped.includes(shard)))
  const count = first.shard?.count ?? 1
  const missing = Array.from({ length: count }, (_, index) => index + 1)
    .filter((index) => !done.some((shard) => shard.shard?.index === index))
    .map((index) => `Shard ${index}/${count} is missing, so its files were not reviewed.`)
  const all = <T>(pick: (shard: Review) => T[]): T[] => done.flatMap(pick)
  const draft: Draft = {
    ...(done[0] ?? first),
    shard: undefined,
    fingerprint: undefined,
    fix: undefined,
    delivery: undefined,
    shortfalls: [...missing, ...new Set(all((shard) => shard.shortfalls))],
    gaps: all((shard) => shard.gaps.filter((gap) => gap !== shardGap(shard.shard))),
    plan: mergePlans(all((shard) => (shard.plan ? [shard.plan] : []))),
    files: mergeFiles(all((shard) => shard.files)),
    tasks: all((shard) => shard.tasks),
    findings: all((shard) => shard.findings),
    synthesis: all((shard) => (shard.synthesis ? [shard.synthesis] : [])).join('\n\n') || undefined,
    strengths: all((shard) => shard.strengths).slice(0, 4),
    votes: all((shard) => shard.votes),
    reviewers: all((shard) => shard.reviewers),
    sandbox: WEAKEST_FIRST.find((level) => done.some((shard) => shard.sandbox === level)) ?? 'none',
    usage: done.map((shard) => shard.usage).reduce(addUsage),
    durationMs: Math.max(...done.map((shard) => shard.durationMs)),
  }
  return decide(draft)
}

export function shardGap(shard: Review['shard']): string | undefined {
  return shard && `This is shard ${shard.index}/${shard.count}. Only \`deep-review merge\` gives the change's verdict.`
}

function checkSameReview(shards: Review[]): void {
  const remedy = 'Pass the review.json of each `shard` job of one run, once each.'
  const distinct = (pick: (shard: Review) => unknown): number => new Set(shards.map(pick)).size
  if (shards.some((shard) => !shard.shard)) throw new SetupError('One of these reviews is not a shard.', remedy)
  if (distinct((shard) => shard.change.head) > 1) throw new SetupError('The shards reviewed different commits.', remedy)
  if (new Set(shards.flatMap((shard) => shard.change.mergeBase ?? [])).size > 1) {
    throw new SetupError('The shards have different merge bases.', remedy)
  }
  if (distinct((shard) => shard.shard?.count) > 1) throw new SetupError('The shards disagree on their number.', remedy)
  if (new Set(shards.flatMap((shard) => shard.plan?.shards ?? [])).size > 1) {
    throw new SetupError('The shards split the change in different ways.', 'Give each `shard` job the same options.')
  }
  if (distinct((shard) => shard.shard?.index) < shards.length) throw new SetupError('A shard is given twice.', remedy)
}

function mergePlans(plans: PlanSummary[]): PlanSummary | undefined {
  const [first] = plans
  const lenses = new Set(plans.flatMap((plan) => plan.lenses))
  const hotspots = new Map(plans.flatMap((plan) => plan.hotspots).map((spot) => [`${spot.file}:${spot.line}`, spot]))
  return first && { ...first, lenses: [...lenses], hotspots: [...hotspots.values()] }
}

/** A file was read if some shard read it and none missed a part of it. */
function mergeFiles(files: FileRecord[]): FileRecord[] {
  const weight = (file?: FileRecord): number => (!file ? 0 : file.missed ? 3 : file.reviewed ? 2 : 1)
  const byPath = new Map<string, FileRecord>()
  for (const file of files) if (weight(file) > weight(byPath.get(file.path))) byPath.set(file.path, file)
  return [...byPath.values()]
}

function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
    cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    costUsd: a.costUsd === null || b.costUsd === null ? null : a.costUsd + b.costUsd,
  }
}

/** An id comes from the code that is cited, so two shards can give one id to two different new claims. */
function withDistinctIds(shards: Review[]): Review[] {
  const nextId = idMaker(shards.flatMap(({ findings }) => findings.map(({ id }) => id)))
  const titles = new Map<string, string>()
  const inOrder = shards.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0))
  return inOrder.map((shard) => {
    const ids = new Map<string, string>()
    for (const { id, title, history, file, quote } of shard.findings) {
      if (!history && !saySame(titles.get(id) ?? title, title)) ids.set(id, nextId(file, quote))
      else titles.set(id, title)
    }
    const renamed = (key: string, value: string): string =>
      (['id', 'of', 'duplicateOf'].includes(key) && ids.get(value)) || value
    return { ...shard, findings: JSON.parse(JSON.stringify(shard.findings), renamed) }
  })
}
