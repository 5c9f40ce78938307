import { changedLines } from '../../change/change.ts'
import { pathMatcher } from '../../change/globs.ts'
import type { Hotspot } from '../../review/review.ts'
import { isComment } from '../context/outline.ts'
import type { Reading } from '../context/reading.ts'
import type { Entry } from './catalogue.ts'

/** What a change, or one shard of it, touches. */
export type Touched = { readings: Reading[]; units: Hotspot[]; type: string }

/** Any one trigger is enough. */
export function isTriggered({ lens, matter, own }: Entry, { readings, units, type }: Touched): boolean {
  if (matter['not-for']?.some((name) => name === type)) return false
  // Tests and docs name everything, so they would wake every built-in lens.
  const candidates = own ? readings : readings.filter(({ file }) => !['test', 'docs', 'lock'].includes(file.role))
  const code = own ? candidates : candidates.filter(({ file }) => file.role === 'source')
  const [atPath, inChange, inFile] = [pathMatcher(matter.paths ?? []), finder(matter.words), finder(matter.contains)]
  // A hotspot may also name a lens, but not one such as `ui`, which only the kind of file may trigger.
  const callsForIt = (unit: Hotspot): boolean =>
    matter.archetypes?.some((name) => unit.archetypes.includes(name) || unit.lenses.includes(lens.name)) ?? false
  return (
    candidates.some(({ file }) => atPath(file.path)) ||
    units.some(callsForIt) ||
    (matter.words !== undefined && code.some(({ file }) => inChange(changedLines(file)))) ||
    code.some(({ rows }) => inFile(rows)) ||
    (matter['net-lines'] !== undefined && netLines(code) > matter['net-lines'])
  )
}

/** The words are literal text, so no lens file can make a search hang. They match whole, and never in a comment. */
function finder(words: string[] = []): (lines: { text: string }[]) => boolean {
  if (words.length === 0) return () => false
  const whole = (word: string): string =>
    word
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replace(/^\w/, '\\b$&')
      .replace(/\w$/, '$&\\b')
  const pattern = new RegExp(words.map(whole).join('|'))
  return (lines) => lines.some(({ text }) => pattern.test(text) && !isComment(text))
}

function netLines(readings: Reading[]): number {
  const lines = readings.flatMap(({ file }) => changedLines(file))
  return lines.reduce((sum, line) => sum + (line.kind === 'added' ? 1 : -1), 0)
}
