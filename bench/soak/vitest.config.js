// `npm run soak` plays 100 seeded pull requests of two pushes each. `npm run soak -- -t 'seed 17,'` plays one.
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { tally } from './tally.js'

const SEEDS = Array.from({ length: 100 }, (_, index) => index + 1)
/** A job spends much of its time waiting to retry, so more run at once than a small machine has cores. */
const AT_ONCE = 4

const root = fileURLToPath(new URL('../..', import.meta.url))
const share = (index) => ({
  root,
  test: {
    name: `share ${index + 1}`,
    include: ['bench/soak/share.js'],
    provide: { seeds: SEEDS.filter((seed) => seed % AT_ONCE === index) },
  },
})

export default defineConfig({
  root,
  test: {
    maxWorkers: AT_ONCE,
    reporters: ['verbose', tally],
    projects: Array.from({ length: AT_ONCE }, (_, index) => share(index)),
  },
})
