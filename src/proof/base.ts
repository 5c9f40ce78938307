import { posix } from 'node:path'
import { addedLines, type Change, changedLines, deletedLines, type FileDiff } from '../change/change.ts'
import { isProgram } from '../change/roles.ts'
import type { Reproducer } from '../finding/claim.ts'
import { withoutSpace } from '../finding/quote.ts'
import type { Settings } from '../review/settings.ts'
import type { Survey } from '../sandbox/port.ts'

/** The base is a control only when it runs as it really was: with its own paths and its own dependencies. */

/** Manifests and lock files whose packages the job installs once, for the head. Go, Cargo and Maven look up each side's own. */
const INSTALLED_FROM =
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun|uv|poetry|pdm|pixi|Pipfile|Gemfile|composer)\.lock|bun\.lockb|(requirements|constraints)([\w.-]*|\/[\w.-]+)\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|Pipfile|Gemfile|composer\.json|[^/]+\.patch)$/
/** Inputs of the generators that write into installed packages. */
const SCHEMA =
  /schema|openapi|swagger|(^|\/)models?\.(json|ya?ml)$|\.(prisma|proto|graphqls?|gql|thrift|avsc|xsd|wsdl|fbs|smithy)$/i
/** A line that names a package with a version or a source, and not the project's own version or a script. */
const REQUIREMENT = /^(?!["']?version["']?\s*[:=]).*(\d|\*|latest|(file|link|workspace|git\w*):)/

/** Why a failure at the base would say nothing, if it would not. */
export function whyBaseDiffers({
  change,
  settings,
  survey,
}: {
  change: Change
  settings: Settings
  survey: Survey
}): string | undefined {
  const edited = change.files.filter(({ status, role }) => status !== 'added' && role !== 'docs' && role !== 'test')
  const bumped = edited.find((file) => INSTALLED_FROM.test(file.path) && dropsRequirement(file))
  if (bumped) return `The base ran with the dependencies of this change, which edits ${bumped.path}.`
  const schema = survey.installed && !settings.build && edited.find(({ path }) => SCHEMA.test(path))
  return schema ? `The base ran with whatever the job generated from this change's ${schema.path}.` : undefined
}

/** A package that is only added leaves the base's own as they were. */
function dropsRequirement(file: FileDiff): boolean {
  const plain = (text: string): string => text.trim().replace(/,$/, '')
  const added = new Set(addedLines(file).map(plain))
  const lost = deletedLines(file)
    .map(plain)
    .filter((line) => !added.has(line))
  if (file.type === 'binary' || file.path.endsWith('.patch')) return true
  // In a lock file, a dependency's version can be all that changes. The project's own stands near the top.
  const deep = /lock|shrinkwrap/.test(file.path) && changedLines(file).some(({ baseLine = 0 }) => baseLine > 10)
  return lost.some((line) => REQUIREMENT.test(line) || (deep && /\d/.test(line)))
}

/** The reproducer as it would have been written for the base, where the files that the change moves lay elsewhere. */
export function withBasePaths(reproducer: Reproducer, change: Change): Reproducer {
  const moves = change.files.flatMap((file) => {
    const from = file.oldPath ?? (file.status === 'added' ? sourceOf(file, change) : undefined)
    return from ? [{ now: file.path, from }] : []
  })
  const translate = (text: string, folder: string): string => {
    const names = new Map(
      moves.flatMap(({ now, from }) =>
        spellings(now, folder).map((name, index) => [name, spellings(from, folder, now)[index]] as const),
      ),
    )
    return text.replace(
      /\bfrom [\w.]+ import \w+$|\b(?:from|import) \w+(?![\w.])|[\w@./-]+/gm,
      (name) => names.get(name) ?? name,
    )
  }
  return {
    ...reproducer,
    command: translate(reproducer.command, '.'),
    files: reproducer.files.map(({ path, content }) => ({ path, content: translate(content, posix.dirname(path)) })),
  }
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
