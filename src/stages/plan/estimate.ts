import type { Price } from '../../agent/prices.ts'
import { estimateTokens } from '../../agent/tokens.ts'
import type { Plan } from '../../review/plan.ts'

type Estimate = { tokens: number; usd: number | null }

/** The tools and the system prompt. */
const PREFIX = 4500
/** A usual lens: it reads a little more of the repository, and then answers. */
const TURNS = 2
const TOOL_RESULTS = 2000
const OUTPUT = 2000

/** For the lenses alone: what the judge and the provers cost depends on what is found. */
export function estimateCost(plan: Plan, price?: Price): Estimate {
  const tasks = plan.conversations.flat()
  const prefixOf = (context: string): number => PREFIX + estimateTokens(context)
  const prefixes = sum([...new Set(tasks.map((task) => task.context))].map(prefixOf))
  const cacheWrite = prefixes + sum(tasks.map((task) => estimateTokens(task.text) + TOOL_RESULTS))
  const cacheRead = sum(tasks.map((task) => TURNS * prefixOf(task.context))) - prefixes
  const output = tasks.length * OUTPUT
  const usd = price ? (cacheWrite * price.cacheWrite + cacheRead * price.cacheRead + output * price.output) / 1e6 : null
  return { tokens: cacheWrite + cacheRead + output, usd }
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
