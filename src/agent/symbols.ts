import { z } from 'zod'
import { revisionOf, Side, splitLines } from '../change/change.ts'
import { type Codebase, nearestFirst } from '../code/codebase.ts'
import { languageOf } from '../code/languages.ts'
import { openResolver } from '../code/resolver.ts'
import { type Definition, qualifiedName, type Source, scopesOf, symbolOf } from '../code/source.ts'
import { candidateFiles, overridden, overriders, parseWithin, searchWords, usersOf } from '../code/users.ts'
import type { Result } from '../errors.ts'
import { fit, framed, grep, type ReadScope, tidy } from './reading.ts'

export const FindSymbol = z.object({
  name: z.string().min(1).describe('One identifier'),
  path: z.string().describe('A file that uses or defines it'),
  line: z.int().optional().describe('Where, if the file has namesakes'),
  side: Side.optional(),
})
type Input = z.infer<typeof FindSymbol>
type Found = { definitions: Definition[]; guessed: boolean; code: Codebase; name: string }

const MOST_DEFINITIONS = 4
const LONGEST_DEFINITION = 120
const LONGEST_LINE = 300
const MOST_FILES = 60
const MOST_CHARACTERS = 1_500_000
const MOST_ROWS = 100

export async function findDefinition(input: Input, scope: ReadScope): Promise<Result<string>> {
  const { definitions, guessed, code, name } = await lookUp(input, scope)
  if (definitions.length === 0) return plainSearch(name, input, scope)
  const answers = definitions.slice(0, MOST_DEFINITIONS).map(async (definition) => {
    const { source, start, end } = definition
    const lines = splitLines((await code.text(source.path)) ?? '').slice(
      start,
      Math.min(end + 1, start + LONGEST_DEFINITION),
    )
    const numbered = lines.map((line, index) => `${start + index + 1}\t${line}`)
    const { shown } = fit(numbered, LONGEST_LINE, { ...scope, maxCharacters: scope.maxCharacters / MOST_DEFINITIONS })
    const notices = [`${qualifiedName(definition)} is at ${source.path}, lines ${start + 1} to ${end + 1}.`]
    if (guessed) notices.push('The type before the dot was guessed from the names.')
    if (shown.length <= end - start) notices.push('Use read_file for the rest.')
    return framed(notices, 'file', shown)
  })
  return { ok: true, value: (await Promise.all(answers)).join('\n') }
}

export async function findReferences(input: Input, scope: ReadScope): Promise<Result<string>> {
  const { definitions, code, name } = await lookUp(input, scope)
  const [definition] = definitions
  if (!definition) return plainSearch(name, input, scope)

  const hits = await code.search(searchWords(definition))
  if (!hits.ok) return hits
  const candidates = candidateFiles(definition, hits.value)
  const parsed = await parseWithin(candidates.slice(0, MOST_FILES), MOST_CHARACTERS, code)
  const sources = [...parsed.values()]
  const resolver = openResolver(code, [definition.source.path])
  const above = await overridden(definition, sources, resolver)
  const users = await usersOf([definition, ...above], sources, resolver)
  const others = await overriders([definition, ...above], sources, resolver)
  const places = [
    ...above.map(({ source, start }) => ({ source, line: start, note: 'overridden or implemented by it' })),
    ...others.map(({ source, start }) => ({ source, line: start, note: 'another implementation' })),
    ...users.map(({ reference: { source, line, scope: around }, guessed }) => {
      const within = scopesOf(around).find((it) => it.name)
      return { source, line, note: `${guessed ? 'likely, ' : ''}in ${within ? qualifiedName(within) : 'the file'}` }
    }),
  ]
  const texts = new Map<Source, string[]>()
  const rows = new Set<string>()
  for (const { source, line, note } of places) {
    if (!texts.has(source)) texts.set(source, splitLines((await code.text(source.path)) ?? ''))
    rows.add(`${source.path}:${line + 1} (${note})\t${texts.get(source)?.[line]?.trim()}`)
  }
  const { shown } = fit([...rows].slice(0, MOST_ROWS), LONGEST_LINE, scope)
  const notices = [
    `References to ${qualifiedName(definition)} of ${definition.source.path}: ${shown.length} of ${rows.size}.`,
  ]
  if (parsed.size < candidates.length)
    notices.push(`Files that hold the name and were not parsed: ${candidates.length - parsed.size}.`)
  notices.push('Uses that the parser cannot follow are missing, so grep before you claim that there are none.')
  return { ok: true, value: framed(notices, 'matches', shown) }
}

/** What the name means at its occurrence nearest to the line. With no line, the file's own definition comes first. */
async function lookUp(input: Input, scope: ReadScope): Promise<Found> {
  const path = tidy(input.path)
  if (scope.excluded(path)) throw new Error(`${path} is excluded from this review.`)
  const code = scope.codeAt(revisionOf(scope.target, input.side))
  const name = /[\w$#@]+[?!]?(?=(?:\(\))?$)/.exec(input.name.slice(-LONGEST_LINE).trim())?.[0] ?? input.name
  const source = await code.source(path)
  if (!source) return { definitions: [], guessed: false, code, name }

  const distance = (line: number): number => (input.line === undefined ? 0 : Math.abs(line + 1 - input.line))
  const owned = (source.byName.get(name) ?? []).filter((it) => !it.reopens)
  const [own] = owned.toSorted((a, b) => distance(a.start) - distance(b.start))
  const [used] = source.references.filter((it) => it.name === name).sort((a, b) => distance(a.line) - distance(b.line))
  if (own && (!used || distance(own.start) <= distance(used.line))) {
    return { definitions: owned.filter((it) => symbolOf(it) === symbolOf(own)), guessed: false, code, name }
  }
  const reference = used ?? { source, name, line: 0 }
  const near = await openResolver(code, []).resolve(reference)
  if (near.definitions.length > 0 || !source.language.ambient) return { ...near, code, name }
  const hits = await code.search([name])
  if (!hits.ok) throw new Error(hits.error)
  const paths = (hits.value.get(name) ?? []).map((hit) => hit.path).filter((it) => languageOf(it))
  const hints = nearestFirst([...new Set(paths)], path).slice(0, MOST_FILES)
  return { ...(await openResolver(code, hints).resolve(reference)), code, name }
}

async function plainSearch(name: string, { side }: Input, scope: ReadScope): Promise<Result<string>> {
  const pattern = name.replace(/\W/g, '\\$&').replace(/^\w/, '\\b$&').replace(/\w$/, '$&\\b')
  const found = await grep({ pattern, side }, scope)
  const notice = 'No definition was found by parsing, so this is a plain search, which may show namesakes.'
  return found.ok ? { ok: true, value: `${notice} ${found.value}` } : found
}
