import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { parseDocument } from 'yaml'
import { z } from 'zod'
import {
  addedLines,
  type Change,
  changedLines,
  type DiffLine,
  deletedLines,
  type FileDiff,
  revisionOf,
  type Side,
} from '../change/change.ts'
import { applyEdit, type TextFile } from '../change/edits.ts'
import { isProgram } from '../change/languages.ts'
import type { Reproducer } from '../finding/claim.ts'
import { withoutSpace } from '../finding/quote.ts'
import type { Settings } from '../review/settings.ts'
import type { Sandbox, Survey } from '../sandbox/port.ts'
import { cleanPath, type Sources } from '../stages/citations.ts'
import { definedIn } from './site.ts'

/** The base is a control only when it runs as it really was: with its own paths and its own dependencies. */

/** Inputs of the generators that write into installed packages. */
const SCHEMA =
  /schema|openapi|swagger|(^|\/)models?\.(json|ya?ml)$|\.(prisma|proto|graphqls?|gql|thrift|avsc|xsd|wsdl|fbs|smithy)$/i

/** For each kind of code, the files from which packages are installed, once, unless the base gets its own. Go, Cargo and Maven look up each side's own. */
const INSTALLED_FROM: [code: RegExp, file: RegExp][] = [
  [
    /\.([cm]?[jt]sx?|vue|svelte)$/,
    /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun)\.lockb?|[^/]+\.patch)$/,
  ],
  [
    /\.py$/,
    /(^|\/)((uv|poetry|pdm|pixi)\.lock|Pipfile(\.lock)?|(requirements|constraints)[\w./-]*\.(txt|in)|pyproject\.toml|setup\.(py|cfg))$/,
  ],
  [/\.(rb|php)$/, /(^|\/)(Gemfile(\.lock)?|composer\.(json|lock))$/],
]
const PINNING_FIELDS = ['overrides', 'resolutions', 'pnpm']

/** Why a failure of the code in `cited` would say nothing at the base, if it would not. */
export async function whyBaseDiffers(
  cited: string | undefined,
  context: Sources & { settings: Settings; survey: Survey; box: Sandbox },
): Promise<string | undefined> {
  const { change, settings, survey, box } = context
  const { fetchedFrom } = await box.prepare(change.target.base)
  const edited = change.files.filter(({ role }) => role !== 'docs' && role !== 'test')
  const lists = INSTALLED_FROM.filter(([code]) => !cited || !isProgram(cited) || code.test(cited))
  for (const file of edited.filter(({ path }) => lists.some(([, list]) => list.test(path)))) {
    if (!fetchedFrom.includes(file.path) && (await replacesPackage(file, context)))
      return `The base ran with the dependencies of this change, which edits ${file.path}.`
  }
  const schema = survey.installed && !settings.build && edited.find(({ path }) => SCHEMA.test(path))
  return schema ? `The base ran with whatever the job generated from this change's ${schema.path}.` : undefined
}

/** A package that is only added leaves the base's own as they were, and so does the project's own version. */
async function replacesPackage(file: FileDiff, { repo, change }: Sources): Promise<boolean> {
  if (posix.basename(file.path) === 'package.json') {
    const read = async (side: Side): Promise<Manifest> =>
      Manifest.parse(parseDocument((await repo.read(revisionOf(change.target, side), file.path)) ?? '').toJS())
    const [old, now] = await Promise.all([read('base'), read('head')])
    const named = Object.keys(old).filter((field) => /dependencies$/i.test(field))
    const isReplaced = (field: string): boolean =>
      Object.entries(old[field] ?? {}).some(
        ([name, range]) => (now[field]?.[name] ?? range) !== range || !JSON.stringify(now).includes(`"${name}"`),
      )
    return named.some(isReplaced) || PINNING_FIELDS.some((field) => !isDeepStrictEqual(old[field], now[field]))
  }
  if (file.status === 'added' || file.type === 'binary' || file.path.endsWith('.patch')) return true
  const plain = (text: string): string => text.trim().replace(/,$/, '')
  const added = new Set(addedLines(file).map(plain))
  // In a lock file, the project's own version stands near the top.
  const isOwn = ({ text, baseLine = 0 }: DiffLine): boolean =>
    /^\s*"?version"?\s*[:=]/.test(text) && (baseLine <= 10 || !file.path.includes('lock'))
  return changedLines(file).some(
    (line) => line.kind === 'deleted' && /\w/.test(line.text) && !added.has(plain(line.text)) && !isOwn(line),
  )
}

const Manifest = z.record(z.string(), z.record(z.string(), z.unknown()).catch({})).catch({})
type Manifest = z.infer<typeof Manifest>

/** The base's files with the reproducer's fix applied. Empty if it does not apply there. */
export async function fixAtBase({ fix = [] }: Reproducer, { repo, change }: Sources): Promise<TextFile[]> {
  const files = new Map<string, string>()
  for (const edit of fix) {
    const path = movesOf(change).find(({ now }) => now === cleanPath(edit.file))?.from ?? cleanPath(edit.file)
    const edited = applyEdit(files.get(path) ?? (await repo.read(change.target.base, path)) ?? '', edit)
    if (!edited.ok) return []
    files.set(path, edited.value)
  }
  return [...files].map(([path, content]) => ({ path, content }))
}

/** The reproducer as it would have been written for the base, before the change moved files and renamed functions. */
export function withBaseNames(reproducer: Reproducer, change: Change): Reproducer {
  const moves = movesOf(change)
  const functions = new Map(change.files.flatMap(renameIn))
  const translate = (text: string, folder: string): string => {
    const paths = new Map(
      moves.flatMap(({ now, from }) =>
        spellings(now, folder).map((name, index) => [name, spellings(from, folder, now)[index]] as const),
      ),
    )
    return text
      .replace(
        /(?<=['"])[\w.-]+(?:['"], *['"][\w.-]+)+/g,
        (parts) => paths.get(parts.replace(/['"], *['"]/g, '/')) ?? parts,
      )
      .replace(
        /\bfrom [\w.]+ import \w+$|\b(?:from|import) \w+(?![\w.])|[\w@./-]+/gm,
        (name) =>
          paths.get(name) ??
          name.replace(/\w+/g, (word) => (name.includes('/') ? word : (functions.get(word) ?? word))),
      )
  }
  return {
    ...reproducer,
    command: translate(reproducer.command, '.'),
    files: reproducer.files.map(({ path, content }) => ({ path, content: translate(content, posix.dirname(path)) })),
  }
}

function movesOf(change: Change): { now: string; from: string }[] {
  return change.files.flatMap((file) => {
    const from = file.oldPath ?? (file.status === 'added' ? sourceOf(file, change) : undefined)
    return from ? [{ now: file.path, from }] : []
  })
}

/** The new and the old name, where a definition's line changes in that one word. */
function renameIn(file: FileDiff): [string, string][] {
  const lost = deletedLines(file).flatMap((line) => definedIn(line).map((name) => ({ name, line })))
  return addedLines(file).flatMap((line) =>
    definedIn(line).flatMap((name) =>
      lost
        .filter((old) => old.name !== name && old.line === line.replace(name, old.name))
        .map((old): [string, string] => [name, old.name]),
    ),
  )
}

/** The ways in which a test in `folder` names a file. An import keeps the local name that it has for `alias`. */
function spellings(path: string, folder: string, alias = path): string[] {
  const stem = (name: string): string => name.slice(0, name.length - posix.extname(name).length)
  const relative = posix.relative(`/${folder}`, `/${path}`).replace(/^(?!\.\.\/)/, './')
  const paths = [relative, `./${path}`, `/${path}`].flatMap((name) => [name, stem(name), `${stem(name)}.js`])
  const modules = stem(path)
    .replace(/^src\//, '')
    .split('/')
  const renamed = posix.basename(stem(alias)) === modules.at(-1) ? '' : ` as ${posix.basename(stem(alias))}`
  const imported = `${modules.length > 1 ? `from ${modules.slice(0, -1).join('.')} ` : ''}import ${modules.at(-1)}${renamed}`
  const dotted = modules.join('.')
  const python = alias.endsWith('.py') ? [imported, `from ${dotted}`, alias.includes('/') ? dotted : ''] : []
  return [path, ...paths, ...python]
}

/** The file that lost most of the lines that a new one has. */
function sourceOf(file: FileDiff, { files }: Change): string | undefined {
  const lines = addedLines(file)
    .map(withoutSpace)
    .filter((line) => /\w/.test(line))
  const gave = (other: FileDiff): boolean => {
    const lost = new Set(deletedLines(other).map(withoutSpace))
    return lines.filter((line) => lost.has(line)).length > lines.length / 2
  }
  const source = isProgram(file.path) ? files.find(gave) : undefined
  return source && (source.oldPath ?? source.path)
}
