import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openTrace } from '../../src/output/trace.ts'
import { scratch } from '../support/scratch.js'

const STARTED = { type: 'task', name: 'judge', status: 'started' }
const entries = (out) =>
  readFileSync(join(out, 'trace.jsonl'), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

test('each event is a line with a version and a time, on disk at once', async () => {
  const out = scratch()
  const trace = openTrace(out, String)
  trace.emit(STARTED)
  expect(entries(out)).toEqual([{ version: 1, time: expect.stringMatching(/^\d{4}-.*Z$/), ...STARTED }])
  await trace.close()
  trace.emit(STARTED)
  await trace.close()
  expect(entries(out)).toHaveLength(1)
})

test('texts are redacted at any depth, before JSON escapes them', async () => {
  const out = scratch()
  const trace = openTrace(out, (text) => text.replaceAll('se"cret', '*'))
  trace.emit({ ...STARTED, input: { patterns: ['a\nse"cret'] } })
  await trace.close()
  expect(entries(out)[0].input).toEqual({ patterns: ['a\n*'] })
})

test('a planted symlink is not followed', async () => {
  const [out, target] = [scratch(), join(scratch(), 'file')]
  symlinkSync(target, join(out, 'trace.jsonl'))
  const trace = openTrace(out, String)
  trace.emit(STARTED)
  await trace.close()
  expect([existsSync(target), entries(out).length]).toEqual([false, 1])
})

test('a trace that cannot be written does not stop the review', async () => {
  const trace = openTrace(join(scratch(), 'missing'), String)
  trace.emit(STARTED)
  await expect(trace.close()).resolves.toBeUndefined()
})
