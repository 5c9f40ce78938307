import type { Node } from 'web-tree-sitter'
import { readDefinitions } from './definitions.ts'
import { type Typed, withTree } from './grammars.ts'
import { readImports } from './imports.ts'
import { languageOf } from './languages.ts'
import { readTokens, TOKEN_TYPES } from './references.ts'
import type { Source } from './source.ts'

/** A tree takes about forty times the memory of its text. */
const LARGEST_FILE = 600_000
/** Code with longer lines than this on average is minified. */
const LONGEST_MEAN_LINE = 500

/** Undefined for a language with no grammar, and for a file that is too large or too odd to parse. */
export async function parse(path: string, text: string): Promise<Source | undefined> {
  const language = languageOf(path)
  if (!language || text.length > LARGEST_FILE || text.length > LONGEST_MEAN_LINE * (text.split('\n').length + 4)) {
    return undefined
  }
  return withTree(language.grammar, text, (root) => {
    const source: Source = {
      path,
      language,
      namespace: '',
      definitions: [],
      byName: new Map(),
      references: [],
      imports: [],
    }
    const { functions, closures, types, variables, imports } = language
    const [words, declarations, statements] = nodesOf(root, [
      TOKEN_TYPES,
      [...functions, ...closures, ...types, ...variables],
      imports,
    ])
    const tokens = readTokens(words, text, source)
    readDefinitions(declarations, text, source, tokens)
    readImports(root, statements, text, source, tokens)
    const importing = importLines(source)
    source.references = source.references.filter(({ line, scope }) => scope || !importing.has(line))
    return source
  })
}

/** For each list of types, the nodes in order. Walking a tree is dear, so one walk serves all. */
function nodesOf<const Lists extends string[][]>(root: Node, lists: Lists): { [Index in keyof Lists]: Typed[] } {
  const all = root.descendantsOfType(lists.flat()).map((node) => ({ node, type: node.type }))
  const sets = lists.map((types) => new Set(types))
  return sets.map((types) => all.filter(({ type }) => types.has(type))) as { [Index in keyof Lists]: Typed[] }
}

/** The indexes of the lines that only import. */
function importLines({ imports, language }: Source): Set<number> {
  const statements = imports.filter(({ as, name }) => language.family !== 'script' || as || name)
  return new Set(statements.flatMap(({ start, end }) => Array.from({ length: end - start + 1 }, (_, at) => start + at)))
}
