import { cached } from '../cached.ts'
import { type Codebase, plain } from './codebase.ts'
import { type Meaning, openScopes } from './scopes.ts'
import { type Definition, isCompound, type Reference, SELF, type Source, scopesOf, symbolOf } from './source.ts'

/** `guessed` is set where the code does not state the type before the dot, and its names point to one. */
export type Resolution = { definitions: Definition[]; guessed: boolean }

export type Resolver = {
  /** The definitions in the repository that a reference means: several for overloads, none for a library's name. */
  resolve(reference: Reference): Promise<Resolution>
  /** The types that a type extends or implements, at any distance, nearest first. */
  ancestors(type: Definition): Promise<Definition[]>
  /** A type's own members of one name, wherever they are written. */
  members(type: Definition, name: string): Promise<Definition[]>
}

/** Steps from a name to its type and on. It also ends a cycle, such as `a = b; b = a`. */
const MOST_STEPS = 10
const MOST_ANCESTORS = 12
const SUPER = /^(?:super|base|parent)$/
/** These give a value of the type that they are called on. */
const SAME_TYPE = /^(?:new|default|clone|unwrap|expect|await|as_ref|as_mut|borrow|borrow_mut|lock|instance)$/

export function openResolver(code: Codebase, hints: string[]): Resolver {
  const scopes = openScopes(code, hints)

  /** Undefined when there is no telling, and empty when it is nothing in the repository. */
  async function meanings(reference: Reference, steps: number): Promise<Meaning[] | undefined> {
    const { name, receiver, source } = reference
    if (steps <= 0 || receiver === null) return undefined
    if (!receiver) return bare(reference, steps)
    const holders = await typesOf(receiver, steps - 1)
    const found = await Promise.all(
      (holders ?? []).map((it) => (it.kind === 'module' ? scopes.inModule(name, it) : inherited(it, name, steps - 1))),
    )
    if (holders?.length) return found.flat()
    // What stands before it may be a namespace, which is no definition.
    const { family } = source.language
    const qualifier = receiver.receiver !== null && !receiver.called && !(await meanings(receiver, steps - 1))?.length
    if (qualifier && family === 'c')
      return scopes.inFile(name, source).then((all) => (receiver.name === 'std' ? [] : all))
    if (!qualifier || !source.language.ambient || !/^[A-Z]/.test(name)) return holders
    const qualified = await scopes.inModule(name, { kind: 'module', module: pathOf(receiver), from: source })
    return qualified.length > 0 ? qualified : holders
  }

  async function bare(reference: Reference, steps: number): Promise<Meaning[]> {
    const { name, source, called } = reference
    const { implicitThis, family } = source.language
    // Java and Ruby keep methods and variables apart.
    const fits = ({ kind }: Definition): boolean => !(called && kind === 'variable' && /java|ruby/.test(family))
    const namesakes = (source.byName.get(name) ?? []).filter((it) => fits(it) && it.value !== reference && !it.reopens)
    for (const scope of scopesOf(reference.scope)) {
      const local = namesakes.filter((it) => it.parent === scope && !it.member)
      if (local.length > 0)
        return [local.findLast((it) => it.start <= reference.line) ?? local[0]].flatMap((it) => it ?? [])
      if (scope.kind !== 'type' || !implicitThis || scope.bases?.includes(reference) || scope.value === reference)
        continue
      if (scope.name === name) continue
      const members = (await inherited(scope, name, steps - 1)).filter(fits)
      if (members.length > 0) return members
    }
    return scopes.inFile(name, source)
  }

  /** The types or modules whose members can follow the reference. */
  async function typesOf(reference: Reference, steps: number): Promise<Meaning[] | undefined> {
    const { name, receiver, scope } = reference
    const own = scopesOf(scope).find((it) => it.kind === 'type' || (it.kind === 'variable' && !it.parent))
    if (own && receiver === undefined && SELF.test(name)) return [own]
    const found = await meanings(reference, steps)
    if (!found?.length) {
      if (own && receiver === undefined && SUPER.test(name)) return (await ancestors(own, steps - 1)).slice(0, 1)
      if (receiver && SAME_TYPE.test(name)) return typesOf(receiver, steps - 1)
      // A name that is neither imported nor a type's may be a variable that is bound in a way not read here.
      const isOutside = /^[A-Z]/.test(name) || reference.source.imports.some(({ as }) => as === name)
      return isOutside || (receiver && (await typesOf(receiver, steps - 1))?.length === 0) ? found : undefined
    }
    const [first] = found.filter((it) => it.kind !== 'variable' || it.value).concat(found)
    if (first?.kind === 'module' || first?.kind === 'type') return [first]
    if (first?.value) return typesOf(first.value, steps - 1)
    const isObject =
      first?.kind === 'variable' && first.source.definitions.some((it) => it.parent === first && it.member)
    return isObject ? [first] : undefined
  }

  /** The declaration of a type, and the other places that add to it and mention `word`. */
  async function partsOf(type: Definition, word: string | undefined, steps: number): Promise<Definition[]> {
    const declared = type.reopens && type.value ? ((await meanings(type.value, steps - 1)) ?? []) : []
    const home = declared.find((it) => it.kind === 'type') as Definition | undefined
    const { source, name } = home ?? type
    const others = word && source.language.openTypes ? await scopes.around(source, name, [name, word]) : []
    const belongs = (it: Definition): boolean => {
      if (it.source.path === source.path || it.source === type.source) return true
      const { family } = source.language
      const isPart = family === 'c-sharp' || it.reopens || (!home && type.reopens)
      return (
        Boolean(isPart) && it.source.namespace === source.namespace && (family !== 'rust' || !declares(it.source, name))
      )
    }
    const sources = new Set([type.source, source, ...others])
    const parts = [...sources]
      .flatMap((it) => it.byName.get(name) ?? [])
      .filter((it) => it.kind === 'type' && belongs(it))
    return [...new Set([type, ...parts])]
  }

  async function members(type: Definition, name: string, steps = MOST_STEPS): Promise<Definition[]> {
    const within = async (parts: Definition[]): Promise<Definition[]> => {
      const owners = new Set(parts.map(symbolOf))
      const sources = await Promise.all(
        [...new Set(parts.map((it) => it.source.path))].map((path) => code.source(path)),
      )
      const namesakes = sources.flatMap((source) => source?.byName.get(name) ?? [])
      const isOwner = (it?: Definition): boolean =>
        it !== undefined && parts.some((part) => part.name === it.name) && owners.has(symbolOf(it))
      return namesakes.filter((it) => it.member && isOwner(it.parent))
    }
    const near = await within([type])
    const isSettled = !type.source.language.openTypes || near.some((it) => !it.prototype)
    return isSettled ? near : within(await partsOf(type, name, steps))
  }

  async function inherited(type: Definition, name: string, steps: number): Promise<Definition[]> {
    const own = await members(type, name, steps)
    if (own.length > 0) return own
    for (const ancestor of await ancestors(type, steps)) {
      const found = await members(ancestor, name, steps)
      if (found.length > 0) return found
    }
    return []
  }

  async function ancestors(type: Definition, steps = MOST_STEPS): Promise<Definition[]> {
    const line = [type]
    for (const next of line) {
      if (steps <= 0 || line.length > MOST_ANCESTORS) break
      const bases = (await partsOf(next, undefined, steps)).flatMap((part) => part.bases ?? [])
      for (const found of await Promise.all(bases.map((base) => meanings(base, steps - 2).then(exported)))) {
        const base = found.find((it) => it.kind === 'type')
        if (base && !line.includes(base)) line.push(base)
      }
    }
    return line.slice(1)
  }

  /** `order.total()` means `Order.total`. A method of several words is also looked for in the types that the file names. */
  async function guess({ name, receiver, source }: Reference): Promise<Definition[]> {
    const holder = plain(receiver?.name ?? '')
    const names = new Set(
      [...source.imports.flatMap(({ as }) => as ?? []), ...source.byName.keys()].filter((it) => /^[A-Z]/.test(it)),
    )
    const spelt = (type: string): boolean =>
      holder.length > 2 && (plain(type).endsWith(holder) || holder.endsWith(plain(type)))
    const named = await Promise.all(
      [...names].filter((it) => spelt(it) || isCompound(name)).map((it) => scopes.inFile(it, source)),
    )
    const homes = holder.length > 2 ? await scopes.around(source, holder, [name]) : []
    const likely = homes.flatMap((it) => it.definitions.filter((type) => plain(type.name) === holder))
    const types = [...named.flat(), ...likely].filter((it) => it.kind === 'type') as Definition[]
    const found = (await Promise.all(types.map((type) => inherited(type, name, MOST_STEPS)))).flat()
    return new Set(found.map(symbolOf)).size === 1 ? [...new Set(found)] : []
  }

  /** A module that is called or extended is its default export. */
  async function exported(found: Meaning[] = []): Promise<Definition[]> {
    const whole = found.map(async (it) => (it.kind === 'module' ? scopes.inModule('default', it) : [it]))
    return (await Promise.all(whole)).flat().filter((it) => it.kind !== 'module')
  }

  async function resolve(reference: Reference): Promise<Resolution> {
    const found = await meanings(reference, MOST_STEPS)
    if (!found) return { definitions: await guess(reference), guessed: true }
    const definitions = reference.called ? await exported(found) : found.filter((it) => it.kind !== 'module')
    return { definitions, guessed: false }
  }

  // Hundreds of changed methods can share a name, and each asks about the same references and types.
  const membersOf = cached((type: Definition) => cached((name) => members(type, name)))
  return {
    resolve: cached(resolve),
    ancestors: cached((type: Definition) => ancestors(type)),
    members: (type, name) => membersOf(type)(name),
  }
}

function declares(source: Source, name: string): boolean {
  return source.byName.get(name)?.some((it) => it.kind === 'type' && !it.reopens) ?? false
}

function pathOf({ name, receiver }: Reference): string {
  return receiver ? `${pathOf(receiver)}.${name}` : name
}
