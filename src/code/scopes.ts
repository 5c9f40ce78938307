import { posix } from 'node:path'
import { cached } from '../cached.ts'
import { type Codebase, nearestFirst, stemOf } from './codebase.ts'
import { languageOf } from './languages.ts'
import { filesOf } from './modules.ts'
import { type Definition, type Import, isLocal, type Source } from './source.ts'

/** What a name means at the top of a file: its own definition, an import, or something in its package. */

export type Module = { kind: 'module'; module: string; from: Source }
export type Meaning = Definition | Module

export type Scopes = {
  inFile(name: string, source: Source): Promise<Meaning[]>
  inModule(name: string, module: Module): Promise<Meaning[]>
  /** The parsed files of its family, around `source` or named `stem`, whose text holds every one of the words. */
  around(source: Source, stem: string, words: string[]): Promise<Source[]>
}

/** A file is asked for thousands of names, and its words rule out most of them at once. */
type Text = { text: string; words: Set<string> }

/** Re-exports that are followed. It also ends a cycle of them. */
const MOST_HOPS = 4
const MOST_NEIGHBOURS = 150
const MOST_PARSED = 8

/** `hints` are files that may define a name although nothing about their path says so. */
export function openScopes(code: Codebase, hints: string[]): Scopes {
  const located = cached((key) => filesOf(...(key.split('\0') as [string, string]), code))
  const filesFor = (module: string, from: Source): Promise<string[]> => located(`${module}\0${from.path}`)
  const nearby = cached(async (path) =>
    kinOf(path, [...nearestFirst(hints, path), ...(await code.inFolder(posix.dirname(path)))]),
  )
  const hinted = new Set(hints)
  /** A hinted file is known by its definitions, and any other by its text, since reading is cheap beside parsing. */
  const contents = new Map<string, Text | Source | undefined>()
  const load = cached(async (path) => {
    const text = hinted.has(path) ? undefined : await code.text(path)
    contents.set(path, text === undefined ? await code.source(path) : { text, words: new Set(wordsOf(text)) })
  })
  const answers = new Map<Source, Map<string, Promise<Meaning[]>>>()

  function inFile(name: string, source: Source, hops = MOST_HOPS): Promise<Meaning[]> {
    const known = answers.get(source) ?? new Map<string, Promise<Meaning[]>>()
    const answer = known.get(`${hops} ${name}`) ?? lookUp(name, source, hops)
    answers.set(source, known.set(`${hops} ${name}`, answer))
    return answer
  }

  async function lookUp(name: string, source: Source, hops: number): Promise<Meaning[]> {
    const own = topLevel(name, source)
    if (hops === 0 || own.some((it) => !it.prototype && !it.removed)) return own
    const named = source.imports.find(({ as }) => as === name)
    if (named) return imported(named, source, hops - 1)

    const { ambient, family } = source.language
    const wildcards = ambient ? [] : source.imports.filter((it) => it.name === '*')
    const found = await Promise.all(
      wildcards.map(({ module }) => inModule(name, { kind: 'module', module, from: source }, hops - 1)),
    )
    const visible = ambient ? await inPackage(name, source) : (found.find((it) => it.length > 0) ?? [])
    if (visible.length > 0 || own.length > 0) return visible.length > 0 ? visible : own
    // Rust names a module or a crate without importing it.
    return family === 'rust' && (await filesFor(name, source)).length > 0
      ? [{ kind: 'module', module: name, from: source }]
      : []
  }

  function imported({ module, name }: Import, from: Source, hops: number): Promise<Meaning[]> {
    const whole: Module = { kind: 'module', module, from }
    return name === undefined ? Promise.resolve([whole]) : inModule(name, whole, hops)
  }

  async function inModule(name: string, { module, from }: Module, hops = MOST_HOPS): Promise<Meaning[]> {
    const { family } = from.language
    if (family === 'java' || family === 'php' || family === 'c-sharp') {
      // Java can import a member of a class.
      const type = module.split('.').at(-1) ?? ''
      const sources = [...(await around(from, name, [name])), ...(await holding(await code.named(type), from, [name]))]
      return [...new Set(sources)].flatMap((source) => {
        if (source.namespace === module) return topLevel(name, source)
        const members = source.byName.get(name) ?? []
        return `${source.namespace}.${type}` === module ? members.filter((it) => it.parent?.name === type) : []
      })
    }
    const files = await filesFor(module, from)
    if (family === 'go') return (await holding(files, from, [name], true)).flatMap((source) => topLevel(name, source))
    const source = files[0] === undefined ? undefined : await code.source(files[0])
    const exported = source && (name === 'default' ? (source.main ?? name) : name)
    const found = source && exported ? await inFile(exported, source, hops) : []
    if (found.length > 0) return found
    // CommonJS exports one class or object, whose members are then reached through the module.
    if (family === 'script')
      return (source?.byName.get(name) ?? []).filter((it) => it.member && it.parent?.name === source?.main)
    const inner = module === '' || module.endsWith('.') ? module + name : `${module}.${name}`
    return (await filesFor(inner, from)).length > 0 ? [{ kind: 'module', module: inner, from }] : []
  }

  async function inPackage(name: string, source: Source): Promise<Definition[]> {
    const { family } = source.language
    const folder = posix.dirname(source.path)
    const sources = await (family === 'go'
      ? holding(await code.inFolder(folder), source, [name], true)
      : around(source, name, [name], true))
    const all = sources
      .flatMap((other) => topLevel(name, other))
      .filter((it) => !it.internal || /\.h\w*$/.test(it.source.path))
    const opened = source.imports.filter((it) => it.name === '*').map(({ module }) => module)
    const visible = all.filter(({ source: { namespace } }) => {
      if (family === 'c' || namespace === source.namespace || opened.includes(namespace)) return true
      return family === 'c-sharp' ? `${source.namespace}.`.startsWith(`${namespace}.`) : family === 'php' && !namespace
    })
    // C# can open a namespace for a whole project, in a file that is not at hand.
    if (family === 'c-sharp' && visible.length === 0 && all.length === 1) return all
    // Of namesakes that the language would let through, the nearest. A prototype comes with its body.
    const nearest = visible.find((it) => !it.prototype && !it.removed) ?? visible[0]
    return visible.filter((it) => it.source === nearest?.source || it.prototype)
  }

  async function around(source: Source, stem: string, words: string[], declared = false): Promise<Source[]> {
    const opened = await Promise.all(
      source.imports.filter(({ name }) => name === '*').map(({ module }) => filesFor(module, source)),
    )
    // What a header declares is mostly defined in the source file of the same name.
    const stems = source.language.family === 'c' ? [stem, ...[source.path, ...opened.flat()].map(stemOf)] : [stem]
    const named = (await Promise.all(stems.map((it) => code.named(it)))).flat()
    const paths = [...opened.flat(), ...nearestFirst(named, source.path), ...(await nearby(source.path))]
    return holding(paths, source, words, declared)
  }

  async function holding(paths: string[], from: Source, words: string[], declared = false): Promise<Source[]> {
    const kin = kinOf(from.path, paths)
    await Promise.all(kin.filter((path) => !contents.has(path)).map(load))
    const patterns = words.map((word) => (declared ? declaration(word, from) : wholeWord(word)))
    const parts = words.flatMap(wordsOf)
    const holds = (content?: Text | Source): boolean =>
      content && 'text' in content
        ? parts.every((part) => content.words.has(part)) && patterns.every((pattern) => pattern.test(content.text))
        : words.every((word) => content?.byName.has(word))
    const chosen = kin.filter((path) => holds(contents.get(path))).slice(0, MOST_PARSED)
    return (await Promise.all(chosen.map((path) => code.source(path)))).filter((source) => source !== undefined)
  }

  return { inFile, inModule, around }
}

/** The leading files of the same family of languages as `home`. */
function kinOf(home: string, paths: string[]): string[] {
  const family = languageOf(home)?.family
  return [...new Set(paths)].filter((path) => languageOf(path)?.family === family).slice(0, MOST_NEIGHBOURS)
}

function topLevel(name: string, source: Source): Definition[] {
  // A class in a Ruby module is named without the module by its neighbours.
  const isTop = (it: Definition): boolean => !it.parent || (source.language.family === 'ruby' && it.kind === 'type')
  return (source.byName.get(name) ?? []).filter((it) => isTop(it) && !it.reopens && !isLocal(it))
}

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? []
const literal = (word: string): string => word.replace(/[^\w]/g, '\\$&')

function wholeWord(word: string): RegExp {
  return new RegExp(`(?<!\\w)${literal(word)}(?!\\w)`)
}

/** Lets through every line that could declare the word at the top of a file, and few that only use it. */
function declaration(word: string, { language }: Source): RegExp {
  const keyword = '\\b(?:class|interface|struct|enum|record|trait|module|type|func|function|def|var|const|define) +'
  const bare =
    { go: '|^\\t', c: '|^(?:[^\\s/#].{0,200}[ *&])?', ruby: '|::|^ *(?=[A-Z]\\w* =)' }[language.family as string] ?? ''
  return new RegExp(`(?:${keyword}${bare})${literal(word)}(?!\\w)`, 'm')
}
