import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import sqlite from 'node-sqlite3-wasm'
import { expect, test } from 'vitest'
import { openLedger } from '../../src/memory/ledger.ts'
import { execute, ROOT } from '../support/product.js'
import { aBlocker, aBusyReview, aReview } from '../support/reviews.js'
import { scratch } from '../support/scratch.js'

async function opened({ out = scratch(), key = 'topic', name = 'default' } = {}) {
  const warnings = []
  const ledger = await openLedger(out, key, name, (message) => warnings.push(message))
  return { ...ledger, out, warnings, path: join(out, 'ledger/topic.sqlite') }
}

function query(path, sql) {
  const database = new sqlite.Database(path)
  try {
    return database.all(sql)
  } finally {
    database.close()
  }
}

test('a later run recalls the whole last review, and its dismissals', async () => {
  const first = await opened()
  expect(first.recall()).toEqual({ source: 'ledger', dismissals: [] })
  first.record(aReview())
  first.record(aBusyReview())
  expect((await opened(first)).recall()).toMatchObject({
    source: 'ledger',
    previous: JSON.parse(JSON.stringify(aBusyReview())),
    dismissals: [{ id: 'f1f1f102', by: 'maintainer', reason: 'The list never has more than ten entries.' }],
  })
  expect([first.warnings, readdirSync(join(first.out, 'ledger'))]).toEqual([[], ['topic.sqlite']])
})

test('runs, hotspots and every candidate can be queried', async () => {
  const { record, path } = await opened()
  record(aBusyReview())
  expect(query(path, 'PRAGMA user_version')).toEqual([{ user_version: 1 }])
  expect(query(path, 'SELECT disposition, complete FROM runs')).toEqual([
    { disposition: 'REQUEST_CHANGES', complete: 1 },
  ])
  expect(query(path, 'SELECT file, risk FROM hotspots')).toEqual([{ file: 'src/cart.js', risk: 0.8 }])
  const candidates = query(path, 'SELECT state, priority, proof, drop_reason FROM candidates')
  expect(candidates).toHaveLength(aBusyReview().findings.length)
  expect(candidates[0]).toEqual({ state: 'blocking', priority: 85, proof: 'reproduced', drop_reason: null })
  expect(candidates.at(-1)).toMatchObject({ state: 'dropped', drop_reason: 'fabricated' })
})

test('a skipped run is listed, but does not replace memory', async () => {
  const { record, recall, path } = await opened()
  record(aReview({ findings: [aBlocker()] }))
  record(aReview({ disposition: 'SKIPPED' }))
  expect(recall().previous.findings).toHaveLength(1)
  expect(query(path, 'SELECT id FROM runs')).toHaveLength(2)
})

test('changes and job names are kept apart, and no key leaves the folder', async () => {
  const out = scratch()
  const keys = ['a/b', 'a-b', 'A-b', '../../x', 'é'.repeat(300)]
  for (const key of keys) (await opened({ out, key })).record(aReview({ model: key }))
  for (const key of keys) expect((await opened({ out, key })).recall().previous.model).toBe(key)
  expect((await opened({ out, key: 'a-b', name: 'other' })).recall().previous).toBeUndefined()
  expect(readdirSync(join(out, 'ledger'))).toHaveLength(keys.length)
})

test('a ledger of format 1 opens, and takes another run', async () => {
  const out = scratch()
  cpSync(join(ROOT, 'test/fixtures/stored/v1'), out, { recursive: true })
  const { recall, record, path, warnings } = await opened({ out })
  expect(recall().previous.findings[0]).toMatchObject({ id: 'a1b2c3d4', proof: { status: 'reproduced' } })
  record(aReview())
  expect([query(path, 'SELECT id FROM runs').length, warnings]).toEqual([2, []])
})

test.each([
  ['is no database', 'damaged', (path) => writeFileSync(path, 'not a database, '.repeat(100))],
  ['is cut short', 'damaged', (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000))],
  ['holds a broken review', 'damaged', (path) => query(path, "UPDATE runs SET review = '{}'")],
  ['lacks a table', 'damaged', (path) => query(path, 'DROP TABLE hotspots')],
  ['is newer', 'newer release', (path) => query(path, 'PRAGMA user_version = 2')],
])('a ledger that %s is a shortfall of every run, and stays unchanged', async (_, cause, spoil) => {
  const { record, recall, path, warnings } = await opened()
  record(aBusyReview())
  spoil(path)
  const bytes = readFileSync(path)
  record(aReview())
  expect(recall()).toEqual({ source: 'none', dismissals: [], shortfall: expect.stringMatching(`${cause}.*delete it`) })
  expect([warnings, readFileSync(path).equals(bytes)]).toEqual([[expect.stringContaining(cause)], true])
})

test('the lock of a killed run is taken over', async () => {
  const { record, recall, path, warnings } = await opened()
  record(aBusyReview())
  mkdirSync(`${path}.lock`)
  utimesSync(`${path}.lock`, 1, 1)
  expect([recall().previous.disposition, warnings]).toEqual(['REQUEST_CHANGES', []])
})

test('it waits for another process that holds the lock, and keeps what that one wrote', async () => {
  const [ours, theirs] = [await opened(), await opened()]
  theirs.record(aBusyReview())
  renameSync(theirs.path, `${ours.path}.theirs`)
  mkdirSync(`${ours.path}.lock`)
  const other = execute('sh', ['-c', 'sleep 0.5; mv "$0.theirs" "$0"; rmdir "$0.lock"', ours.path])
  ours.record(aReview())
  expect((await other).code).toBe(0)
  expect(query(ours.path, 'SELECT disposition FROM runs')).toEqual([
    { disposition: 'REQUEST_CHANGES' },
    { disposition: 'APPROVE' },
  ])
})

test('a symlink in place of the folder is a warning, and nothing is written through it', async () => {
  const [out, target] = [scratch(), scratch()]
  symlinkSync(target, join(out, 'ledger'))
  const { record, recall, warnings } = await opened({ out })
  record(aReview())
  expect(recall()).toEqual({ source: 'none', dismissals: [] })
  expect([readdirSync(target), warnings]).toEqual([[], [expect.stringContaining('symbolic link')]])
})
