import type { Node } from 'web-tree-sitter'
import type { Typed } from './grammars.ts'
import type { Language } from './languages.ts'
import type { Tokens } from './references.ts'
import type { Import, Source } from './source.ts'

type Taken = Omit<Import, 'start' | 'end'>

const LONGEST_STATEMENT = 5000
/** Imports that are calls, and so have no node of their own. */
const CALLS: Partial<Record<Language['family'], RegExp>> = {
  script:
    /(?:\b(?:const|let|var) +([\w$]+|\{[^{}]{0,2000}\}) *= *(?:await )?)?\b(?:require|import)\(['"]([^'"\n]+)['"]\)(?:\.([\w$]+))?/g,
  ruby: /^[ \t]*require(_relative)?[ (]+['"]([^'"\n]+)['"]/gm,
}

/** The tree says which statements are imports. Their text is regular enough to be read as it stands. */
const READERS: Record<Language['family'], (statement: string) => Taken[]> = {
  script(statement) {
    const [, clause = '', module] =
      /^(?:import|export)\b([^'"(=]*?)(?:\bfrom ?|= ?require\()?['"]([^'"]+)['"]/.exec(statement) ?? []
    if (!module) return []
    const [, outer = '', inner = ''] = /^(?: type\b)?([^{]*)(?:\{(.*)\})?/.exec(clause) ?? []
    const whole = list(outer).map(({ name, as }): Taken => {
      if (name !== '*') return { module, name: 'default', as }
      return as === '*' ? { module, name } : { module, as }
    })
    const all = [...whole, ...list(inner.replace(/\btype (?=[\w$])/g, '')).map((item) => ({ module, ...item }))]
    return all.length > 0 ? all : [{ module }]
  },
  python(statement) {
    const [, module, names = ''] = /^(?:from (\S+) )?import ?(.*)/.exec(statement.replace(/[()\\]/g, ' ')) ?? []
    return list(names).flatMap(({ name, as }): Taken[] => {
      if (module) return [{ module, name, as }]
      const [first = name] = name.split('.')
      return as === name ? [{ module: first, as: first }, { module: name }] : [{ module: name, as }]
    })
  },
  go(statement) {
    const [, as, module = ''] = /^(?:(\S+) )?["`](.*)["`]/.exec(statement) ?? []
    return [
      as === '.'
        ? { module, name: '*' }
        : {
            module,
            as:
              as ??
              module
                .replace(/\/v\d+$/, '')
                .split('/')
                .at(-1),
          },
    ]
  },
  rust: (statement) => paths(statement.replace(/^.*?\buse |;$/g, '').replaceAll('::', '.')),
  java: (statement) => (statement.startsWith('import') ? paths(statement.replace(/^import (?:static )?|;$/g, '')) : []),
  php: (statement) => paths(statement.replace(/^use (?:function |const )?\\?|;$/g, '').replaceAll('\\', '.')),
  'c-sharp'(statement) {
    const [, as, module = ''] = /using (?:static )?(?:(\w+) ?= ?)?([\w.]+)/.exec(statement) ?? []
    return as ? paths(`${module} as ${as}`) : [{ module, name: '*' }]
  },
  c: (statement) => [{ module: /["<](.*?)[">]/.exec(statement)?.[1] ?? '', name: '*' }],
  ruby: () => [],
}

export function readImports(root: Node, statements: Typed[], text: string, source: Source, tokens: Tokens): void {
  const { family } = source.language
  for (const { node, type } of statements) {
    if (type === 'export_statement' && !node.childForFieldName('source')) continue
    const statement = node.text.slice(0, LONGEST_STATEMENT).replace(/\/\*[^]*?\*\/|\s(?:\/\/|# ).*/g, ' ')
    const lines = {
      start: node.startPosition.row,
      end: node.startPosition.row + node.text.trimEnd().split('\n').length - 1,
    }
    for (const taken of READERS[family](statement.replace(/\s+/g, ' ').trim()))
      source.imports.push({ ...taken, ...lines })
  }
  const calls = CALLS[family]
  for (const match of calls ? text.matchAll(calls) : []) {
    const [whole, target, module = '', member] = match
    const node = root.descendantForIndex(match.index + whole.search(/require|import/))
    if (!node || /comment|string/.test(node.type)) continue
    const end = node.startPosition.row
    const lines = { start: end - whole.split('\n').length + 1, end }
    const taken =
      family === 'ruby' ? [{ module: target ? `./${module}` : module, name: '*' }] : required(module, target, member)
    for (const each of taken) source.imports.push({ ...each, ...lines })
  }
  source.namespace =
    /^(?:<\?php )?[ \t]*(?:package|namespace) +([\w.\\]+)/m.exec(text)?.[1]?.replaceAll('\\', '.') ?? ''
  const main =
    /^(?:export default|module\.exports =) (?:async |abstract |function\*? |class |new |[\w.]+\((?=\w))*[\w$]+/m.exec(
      text,
    )
  if (main) source.main = tokens.ending.get(main.index + main[0].length)?.name
}

function required(module: string, target?: string, name?: string): Taken[] {
  if (!target?.startsWith('{')) return [{ module, name, as: target }]
  return list(target.slice(1, -1).replaceAll(':', ' as ')).map((item) => ({ module, ...item }))
}

/** `a, b as c` */
function list(text: string): { name: string; as: string }[] {
  return text.split(',').flatMap((item) => {
    const [name, as] = item.trim().split(/\s+as\s+/)
    return name ? { name, as: as ?? name } : []
  })
}

/** `a.{b as c, d.*}`, to any depth. */
function paths(tree: string): Taken[] {
  const prefixes = ['']
  const found: Taken[] = []
  for (const [, item = '', mark] of tree.matchAll(/([^{},]*)([{},]|$)/g)) {
    const path = `${prefixes.at(-1)}${item.trim()}`
    if (mark === '{') prefixes.push(path)
    else if (item.trim() !== '') {
      const [whole = '', as] = path.split(' as ')
      const parts = whole.replace(/\.self$/, '').split('.')
      const name = parts.pop() ?? ''
      found.push({ module: parts.join('.'), name, as: as ?? name })
    }
    if (mark === '}') prefixes.pop()
  }
  return found
}
