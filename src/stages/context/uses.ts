import { posix } from 'node:path'
import type { ChangedFile, Target } from '../../change/change.ts'
import { pathMatcher } from '../../change/globs.ts'
import { roleOf } from '../../change/roles.ts'
import type { Hit, Repo } from '../../git/port.ts'
import { declaredName, isComment } from './outline.ts'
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
  const others = hits.filter(({ text }) => !IMPORT.test(text))
  const mentions = byWord(others, patterns)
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

/** The functions that changed lines call: whether a call is right depends on their bodies. */

const MOST_PER_FILE = 12
const MOST_NAMES = 200
const MOST_DECLARATIONS = 1000
const CALL = /([A-Za-z_]\w*)\(/g

export async function findCallees(readings: Reading[], target: Target, repo: Repo, exclude: string[]): Promise<Uses> {
  const callers = readings
    .filter(({ file }) => file.role === 'source')
    .map((reading) => ({ path: reading.file.path, names: calledNames(reading) }))
  const wanted = [...new Set(callers.flatMap(({ names }) => names))].slice(0, MOST_NAMES)
  if (wanted.length === 0 || target.fragment) return new Map()

  const excluded = pathMatcher(exclude)
  const found = await repo.grep(target.head, {
    patterns: declarationPatterns(wanted),
    paths: neighbourhoods(callers.map(({ path }) => path)),
    keep: (path) => roleOf(path) === 'source' && !excluded(path),
    limit: MOST_DECLARATIONS,
  })
  const declarations = new Map(wanted.map((name): [string, Hit[]] => [name, []]))
  for (const hit of found.ok ? found.value.hits : []) declarations.get(declaredName(hit.text) ?? '')?.push(hit)
  return new Map(
    callers.map(({ path, names }) => {
      const callees = names.flatMap((name) => nearest(name, path, declarations.get(name) ?? []) ?? [])
      return [path, callees.slice(0, MOST_PER_FILE).map((callee) => [callee])]
    }),
  )
}

/** Deleted calls count too, since what they did is now left undone. */
function calledNames(reading: Reading): string[] {
  const rows = reading.units.flatMap((unit) => changedRows(reading, unit)).filter(({ text }) => !isComment(text))
  const names = rows.flatMap(({ text }) => [...text.slice(0, 300).matchAll(CALL)].map(([, name = '']) => name))
  return [...new Set(names)].filter((name) => !isCommonName(name))
}

/** They let through whatever could declare one of the names, and few of the calls. */
function declarationPatterns(names: string[]): string[] {
  const name = `(?:${names.join('|')})`
  return [`(?:function|def|fn|fun|func|sub|const|\\)) +${name}\\b`, `\\b${name}(?:[(<].*\\{| *[=:] .*(?:=>|function))`]
}

/** The folder above each file's own, which keeps the search short in a large repository. None means everywhere. */
function neighbourhoods(paths: string[]): string[] {
  const folders = new Set(paths.map((path) => posix.dirname(posix.dirname(path))))
  return folders.has('.') ? [] : [...folders].map((folder) => `/${folder}/`)
}

/** Of namesakes, the one in the nearest file. Where two files are as near, a guess would mislead. */
function nearest(symbol: string, home: string, hits: Hit[]): Use | undefined {
  const candidates = hits.filter(({ path }) => sameLanguage(path, home))
  const depth = Math.max(...candidates.map(({ path }) => sharedDepth(path, home)))
  const [hit, ...others] = candidates.filter(({ path }) => sharedDepth(path, home) === depth)
  return hit && others.length === 0 ? { ...hit, symbol, relation: 'definition' } : undefined
}

/** Code is related by name alone, so these tell a likely match from a namesake. */

const COMMON =
  /^(?:.{1,2}|main|init|new|get|set|run|self|test|exports|constructor|toString|default|String|Error|__\w+__)$/
const FAMILIES = [
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/,
  /\.(?:c|h|cc|hh|cpp|hpp|cxx|mm?)$/,
  /\.(?:java|kt|scala|groovy)$/,
  /\.pyi?$/,
]

/** Too many things bear such a name for a search to find the right one. */
function isCommonName(name: string): boolean {
  return COMMON.test(name)
}

function sameLanguage(a: string, b: string): boolean {
  return posix.extname(a) === posix.extname(b) || FAMILIES.some((family) => family.test(a) && family.test(b))
}

function sharedDepth(a: string, b: string): number {
  const [left, right] = [a.split('/'), b.split('/')]
  const differs = left.findIndex((part, index) => part !== right[index])
  return differs < 0 ? left.length : differs
}
