import type { Definition, Source } from '../../code/source.ts'

/** The functions and types around each line: from the parser, or else by their opening line and by indentation. */

/** `start` and `end` are indexes into the lines, both included. */
export type Block = { name: string; kind: 'function' | 'type'; start: number; end: number; parent?: Block }

/** Longer lines are data, and would make the patterns slow. */
const LONGEST_DECLARATION = 300
const DEEPEST = 20

const TYPE = /^(?:[\w()]+ ){0,4}?(?:class|interface|struct|enum|trait|record|object|module|type) +([A-Za-z_$][\w$]*)/
const IMPLEMENTATION = /^(?:unsafe )?impl\b(?:<[^>]*>)? (?:.* for )?([A-Za-z_]\w*)/
const FUNCTIONS = [
  /^(?:[\w()]+ ){0,4}?(?:function|def|fn|fun|sub)\b[ *]+(?:self\.)?([A-Za-z_$][\w$]*)/,
  /^(?:[\w@]+ ){0,3}var (\w+): [^=]+\{$/,
  /^func +(?:\([^)]*\) *)?(\w+)/,
  /^(?:\w+ ){0,3}(?:[\w$]+\.)*#?([\w$]+) *(?::[^=]+)?[=:] *(?:async *)?(?:function\b|(?:\(.*\)(?::[^=]+)?|[\w$]+) *=>)/,
  /^(?:export )?const ([\w$]+) *= *(?:async *)?(?:<.*>)?\(\{?$/,
  /^(?:\w+ ){0,2}#?([\w$]+) = async *\(\{?$/,
]
/** A method or a C-like function: words, a name, and a parameter list that no semicolon follows. */
const SIGNATURE = /^([\w$<>[\],.?*&:~ ]*[ *&:])?#?([A-Za-z_$~][\w$]*)(?:<[^()]*>)? ?\([^;]*$/
/** Most lines are inside a function, and this one test rules nearly all of them out. */
const NESTED = /=>|\b(?:function|def|fn|fun|sub|class|struct|impl)\b/
const STATEMENT =
  /^(?:if|else|elif|for|foreach|while|do|switch|match|case|catch|except|try|with|using|return|throw|raise|new|await|yield|assert|go|defer|import|from|var|const|let|function|func|super|synchronized ?\()(?![\w$])/
/** `*p`, `#define`, `#[derive]` and `#field` are code. */
const COMMENT = /^(?:\/\/|\/\*(?!.*\*\/\s*\S)|\*(?:\/?$| )|#(?:$|[ #]))/
/** These stand at the margin in the middle of a C function. */
const MARGINAL = /^(?:#(?:if|el|endif|define|undef|pragma)|\w+:$)/
/** At a declaration's own indentation, these go on with its header. */
const CONTINUATION = /^(?:\{|where\b|[)\]>}].*[{:(]$|\)(?:[^;,]*[\w>\]])?$)/
/** Outside a type, a line with a literal or a callback in it is a call. */
const PASSES_ARGUMENTS = /\(["'`]|(?:=>|,|\() *\{$|\bfunction\b/
const CLOSER = /^(?:[})\]]|end\b)/

export function isComment(text: string): boolean {
  return COMMENT.test(text.trimStart())
}

/** The innermost named function or type around each line of a parsed file. */
export function parsedOutline({ definitions }: Source): (Block | undefined)[] {
  const owners: (Block | undefined)[] = []
  const blocks = new Map<Definition | undefined, Block | undefined>()
  for (const definition of definitions) {
    const { name, kind, start, end } = definition
    const parent = blocks.get(definition.parent)
    const block = name && kind !== 'variable' ? { name, kind, start, end, parent } : undefined
    blocks.set(definition, block ?? parent)
    if (block) for (let line = start; line <= end; line++) owners[line] = block
  }
  return owners
}

/** The innermost block around each line, in any language. */
export function outline(lines: string[]): (Block | undefined)[] {
  const owners: (Block | undefined)[] = []
  const open: { block: Block; indent: number }[] = []
  for (const [index, line] of lines.entries()) {
    const text = line.trim()
    const indent = line.length - line.trimStart().length
    if (text === '' || isComment(text) || (indent === 0 && MARGINAL.test(text) && !STATEMENT.test(text))) continue

    for (let top = open.at(-1); top && indent <= top.indent; top = open.at(-1)) {
      if (indent === top.indent && CONTINUATION.test(text)) break
      if (indent === top.indent && CLOSER.test(text)) top.block.end = index
      open.pop()
    }
    const parent = open.at(-1)?.block
    const declared = open.length < DEEPEST ? declaration(text, parent, lines[index + 1]) : undefined
    if (declared) open.push({ block: { ...declared, start: index, end: index, parent }, indent })
    for (const { block } of open) block.end = index
    if (declared) owners[index] = open.at(-1)?.block
  }
  return spread(owners, lines.length)
}

/** Turns "the block that starts here" into "the block that holds this line". */
function spread(starts: (Block | undefined)[], length: number): (Block | undefined)[] {
  let current: Block | undefined
  return Array.from({ length }, (_, index) => {
    while (current && current.end < index) current = current.parent
    current = starts[index] ?? current
    return current
  })
}

function declaration(text: string, parent?: Block, next = ''): Pick<Block, 'name' | 'kind'> | undefined {
  if (text.length > LONGEST_DECLARATION) return undefined
  if (parent?.kind === 'function' && !NESTED.test(text)) return undefined
  const name = FUNCTIONS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean)
  if (name && (parent?.kind !== 'function' || !text.endsWith('('))) return { name, kind: 'function' }
  if (STATEMENT.test(text)) return undefined

  const type = TYPE.exec(text)?.[1] ?? IMPLEMENTATION.exec(text)?.[1]
  if (type && !/\b(?:struct|enum) \w+[ *]+\w+\(/.test(text)) return { name: type, kind: 'type' }
  if (parent?.kind === 'function' || (!parent && PASSES_ARGUMENTS.test(text))) return undefined

  const [, prefix, method] = SIGNATURE.exec(text) ?? []
  const opensBody = /[{}]$/.test(text) || /^\s*(?:\{$|throws )/.test(next)
  const wraps = /[(,]$/.test(text) && (prefix !== undefined || parent !== undefined)
  return method && (opensBody || wraps) ? { name: method, kind: 'function' } : undefined
}

/** The function that a line declares, where the lines around it are not at hand. */
export function declaredName(line: string): string | undefined {
  const declared = declaration(line.trim())
  return declared?.kind === 'function' ? declared.name : undefined
}

/** A block and those around it, innermost first. */
export function ancestry(block: Block | undefined): Block[] {
  return block ? [block, ...ancestry(block.parent)] : []
}
