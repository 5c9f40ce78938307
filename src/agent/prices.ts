import { claudeName, promptTokens, type Tokens } from '../model/port.ts'

/** USD per million tokens. */
export type Price = {
  input: number
  output: number
  cacheRead: number
  cacheWrite: number
  /** A request whose prompt has more than `above` tokens costs `times` as much. */
  long?: { above: number; times: number }
}

export type Prices = Record<string, Price>

function listed(input: number, output: number, cacheRead: number): Price {
  return { input, output, cacheRead, cacheWrite: input * 1.25 }
}

const LIST_PRICES: Prices = {
  'claude-fable-5-2': listed(8, 40, 0.2),
  'claude-opus-5-6': listed(4, 20, 0.2),
  'claude-opus-5-5': listed(4, 20, 0.2),
  'claude-opus-5': listed(5, 25, 0.5),
  'claude-opus-4-8': listed(5, 25, 0.5),
  'claude-opus-4-7': listed(5, 25, 0.5),
  'claude-opus-4-6': listed(5, 25, 0.5),
  'claude-sonnet-5-6': listed(2, 10, 0.1),
  'claude-sonnet-5-5': listed(2, 10, 0.1),
  'claude-sonnet-5': listed(2, 10, 0.2),
  'claude-sonnet-4-6': listed(3, 15, 0.3),
  'claude-haiku-5-5': { ...listed(0.1, 0.5, 0.01), long: { above: 100_000, times: 5 } },
  'claude-haiku-4-5': listed(1, 5, 0.1),
}

export function priceOf(model: string, overrides: Prices = {}): Price | undefined {
  const prices = new Map(Object.entries({ ...LIST_PRICES, ...overrides }))
  return prices.get(model) ?? prices.get(claudeName(model) ?? model)
}

/** What one request costs, in USD. */
export function costOf(tokens: Tokens, price: Price): number {
  const perMillion =
    tokens.inputTokens * price.input +
    tokens.cacheReadTokens * price.cacheRead +
    tokens.cacheWriteTokens * price.cacheWrite +
    tokens.outputTokens * price.output
  const times = price.long && promptTokens(tokens) > price.long.above ? price.long.times : 1
  return (perMillion * times) / 1e6
}
