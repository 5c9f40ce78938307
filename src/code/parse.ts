import { readDefinitions } from './definitions.ts'
import { withTree } from './grammars.ts'
import { readImports } from './imports.ts'
import { languageOf } from './languages.ts'
import { readTokens } from './references.ts'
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
    const tokens = readTokens(root, text, source)
    readDefinitions(root, text, source, tokens)
    readImports(root, text, source, tokens)
    const importing = importLines(source)
    source.references = source.references.filter(({ line, scope }) => scope || !importing.has(line))
    return source
  })
}

/** The indexes of the lines that only import. */
function importLines({ imports, language }: Source): Set<number> {
  const statements = imports.filter(({ as, name }) => language.family !== 'script' || as || name)
  return new Set(statements.flatMap(({ start, end }) => Array.from({ length: end - start + 1 }, (_, at) => start + at)))
}
