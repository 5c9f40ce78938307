import { ForgeError, hasFault } from './port.ts'

const ATTEMPTS = 5
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 60_000
/** No new attempt begins after this long, so that slow failures do not add up. */
const PATIENCE_MS = 90_000

/**
 * Repeats a call while the forge is unavailable, and waits as long as it asks. `again` tells a write to look
 * first whether it has landed. Giving up is `failed`, so that a caller which persists too does not start over.
 */
export async function persist<T>(attempt: (again: boolean) => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS
  for (let count = 1; ; count++) {
    try {
      return await attempt(count > 1)
    } catch (error) {
      if (!hasFault(error, 'unavailable')) throw error
      const pauseMs = error.waitMs ?? FIRST_PAUSE_MS * 2 ** (count - 1) * (0.5 + Math.random() / 2)
      if (pauseMs > LONGEST_PAUSE_MS) {
        throw new ForgeError('failed', error.message, { remedy: `Try again in ${Math.ceil(pauseMs / 1000)} s.` })
      }
      if (count === ATTEMPTS || Date.now() + pauseMs > deadline) throw new ForgeError('failed', error.message)
      await new Promise((resolve) => setTimeout(resolve, pauseMs))
    }
  }
}
