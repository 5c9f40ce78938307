import type { DiffLine, FileDiff, Hunk, Target } from '../change/change.ts'
import { type CellLine, cellsOf, scriptOf } from '../change/notebook.ts'
import type { Repo } from '../git/port.ts'

type Scripts = { path: string; base: CellLine[]; head: CellLine[] }

/**
 * What changed in the cells of each notebook: both sides merged in order, and numbered as in the file. One that does
 * not parse has no entry.
 */
export async function compareCells(files: FileDiff[], target: Target, repo: Repo): Promise<Map<string, DiffLine[]>> {
  const read = async (revision: string, path: string): Promise<CellLine[] | undefined> => {
    const cells = cellsOf((await repo.read(revision, path)) ?? '')
    return cells && scriptOf(cells)
  }
  const notebooks: Scripts[] = []
  for (const { path, oldPath = path, status } of files) {
    const [base, head] = await Promise.all([read(target.base, oldPath), read(target.head, path)])
    if (status === 'deleted' ? base : head) notebooks.push({ path, base: base ?? [], head: head ?? [] })
  }
  if (notebooks.length === 0) return new Map()

  const nameOf = (index: number): string => `.deep-review-cells-${index}`
  const store = (side: 'base' | 'head'): Promise<string> =>
    repo.derive(
      target.base,
      notebooks.map((it, index) => ({
        path: nameOf(index),
        content: it[side].map(({ text }) => `${text}\n`).join(''),
      })),
    )
  const diffs = await repo.diff(await store('base'), await store('head'))
  const compared = notebooks.flatMap((notebook, index): [string, DiffLine[]][] => {
    const diff = diffs.find(({ path }) => path === nameOf(index))
    return diff?.type === 'binary' ? [] : [[notebook.path, merged(notebook, diff?.hunks ?? [])]]
  })
  return new Map(compared)
}

function merged({ base, head }: Scripts, hunks: Hunk[]): DiffLine[] {
  const rows: DiffLine[] = []
  let copied = 0
  const copyUpTo = (end: number): void => {
    for (const { text, line } of head.slice(copied, end)) rows.push({ kind: 'context', text, headLine: line })
  }
  for (const { headStart, headCount, lines } of hunks) {
    const start = Math.max(0, headStart - 1)
    copyUpTo(start)
    for (const { kind, text, baseLine = 0, headLine = 0 } of lines)
      rows.push({ kind, text, baseLine: base[baseLine - 1]?.line, headLine: head[headLine - 1]?.line })
    copied = start + headCount
  }
  copyUpTo(head.length)
  return rows
}
