import type { Hit } from '../git/port.ts'
import { type Codebase, nearestFirst, stemOf } from './codebase.ts'
import { languageOf } from './languages.ts'
import type { Resolver } from './resolver.ts'
import { type Definition, isConstructor, type Reference, type Source, symbolOf } from './source.ts'

/** From a definition to the code that depends on it. A search names the files, and only those are parsed. */

export type User = { reference: Reference; guessed: boolean }

/** References of one name in one file that are followed. */
const MOST_IN_A_FILE = 40

/** A constructor is used under the name of its type. */
function usedAs(definition: Definition): Definition {
  return isConstructor(definition) ? (definition.parent ?? definition) : definition
}

/** The name by which a file is imported. */
export function moduleName(path: string): string {
  return /^(?:index|mod|__init__)$/.test(stemOf(path)) ? (path.split('/').at(-2) ?? '') : stemOf(path)
}

/** What to search for. A default export can be imported under any name, but not without its file's. */
export function searchWords(definition: Definition): string[] {
  const { name, member, parent, source } = usedAs(definition)
  const file = source.main === name ? (moduleName(source.path).match(/\w+/g) ?? []).slice(-1) : []
  return [name, ...(member && parent?.name ? [parent.name] : []), ...file]
}

/** The files that could use a definition, the likeliest first. */
export function candidateFiles(definition: Definition, hits: Map<string, Hit[]>): string[] {
  const { source, member } = usedAs(definition)
  const [byName = [], byHome = []] = searchWords(definition).map((word) =>
    (hits.get(word) ?? []).map(({ path }) => path),
  )
  const homes = new Set(byHome)
  const near = (paths: string[]): string[] =>
    nearestFirst(
      [...new Set(paths)].filter((path) => languageOf(path)?.family === source.language.family),
      source.path,
    )
  const named = near(byName)
  return [
    ...new Set([source.path, ...named.filter((path) => homes.has(path)), ...(member ? [] : near(byHome)), ...named]),
  ]
}

/** The references in `sources` to any of the definitions, which bear one name. */
export async function usersOf(definitions: Definition[], sources: Source[], resolver: Resolver): Promise<User[]> {
  const targets = definitions.map(usedAs)
  const symbols = new Set(targets.map(symbolOf))
  const [{ name, source: home } = { name: '', source: undefined }] = targets
  const references = sources.flatMap((source) => {
    const renames = source.imports.filter(
      (it) =>
        it.name === name ||
        (home?.main === name && (it.name ?? 'default') === 'default' && it.module.includes(moduleName(home.path))),
    )
    const names = new Set([name, ...renames.map(({ as }) => as)])
    return source.references.filter((it) => names.has(it.name)).slice(0, MOST_IN_A_FILE)
  })
  const found = references.map(async (reference): Promise<User[]> => {
    const { definitions: meant, guessed } = await resolver.resolve(reference)
    return meant.some((it) => symbols.has(symbolOf(it))) ? [{ reference, guessed }] : []
  })
  return (await Promise.all(found)).flat()
}

/** The methods that a method overrides or implements. Go names no interface, so those in `sources` are tried. */
export async function overridden(method: Definition, sources: Source[], resolver: Resolver): Promise<Definition[]> {
  const { parent, name } = method
  if (parent?.kind !== 'type' || method.kind !== 'function' || isConstructor(method)) return []
  const types = [...(await resolver.ancestors(parent))]
  for (const { parent: type } of method.source.language.family === 'go' && parent.reopens
    ? namesakes(method, sources)
    : []) {
    if (!type || type.reopens) continue
    const wanted = type.source.definitions.filter((it) => it.parent === type && it.kind === 'function')
    const had = await Promise.all(wanted.map((it) => resolver.members(parent, it.name)))
    if (had.every((found) => found.length > 0)) types.push(type)
  }
  return (await Promise.all(types.map((type) => resolver.members(type, name)))).flat()
}

/** The methods in `sources` that override or implement any of `methods`. */
export async function overriders(methods: Definition[], sources: Source[], resolver: Resolver): Promise<Definition[]> {
  const symbols = new Set(methods.map(symbolOf))
  const homes = methods.map(({ source }) => source)
  const found = (methods[0] ? namesakes(methods[0], sources) : []).map(async (other) => {
    const above = symbols.has(symbolOf(other)) ? [] : await overridden(other, homes, resolver)
    return above.some((it) => symbols.has(symbolOf(it))) ? [other] : []
  })
  return (await Promise.all(found)).flat()
}

function namesakes({ name }: Definition, sources: Source[]): Definition[] {
  return sources
    .flatMap((source) => source.byName.get(name) ?? [])
    .filter((it) => it.kind === 'function' && it.member && !it.removed)
}

/** Parses the leading files, while their texts fit in `characters`. */
export async function parseWithin(paths: string[], characters: number, code: Codebase): Promise<Map<string, Source>> {
  const texts = await Promise.all(paths.map((path) => code.text(path)))
  const sources = new Map<string, Source>()
  let left = characters
  for (const [index, path] of paths.entries()) {
    const size = texts[index]?.length ?? 0
    if (size > left) continue
    left -= size
    const source = await code.source(path)
    if (source) sources.set(path, source)
  }
  return sources
}
