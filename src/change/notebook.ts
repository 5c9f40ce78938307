/** A line of a cell as its author sees it, and the line of the file on which it stands. */
export type CellLine = { text: string; line: number }

/** `line` is where the cell's type stands in the file. */
export type Cell = { type: string; line: number; lines: CellLine[] }

/** A string of the file: the keys and indexes that lead to it, and its line. */
type Located = { path: (string | number)[]; line: number; value: () => string }

/** The cells of a Jupyter notebook, without their outputs. Undefined if the text is no such notebook. */
export function cellsOf(text: string): Cell[] | undefined {
  if (!isNotebook(text)) return undefined
  const cells = new Map<unknown, Cell & { open?: boolean }>()
  for (const { path, line, value } of stringsOf(text)) {
    const [top, index, key] = path
    if (top !== 'cells' || (key !== 'cell_type' && key !== 'source')) continue
    const cell = cells.get(index) ?? { type: 'code', line, lines: [] }
    cells.set(index, cell)
    if (key === 'cell_type') Object.assign(cell, { type: value().replace(/\s/g, ' '), line })
    // A cell's strings are joined as they are, so a line can run on from one into the next.
    for (const piece of key === 'source' ? (value().match(/[^\n]*\n|[^\n]+/g) ?? []) : []) {
      const [last, bare] = [cell.lines.at(-1), piece.replace(/\r?\n$/, '')]
      if (last && cell.open) last.text += bare
      else cell.lines.push({ text: bare, line })
      cell.open = !piece.endsWith('\n')
    }
  }
  return [...cells.values()].map(({ type, line, lines }) => ({ type, line, lines }))
}

/** The cells as one script, each under a heading. */
export function scriptOf(cells: Cell[]): CellLine[] {
  return cells.flatMap(({ type, line, lines }) => [{ text: `# %% [${type}]`, line }, ...lines])
}

function isNotebook(text: string): boolean {
  try {
    return Array.isArray((JSON.parse(text) as { cells?: unknown }).cells)
  } catch {
    return false
  }
}

/** Walks valid JSON, since `JSON.parse` does not say on which line a value stood. */
function* stringsOf(text: string): Generator<Located> {
  const path: (string | number)[] = []
  let [line, isKey] = [1, false]
  for (let at = 0; at < text.length; at++) {
    const [character, last] = [text[at], path.at(-1)]
    if (character === '\n') line++
    else if (character === '{' || character === '[') path.push(character === '{' ? '' : 0)
    else if (character === '}' || character === ']') path.pop()
    else if (character === ',' && typeof last === 'number') path[path.length - 1] = last + 1
    if (character === '{' || character === ',' || character === ':')
      isKey = character !== ':' && typeof path.at(-1) === 'string'
    if (character !== '"') continue
    const start = at++
    while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1
    const literal = text.slice(start, at + 1)
    const value = (): string => JSON.parse(literal) as string
    if (isKey) path[path.length - 1] = value()
    else yield { path, line, value }
  }
}
