import { type Cell, type CellLine, cellsOf } from '../change/notebook.ts'
import { withoutSpace } from '../finding/quote.ts'
import type { OutsideReport } from './item.ts'

type Item = OutsideReport['items'][number]

/**
 * Moves an item of a notebook to its line in the file. Linters count lines within a cell or through all the code, and
 * SARIF has no place for the cell, so it is told by the snippet, then the names in the message, then what changed.
 * `cell` counts code cells from 1, where the tool did name one.
 */
export function placeInNotebook(item: Item, { head, base }: { head: string; base: string }, cell?: number): Item {
  const code = codeCells(head)
  const all = code.flatMap(({ lines }) => lines)
  const within = (cell ? code.slice(cell - 1, cell) : code).flatMap(({ lines }) => lines[item.line - 1] ?? [])
  const elsewhere = cell ? [] : [...all.filter(({ line }) => line === item.line), all[item.line - 1] ?? []].flat()

  const snippet = withoutSpace(item.quote?.split('\n')[0] ?? '')
  const names = Array.from(item.title.matchAll(/[`'"]([\w.]+)[`'"]/g), ([, name = '']) => name.split('.').at(-1))
  const before = new Set(codeCells(base).flatMap(({ lines }) => lines.map(({ text }) => text)))
  const score = ({ text }: CellLine): number =>
    4 * Number(snippet !== '' && withoutSpace(text).includes(snippet)) +
    2 * Number(text.split(/\W+/).some((word) => names.includes(word))) +
    Number(!before.has(text))
  const [best] = [...within, ...elsewhere].filter(({ text }) => text.trim()).sort((a, b) => score(b) - score(a))
  if (!best) return item
  // A snippet that fits none of these lines is left to find its own.
  return snippet && score(best) < 4 ? item : { ...item, line: best.line, quote: best.text }
}

function codeCells(text: string): Cell[] {
  return (cellsOf(text) ?? []).filter(({ type }) => type === 'code')
}
