import type { ChangedFile, DiffLine } from '../../change/change.ts'
import { linesWithin } from './allowance.ts'
import { tagged } from './quoting.ts'
import { rowsText } from './view.ts'

/** What a supply-chain attack would have to alter: a version, a source, a hash, or an install script. */
const TELLING =
  /version|resol|integrity|checksum|hash|source|registry|remote|url|script|\brev\b|:\/\/|\bgit\b|sha\d|h1:|\d\.\d/i
const PACKAGE = /^\s*name = |^\s*"name":|^ {0,4}\S.*(?::|: \{)$/
const SOURCE = /:\/\/([^/\s"']+)/

/** The changed versions, sources and hashes, each under the line that names its package. */
export function lockExtract(file: ChangedFile, tokens: number): { text: string; complete: boolean } {
  const rows = file.hunks.flatMap((hunk) => tellingRows(hunk.lines))
  const all = rowsText(rows, [...rows.keys()])
    .split('\n')
    .filter((line) => line !== '…')
  if (linesWithin(all, tokens).length === all.length) {
    return { text: tagged('lock-extract', all.join('\n'), { path: file.path }), complete: true }
  }
  const lead = firstOfEachKind(rows).map((row) => rowsText([row], [0]))
  const lines = linesWithin([...new Set([...lead, ...all])], tokens)
  const body = [...lines, `… (${all.length - lines.length} more lines; search the file for them)`].join('\n')
  return { text: tagged('lock-extract', body, { path: file.path }), complete: false }
}

function tellingRows(lines: DiffLine[]): DiffLine[] {
  const rows: DiffLine[] = []
  let heading: DiffLine | undefined
  for (const line of lines) {
    const start = line.text.slice(0, 300)
    if (line.kind !== 'context' && TELLING.test(start)) {
      if (heading && !PACKAGE.test(start)) rows.push(heading)
      heading = undefined
      rows.push(line)
    } else if (PACKAGE.test(start)) {
      heading = line
    }
  }
  return rows
}

/** One added line for each download host, and the install scripts, so that a flood of updates cannot bury them. */
function firstOfEachKind(rows: DiffLine[]): DiffLine[] {
  const kinds = new Map<string, DiffLine>()
  for (const row of rows.filter(({ kind }) => kind === 'added')) {
    const kind = /InstallScript|requiresBuild/.test(row.text) ? `${row.headLine}` : SOURCE.exec(row.text)?.[1]
    if (kind && !kinds.has(kind)) kinds.set(kind, row)
  }
  return [...kinds.values()]
}
