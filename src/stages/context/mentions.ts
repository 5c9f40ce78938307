import { nearestFirst } from '../../code/codebase.ts'
import { familyOf, languageOf } from '../../code/languages.ts'
import { isCompound } from '../../code/source.ts'
import type { Hit } from '../../git/port.ts'
import { declaredName, isComment } from './outline.ts'
import { changedRows, type Reading } from './reading.ts'
import { inTurns, type Use } from './related.ts'

/** Plain search, for where there is no grammar on one side or the other. */

const LONGEST_LINE = 300
/** A name of one word that stands on more lines than this is too common to tell anything. */
const MOST_OF_A_COMMON_NAME = 10

export function plainWords(reading: Reading): string[] {
  return reading.sides ? [] : [...changedNames(reading), ...calledNames(reading)]
}

export function mentionsOf(reading: Reading, hits: Map<string, Hit[]>): Use[][] {
  const home = reading.file.path
  const linesWith = (name: string): Hit[] =>
    (hits.get(name) ?? []).filter(({ path, text }) => {
      const isParsed = reading.sides !== undefined && languageOf(path) !== undefined
      return !isParsed && familyOf(path) === familyOf(home) && text.length <= LONGEST_LINE && !isComment(text)
    })
  const mentions = changedNames(reading).map((name) => {
    const lines = linesWith(name)
    if (!isCompound(name) && lines.length > MOST_OF_A_COMMON_NAME) return []
    const paths = nearestFirst([...new Set(lines.map(({ path }) => path))], home).slice(0, MOST_OF_A_COMMON_NAME)
    const spread = inTurns(paths.map((path) => lines.filter((hit) => hit.path === path)))
    return spread.map(({ path, line }) => ({ path, line: line - 1, why: `mention of ${name}` }))
  })
  const definitions = calledNames(reading).map((name) => {
    const [only, ...others] = linesWith(name).filter(({ text }) => declaredName(text) === name)
    if (!only || others.length > 0) return []
    return [{ path: only.path, line: only.line - 1, why: `likely definition of ${name}`, defines: true }]
  })
  return [...mentions, ...definitions]
}

function changedNames({ file, units }: Reading): string[] {
  return file.status === 'added' ? [] : [...new Set(units.flatMap(({ symbol }) => symbol ?? []))]
}

function calledNames(reading: Reading): string[] {
  const rows = reading.sides ? [] : reading.units.flatMap((unit) => changedRows(reading, unit))
  const names = rows.flatMap(({ text }) =>
    isComment(text) ? [] : (text.slice(0, LONGEST_LINE).match(/\w+(?=\()/g) ?? []),
  )
  return [...new Set(names)].filter(isCompound)
}
