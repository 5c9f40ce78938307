import { messageOf, type Result } from '../errors.ts'
import { NO_TOKENS, promptTokens, type Tokens } from '../model/port.ts'
import type { Usage } from '../review/review.ts'
import { costOf, type Prices, priceOf } from './prices.ts'
import { createNotifier, until } from './waiting.ts'

/** The most that a call can take. */
type Claim = { task: string; inputTokens: number; maxTokens: number }

type Reservation = {
  /** The room for the reply: less than was claimed when no more fits. */
  maxTokens: number
  /** Gives back what the input turned out not to need. */
  narrow: (input: Tokens) => void
  /** Ends the reservation, and says what the call cost. */
  settle: (tokens: Tokens) => Usage
}

export type Budget = {
  /** Waits while calls in flight may still leave room. */
  reserve(claim: Claim, signal: AbortSignal): Promise<Result<Reservation>>
  usage(): Usage
}

type Limits = { model: string; limitUsd: number; tokenCap: number; prices?: Prices }

/** Tasks that find claims must leave enough to judge and prove them. */
const FINDER = /^(plan$|lens:|import:)/
const FINDERS_SHARE = 0.75

/** A reply with less room than this would only be cut off. */
const LEAST_REPLY_TOKENS = 4000

export function createBudget({ model, limitUsd, tokenCap, prices }: Limits): Budget {
  const price = priceOf(model, prices)
  const limit = price ? limitUsd : tokenCap
  const measure = (tokens: Tokens): number =>
    price ? costOf(tokens, price) : promptTokens(tokens) + tokens.outputTokens
  const total = { ...NO_TOKENS }
  const holds = new Set<{ amount: number }>()
  const freed = createNotifier()
  let spent = 0

  function room(task: string): number {
    const held = [...holds].reduce((sum, hold) => sum + hold.amount, 0)
    return limit * (FINDER.test(task) ? FINDERS_SHARE : 1) - spent - held
  }

  /** The cache may miss, so the input is priced at its dearest rate. */
  function worstCase(input: number, outputTokens: number): number {
    return Math.max(
      measure({ ...NO_TOKENS, inputTokens: input, outputTokens }),
      measure({ ...NO_TOKENS, cacheWriteTokens: input, outputTokens }),
    )
  }

  /** The room for a reply that fits now. It shrinks only when there is nothing to wait for. */
  function fit({ task, inputTokens, maxTokens }: Claim): number | undefined {
    const least = holds.size > 0 ? maxTokens : Math.min(maxTokens, LEAST_REPLY_TOKENS)
    for (let size = maxTokens; size >= least; size -= 1000) {
      if (worstCase(inputTokens, size) <= room(task)) return size
    }
    return undefined
  }

  function hold(inputTokens: number, maxTokens: number): Reservation {
    const held = { amount: worstCase(inputTokens, maxTokens) }
    holds.add(held)
    return {
      maxTokens,
      narrow(input) {
        held.amount = measure({ ...input, outputTokens: maxTokens })
        freed.notify()
      },
      settle(tokens) {
        holds.delete(held)
        spent += measure(tokens)
        for (const key of Object.keys(total) as (keyof Tokens)[]) total[key] += tokens[key]
        freed.notify()
        return { ...tokens, costUsd: price ? measure(tokens) : null }
      },
    }
  }

  function refusal(task: string): string {
    const kept = FINDER.test(task) ? ', and a quarter is kept back to judge and prove' : ''
    return price
      ? `The budget of $${limitUsd} has no room for another call: $${spent.toFixed(2)} is spent${kept}. Raise \`budget-usd\`.`
      : `The token budget of ${tokenCap} has no room for another call: ${spent} are spent${kept}. Raise \`token-cap\`, or give the model a price in \`prices\`.`
  }

  return {
    async reserve(claim, signal) {
      while (!signal.aborted) {
        const maxTokens = fit(claim)
        if (maxTokens !== undefined) return { ok: true, value: hold(claim.inputTokens, maxTokens) }
        if (holds.size === 0) return { ok: false, error: refusal(claim.task) }
        await until(freed.next(), signal)
      }
      return { ok: false, error: messageOf(signal.reason) }
    },
    usage: () => ({ ...total, costUsd: price ? spent : null }),
  }
}
