import { createHash } from 'node:crypto'
import { blocksOf } from './call.js'

const BYTES_PER_TOKEN = 3.5
const LOOK_BACK = 20
const LEAST_CACHED_TOKENS = 512
const LIFETIMES_MS = { '5m': 300_000, '1h': 3_600_000 }

export function countTokens(text) {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)
}

/** The prompt block by block, in the order of the cache. Each has the hash and the tokens of the prompt up to its end. */
export function positionsOf(body) {
  const parts = [
    ...(body.tools ?? []).map((block) => ({ block })),
    ...blocksOf(body.system).map((block) => ({ block })),
    ...body.messages.flatMap(({ role, content }, message) =>
      blocksOf(content).map((block) => ({ block, role, message })),
    ),
  ]
  const hash = createHash('sha256')
  let tokens = 0
  const positions = parts.map(({ block: { cache_control: mark, ...block }, role, message }) => {
    const json = JSON.stringify(block)
    tokens += block.type === 'thinking' ? 0 : countTokens(block.type === 'text' ? block.text : json)
    return { hash: hash.update(`${role}${json}`).copy().digest('hex'), tokens, mark, message }
  })
  if (body.cache_control) positions.at(-1).mark ??= body.cache_control
  return positions
}

/** Bills a prompt as the API does. `now` lets a test move the clock. */
export function createCache(now = Date.now) {
  const expiries = new Map()

  return {
    /** The usage of a request that starts now. What it writes can be read only after `publish`. */
    bill(body, positions) {
      const started = now()
      const settings = JSON.stringify([body.output_config, body.thinking, body.tool_choice])
      const keyOf = ({ hash, message }) => `${body.model} ${message === undefined ? '' : settings} ${hash}`
      const marked = positions.filter(({ mark, tokens }) => mark && tokens >= LEAST_CACHED_TOKENS)
      const hit = marked
        .flatMap((position) => positions.slice(0, positions.indexOf(position) + 1).slice(-LOOK_BACK))
        .findLast((position) => expiries.get(keyOf(position)) > started)
      const keep = (position) => {
        const expiry = started + LIFETIMES_MS[position.mark?.ttl ?? '5m']
        expiries.set(keyOf(position), Math.max(expiry, expiries.get(keyOf(position)) ?? 0))
      }
      if (hit) keep(hit)

      const read = hit?.tokens ?? 0
      const written = (marked.at(-1)?.tokens ?? 0) - read
      const usage = {
        input_tokens: positions.at(-1).tokens - read - written,
        cache_creation_input_tokens: written,
        cache_read_input_tokens: read,
      }
      return { usage, publish: () => marked.forEach(keep) }
    },
  }
}
