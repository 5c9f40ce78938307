import type { Database } from 'node-sqlite3-wasm'
import { messageOf } from '../errors.ts'
import { Review } from '../review/review.ts'

/** Kept in `PRAGMA user_version`. */
const LEDGER_VERSION = 1

const SCHEMA = `
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, recorded_at TEXT NOT NULL, head TEXT, merge_base TEXT,
    disposition TEXT NOT NULL, complete INTEGER NOT NULL, cost_usd REAL, review TEXT NOT NULL
  );
  CREATE TABLE hotspots (
    run_id INTEGER NOT NULL REFERENCES runs, file TEXT NOT NULL, symbol TEXT, line INTEGER NOT NULL,
    end_line INTEGER NOT NULL, risk REAL NOT NULL, why TEXT NOT NULL, archetypes TEXT NOT NULL, lenses TEXT NOT NULL
  );
  CREATE TABLE candidates (
    run_id INTEGER NOT NULL REFERENCES runs, id TEXT NOT NULL, file TEXT NOT NULL, line INTEGER NOT NULL,
    title TEXT NOT NULL, severity TEXT NOT NULL, state TEXT NOT NULL, drop_reason TEXT, proof TEXT,
    priority REAL NOT NULL, lenses TEXT NOT NULL
  );
  PRAGMA user_version = ${LEDGER_VERSION};`

/** Creates the tables in an empty database. For any other, says why it cannot be used, if it cannot. */
export function prepareTables(database: Database, name: string): string | undefined {
  try {
    const version = Number(database.get('PRAGMA user_version')?.user_version)
    if (version > LEDGER_VERSION) return `was written by a newer release (format ${version})`
    if (version === 0 && !database.get('SELECT 1 FROM sqlite_schema')) database.exec(SCHEMA)
    if (database.get('PRAGMA quick_check')?.quick_check !== 'ok') return 'is damaged'
    database.get('SELECT 1 FROM hotspots, candidates LIMIT 1')
    lastReview(database, name)
    return undefined
  } catch (error) {
    return `is damaged (${messageOf(error)})`
  }
}

/** A skipped run read nothing, so it does not replace what earlier ones found. */
export function lastReview(database: Database, name: string): Review | undefined {
  const row = database.get("SELECT review FROM runs WHERE name = ? AND disposition != 'SKIPPED' ORDER BY id DESC", name)
  if (typeof row?.review !== 'string') return undefined
  const parsed = Review.safeParse(JSON.parse(row.review))
  if (!parsed.success) throw new Error('its last review cannot be read')
  return parsed.data
}

export function insertRun(database: Database, name: string, review: Review): void {
  database.exec('BEGIN')
  const run_id = insert(database, 'runs', {
    name,
    recorded_at: new Date().toISOString(),
    head: review.change.head,
    merge_base: review.change.mergeBase,
    disposition: review.disposition,
    complete: review.complete,
    cost_usd: review.usage.costUsd,
    review: JSON.stringify(review),
  })
  for (const { file, symbol, line, endLine, risk, why, archetypes, lenses } of review.plan?.hotspots ?? []) {
    insert(database, 'hotspots', { run_id, file, symbol, line, end_line: endLine, risk, why, archetypes, lenses })
  }
  for (const { id, file, line, title, severity, status, dropReason, proof, priority, lenses } of review.findings) {
    const fate = { state: status, drop_reason: dropReason, proof: proof?.status, priority }
    insert(database, 'candidates', { run_id, id, file, line, title, severity, lenses, ...fate })
  }
  database.exec('COMMIT')
}

type Row = Record<string, string | number | boolean | string[] | null | undefined>

function insert(database: Database, table: string, row: Row): number {
  const columns = Object.keys(row)
  const values = Object.values(row).map((value) => (Array.isArray(value) ? JSON.stringify(value) : (value ?? null)))
  const sql = `INSERT INTO ${table} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`
  return Number(database.run(sql, values).lastInsertRowid)
}
