import { join } from 'node:path'
import { makeChange } from './change.js'
import { INSTANT, measure, PACED } from './meter.js'
import { busyPanel, panel, singleLens } from './ours.js'

const SIZES = { small: { files: 10 }, large: { files: 100 }, huge: { files: 1000 }, wide: { files: 10, total: 50_000 } }

/** By name: what it is, who reviews, which change, and how fast the stand-in answers. */
const trialsWith = (peer) => ({
  small: ['The full panel', panel, 'small', PACED],
  single: ['One lens', singleLens, 'small', PACED],
  peerSmall: ['open-code-review', peer, 'small', PACED],
  large: ['The full panel', panel, 'large', PACED],
  peerLarge: ['open-code-review', peer, 'large', PACED],
  busy: ['Three turns a lens, a judge and two proofs', busyPanel, 'small', PACED],
  wide: ['The full panel, in 50,000 files', panel, 'wide', INSTANT],
  peerWide: ['open-code-review, in 50,000 files', peer, 'wide', INSTANT],
  ownSmall: ['The full panel', panel, 'small', INSTANT],
  ownLarge: ['The full panel', panel, 'large', INSTANT],
  ownHuge: ['The full panel', panel, 'huge', INSTANT],
})

/** The figures of each trial. The trials take turns, so that a busy moment does not fall on one of them. */
export async function runTrials(folder, { peer, rounds }) {
  const changes = Object.fromEntries(
    Object.entries(SIZES).map(([name, size]) => [name, makeChange(join(folder, name), size)]),
  )
  const trials = Object.entries(trialsWith(peer))
    .map(([name, [label, reviewer, size, pace]]) => ({ name, label, reviewer, change: changes[size], pace, runs: [] }))
    .filter(({ reviewer }) => reviewer)
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`)
    for (const { reviewer, change, pace, runs } of trials) runs.push(await measure(reviewer, change, pace))
  }
  return Object.fromEntries(trials.map(({ name, runs, ...trial }) => [name, { ...trial, ...summaryOf(runs) }]))
}

/** Medians, but the shortest time, since whatever else the machine does can only add to it. */
function summaryOf(runs) {
  const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[Math.floor(runs.length / 2)]
  const medians = Object.fromEntries(
    Object.keys(runs[0])
      .filter((key) => key !== 'output')
      .map((key) => [key, median(key)]),
  )
  return { ...medians, seconds: Math.min(...runs.map((run) => run.seconds)) }
}
