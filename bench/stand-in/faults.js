import { createHash } from 'node:crypto'
import { cutStream, dropStream, httpError, reset, stall, streamError } from './replies.js'

const FAULTS = {
  429: httpError(429),
  500: httpError(500),
  529: httpError(529),
  reset: reset(),
  drop: dropStream(),
  cut: cutStream(),
  error: streamError(),
  stall: stall(),
}

/** A stall costs the client its whole idle timeout, so it must be asked for. */
const USUAL_KINDS = Object.keys(FAULTS).filter((kind) => kind !== 'stall')

/**
 * Fails a share `rate` of the calls. A draw depends on the seed, the task and its count of requests,
 * so that a seed repeats however the tasks interleave.
 */
export function createFaults({ rate = 0, seed = 1, kinds = USUAL_KINDS } = {}) {
  const counts = new Map()
  return ({ task }) => {
    counts.set(task, (counts.get(task) ?? 0) + 1)
    const draw = createHash('sha256')
      .update(`${seed} ${task} ${counts.get(task)}`)
      .digest()
    return draw.readUInt32BE(0) / 2 ** 32 < rate ? FAULTS[kinds[draw.readUInt32BE(4) % kinds.length]] : undefined
  }
}
