import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { STATUS_TABLE } from '../../src/finding/status.ts'
import { histories, play } from './histories/play.js'
import { openWorld } from './histories/world.js'

/** `npm run soak` plays 10,000. */
const COUNT = Number(process.env.HISTORIES ?? 300)

let world
beforeAll(async () => void (world = await openWorld()))
afterAll(() => world.close())

const invariants = (seen) => fc.asyncProperty(histories, (history) => play(world, history, seen))

test(`the six invariants of the gate hold over ${COUNT} histories`, { timeout: 3_600_000 }, async () => {
  const seen = {}
  await fc.assert(invariants(seen), { seed: 11, numRuns: COUNT, includeErrorInReport: true })
  if (process.env.HISTORIES) console.table(seen)
  const wanted = [
    'exit 0',
    'exit 1',
    'exit 3',
    'closed by reproducer',
    'jobs that had to keep a blocker',
    'faults in a job that would have been red',
  ]
  expect(wanted.filter((what) => !(seen[what] > COUNT / 30))).toEqual([])
})

test('they hold when faults stop a proof halfway, and then its replay', async () => {
  const honest = { lens: 'silent', judge: 'keep', prover: 'honest', arbiter: 'trusts' }
  const push = { loop: 'reworded' }
  const steps = [
    { push, behaviour: honest },
    { push: { file: 'lib/cart.js' }, behaviour: { ...honest, lens: 'high' }, fault: { run: 2 } },
    { push: { note: 2 }, behaviour: { ...honest, prover: 'passes' }, fault: { run: 0 } },
  ]
  const seen = {}
  await play(world, { steps }, seen)
  expect(seen).toMatchObject({ 'exit 3': 2, 'faults in a job that would have been red': 2 })
})

test('they do not hold once a reproduced blocker can be cleared like any other', async () => {
  const rows = [...STATUS_TABLE]
  STATUS_TABLE.splice(0, rows.length, ...rows.filter(([name]) => !name.includes('before')))
  const result = await fc.check(invariants({}), { seed: 11, numRuns: 300, endOnFailure: true })
  STATUS_TABLE.splice(0, rows.length, ...rows)
  expect(result.errorInstance.message).toContain('1: a blocker left without evidence')
})
