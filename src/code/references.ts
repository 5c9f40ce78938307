import type { Node } from 'web-tree-sitter'
import type { Typed } from './grammars.ts'
import type { Reference, Source } from './source.ts'

/**
 * The grammars agree on little above their tokens, but `a.b(c).d` reads the same in all of them. So the tree says
 * which words are code, and the operator between two of them says that one is a member of the other.
 */

export const NAMES = new Set([
  'identifier',
  'type_identifier',
  'field_identifier',
  'property_identifier',
  'private_property_identifier',
  'shorthand_property_identifier',
  'shorthand_property_identifier_pattern',
  'package_identifier',
  'namespace_identifier',
  'constant',
  'instance_variable',
  'simple_symbol',
  'name',
  'relative_scope',
  'this',
  'self',
  'super',
  'base',
  'crate',
])
const ARGUMENTS = new Set(['arguments', 'argument_list', 'token_tree', 'literal_value', 'field_initializer_list'])
const TYPE_ARGUMENTS = ['type_arguments', 'type_argument_list', 'template_argument_list']
export const TOKEN_TYPES = [...NAMES, ...ARGUMENTS, ...TYPE_ARGUMENTS]
/** With nothing before them, these are the keys of a literal. */
const KEYS = new Set(['property_identifier', 'field_identifier'])
const ACCESS = /[!?&]*(?:(?<!\.)\.|->|::|\\)$/
/** In these, a dot joins strings, or an arrow begins a closure or a return type. */
const NO_ACCESS: Record<string, string> = { php: '.', java: '->', python: '->', rust: '->', ruby: '->' }

export type Tokens = {
  /** Every name in order, with its offset. */
  names: { at: number; reference: Reference; key: boolean }[]
  /** The last name of the expression that ends at an offset: `b` for `a.b(c)`. */
  ending: Map<number, Reference>
}

export function readTokens(nodes: Typed[], text: string, source: Source): Tokens {
  const tokens: Tokens = { names: [], ending: new Map() }
  const { ending } = tokens
  let readUpTo = 0
  for (const { node, type } of nodes) {
    const { startIndex, endIndex } = node
    if (!NAMES.has(type)) {
      const head = ending.get(startIndex - (/(?:::|[! ])$/.exec(before(text, startIndex))?.[0].length ?? 0))
      if (head) ending.set(endIndex, head)
      if (head && ARGUMENTS.has(type)) head.called = true
    } else if (startIndex >= readUpTo) {
      readUpTo = endIndex
      const at = source.language.family === 'php' && text[startIndex - 1] === '$' ? startIndex - 1 : startIndex
      const name = text.slice(at, endIndex).replace(/^:/, '')
      const receiver = receiverAt(at, text, ending, source)
      const reference: Reference = { source, name, line: node.startPosition.row, receiver }
      // Ruby calls without brackets.
      if (source.language.family === 'ruby' && type === 'identifier' && receiver !== undefined) reference.called = true
      tokens.names.push({ at, reference, key: receiver === undefined && KEYS.has(type) })
      ending.set(endIndex, reference)
    }
  }
  return tokens
}

function receiverAt(at: number, text: string, ending: Tokens['ending'], source: Source): Reference['receiver'] {
  if (!'.>:\\'.includes(text[at - 1] ?? ' ')) return undefined
  const operator = ACCESS.exec(before(text, at))?.[0]
  if (!operator || operator === NO_ACCESS[source.language.family]) return undefined
  let end = at - operator.length
  while (/\s/.test(text[end - 1] ?? '')) end--
  // A leading `\` or `::` means the outermost namespace.
  return ending.get(end) ?? (/\\|::/.test(operator) ? undefined : null)
}

function before(text: string, at: number): string {
  return text.slice(Math.max(0, at - 4), at)
}

/** The names inside a node. */
export function namesIn({ names }: Tokens, { startIndex, endIndex }: Node): Reference[] {
  let [low, high] = [0, names.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((names[middle]?.at ?? 0) < startIndex) low = middle + 1
    else high = middle
  }
  const found: Reference[] = []
  for (let next = names[low]; next && next.at < endIndex; next = names[++low]) found.push(next.reference)
  return found
}
