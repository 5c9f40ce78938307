import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createRunner } from '../../src/proof/runner.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const SET_UP = { type: 'task', name: 'set-up (dependencies and build)' }

/** Opens a runner whose set-up takes `seconds`, and then ends as `finish` does. */
function opening(seconds, finish = () => ({ caveats: [] })) {
  const events = []
  const survey = () => new Promise((resolve) => setTimeout(resolve, seconds * 1000)).then(finish)
  const services = { sandbox: async () => ({ ok: true, value: { survey } }), emit: (event) => events.push(event) }
  const runner = createRunner({ change: { target: {} }, wantsRuns: true }, services)
  return { events, opened: Promise.all([runner.open(), runner.open()]) }
}

test('a quick set-up shows no progress, then or later', async () => {
  const { events, opened } = opening(4)
  await vi.runAllTimersAsync()
  expect([(await opened)[0].ok, events]).toEqual([true, []])
})

test('a slow set-up shows while it runs, once however many wait for it', async () => {
  const { events } = opening(60)
  await vi.advanceTimersByTimeAsync(6000)
  expect(events).toEqual([{ ...SET_UP, status: 'started' }])
  await vi.runAllTimersAsync()
  expect(events.slice(1)).toEqual([{ ...SET_UP, status: 'done' }])
})

test('a slow set-up that breaks off does not stay in progress', async () => {
  const { events, opened } = opening(60, () => Promise.reject(new Error('The disk is gone.')))
  await vi.runAllTimersAsync()
  expect([(await opened)[0].error, events.length]).toEqual([expect.stringContaining('The disk is gone.'), 2])
})
