import type { DiffLine } from '../../change/change.ts'
import { isComment } from '../context/outline.ts'
import { changedRows, type Reading, scatteredRows, type Unit } from '../context/reading.ts'

const INDENTED = /\.(?:pyi?|ya?ml)$/
const DECLARED = /\b(?:const|let|var|function|def|fn|func|class|mut) +([\w$]+)|([\w$]+) *:=|^\s*(\w+) = /g

/** Tells the units of a file that change only layout, comments, or a name that the file itself declares. */
export function cosmeticTest(reading: Reading): (unit: Unit) => boolean {
  const { file, rows } = reading
  if (file.role === 'instructions') return () => false
  const tokens = (lines: DiffLine[]): string[] => tokensOf(lines, INDENTED.test(file.path))
  const deleted = rows.filter((row) => row.kind === 'deleted').map((row) => row.text.slice(0, 300))
  const declared = new Set(deleted.flatMap((text) => [...text.matchAll(DECLARED)].map((m) => m[1] ?? m[2] ?? m[3])))
  const [atHead, atBase] = [vocabulary(rows, 'deleted'), vocabulary(rows, 'added')]
  const isRename = (from: string, to: string): boolean =>
    declared.has(from) && /^[\w$]+$/.test(to) && !atHead(from) && !atBase(to)

  return (unit) => {
    const [before, after] = [tokens(changedRows(reading, unit, 'deleted')), tokens(changedRows(reading, unit, 'added'))]
    if (before.length !== after.length || crossesCode(reading, unit)) return false
    const renames = new Map<string, string>()
    return before.every((from, index) => {
      const to = after[index] ?? ''
      if (from === to || renames.get(from) === to) return true
      if (renames.has(from) || !isRename(from, to)) return false
      renames.set(from, to)
      return true
    })
  }
}

function tokensOf(rows: DiffLine[], indentMatters: boolean): string[] {
  const code = rows.map((row) => row.text).filter((text) => text.trim() !== '' && !isComment(text))
  const text = code
    .join('\n')
    .replaceAll("'", '"')
    .replace(/,\s*(?=[)\]}])|;$/gm, '')
  const tokens = text.match(/"[^"\n]*"|[\w$]+|\S/g) ?? []
  return indentMatters && code[0] ? [' '.repeat(code[0].search(/\S/)), ...tokens] : tokens
}

/** Tells whether a word stands on the side that lacks the rows of kind `without`. */
export function vocabulary(rows: DiffLine[], without: DiffLine['kind']): (word: string) => boolean {
  let words: Set<string> | undefined
  return (word) => {
    words ??= new Set(rows.flatMap(({ kind, text }) => (kind === without ? [] : text.split(/[^\w$]+/))))
    return words.has(word)
  }
}

/** Equal tokens on both sides of an unchanged line are a move, which is no matter of layout. */
function crossesCode(reading: Reading, unit: Unit): boolean {
  let balance = 0
  for (const row of scatteredRows(reading, unit)) {
    if (row.text.trim() === '' || isComment(row.text)) continue
    if (row.kind === 'context' && balance !== 0) return true
    const words = row.text.match(/[\w$]+/g)?.length ?? 0
    balance += { context: 0, added: words, deleted: -words }[row.kind]
  }
  return false
}
