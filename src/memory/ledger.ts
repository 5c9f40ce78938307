import { createHash, randomUUID } from 'node:crypto'
import { copyFileSync, existsSync, lstatSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import type { Database } from 'node-sqlite3-wasm'
import { messageOf } from '../errors.ts'
import type { Warn } from '../review/events.ts'
import type { Memory, Review } from '../review/review.ts'
import { insertRun, lastReview, prepareTables } from './ledger-tables.ts'

type Ledger = { recall(): Memory; record(review: Review): void }

type Store = { path: string; name: string; connect(path: string): Database }

const NO_MEMORY: Memory = { source: 'none', dismissals: [] }

/** The ledger of one change, under the `out` folder. No file stays open between calls, and no call throws. */
export async function openLedger(directory: string, key: string, name: string, warn: Warn): Promise<Ledger> {
  const path = resolve(directory, 'ledger', fileName(key))
  const store = (async (): Promise<Store> => {
    for (const folder of [resolve(directory), dirname(path)]) makeFolder(folder)
    return { path, name, connect: await loadSqlite() }
  })()
  const opened = await store.catch((error: unknown) => new Error(messageOf(error)))
  const attempt = <T>(work: (store: Store) => T, otherwise: (cause: string) => T): T => {
    try {
      if (opened instanceof Error) throw opened
      return withLock(path, () => work(opened))
    } catch (error) {
      return otherwise(messageOf(error))
    }
  }
  const unread = (cause: string): Memory => {
    const shortfall = `The ledger ${path} could not be read: ${cause}. To start afresh, without the earlier findings, delete it.`
    return existsSync(path) ? { ...NO_MEMORY, shortfall } : NO_MEMORY
  }
  return {
    recall: () => attempt(recall, unread),
    record: (review) =>
      attempt(
        (it) => record(it, review),
        (cause) => warn(`The ledger ${path} could not be written: ${cause}.`),
      ),
  }
}

function recall(store: Store): Memory {
  const exists = lstatSync(store.path, { throwIfNoEntry: false })
  const previous = exists && withCopy(store, (database) => lastReview(database, store.name))
  const dismissals = (previous?.findings ?? []).flatMap(({ id, dismissal }) =>
    dismissal ? [{ id, ...dismissal }] : [],
  )
  return { source: 'ledger', ...(previous && { previous }), dismissals }
}

function record(store: Store, review: Review): void {
  withCopy(store, (database, copy) => {
    insertRun(database, store.name, review)
    database.close()
    renameSync(copy, store.path)
  })
}

/** SQLite only ever opens a copy, so neither a killed run nor a damaged file can cost the ledger a byte. */
function withCopy<T>(store: Store, work: (database: Database, copy: string) => T): T {
  const stats = lstatSync(store.path, { throwIfNoEntry: false })
  if (stats && !stats.isFile()) throw new Error('it is not a regular file')
  const copy = `${store.path}.${randomUUID()}.tmp`
  let database: Database | undefined
  try {
    if (stats) copyFileSync(store.path, copy)
    database = store.connect(copy)
    const fault = prepareTables(database, store.name)
    if (fault) throw new Error(`it ${fault}`)
    return work(database, copy)
  } finally {
    if (database?.isOpen) database.close()
    rmSync(copy, { force: true })
  }
}

function makeFolder(folder: string): void {
  if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) throw new Error(`${folder} is a symbolic link`)
  mkdirSync(folder, { recursive: true })
}

/** A key that is no portable file name gets a hash too, so that `a/b` and `a-b` stay apart. */
function fileName(key: string): string {
  const slug = key
    .toLowerCase()
    .replace(/[^\w.-]+|^\.+/g, '-')
    .slice(0, 80)
  const hash = createHash('sha256').update(key).digest('hex').slice(0, 8)
  return slug === key ? `${slug}.sqlite` : `${slug}-${hash}.sqlite`
}

async function loadSqlite(): Promise<Store['connect']> {
  // V8 would optimise SQLite in the background, which costs some 30 MB and gains nothing on a few statements.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering')
  // The package looks for its `.wasm` file in `__dirname`, which the bundle lacks. There the file lies beside this code.
  Object.assign(globalThis, { __dirname: dirname(fileURLToPath(import.meta.url)) })
  const sqlite = (await import('node-sqlite3-wasm')).default
  return (path) => new sqlite.Database(path)
}

/** The work under the lock takes milliseconds, so a lock this old was left by a run that was killed. */
const STALE_MS = 5000
const POLL_MS = 20

/** Runs `work` while no other run does so for `path`. */
function withLock<T>(path: string, work: () => T): T {
  const lock = `${path}.lock`
  while (!tryToTake(lock)) {
    const takenAt = lstatSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
    if (Math.abs(Date.now() - takenAt) > STALE_MS) rmSync(lock, { recursive: true, force: true })
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS)
  }
  try {
    return work()
  } finally {
    rmSync(lock, { recursive: true, force: true })
  }
}

function tryToTake(lock: string): boolean {
  try {
    mkdirSync(lock)
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false
    throw error
  }
}
