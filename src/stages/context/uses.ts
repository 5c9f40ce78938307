import { posix } from 'node:path'
import type { ChangedFile, Target } from '../../change/change.ts'
import { pathMatcher } from '../../change/globs.ts'
import { roleOf } from '../../change/roles.ts'
import type { Hit, Repo } from '../../git/port.ts'
import { isCommonName, sameLanguage, sharedDepth } from './names.ts'
import { isComment } from './outline.ts'
import { changedRows, type Reading, type Unit } from './reading.ts'

/** Callers, subclasses and tests of what a change touches: where the bugs lie that a diff hides. */

type Relation = 'subclass' | 'caller' | 'test' | 'importer' | 'definition'
export type Use = Hit & { symbol: string; relation: Relation }
/** By the path of the changed file: for each of its symbols, the uses, best first. */
export type Uses = Map<string, Use[][]>

const MOST_SYMBOLS = 400
const MOST_HITS = 3000
export const MOST_PER_SYMBOL = 8
const IMPORT = /^\s*(?:import\b|from \S+ import\b|use \S+::|using |#include|[\w$]+,?$)|\brequire\(|\bfrom ['"]/
const VARIABLE = /^(?:[a-z]+ )*(?:const|let|var|static) (?:mut )?([\w$]+)|^([A-Z][A-Z\d_]+) *[:=]/

/** One search serves every shard. */
export async function findUses(readings: Reading[], target: Target, repo: Repo, exclude: string[]): Promise<Uses> {
  const sources = readings.filter(({ file }) => file.role === 'source' && file.status !== 'added')
  const symbols = sources.map((reading) => ({ file: reading.file, names: symbolsOf(reading) }))
  const words = symbols.flatMap(({ file, names }) => [...vacatedName(file), ...names.keys()])
  const patterns = [...new Set(words)].slice(0, MOST_SYMBOLS)
  if (patterns.length === 0 || target.fragment) return new Map()

  const excluded = pathMatcher(exclude)
  const keep = (path: string): boolean => ['source', 'test'].includes(roleOf(path)) && !excluded(path)
  const found = await repo.grep(target.head, { patterns, words: true, keep, limit: MOST_HITS })
  const hits = (found.ok ? found.value.hits : []).filter(({ text }) => text.length <= 300 && !isComment(text))
  const imports = hits.filter(({ text }) => IMPORT.test(text))
  const mentions = byWord(
    hits.filter(({ text }) => !IMPORT.test(text)),
    patterns,
  )
  return new Map(
    symbols.map(({ file, names }) => {
      const importers = vacatedName(file).map((name) => importersOf(name, file.path, imports))
      const users = [...names].map(([name, wanted]) => usesOf(name, file.path, mentions.get(name) ?? []).filter(wanted))
      return [file.path, [...importers, ...users]]
    }),
  )
}

/** The name by which a deleted or moved file used to be imported. */
function vacatedName({ path, oldPath, status }: ChangedFile): string[] {
  const { name, dir } = posix.parse(oldPath ?? path)
  const imported = /^(?:index|mod|__init__)$/.test(name) ? posix.basename(dir) : name
  return (status === 'deleted' || oldPath) && imported ? [imported] : []
}

function importersOf(symbol: string, home: string, imports: Hit[]): Use[] {
  const hits = imports.filter((hit) => hit.text.includes(symbol) && sameLanguage(hit.path, home))
  return hits.map((hit) => ({ ...hit, symbol, relation: 'importer' }))
}

/** Each changed name, with the uses that matter: of a type whose method changed, only the subclasses do. */
function symbolsOf(reading: Reading): Map<string, (use: Use) => boolean> {
  const names = new Map<string, (use: Use) => boolean>()
  for (const unit of reading.units) {
    if (unit.owner && !names.has(unit.owner)) {
      names.set(unit.owner, (use) => use.relation === 'subclass' || isCommonName(unit.symbol ?? ''))
    }
    for (const name of namesOf(reading, unit)) names.set(name, () => true)
  }
  return new Map([...names].filter(([name]) => !isCommonName(name)))
}

function namesOf(reading: Reading, unit: Unit): string[] {
  if (unit.symbol) return [unit.symbol]
  const declared = changedRows(reading, unit, 'deleted').map((row) => VARIABLE.exec(row.text.slice(0, 200)))
  return declared.flatMap((match) => match?.[1] ?? match?.[2] ?? [])
}

function byWord(hits: Hit[], words: string[]): Map<string, Hit[]> {
  const found = new Map(words.map((word): [string, Hit[]] => [word, []]))
  for (const hit of hits) {
    for (const word of new Set(hit.text.match(/[\w$]+/g))) found.get(word)?.push(hit)
  }
  return found
}

/** Near files come first, and the relations and the files take turns, so that a short list has one of each. */
function usesOf(symbol: string, home: string, hits: Hit[]): Use[] {
  const near = hits
    .filter((hit) => sameLanguage(hit.path, home))
    .map((hit) => ({ hit, shared: sharedDepth(hit.path, home) }))
  const uses = near
    .sort((a, b) => b.shared - a.shared)
    .map(({ hit }): Use => ({ ...hit, symbol, relation: relationOf(hit, symbol) }))
  const relations: Relation[] = ['subclass', 'caller', 'test']
  const spreadOverFiles = (list: Use[]): Use[] => {
    const paths = [...new Set(list.map((use) => use.path))].slice(0, MOST_PER_SYMBOL)
    return inTurns(paths.map((path) => list.filter((use) => use.path === path)))
  }
  return inTurns(relations.map((relation) => spreadOverFiles(uses.filter((use) => use.relation === relation))))
}

function relationOf({ path, text }: Hit, symbol: string): Relation {
  if (roleOf(path) === 'test') return 'test'
  const before = text.slice(0, text.lastIndexOf(symbol))
  return /\b(?:extends|implements|impl)\b|\b(?:class|struct) +\w+.*[(:<]/.test(before) ? 'subclass' : 'caller'
}

export function inTurns<T>(lists: T[][]): T[] {
  const placed = lists.flatMap((list) => list.map((item, turn) => ({ item, turn })))
  return placed.sort((a, b) => a.turn - b.turn).map(({ item }) => item)
}
