import type { ChangedFile, DiffLine } from '../../change/change.ts'
import { isStatement, powersIn } from '../../change/code.ts'
import { linesWithin } from './allowance.ts'
import { clip, tagged } from './quoting.ts'
import { rowsText } from './view.ts'

/** What a supply-chain attack would have to alter: a version, a source, a hash, or an install script. */
const TELLING =
  /version|resol|integrity|checksum|hash|source|registry|remote|url|script|\brev\b|:\/\/|\bgit\b|sha\d|h1:|\d\.\d/i
const PACKAGE = /^\s*name = |^\s*"name":|^ {0,4}\S.*(?::|: \{)$/
const SOURCE = /:\/\/([^/\s"']+)/
const HASH = /integrity|checksum|hash|sha\d|h1:/i
/** An extract that is longer than this shrinks to what stands out, and then the names and versions. */
const MOST_TOKENS = 1200
const LONGEST_LINE = 300

/** The changed versions, sources and hashes, each under the line that names its package. */
export function lockExtract(file: ChangedFile, tokens: number): { text: string; complete: boolean } {
  const rows = file.hunks.flatMap((hunk) => tellingRows(hunk.lines))
  const shown = (row: DiffLine): string => rowsText([{ ...row, text: clip(row.text, LONGEST_LINE) }], [0])
  const framed = (lines: string[]): string => tagged('lock-extract', lines.join('\n'), { path: file.path })
  const all = rows.map(shown)
  const room = Math.min(tokens, MOST_TOKENS)
  if (linesWithin(all, room).length === all.length) return { text: framed(all), complete: true }

  const lead = linesWithin(standingOut(file, rows).map(shown), tokens)
  const names = rows.filter(({ kind, text }) => kind !== 'deleted' && !SOURCE.test(text) && !HASH.test(text))
  const lines = [...new Set([...lead, ...linesWithin([...lead, ...names.map(shown)], room)])]
  const rest = `… (${all.length - lines.length} more lines; search the file for them)`
  return { text: framed([...lines, rest]), complete: false }
}

function holdsCode({ kind, text }: DiffLine): boolean {
  return kind === 'added' && (isStatement(text) || powersIn(text).length > 0)
}

function tellingRows(lines: DiffLine[]): DiffLine[] {
  const rows: DiffLine[] = []
  let heading: DiffLine | undefined
  for (const line of lines) {
    const start = line.text.slice(0, 300)
    if (line.kind !== 'context' && (TELLING.test(start) || holdsCode(line))) {
      if (heading && !PACKAGE.test(start)) rows.push(heading)
      heading = undefined
      rows.push(line)
    } else if (PACKAGE.test(start)) {
      heading = line
    }
  }
  return rows
}

/** What a flood of updates must not bury: code, install scripts, each download host, and a hash that changed alone. */
function standingOut({ hunks }: ChangedFile, rows: DiffLine[]): DiffLine[] {
  const hosts = new Map<string | undefined, DiffLine>()
  const added = rows.filter(({ kind }) => kind === 'added')
  for (const row of added.toReversed()) hosts.set(SOURCE.exec(row.text)?.[1], row)
  hosts.delete(undefined)
  const changes = hunks.map(({ lines }) => lines.filter(({ kind }) => kind !== 'context'))
  const rehashed = changes.filter((lines) => lines.length === 2 && lines.every(({ text }) => HASH.test(text)))
  const scripts = added.filter((row) => /InstallScript|requiresBuild/.test(row.text))
  return [...hosts.values(), ...added.filter(holdsCode), ...scripts, ...rehashed.flat()]
}
