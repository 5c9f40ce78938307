import { posix } from 'node:path'
import type { Target } from '../../change/change.ts'
import { pathMatcher } from '../../change/globs.ts'
import { roleOf } from '../../change/roles.ts'
import type { Hit, Repo } from '../../git/port.ts'
import { isCommonName, sameLanguage, sharedDepth } from './names.ts'
import { declaredName, isComment } from './outline.ts'
import { changedRows, type Reading } from './reading.ts'
import type { Use, Uses } from './uses.ts'

/** The functions that changed lines call: whether a call is right depends on their bodies. */

const MOST_PER_FILE = 12
const MOST_NAMES = 200
const MOST_HITS = 1000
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
    limit: MOST_HITS,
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
