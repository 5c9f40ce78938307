import { posix } from 'node:path'
import { roleOf } from '../change/roles.ts'
import type { Result } from '../errors.ts'
import { cached } from '../cached.ts'
import type { Hit, Repo } from '../git/port.ts'
import { parse } from './parse.ts'
import { type Definition, isLocal, type Source, symbolOf } from './source.ts'

/** One revision's code. Nothing is indexed beforehand: a file is parsed when a question leads to it. */
export type Codebase = {
  text(path: string): Promise<string | undefined>
  source(path: string): Promise<Source | undefined>
  /** The files with this name before their ending, whatever its case and its underscores. */
  named(stem: string): Promise<string[]>
  inFolder(folder: string): Promise<string[]>
  has(path: string): Promise<boolean>
  /** The lines of source and tests that hold each word. */
  search(words: string[]): Promise<Result<Map<string, Hit[]>>>
}

/** Both sides of a changed file, already parsed. */
export type Sides = { head?: Source; base?: Source }

const MOST_HITS = 10_000

/** What `changed` shows to be deleted or moved can still be found, marked `removed`, so that its users can be too. */
export function openCodebase(
  repo: Repo,
  revision: string,
  excluded: (path: string) => boolean,
  changed: Sides[] = [],
): Codebase {
  const known = new Map(changed.flatMap(withRemoved).map((source) => [source.path, source]))
  // Thousands of look-ups may ask for the same large file at once, and must not each hold a copy.
  const text = cached(async (path) => (excluded(path) ? undefined : repo.read(revision, path)))
  const folders = cached(async () => {
    const listed = (await repo.list(revision)).filter(({ type }) => type === 'file').map(({ path }) => path)
    return grouped(new Set([...listed, ...known.keys()]), folderOf)
  })
  // Most changes never ask for this one.
  const stems = cached(async () => grouped([...(await folders('')).values()].flat(), (path) => plain(stemOf(path))))
  const inFolder = async (folder: string): Promise<string[]> => (await folders('')).get(folder) ?? []
  const keep = cachedTest((path) => ['source', 'test'].includes(roleOf(path)) && !excluded(path))

  async function search(words: string[], again = true): ReturnType<Codebase['search']> {
    const byWord = new Map(words.map((word): [string, Hit[]] => [word, []]))
    const found = await repo.grep(revision, { patterns: words, words: true, keep, limit: MOST_HITS })
    if (!found.ok) return found
    for (const hit of found.value.hits) {
      for (const word of new Set(
        hit.text.match(/[\w$]+[?!]?|[\w$]+/g)?.flatMap((it) => [it, it.replace(/[?!]$/, '')]),
      )) {
        byWord.get(word)?.push(hit)
      }
    }
    // A few common words must not use up the search for all the others.
    const rare = words.filter((word) => (byWord.get(word)?.length ?? 0) < MOST_HITS / 20)
    if (!again || !found.value.truncated || rare.length === words.length) return { ok: true, value: byWord }
    const rest = await search(rare, false)
    return rest.ok ? { ok: true, value: new Map([...byWord, ...rest.value]) } : rest
  }

  return {
    text,
    search,
    source: cached(async (path) => {
      if (known.has(path)) return known.get(path)
      const content = await text(path)
      return content === undefined ? undefined : parse(path, content)
    }),
    named: async (stem) => (await stems('')).get(plain(stem)) ?? [],
    inFolder,
    has: async (path) => (await inFolder(folderOf(path))).includes(path),
  }
}

function withRemoved({ head, base }: Sides): Source[] {
  if (!base) return head ? [head] : []
  const stays = head?.path === base.path ? head : undefined
  const kept = new Set(stays?.definitions.map(symbolOf))
  const removed = base.definitions.filter((it) => it.name && !isLocal(it) && !kept.has(symbolOf(it)))
  const source = stays ?? { ...base, definitions: [], byName: new Map<string, Definition[]>(), references: [] }
  for (const definition of removed) {
    definition.removed = true
    source.byName.set(definition.name, [...(source.byName.get(definition.name) ?? []), definition])
  }
  return head && !stays ? [source, head] : [source]
}

function cachedTest(test: (path: string) => boolean): (path: string) => boolean {
  let last: { path: string; passes: boolean } | undefined
  return (path) => {
    if (last?.path !== path) last = { path, passes: test(path) }
    return last.passes
  }
}

function grouped(paths: Iterable<string>, keyOf: (path: string) => string): Map<string, string[]> {
  const groups = new Map<string, string[]>()
  for (const path of paths) {
    const key = keyOf(path)
    if (!groups.get(key)?.push(path)) groups.set(key, [path])
  }
  return groups
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/'))) || '.'
}

export function stemOf(path: string): string {
  const start = path.lastIndexOf('/') + 1
  const dot = path.indexOf('.', start + 1)
  return path.slice(start, dot < 0 ? undefined : dot)
}

/** `OrderLine`, `order_line` and `@order_line` are all `orderline`. */
export function plain(name: string): string {
  return name.replace(/[_@$#-]/g, '').toLowerCase()
}

/** The folder of a file and those above it, nearest first, down to `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path)
  return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(folder)]
}

/** Those that share the most folders with `home` come first. */
export function nearestFirst(paths: string[], home: string): string[] {
  const parts = home.split('/')
  const shared = (path: string): number => {
    const differs = path.split('/').findIndex((part, index) => part !== parts[index])
    return differs < 0 ? parts.length : differs
  }
  return paths
    .map((path) => ({ path, depth: shared(path) }))
    .sort((a, b) => b.depth - a.depth)
    .map(({ path }) => path)
}
