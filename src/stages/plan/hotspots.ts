import type { DiffLine } from '../../change/change.ts'
import type { Source } from '../../code/source.ts'
import type { Hotspot } from '../../review/review.ts'
import { ancestry, isComment, parsedOutline } from '../context/outline.ts'
import { changedRows, type Reading, scatteredRows, type Unit } from '../context/reading.ts'
import { ARCHETYPES, type Archetype, archetypesOf, PLAIN } from './archetypes.ts'

const MOST = 8
const MOST_IN_A_SMALL_CHANGE = 3
const SMALL_CHANGE = 100
const MOST_ROWS_TRIED = 300

/** Every changed unit that could be a hotspot, riskiest first. */
export function riskyUnits(readings: Reading[]): Hotspot[] {
  const found = readings.flatMap((reading) => {
    const { role } = reading.file
    if (role === 'docs') return []
    const isCosmetic = cosmeticTest(reading)
    const atHead = vocabulary(reading.rows, 'deleted')
    const isTelling = tellingTest(reading)
    return reading.units.flatMap((unit) => {
      const archetypes = archetypesOf(reading, unit)
      const telling = unit.changed.filter(isTelling)
      // A new import does nothing until it is used.
      if (telling.length === 0 && reading.sides && changedRows(reading, unit, 'deleted').length === 0) return []
      if (archetypes.length === 0 && role !== 'source') return []
      const cosmetic = isCosmetic(unit)
      // A public name that is renamed breaks its callers all the same.
      const kept = cosmetic
        ? archetypes.filter((name) => name === 'public-contract' && !atHead(unit.symbol ?? ''))
        : archetypes
      return cosmetic && kept.length === 0
        ? []
        : [
            {
              hotspot: hotspotAt(reading, unit, kept, anchorOf(reading, unit, kept, telling)),
              size: unit.changed.length,
            },
          ]
    })
  })
  return found.sort((a, b) => b.hotspot.risk - a.hotspot.risk || b.size - a.size).map(({ hotspot }) => hotspot)
}

export function riskiest(hotspots: Hotspot[], changedLines: number): Hotspot[] {
  return oneForEachLine(hotspots).slice(0, changedLines < SMALL_CHANGE ? MOST_IN_A_SMALL_CHANGE : MOST)
}

/** Two worries about one line are both kept, in one hotspot. */
function oneForEachLine(hotspots: Hotspot[]): Hotspot[] {
  const places = new Map<string, Hotspot>()
  for (const next of hotspots) {
    const place = `${next.line}:${next.file}`
    const first = places.get(place) ?? next
    const both = (key: 'archetypes' | 'risks' | 'lenses'): string[] => [...new Set([...first[key], ...next[key]])]
    const why = first.why.includes(next.why) || next.why === PLAIN.why ? first.why : `${first.why}; ${next.why}`
    const risk = Math.max(first.risk, next.risk)
    places.set(place, {
      ...first,
      why,
      risk,
      archetypes: both('archetypes'),
      risks: both('risks'),
      lenses: both('lenses'),
    })
  }
  return [...places.values()]
}

/** Tells the rows that hold code, as against imports, comments and a file's opening text. */
function tellingTest({ rows, sides }: Reading): (row: number) => boolean {
  const [atHead, atBase] = [sides?.head, sides?.base].map((source) => source && codeLines(source))
  return (index) => {
    const { kind, text = '', headLine = 0, baseLine = 0 } = rows[index] ?? {}
    const isCode = kind === 'deleted' ? atBase?.has(baseLine - 1) : atHead?.has(headLine - 1)
    return isCode !== false && text.trim() !== '' && !isComment(text) && !/^package [\w.]+;?$/.test(text)
  }
}

function codeLines({ references, definitions }: Source): Set<number> {
  const lines = new Set(references.map(({ line }) => line))
  for (const { start, end, parent } of definitions) {
    if (!parent) for (let line = start; line <= end; line++) lines.add(line)
  }
  return lines
}

/** The line that shows the riskiest archetype by itself, or else the first line of code. */
function anchorOf(reading: Reading, unit: Unit, archetypes: Archetype[], telling: number[]): number {
  const [leading] = archetypes.toSorted((a, b) => ARCHETYPES[b].risk - ARCHETYPES[a].risk)
  const added = telling.filter((row) => reading.rows[row]?.kind === 'added')
  const shows = (row: number): boolean =>
    leading !== undefined && archetypesOf(reading, { ...unit, changed: [row], scattered: false }).includes(leading)
  const row = added.slice(0, MOST_ROWS_TRIED).find(shows) ?? (added.length < telling.length ? undefined : added[0])
  return reading.rows[row ?? -1]?.headLine ?? unit.line
}

/** The innermost function around a line at head. A unit's own symbol may be that of a larger one. */
export function symbolAt({ sides }: Reading, line: number): string | undefined {
  const blocks = sides?.head ? ancestry(parsedOutline(sides.head)[line - 1]) : []
  return blocks.find(({ kind }) => kind === 'function')?.name
}

export function hotspotAt(reading: Reading, unit: Unit, archetypes: Archetype[], line: number): Hotspot {
  const traits = archetypes.length > 0 ? archetypes.map((name) => ARCHETYPES[name]) : [PLAIN]
  const leading = traits.sort((a, b) => b.risk - a.risk).slice(0, 2)
  return {
    file: reading.file.path,
    symbol: unit.symbol,
    line,
    endLine: Math.max(line, unit.endLine),
    archetypes,
    risks: [...new Set(traits.map(({ tag }) => tag))],
    risk: leading[0]?.risk ?? PLAIN.risk,
    why: leading.map(({ why }) => why).join(', and '),
    lenses: [...new Set(leading.flatMap(({ lenses }) => lenses))],
  }
}

const INDENTED = /\.(?:pyi?|ya?ml)$/
const DECLARED = /\b(?:const|let|var|function|def|fn|func|class|mut) +([\w$]+)|([\w$]+) *:=|^\s*(\w+) = /g

/** Tells the units of a file that change only layout, comments, or a name that the file itself declares. */
function cosmeticTest(reading: Reading): (unit: Unit) => boolean {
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
function vocabulary(rows: DiffLine[], without: DiffLine['kind']): (word: string) => boolean {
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
