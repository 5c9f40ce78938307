import type { Language } from './languages.ts'

/** What is kept of a parsed file. Every `line`, `start` and `end` is an index into its lines. */
export type Source = {
  path: string
  language: Language
  /** The package or namespace that the file declares, with dots. */
  namespace: string
  /** The name that a JavaScript module exports as its default. */
  main?: string
  /** In the order in which they begin, so each comes after its parent. */
  definitions: Definition[]
  byName: Map<string, Definition[]>
  references: Reference[]
  imports: Import[]
}

export type Definition = {
  source: Source
  /** Empty for a closure. */
  name: string
  kind: 'function' | 'type' | 'variable'
  start: number
  end: number
  parent?: Definition
  /** It is reached through an object or a type. */
  member?: boolean
  /** A Rust `impl`, or the type that a Go or C++ method names: it adds to a type that is declared elsewhere. */
  reopens?: boolean
  /** A prototype in C or C++. */
  prototype?: boolean
  /** A `static` function or variable in C or C++. */
  internal?: boolean
  bases?: Reference[]
  /** Its declared type, the type that it returns, or the expression that it is set to. */
  value?: Reference
  /** The change deleted it, so its lines are those at base. */
  removed?: boolean
}

/** One use of a name. */
export type Reference = {
  source: Source
  name: string
  line: number
  /** The innermost definition around it. */
  scope?: Definition
  /** What stands before the dot: null for an expression that ends in no name. */
  receiver?: Reference | null
  called?: boolean
}

/** `name` is what is taken from the module: `*` for everything, and nothing for the module itself. */
export type Import = { module: string; name?: string; as?: string; start: number; end: number }

export const SELF = /^(?:this|self|Self|cls|static|\$this)$/
const CONSTRUCTOR = /^(?:constructor|__init__|initialize|__construct)$/

/** A definition and those around it, innermost first. */
export function scopesOf(definition: Definition | undefined): Definition[] {
  const scopes: Definition[] = []
  for (let scope = definition; scope; scope = scope.parent) scopes.push(scope)
  return scopes
}

export function isLocal({ parent }: Definition): boolean {
  return scopesOf(parent).some(({ kind }) => kind === 'function')
}

export function isConstructor({ name, parent, kind }: Definition): boolean {
  return kind === 'function' && parent?.kind === 'type' && (CONSTRUCTOR.test(name) || name === parent.name)
}

export function qualifiedName({ name, parent, member }: Definition): string {
  return member && parent?.name ? `${parent.name}.${name}` : name
}

/** Equal for overloads, for a prototype and its body, and for one symbol on both sides of a change. */
export function symbolOf(definition: Definition): string {
  const { source, internal } = definition
  const home = source.language.family === 'c' && !internal ? '' : source.path
  return [home, ...scopesOf(definition).map(({ name }) => name)].join('\0')
}

/** Of several words, as `findUser` and `find_user` are. Such a name is seldom a library's as well. */
export function isCompound(name: string): boolean {
  return /[a-z\d][A-Z]|[a-zA-Z\d]_[a-zA-Z]/.test(name)
}
