import type { Target } from '../../change/change.ts'
import { isTestPath } from '../../change/roles.ts'
import { type Codebase, nearestFirst } from '../../code/codebase.ts'
import { filesOf } from '../../code/modules.ts'
import { openResolver, type Resolver } from '../../code/resolver.ts'
import {
  type Definition,
  isLocal,
  qualifiedName,
  type Reference,
  type Source,
  scopesOf,
  symbolOf,
} from '../../code/source.ts'
import {
  candidateFiles,
  moduleName,
  overridden,
  overriders,
  parseWithin,
  searchWords,
  usersOf,
} from '../../code/users.ts'
import type { Hit } from '../../git/port.ts'
import { mentionsOf, plainWords } from './mentions.ts'
import type { Reading } from './reading.ts'
import { inTurns, type Use, type Uses } from './related.ts'

/** What calls, implements and tests the changed code, and what that code calls: where the bugs lie that a diff hides. */

const MOST_SYMBOLS = 1000
/** Of those, the ones whose users are parsed. */
const MOST_FOLLOWED = 200
const MOST_CALLS = 2000
const MOST_FILES_PER_SYMBOL = 12
const MOST_FILES = 300
/** About half a second of parsing. */
const MOST_CHARACTERS = 800_000

const UNSEARCHED =
  'The search for callers of the changed code failed or took too long, so the lenses were not shown them.'

/** The maps go by the path of a changed file. The two sets name the files of which not all was looked up. */
export type Relations = {
  uses: Uses
  byFile: Map<string, Use[]>
  /** Every line that holds a name which the file changes. */
  mentions: Map<string, Hit[]>
  callersCut: Set<string>
  callsCut: Set<string>
  gaps: string[]
}

/** One search serves every shard. */
export async function findRelations(readings: Reading[], target: Target, code: Codebase): Promise<Relations> {
  const written = target.fragment ? [] : readings.filter(({ file }) => ['source', 'test'].includes(file.role))
  const sources = written.filter(({ file }) => file.role === 'source')
  const resolver = openResolver(
    code,
    readings.flatMap(({ sides }) => [sides?.head?.path ?? [], sides?.base?.path ?? []].flat()),
  )
  const [callersCut, callsCut] = [new Set<string>(), new Set<string>()]
  const symbols = owned(sources, changedDefinitions, MOST_SYMBOLS, callersCut)
  const tests = written.filter((it) => !sources.includes(it))
  const calls = [
    ...owned(sources, changedReferences, MOST_CALLS, callsCut),
    ...owned(tests, changedReferences, MOST_CALLS / 4, callsCut),
  ]

  // Users of a new file's names are new themselves, and so are shown already.
  const searched = symbols.filter(
    ({ item }) => item.member || !sources.some(({ file }) => file.status === 'added' && file.path === item.source.path),
  )
  const words = [
    ...searched.flatMap(({ item, path }) => searchWords(item).map((word) => ({ item: word, path }))),
    ...owned(sources, (reading) => [...vacatedWord(reading), ...plainWords(reading)], MOST_SYMBOLS, callsCut),
  ]
  const [found, callees] = await Promise.all([
    code.search([...new Set(words.map(({ item }) => item))]),
    Promise.all(calls.map(async ({ item, path }) => ({ path, uses: await calleesOf(item, resolver, code) }))),
  ])

  const hits = found.ok ? found.value : new Map<string, Hit[]>()
  if (!found.ok) for (const { path } of words) callersCut.add(path)

  const followed = searched.slice(0, MOST_FOLLOWED)
  const candidates = followed.map(({ item }) => withTests(candidateFiles(item, hits)))
  const parsed = await parseWithin([...new Set(inTurns(candidates))].slice(0, MOST_FILES), MOST_CHARACTERS, code)
  const users = followed.map(async ({ item, path }, index) => {
    const near = (candidates[index] ?? []).flatMap((it) => parsed.get(it) ?? [])
    return { path, uses: await dependentsOf(item, near, resolver) }
  })
  const importers = sources.map(async (reading) => ({
    path: reading.file.path,
    uses: await importersOf(reading, hits, code),
  }))
  const mentions = sources.flatMap((reading) =>
    mentionsOf(reading, hits).map((uses) => ({ path: reading.file.path, uses })),
  )
  const all = [...(await Promise.all([...importers, ...users])), ...callees, ...mentions]
  return {
    uses: all.filter(({ uses }) => uses.length > 0),
    byFile: byPath(all, ({ uses }) => uses),
    mentions: byPath(words, ({ item }) => hits.get(item) ?? []),
    callersCut,
    callsCut,
    gaps: found.ok ? [] : [UNSEARCHED],
  }
}

/** The items of the files in turns, up to `most`. A file that loses some is added to `cut`. */
function owned<Item>(
  readings: Reading[],
  itemsOf: (reading: Reading) => Item[],
  most: number,
  cut: Set<string>,
): { item: Item; path: string }[] {
  const all = inTurns(readings.map((reading) => itemsOf(reading).map((item) => ({ item, path: reading.file.path }))))
  for (const { path } of all.slice(most)) cut.add(path)
  return all.slice(0, most)
}

function byPath<Entry extends { path: string }, Item>(
  entries: Entry[],
  itemsOf: (entry: Entry) => Item[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const entry of entries) groups.set(entry.path, (groups.get(entry.path) ?? []).concat(itemsOf(entry)))
  return groups
}

/** The indexes of the changed lines, for each side that was parsed. */
function changedSides({ rows, sides }: Reading): [Source, Set<number>][] {
  const added = rows.flatMap(({ kind, headLine = 0 }) => (kind === 'added' ? headLine - 1 : []))
  const deleted = rows.flatMap(({ kind, baseLine = 0 }) => (kind === 'deleted' ? baseLine - 1 : []))
  const pairs: [Source | undefined, number[]][] = [
    [sides?.head, added],
    [sides?.base, deleted],
  ]
  return pairs.flatMap(([source, lines]): [Source, Set<number>][] => (source ? [[source, new Set(lines)]] : []))
}

/** For each changed line, the innermost definition that other code can name. */
function changedDefinitions(reading: Reading): Definition[] {
  const found = changedSides(reading).flatMap(([source, lines]) => {
    const owners: Definition[] = []
    for (const it of source.definitions) {
      const isNamed = it.name && (!isLocal(it) || it.kind === 'function') && !(it.reopens && !it.bases)
      // A field that a method sets is part of that method.
      const isInside = it.kind === 'variable' && owners[it.start]?.kind === 'function'
      if (isNamed && !isInside) for (let line = it.start; line <= it.end; line++) owners[line] = it
    }
    const isCode = (line: number, owner: Definition): boolean => owner.kind !== 'type' || owner.start === line
    return [...lines].flatMap((line) => (owners[line] && isCode(line, owners[line]) ? owners[line] : []))
  })
  const current = found.map((it) => (it.removed ? it : (atHead(it, reading.sides?.head) ?? it)))
  return distinct(current, symbolOf)
}

function atHead(definition: Definition, head: Source | undefined): Definition | undefined {
  if (definition.source === head) return definition
  return head?.byName.get(definition.name)?.find((it) => !it.removed && symbolOf(it) === symbolOf(definition))
}

/** Calls come first. Deleted ones count too, since what they did is now left undone. */
function changedReferences(reading: Reading): Reference[] {
  const all = changedSides(reading).flatMap(([source, lines]) =>
    source.references.filter(({ line }) => lines.has(line)),
  )
  const isVariable = ({ name, source, receiver, scope }: Reference): boolean =>
    receiver === undefined &&
    (source.byName.get(name) ?? []).some(
      (it) => it.kind === 'variable' && !it.member && it.parent && scopesOf(scope).includes(it.parent),
    )
  const named = all
    .filter((it) => !isVariable(it))
    .sort((a, b) => Number(b.called ?? false) - Number(a.called ?? false))
  return distinct(named, ({ name, receiver }) => `${receiver?.name}.${name}`)
}

async function calleesOf(reference: Reference, resolver: Resolver, code: Codebase): Promise<Use[]> {
  const { definitions, guessed } = await resolver.resolve(reference)
  const current = await Promise.all(definitions.map(async (it) => atHead(it, await code.source(it.source.path)) ?? []))
  const bodies = current
    .flat()
    .filter((it) => !it.removed)
    .sort((a, b) => Number(a.prototype ?? false) - Number(b.prototype ?? false))
  return bodies.slice(0, bodies[0]?.kind === 'function' ? 2 : 1).map((it) => ({
    ...definitionUse(it, `${guessed ? 'likely ' : ''}definition of ${qualifiedName(it)}`),
    minor: !reference.called || isTestPath(reference.source.path),
  }))
}

async function dependentsOf(definition: Definition, sources: Source[], resolver: Resolver): Promise<Use[]> {
  const name = qualifiedName(definition)
  const above = await overridden(definition, sources, resolver)
  const [users, others] = await Promise.all([
    usersOf([definition, ...above], sources, resolver),
    overriders([definition, ...above], sources, resolver),
  ])
  const outside = users.filter(({ reference }) => !scopesOf(reference.scope).includes(definition))
  const uses = outside.map(({ reference, guessed }): Use => {
    const { source, line, scope, called } = reference
    const extended = scope?.bases?.includes(reference)
    const relation = isTestPath(source.path) ? 'test' : extended ? 'subtype' : called ? 'caller' : 'user'
    const why = `${guessed ? 'likely ' : ''}${relation} of ${definition.removed ? 'the removed ' : ''}${name}`
    return { path: source.path, line, why, around: scopesOf(scope) }
  })
  const spread = (list: Use[]): Use[] =>
    inTurns([...new Set(list.map(({ path }) => path))].map((path) => list.filter((it) => it.path === path)))
  // The relations take turns, so that a short list has one of each.
  return inTurns([
    spread(uses.filter(({ path }) => !isTestPath(path))),
    above.filter((it) => !it.removed).map((it) => definitionUse(it, `what ${name} overrides or implements`)),
    others.map((it) => definitionUse(it, `another implementation of ${name}`)),
    spread(uses.filter(({ path }) => isTestPath(path))).slice(0, 3),
  ])
}

function definitionUse(definition: Definition, why: string): Use {
  return { path: definition.source.path, line: definition.start, why, around: scopesOf(definition), defines: true }
}

function vacatedPath({ file }: Reading): string | undefined {
  return file.status === 'deleted' ? file.path : file.oldPath
}

function vacatedWord(reading: Reading): string[] {
  return (moduleName(vacatedPath(reading) ?? '').match(/\w+/g) ?? []).slice(-1)
}

/** Who still imports a file that was deleted or moved. */
async function importersOf(reading: Reading, hits: Map<string, Hit[]>, code: Codebase): Promise<Use[]> {
  const old = vacatedPath(reading) ?? ''
  const name = moduleName(old)
  const lines = vacatedWord(reading).flatMap((word) => hits.get(word) ?? [])
  const paths = lines.filter(({ text }) => /import|from|require|include|use|"/.test(text)).map(({ path }) => path)
  const found = nearestFirst([...new Set(paths)], old)
    .slice(0, MOST_FILES_PER_SYMBOL)
    .map(async (path) => {
      const imports = ((await code.source(path))?.imports ?? []).filter(
        (it) => it.module.includes(name) || it.name === name,
      )
      for (const { module, name: taken, start } of imports) {
        const whole = module.endsWith('.') ? `${module}${taken}` : `${module}.${taken}`
        const files = await Promise.all([module, whole].map((it) => filesOf(it, path, code)))
        const namespace = reading.sides?.base?.namespace
        const isGone = taken === name && module === namespace && namespace !== reading.sides?.head?.namespace
        if (isGone || files.some((it) => it.length === 1 && it[0] === old))
          return [{ path, line: start, why: `importer of ${name}`, around: [] }]
      }
      return []
    })
  return (await Promise.all(found)).flat()
}

/** Tests lie far from their subject, so they are given places of their own. */
function withTests(paths: string[]): string[] {
  const [tests, others] = [paths.filter(isTestPath), paths.filter((path) => !isTestPath(path))]
  return inTurns([others, tests.slice(0, 3)]).slice(0, MOST_FILES_PER_SYMBOL)
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const first = new Map<string, Item>()
  for (const item of items) if (!first.has(keyOf(item))) first.set(keyOf(item), item)
  return [...first.values()]
}
