import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { anySignal } from '../src/signals.ts'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

function timed(ms) {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), ms)
  return controller.signal
}

test.each([
  ['a timeout', (ms) => AbortSignal.timeout(ms)],
  ['a controller', timed],
])('the deadline of %s that nothing else refers to outlasts garbage collection', async (_, deadline) => {
  const signal = anySignal([anySignal([new AbortController().signal, deadline(20)])])
  for (const ms of [0, 40, 0]) {
    await sleep(ms)
    collectGarbage()
  }
  expect(signal.aborted).toBe(true)
})
