import { type Limits, leastRoom, measure } from '../../agent/budget.ts'
import { type ModelChoice, modelFor } from '../../agent/models.ts'
import { type Price, priceOf } from '../../agent/prices.ts'
import { BYTES_PER_TOKEN, estimateTokens, mostTokens } from '../../agent/tokens.ts'
import { NO_TOKENS, type Tokens } from '../../model/port.ts'
import type { Estimate, LensTask } from '../../review/plan.ts'

/** The tools and the system prompt. */
const PREFIX = 4800
/** A careful lens reads more of the repository twice, and then answers. Its thinking is billed as output. */
const TURNS = 3
const TOOL_RESULTS = 1000
const OUTPUT = 2000

/** For the lenses alone: what the judge and the provers cost depends on what is found. */
export function estimateCost(conversations: LensTask[][], models: ModelChoice, prices: Limits['prices']): Estimate {
  const price = priceOf(modelFor('lens', models), prices)
  const shards = [...new Set(conversations.map((tasks) => tasks[0]?.context))].map((context) => {
    const own = conversations.filter((tasks) => tasks[0]?.context === context)
    const calls = own.flatMap((tasks, index) => callsOf(tasks, index === 0))
    return { calls, headroom: headroomOf(own[0]?.[0], calls, price) }
  })
  const calls = shards.flatMap((shard) => shard.calls)
  const total = (each: (call: Tokens) => number): number => calls.reduce((sum, call) => sum + each(call), 0)
  return {
    tokens: total((call) => measure(call, undefined)),
    usd: price ? total((call) => measure(call, price)) : null,
    headroom: Math.max(0, ...shards.map((shard) => shard.headroom)),
  }
}

/** A shard's first call has no count of its tokens yet, so it can reserve more than the whole shard will cost. */
function headroomOf(first: LensTask | undefined, calls: Tokens[], price: Price | undefined): number {
  const reserved = leastRoom(PREFIX * BYTES_PER_TOKEN + mostTokens([first?.context, first?.text]), price)
  return calls.reduce((left, call) => left - measure(call, price), reserved)
}

/** Each call reads the conversation so far from the cache, and writes to it what is new. */
function callsOf(tasks: LensTask[], writesContext: boolean): Tokens[] {
  const prefix = PREFIX + estimateTokens(tasks[0]?.context ?? '')
  let [known, fresh] = writesContext ? [0, prefix] : [prefix, 0]
  return tasks.flatMap(({ text }) =>
    Array.from({ length: TURNS }, (_, turn) => {
      fresh += turn === 0 ? estimateTokens(text) : TOOL_RESULTS
      const call = { ...NO_TOKENS, cacheReadTokens: known, cacheWriteTokens: fresh, outputTokens: OUTPUT }
      ;[known, fresh] = [known + fresh, OUTPUT]
      return call
    }),
  )
}
