import type { Node } from 'web-tree-sitter'
import type { Typed } from './grammars.ts'
import { NAMES, namesIn, type Tokens } from './references.ts'
import { type Definition, type Reference, SELF, type Source, scopesOf } from './source.ts'

/** A definition, and the offset at which its scope ends. */
type Extent = { definition: Definition; to: number }
type Reader = { source: Source; tokens: Tokens; text: string; declared: Set<Reference> }

/** A value of such a type is used as if it were of the type inside. */
const WRAPPER =
  /^(?:Arc|Rc|Box|Option|Optional|Result|Promise|Task|Readonly|Partial|Final|Annotated|unique_ptr|shared_ptr)$/
const PARAMETERS = /^(?:(?:method|block|lambda|closure|inferred)_)?parameters$/
const MEMBERS = new Set(['method_definition', 'pair', 'property_signature'])
const DEEPEST = 40

/** Fills in the definitions of `source`, and the references, which are all the names that declare nothing. */
export function readDefinitions(nodes: Typed[], text: string, source: Source, tokens: Tokens): void {
  const { variables } = source.language
  const reader = { source, tokens, text, declared: new Set<Reference>() }
  const open: Extent[] = []
  let next = 0
  const scopeAt = (at: number): Definition | undefined => {
    while ((open.at(-1)?.to ?? Infinity) <= at) open.pop()
    return open.at(-1)?.definition
  }
  const placeNamesBefore = (end: number): void => {
    for (let name = tokens.names[next]; name && name.at < end; name = tokens.names[++next]) {
      name.reference.scope = scopeAt(name.at)
    }
  }
  for (const { node, type } of nodes) {
    // Some keywords have the type of the node that they begin.
    if (!node.isNamed) continue
    placeNamesBefore(node.startIndex)
    const parent = scopeAt(node.startIndex)
    if (open.length >= DEEPEST) continue
    const definition = variables.includes(type) ? variableOf(node, parent, reader) : blockOf(node, parent, reader)
    if (definition) open.push({ definition, to: node.endIndex })
  }
  placeNamesBefore(Infinity)
  source.references = tokens.names.flatMap(({ reference, key }) =>
    key || reader.declared.has(reference) ? [] : reference,
  )
}

function define(
  node: Node,
  fields: Pick<Definition, 'name' | 'kind'> & Partial<Definition>,
  source: Source,
): Definition {
  const { row, column } = node.endPosition
  const member = fields.parent?.kind === 'type' || MEMBERS.has(node.type)
  const name = member ? fields.name.replace(/^\$/, '') : fields.name
  const definition = {
    source,
    start: node.startPosition.row,
    end: column === 0 ? row - 1 : row,
    member,
    ...fields,
    name,
  }
  source.definitions.push(definition)
  if (name && !source.byName.get(name)?.push(definition)) source.byName.set(name, [definition])
  return definition
}

function blockOf(node: Node, parent: Definition | undefined, reader: Reader): Definition | undefined {
  const { source } = reader
  if (source.language.types.includes(node.type)) return typeOf(node, parent, reader)
  const definition = source.language.closures.includes(node.type)
    ? define(node, { name: '', kind: 'function', parent, member: false }, source)
    : functionOf(node, parent, reader)
  // Parameters that are a bare name have no node of their own.
  const list = field(node, 'parameters', 'parameter')
  const bare = list && PARAMETERS.test(list.type) ? list.namedChildren : [list]
  for (const name of bare) {
    if (name?.type === 'identifier') declare(name, namesIn(reader.tokens, name), { parent: definition }, reader)
  }
  return definition
}

function functionOf(node: Node, around: Definition | undefined, reader: Reader): Definition {
  const { source, tokens } = reader
  const name = namesOf(node, reader).at(-1)
  if (name) reader.declared.add(name)
  const receiver = field(node, 'receiver')
  const owner = receiver ? typeIn(field(receiver.firstNamedChild ?? receiver, 'type'), tokens) : name?.receiver
  const parent = owner && !SELF.test(owner.name) ? reopened(node, owner, around, source) : around
  const value = typeIn(field(node, 'return_type', 'returns', 'result', 'type'), tokens)
  const internal = !parent && node.firstChild?.text === 'static'
  const definition = define(node, { name: name?.name ?? '', kind: 'function', parent, value, internal }, source)
  if (node.parent?.type === 'decorated_definition') definition.start = node.parent.startPosition.row
  return definition
}

function reopened(node: Node, value: Reference, parent: Definition | undefined, source: Source): Definition {
  return define(node, { name: value.name, kind: 'type', parent, reopens: true, value }, source)
}

function typeOf(node: Node, parent: Definition | undefined, reader: Reader): Definition | undefined {
  const { source, tokens } = reader
  if (node.type.endsWith('_specifier') && !field(node, 'body')) return undefined
  const implemented = node.type === 'impl_item' ? typeIn(field(node, 'type'), tokens) : undefined
  if (implemented) {
    const trait = typeIn(field(node, 'trait'), tokens)
    return Object.assign(reopened(node, implemented, parent, source), { bases: trait ? [trait] : [] })
  }
  const name = namesOf(node, reader).at(-1)
  // In `typedef struct a { … } b`, the members are found under the name that is in use.
  if (node.parent?.type === 'type_definition') return undefined
  if (name) reader.declared.add(name)
  const clauses = node.namedChildren.filter(({ type }) => source.language.bases.includes(type))
  const bases = [...clauses, ...mixins(node)].flatMap((clause) => basesIn(clause, tokens))
  return define(node, { name: name?.name ?? '', kind: 'type', parent, bases }, source)
}

/** Ruby's `include` and PHP's `use`. */
function mixins(type: Node): Node[] {
  return (field(type, 'body')?.namedChildren ?? []).flatMap((child) => {
    if (child.type === 'use_declaration') return child
    const isMixin = child.type === 'call' && /^(?:include|extend|prepend)$/.test(field(child, 'method')?.text ?? '')
    return (isMixin && field(child, 'arguments')) || []
  })
}

function basesIn(clause: Node, tokens: Tokens): Reference[] {
  return clause.namedChildren.flatMap((child) =>
    /_clause$|^type_list$/.test(child.type) ? basesIn(child, tokens) : (typeIn(child, tokens) ?? []),
  )
}

/** Returns the definition if what stands inside it belongs to it, as in a top-level function or object. */
function variableOf(node: Node, parent: Definition | undefined, reader: Reader): Definition | undefined {
  const { source, tokens } = reader
  const names = namesOf(node, reader)
  const last = names.at(-1)
  const given = field(node, 'value', 'right') ?? initialiserOf(node)
  const isLoop = /^for|^range|_for_/.test(node.type)
  const annotated = typeIn(field(node, 'type') ?? sharedType(node), tokens)
  const value = annotated ?? (given && !isLoop && names.length <= 3 ? valueOf(given, reader) : undefined)
  if (!last) {
    // Go embeds a type by a field with no name.
    if (annotated && node.type === 'field_declaration') parent?.bases?.push(annotated)
    return undefined
  }
  if (given && /^(?:await )?(?:require|import)\(/.test(reader.text.slice(given.startIndex, given.startIndex + 16))) {
    return undefined
  }
  const inFunction = scopesOf(parent).some(({ kind }) => kind === 'function')
  const declarator = field(node, 'declarator')
  if (!inFunction && declarator && node.type !== 'parameter_declaration' && declaresFunction(declarator)) {
    return Object.assign(functionOf(node, parent, reader), { prototype: true })
  }
  const kind = given && isFunction(given, source, inFunction ? 0 : 2) ? 'function' : 'variable'
  if (node.type === 'pair' && kind !== 'function') return undefined

  const type = scopesOf(parent).find((scope) => scope.kind === 'type')
  const isField = last.name.startsWith('@') || (last.receiver ? SELF.test(last.receiver.name) : false)
  if (isField) {
    if (type) define(node, { name: last.name, kind, parent: type, value }, source)
    return undefined
  }
  if (last.receiver !== undefined) {
    const owner = last.receiver?.name === 'prototype' && last.receiver.receiver
    if (owner) return define(node, { name: last.name, kind, parent: reopened(node, owner, parent, source) }, source)
    const isExport = last.receiver?.name === 'exports' && value?.name !== last.name
    return isExport ? declare(node, [last], { kind, value }, reader) : undefined
  }
  if (node.type === 'assignment_expression' && source.language.family === 'script') return undefined

  // A parameter with a modifier declares a field too.
  const modified = /^(?:accessibility_modifier|visibility_modifier|readonly)$/.test(node.firstChild?.type ?? '')
  if (type && modified && node.type.endsWith('parameter'))
    define(node, { name: last.name, kind, parent: type, value }, source)
  const returned = kind === 'function' && given ? typeIn(field(given, 'return_type'), tokens) : value
  const internal = !parent && node.firstChild?.type === 'storage_class_specifier' && node.firstChild.text === 'static'
  const definition = declare(node, names, { kind, parent, value: returned, internal }, reader)
  return !isLoop && (kind === 'function' || !inFunction) ? definition : undefined
}

/** Of several names, only the first is taken to hold the value, as in Go's `store, err := open()`. */
function declare(node: Node, names: Reference[], fields: Partial<Definition>, reader: Reader): Definition | undefined {
  const isTuple = reader.source.language.family === 'go' || names.length === 1
  const [first] = names.map((reference, index) => {
    reader.declared.add(reference)
    const value = isTuple && index === 0 ? fields.value : undefined
    return define(node, { kind: 'variable', ...fields, name: reference.name, value }, reader.source)
  })
  return first
}

/** The names that a node declares. Of `a.b` and `a::b` that is `b`. */
function namesOf(node: Node, reader: Reader): Reference[] {
  const step = (at: Node): Node | null =>
    field(at, 'name', 'declarator', 'pattern', 'left', 'key') ??
    (/^(?:typed_parameter|reference_declarator|parenthesized_declarator)$/.test(at.type) ? at.firstNamedChild : null)
  let target = step(node)
  while (target && !NAMES.has(target.type) && step(target)) target = step(target)
  if (!target || /subscript|element_reference|computed/.test(target.type)) return []
  const names = namesIn(reader.tokens, target)
  if (/pattern|list/.test(target.type)) return names.filter((name) => name.receiver === undefined && !name.called)
  return names.slice(-1)
}

function declaresFunction(declarator: Node): boolean {
  let at: Node | null = declarator
  while (at && /^(?:pointer|reference)_declarator$/.test(at.type)) at = at.lastNamedChild
  return at?.type === 'function_declarator' && at.firstNamedChild?.type !== 'parenthesized_declarator'
}

/** `wrappers` is how many calls may stand around it, as in `memo(forwardRef(() => …))`. */
function isFunction(value: Node, source: Source, wrappers: number): boolean {
  if (source.language.closures.includes(value.type)) return true
  const wrapped =
    wrappers > 0 && value.type === 'call_expression' && field(value, 'function')?.type !== 'member_expression'
  const first = wrapped ? field(value, 'arguments')?.firstNamedChild : undefined
  return first ? isFunction(first, source, wrappers - 1) : false
}

/** C keeps the value in the declarator, and C# gives it no field. */
function initialiserOf(node: Node): Node | null {
  if (node.type === 'variable_declarator') return node.namedChildCount > 1 ? node.lastNamedChild : null
  const declarator = field(node, 'declarator')
  return declarator && field(declarator, 'value')
}

/** In `Shape a, b` the type stands on the declaration around the variables. */
function sharedType(node: Node): Node | null {
  const around = /^(?:variable_declarator|property_element)$/.test(node.type) ? node.parent : null
  return around && field(around, 'type')
}

function valueOf({ type, endIndex }: Node, { tokens, text }: Reader): Reference | undefined {
  if (/binary|ternary|conditional|unary_operator|comparison/.test(type)) return undefined
  return tokens.ending.get(endIndex - Number('?!'.includes(text[endIndex - 1] ?? ' ') && !tokens.ending.has(endIndex)))
}

/** The name in a type that says what members its values have. */
function typeIn(node: Node | null, tokens: Tokens): Reference | undefined {
  const names = node ? namesIn(tokens, node) : []
  const receivers = new Set(names.map(({ receiver }) => receiver))
  return names.find((name) => !receivers.has(name) && !WRAPPER.test(name.name) && name.name !== 'var')
}

function field(node: Node, ...names: string[]): Node | null {
  for (const name of names) {
    const child = node.childForFieldName(name)
    if (child) return child
  }
  return null
}
