import { type ChangedFile, type DiffLine, splitLines, type Target } from '../../change/change.ts'
import type { Sides } from '../../code/codebase.ts'
import { parse } from '../../code/parse.ts'
import type { Source } from '../../code/source.ts'
import type { Repo } from '../../git/port.ts'
import { ancestry, type Block, outline, parsedOutline } from './outline.ts'

/** The changed rows of one function, of one type's own lines, or of one stretch outside both. */
export type Unit = {
  symbol?: string
  /** The type that a method belongs to. */
  owner?: string
  /** At head, where a deletion stands at the line that follows it. In a deleted file, at base. */
  line: number
  endLine: number
  /** Indexes into `rows`. */
  changed: number[]
  /** Unchanged rows stand between the changed ones. */
  scattered?: boolean
  /** The rows of the enclosing function, where it is short enough to show. */
  span?: [number, number]
  /** The opening rows of the blocks around it. */
  headers: number[]
}

/** A changed file with both sides merged in order. `complete` is false when only its hunks could be had, and `sides` is set where it was parsed. */
export type Reading = { file: ChangedFile; rows: DiffLine[]; complete: boolean; units: Unit[]; sides?: Sides }

const LONGEST_FUNCTION = 150
/** Changed rows outside any function belong together when they are this close. */
const NEAR = 6

export async function readChanged(file: ChangedFile, target: Target, repo: Repo): Promise<Reading> {
  const hunkRows = file.hunks.flatMap((hunk) => hunk.lines)
  const oneSided = file.status === 'added' || file.status === 'deleted'
  const needsText = !oneSided && !target.fragment && hunkRows.length > 0
  const text = needsText ? await repo.read(target.head, file.path) : undefined
  const merged = text === undefined ? undefined : merge(file, splitLines(text))
  const rows = merged ?? hunkRows
  const complete = oneSided || merged !== undefined
  const sides = complete || (file.oldPath && rows.length === 0) ? await parseSides(file, rows) : undefined
  return { file, rows, complete, units: unitsOf(rows, sides), sides }
}

async function parseSides({ path, oldPath = path, status }: ChangedFile, rows: DiffLine[]): Promise<Sides | undefined> {
  const without = (kind: DiffLine['kind']): string =>
    rows.flatMap((row) => (row.kind === kind ? [] : row.text)).join('\n')
  const loses = oldPath !== path || rows.some(({ kind }) => kind === 'deleted')
  // A file that only moved has no rows. An empty one stands for it at the path that it left.
  const isGone = status === 'deleted' || (rows.length === 0 && oldPath !== path)
  const head = isGone ? undefined : await parse(path, without('deleted'))
  const base = loses ? await parse(oldPath, without('added')) : undefined
  return (isGone ? base : head) && { head, base }
}

function merge(file: ChangedFile, head: string[]): DiffLine[] | undefined {
  const rows: DiffLine[] = []
  let next = 1
  const copyUpTo = (end: number): void => {
    for (; next < end; next++) rows.push({ kind: 'context', text: head[next - 1] ?? '', headLine: next })
  }
  for (const hunk of file.hunks) {
    // A hunk with no head lines names the line before it.
    copyUpTo(hunk.headCount === 0 ? hunk.headStart + 1 : hunk.headStart)
    for (const line of hunk.lines) rows.push(line)
    next += hunk.headCount
  }
  if (next > head.length + 1) return undefined
  copyUpTo(head.length + 1)
  return rows
}

function unitsOf(rows: DiffLine[], parsed?: Sides): Unit[] {
  const sides = { added: sideOf(rows, 'deleted', parsed?.head), deleted: sideOf(rows, 'added', parsed?.base) }
  const units: Unit[] = []
  const latest = new Map<string | undefined, Unit>()
  const withAdditions = new Set<Unit>()
  const lastLine = rows.findLast((row) => row.headLine)?.headLine
  let [lastUnchanged, headLine] = [-1, 0]
  for (const [index, row] of rows.entries()) {
    headLine = row.headLine ?? headLine
    if (row.kind === 'context') {
      lastUnchanged = index
      continue
    }
    const line = row.headLine ?? (lastLine ? Math.min(headLine + 1, lastLine) : (row.baseLine ?? 1))
    const next = { ...sides[row.kind](index), line, endLine: line }
    const unit = [latest.get(next.symbol), units.at(-1)].find((it) => it && continues(it, next, index, lastUnchanged))
    if (unit) extend(unit, next, index, lastUnchanged)
    else units.push(next)
    // Other new code can stand between a function's deleted rows and the rows that replace them.
    if (unit && row.kind === 'added' && !unit.scattered && !withAdditions.has(unit)) unit.line = line
    if (row.kind === 'added') withAdditions.add(unit ?? next)
    latest.set(next.symbol, unit ?? next)
  }
  return units
}

function continues(unit: Unit, next: Unit, row: number, lastUnchanged: number): boolean {
  const lastRow = unit.changed.at(-1) ?? 0
  const sameName = unit.symbol === next.symbol && unit.owner === next.owner
  if (sameName && lastRow > lastUnchanged) return true
  if (!unit.span || !next.span) return sameName && row - lastRow <= NEAR
  // The two sides of a renamed function end on the same unchanged row.
  return sameName ? next.span[0] <= unit.span[1] : next.span[1] === unit.span[1]
}

function extend(unit: Unit, { span, line }: Unit, row: number, lastUnchanged: number): void {
  unit.scattered ||= (unit.changed.at(-1) ?? row) < lastUnchanged
  unit.changed.push(row)
  unit.endLine = line
  if (unit.span && span) unit.span = [Math.min(unit.span[0], span[0]), Math.max(unit.span[1], span[1])]
}

/** Outlines one side of the file, and gives the unit that a row of that side would begin. */
function sideOf(
  rows: DiffLine[],
  without: DiffLine['kind'],
  source?: Source,
): (row: number) => Omit<Unit, 'line' | 'endLine'> {
  const rowAt = rows.flatMap((row, index) => (row.kind === without ? [] : [index]))
  const lineAt = new Map(rowAt.map((row, line) => [row, line]))
  let owners: (Block | undefined)[] | undefined
  return (row) => {
    owners ??= source ? parsedOutline(source) : outline(rowAt.map((index) => rows[index]?.text ?? ''))
    const blocks = ancestry(owners[lineAt.get(row) ?? 0])
    const functions = blocks.filter((block) => block.kind === 'function')
    const shown = functions.findLast((block) => block.end - block.start < LONGEST_FUNCTION)
    return {
      symbol: (shown ?? functions[0] ?? blocks[0])?.name,
      owner: functions.length > 0 ? blocks.find((block) => block.kind === 'type')?.name : undefined,
      changed: [row],
      span: shown && [rowAt[shown.start] ?? row, rowAt[shown.end] ?? row],
      headers: blocks.map((block) => rowAt[block.start] ?? row),
    }
  }
}

/** From a unit's first changed row to its last, when something unchanged lies between them. */
export function scatteredRows({ rows }: Reading, { scattered, changed }: Unit): DiffLine[] {
  return scattered ? rows.slice(changed[0], (changed.at(-1) ?? 0) + 1) : []
}

export function changedRows({ rows }: Reading, unit: Unit, kind?: DiffLine['kind']): DiffLine[] {
  return unit.changed.flatMap((index) => rows[index] ?? []).filter((row) => !kind || row.kind === kind)
}
