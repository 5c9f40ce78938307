import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import { brotliDecompressSync } from 'node:zlib'
import type { Node, Parser } from 'web-tree-sitter'

const HERE = dirname(fileURLToPath(import.meta.url))
/** The parser reports after every hundred steps. Sound code takes about one step for each character. */
const MOST_REPORTS_PER_CHARACTER = 0.1

/** A node with its type, since each question to a node is a call into the parser. */
export type Typed = { node: Node; type: string }

let runtime: Promise<typeof import('web-tree-sitter')> | undefined
const parsers = new Map<string, Promise<Parser>>()

/** Gives `use` the syntax tree, which lives only for that call. Undefined if the text bogs the parser down. */
export async function withTree<Value>(
  grammar: string,
  text: string,
  use: (root: Node) => Value,
): Promise<Value | undefined> {
  const loading = parsers.get(grammar) ?? openParser(grammar)
  parsers.set(grammar, loading)
  const parser = await loading
  let left = 100 + text.length * MOST_REPORTS_PER_CHARACTER
  const tree = parser.parse(text, null, { progressCallback: () => --left < 0 })
  try {
    return tree ? use(tree.rootNode) : undefined
  } finally {
    tree?.delete()
    parser.reset()
  }
}

async function openParser(grammar: string): Promise<Parser> {
  runtime ??= openRuntime()
  const { Language, Parser } = await runtime
  const language = await Language.load(wasmOf('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}.wasm`))
  return new Parser().setLanguage(language)
}

async function openRuntime(): Promise<typeof import('web-tree-sitter')> {
  // A grammar's lexer is one huge function. Optimising it costs more time and memory than a review's parsing does.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering')
  // The bundler breaks this module's way of loading Node's own, so the bundle holds it as it is.
  const url = pathToFileURL(located('web-tree-sitter', 'web-tree-sitter.js')).href
  const module = (await import(/* webpackIgnore: true */ url)) as typeof import('web-tree-sitter')
  await module.Parser.init({ wasmBinary: wasmOf('web-tree-sitter', 'web-tree-sitter.wasm') })
  return module
}

/** The bundle holds WebAssembly compressed, at less than a tenth of its size. */
function wasmOf(folder: string, name: string): Buffer {
  const path = located(folder, name)
  return path.endsWith('.br') ? brotliDecompressSync(readFileSync(path)) : readFileSync(path)
}

/** In the bundle, or else, when the source is run, in the package that it comes from. */
function located(folder: string, name: string): string {
  const bundled = [name, `${name}.br`].map((file) => join(HERE, 'grammars', file)).find(existsSync)
  return bundled ?? [HERE, '..', '..', 'node_modules', folder, name].join('/')
}
