import { type Document, isAlias, isMap, isNode, isScalar, LineCounter, type Pair, parseDocument, visit } from 'yaml'
import type { Target } from '../change/change.ts'
import { messageOf, SetupError } from '../errors.ts'
import { decodeText } from '../text/encoding.ts'
import { didYouMean } from '../text/spelling.ts'
import { type Entry, OPTION_NAMES, type Option, optionNamed, parseEntries, quoted } from './catalogue.ts'
import { YAML_AS_TEXT } from './collections.ts'
import type { Given } from './schema.ts'
import { kebab } from './values.ts'

const CONFIG_NAME = /^\.deep-review\.ya?ml$/i
const MAX_KIB = 64
const MAX_ALIASES = 50
const EXAMPLE = 'Write one option on each line, like "fail-on: blocking".'
const QUOTING = 'Indent with spaces, and put quotes around a value that begins with *, !, { or @, like "*.lock".'

/** Says where in the file an offset lies: ".deep-review.yml, line 3". */
type Locate = (offset: number | undefined) => string

/** What a reader must know in order to mend the file, by where it was read. */
const ORIGINS = {
  base: ' The file is read from the base commit, so fix it there.',
  commit: ' The file is read from your last commit, so commit the fix.',
  disk: '',
}

export function configOriginOf({ kind }: Pick<Target, 'kind'>): keyof typeof ORIGINS {
  return ['staged', 'working-tree', 'repo', 'path', 'patch'].includes(kind) ? 'commit' : 'base'
}

/** Reads the config file, if `names`, the root entries of the trusted revision, hold one. */
export async function readConfig(
  names: string[],
  read: (name: string) => Promise<Buffer | undefined>,
  origin: keyof typeof ORIGINS = 'base',
): Promise<Given> {
  const found = names.filter((name) => CONFIG_NAME.test(name))
  const [name] = found
  if (name === undefined) return {}
  try {
    if (found.length > 1)
      throw new SetupError(`There is more than one config file: ${found.join(' and ')}.`, 'Keep one.')
    return parseConfig(name, textOf(name, await read(name)))
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    throw new SetupError(error.message, error.remedy + ORIGINS[origin])
  }
}

function textOf(name: string, bytes: Buffer | undefined): string {
  if (bytes === undefined) throw new SetupError(`${name} is not a plain file.`, 'Make it one, or remove it.')
  if (bytes.length > MAX_KIB * 1024) {
    throw new SetupError(
      `${name} is larger than ${MAX_KIB} KiB.`,
      'Shorten it; globs can stand for long lists of files.',
    )
  }
  const text = decodeText(bytes)
  if (text === undefined) throw new SetupError(`${name} is not text.`, 'Save it as UTF-8.')
  // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
  return text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ')
}

function parseConfig(name: string, text: string): Given {
  const lineCounter = new LineCounter()
  const locate: Locate = (offset) => `${name}, line ${lineCounter.linePos(offset ?? 0).line}`
  const document = parseDocument(text, { ...YAML_AS_TEXT, lineCounter, prettyErrors: false })
  checkSyntax(document, locate)
  const root = document.contents
  if (root === null || (isScalar(root) && !root.value)) return {}
  if (!isMap(root)) throw new SetupError(`${name} is not a map of options.`, EXAMPLE)
  const entries = root.items.map((pair) => entryOf(pair, document, locate))
  const repeated = entries.find((entry, index) => entries.findIndex(({ option }) => option === entry.option) < index)
  if (repeated) throw new SetupError(`${repeated.place} is set for the second time.`, 'Keep one of the two.')
  return parseEntries(entries)
}

function checkSyntax(document: Document, locate: Locate): void {
  // A warning counts too: YAML takes the glob `!keep.js` for an unknown tag, and would drop it.
  const [fault] = [...document.errors, ...document.warnings]
  if (fault?.code === 'MULTIPLE_DOCS') {
    throw new SetupError(`${locate(fault.pos[0])}: a second YAML document begins.`, 'Remove that "---" line.')
  }
  if (fault) {
    const remedy = fault.code === 'DUPLICATE_KEY' ? 'Keep one of the two.' : QUOTING
    throw new SetupError(`${locate(fault.pos[0])} is not valid YAML: ${fault.message.slice(0, 120)}.`, remedy)
  }
  let aliases = 0
  visit(document, (_, node) => {
    if (!isAlias(node)) return
    const place = locate(node.range?.[0])
    if (++aliases > MAX_ALIASES) throw new SetupError(`${place}: there are too many aliases.`, 'Write the values out.')
    if (!node.resolve(document)) {
      throw new SetupError(`${place}: YAML takes ${quoted(`*${node.source}`)} for an alias.`, 'Put it in quotes.')
    }
  })
}

function entryOf({ key, value }: Pair, document: Document, locate: Locate): Entry {
  const where = locate(isNode(key) ? key.range?.[0] : undefined)
  const option = allowedOption(isScalar(key) ? String(key.value) : String(key), where)
  const place = `${where}: ${option.name}`
  try {
    return { option, place, raw: isNode(value) ? value.toJS(document, { maxAliasCount: MAX_ALIASES }) : null }
  } catch (error) {
    throw new SetupError(`${place} cannot be read: ${messageOf(error)}.`, 'Write the values out.')
  }
}

function allowedOption(key: string, where: string): Option {
  const option = optionNamed(key)
  if (!option) {
    const remedy = didYouMean(kebab(key), OPTION_NAMES).trim() || '`deep-review --help` lists the options.'
    throw new SetupError(`${where}: ${quoted(key)} is not an option.`, remedy)
  }
  if (option.owner === 'repository') return option
  const remedy =
    option.owner === 'secret'
      ? `Revoke any secret that was committed, and pass a new one as an input or in ${option.variable}.`
      : `Pass it as an input, or as --${option.name}.`
  throw new SetupError(`${where}: ${option.name} is the operator's option, and cannot be set in this file.`, remedy)
}
