import { estimateTokens } from '../../agent/tokens.ts'

/** How many tokens each part of a shard's context may take. */
export type Allowance = { total: number; views: number; listing: number; rules: number; prose: number; related: number }

/** The tools, the system prompt and a task's own text. */
const OVERHEAD = 6000
/** Of what is left; the rest is for tool results and the reply. */
const CONTEXT_SHARE = 0.6
/** More changed code than this is skimmed rather than read, however large the window. */
const CAREFUL_READING = 64_000
const SMALLEST = 1000

export function allowanceFor(contextTokens: number): Allowance {
  const total = Math.max(SMALLEST, Math.floor((contextTokens - OVERHEAD) * CONTEXT_SHARE))
  const share = (part: number, most: number): number => Math.min(most, Math.floor(total * part))
  return {
    total,
    views: share(0.55, CAREFUL_READING),
    listing: share(0.13, 30_000),
    rules: share(0.12, 20_000),
    prose: share(0.05, 10_000),
    related: share(0.08, 9000),
  }
}

/** The leading lines that fit. */
export function linesWithin(lines: string[], tokens: number): string[] {
  let left = tokens
  const end = lines.findIndex((line) => {
    left -= estimateTokens(`${line}\n`)
    return left < 0
  })
  return end < 0 ? lines : lines.slice(0, end)
}
