import { FINDERS_SHARE, type Limits } from '../../agent/budget.ts'
import type { Estimate } from '../../review/plan.ts'
import { count, grouped } from '../../text/words.ts'
import type { Assignment } from './assignments.ts'

type Fitted = { assignments: Assignment[]; gaps: string[]; refusal?: string }
type Costing = { limits: Limits; jobs: number; estimate: (assignments: Assignment[]) => Estimate }

/** A call may start only if its worst case fits, and the planning call and the sweeps come on top. */
const PLANNED_SHARE = 0.6

/**
 * Has lenses share conversations until the plan fits the budget. Every lens still reads every line that it would have.
 * The riskiest shards are the first to get their conversations back.
 */
export function fitToBudget(wanted: Assignment[], { limits, jobs, estimate }: Costing): Fitted {
  const fits = (assignments: Assignment[]): boolean => {
    const { cost, headroom } = sharesOf(estimate(assignments), limits)
    return cost <= PLANNED_SHARE && cost + headroom <= FINDERS_SHARE
  }
  if (fits(wanted)) return { assignments: wanted, gaps: [] }

  const fitted = wanted.map((assignment) => ({ ...assignment, conversations: 1 }))
  const least = estimate(fitted)
  const { cost, headroom } = sharesOf(least, limits)
  if (cost + headroom > FINDERS_SHARE) {
    return { assignments: [], gaps: [], refusal: refusalText(least, limits, { jobs, shards: wanted.length }) }
  }
  for (const shard of fitted.toSorted((a, b) => riskOf(b) - riskOf(a))) {
    while (shard.conversations < shard.entries.length && fits(fitted)) shard.conversations++
    if (fits(fitted)) continue
    shard.conversations = Math.max(1, shard.conversations - 1)
    break
  }
  const combined = fitted.filter(({ conversations, entries }) => conversations < entries.length).length
  const where = combined < wanted.length ? ` on the ${combined} least risky of the change's ${wanted.length} parts` : ''
  const gap = `To fit the budget, several lenses shared a conversation${where}. Every line was read, but less closely.`
  return { assignments: fitted, gaps: estimate(fitted).tokens < estimate(wanted).tokens ? [gap] : [] }
}

/** As shares of the limit that applies. */
function sharesOf({ usd, tokens, headroom }: Estimate, limits: Limits): { cost: number; headroom: number } {
  const limit = usd === null ? limits.tokenCap : limits.limitUsd
  return { cost: (usd ?? tokens) / limit, headroom: headroom / limit }
}

function riskOf({ hotspots }: Assignment): number {
  return hotspots.reduce((sum, { risk }) => sum + risk, 0)
}

function refusalText(least: Estimate, limits: Limits, size: { jobs: number; shards: number }): string {
  const { cost, headroom } = sharesOf(least, limits)
  const times = (cost + headroom) / PLANNED_SHARE
  const [has, needs] =
    least.usd === null
      ? [`${grouped(limits.tokenCap)} tokens`, `\`token-cap\` to ${Math.ceil(limits.tokenCap * times)}`]
      : [`$${limits.limitUsd}`, `\`budget-usd\` to ${Math.ceil(limits.limitUsd * times * 10) / 10}`]
  // A job takes whole shards.
  const shardsPerJob = Math.floor((size.shards * (PLANNED_SHARE - headroom)) / cost)
  const jobs = Math.ceil((size.shards * size.jobs) / shardsPerJob)
  const split = shardsPerJob > 0 ? `, or split the review over ${count(jobs, 'job')} with \`shard\`` : ''
  return `This change cannot be read within the budget of ${has}, so no lens was started. Raise ${needs}${split}.`
}
