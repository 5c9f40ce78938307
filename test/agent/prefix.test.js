import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { createPrefix } from '../../src/agent/pacing.ts'

test('one request goes alone whenever the cache is cold, also after it has expired', async () => {
  let clock = 0
  const prefix = createPrefix('context', () => clock)
  const admittedAt = async (minutes) => {
    clock = minutes * 60_000
    const visits = []
    for (let count = 0; count < 3; count += 1) {
      void prefix.enter(new AbortController().signal).then((visit) => visits.push(visit))
    }
    await tick()
    const before = visits.length
    visits[0].begin()
    await tick()
    return [before, visits.length]
  }
  expect(await admittedAt(0)).toEqual([1, 3])
  expect(await admittedAt(4)).toEqual([3, 3])
  expect(await admittedAt(10)).toEqual([1, 3])
})
