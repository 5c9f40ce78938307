import { messageOf, type Result } from '../errors.ts'
import { NO_TOKENS, promptTokens, type Tokens } from '../model/port.ts'
import type { Usage } from '../review/review.ts'
import { costOf, type Price, type Prices, priceOf } from './prices.ts'
import { createNotifier, until } from './waiting.ts'

/** The most that a call can take. */
type Claim = { task: string; model: string; inputTokens: number; maxTokens: number }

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

export type Limits = { limitUsd: number; tokenCap: number; prices?: Prices }

/** Tasks that find claims must leave enough to judge and prove them. */
const FINDER = /^(plan$|lens:|import:)/
export const FINDERS_SHARE = 0.75

/** A reply with less room than this would only be cut off. */
const LEAST_REPLY_TOKENS = 4000

/** Calls to models with a price share `limitUsd`, each at its own. Calls to the others share `tokenCap`. */
export function createBudget({ limitUsd, tokenCap, prices }: Limits): Budget {
  const dollars: Account = { limit: limitUsd, spent: 0, holds: new Set() }
  const tokens: Account = { limit: tokenCap, spent: 0, holds: new Set() }
  const total = { ...NO_TOKENS }
  const freed = createNotifier()

  function hold(account: Account, price: Price | undefined, inputTokens: number, maxTokens: number): Reservation {
    const held = { amount: worstCase(inputTokens, maxTokens, price) }
    account.holds.add(held)
    return {
      maxTokens,
      narrow(input) {
        held.amount = measure({ ...input, outputTokens: maxTokens }, price)
        freed.notify()
      },
      settle(used) {
        account.holds.delete(held)
        account.spent += measure(used, price)
        for (const key of Object.keys(total) as (keyof Tokens)[]) total[key] += used[key]
        freed.notify()
        return { ...used, costUsd: price ? costOf(used, price) : null }
      },
    }
  }

  function refusal({ task, model }: Claim, account: Account): string {
    const kept = FINDER.test(task) ? ', and a quarter is kept back to judge and prove' : ''
    return account === dollars
      ? `The budget of $${limitUsd} has no room for another call: $${dollars.spent.toFixed(2)} is spent${kept}. Raise \`budget-usd\`.`
      : `The token budget of ${tokenCap} has no room for another call: ${tokens.spent} are spent${kept}. Raise \`token-cap\`, or give ${model} a price in \`prices\`.`
  }

  return {
    async reserve(claim, signal) {
      const price = priceOf(claim.model, prices)
      const account = price ? dollars : tokens
      while (!signal.aborted) {
        const maxTokens = fit(claim, account, price)
        if (maxTokens !== undefined) return { ok: true, value: hold(account, price, claim.inputTokens, maxTokens) }
        if (account.holds.size === 0) return { ok: false, error: refusal(claim, account) }
        await until(freed.next(), signal)
      }
      return { ok: false, error: messageOf(signal.reason) }
    },
    usage: () => ({ ...total, costUsd: tokens.spent > 0 ? null : dollars.spent }),
  }
}

/** One limit, in dollars or in tokens, with what is spent of it and what calls in flight may still take. */
type Account = { limit: number; spent: number; holds: Set<{ amount: number }> }

export function measure(tokens: Tokens, price: Price | undefined): number {
  return price ? costOf(tokens, price) : promptTokens(tokens) + tokens.outputTokens
}

/** The cache may miss, so the input is priced at its dearest rate. */
function worstCase(input: number, outputTokens: number, price: Price | undefined): number {
  return Math.max(
    measure({ ...NO_TOKENS, inputTokens: input, outputTokens }, price),
    measure({ ...NO_TOKENS, cacheWriteTokens: input, outputTokens }, price),
  )
}

/** The least that must be left of a limit for a call to start. */
export function leastRoom(inputTokens: number, price: Price | undefined): number {
  return worstCase(inputTokens, LEAST_REPLY_TOKENS, price)
}

/** The room for a reply that fits now. It shrinks only when there is nothing to wait for. */
function fit(claim: Claim, { limit, spent, holds }: Account, price: Price | undefined): number | undefined {
  const { task, inputTokens, maxTokens } = claim
  const held = [...holds].reduce((sum, hold) => sum + hold.amount, 0)
  const room = limit * (FINDER.test(task) ? FINDERS_SHARE : 1) - spent - held
  const least = holds.size > 0 ? maxTokens : Math.min(maxTokens, LEAST_REPLY_TOKENS)
  for (let size = maxTokens; size >= least; size -= 1000) {
    if (worstCase(inputTokens, size, price) <= room) return size
  }
  return undefined
}
