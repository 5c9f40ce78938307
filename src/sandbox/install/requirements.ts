import { posix } from 'node:path'
import { parse } from 'smol-toml'
import { z } from 'zod'
import type { Tracked } from '../project.ts'
import { packageKey } from '../python.ts'

/** Reads what a Python project requires, whichever tool it is written for, as lines that pip takes. */

const FOR_TESTS = /^(dev|develop|development|tests?|testing)$/
/** A name, extras, versions and a marker. An option or an address is none. */
const PLAIN = /^\w[\w.-]* *(\[[\w., -]*\])? *([<>=!~(][^@/;]*)?(;.*)?$/

const Lines = z
  .array(z.unknown())
  .catch([])
  .transform((items) => items.filter((item) => typeof item === 'string'))
const Groups = z.record(z.string(), Lines).catch({})
const Table = z.record(z.string(), z.unknown()).catch({})
const orEmpty = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  z.preprocess((value) => value ?? {}, z.object(shape))

const Pyproject = z.object({
  project: orEmpty({
    name: z.string().optional(),
    'requires-python': z.string().optional(),
    dependencies: Lines,
    'optional-dependencies': Groups,
  }),
  'dependency-groups': z
    .record(z.string(), z.array(z.union([z.string(), z.object({ 'include-group': z.string() })])))
    .catch({}),
  'build-system': orEmpty({ requires: Lines }),
  tool: orEmpty({
    uv: orEmpty({ 'dev-dependencies': Lines }),
    poetry: orEmpty({
      dependencies: Table,
      'dev-dependencies': Table,
      group: z.record(z.string(), z.object({ dependencies: Table })).catch({}),
    }),
  }),
})

const PoetrySpec = z.preprocess(
  (spec) => (typeof spec === 'string' ? { version: spec } : Array.isArray(spec) ? {} : spec),
  z.object({
    version: z.string().default('*'),
    extras: Lines,
    markers: z.string().optional(),
    optional: z.boolean().optional(),
    git: z.string().optional(),
    url: z.string().optional(),
    path: z.string().optional(),
  }),
)

const Lock = z.object({
  package: z.array(z.object({ name: z.string(), version: z.string().optional(), source: Table })).catch([]),
})

/** What the manifest at `path` needs in order to run or, if that is nothing, to be tested. */
export async function requirementsOf(path: string, tracked: Tracked): Promise<string[]> {
  if (path.endsWith('.txt')) return listed(path, tracked)
  try {
    const { runs, tests } = (path.endsWith('Pipfile') ? readPipfile : readPyproject)(await tracked.read(path))
    return runs.length > 0 ? runs : tests
  } catch {
    return []
  }
}

export const LOCKS = ['uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile.lock']

/** `python` is the range of versions that it runs on. */
type Needs = { name?: string; python?: string; runs: string[]; tests: string[]; builds: string[] }

export function readPyproject(text: string): Needs {
  const { project, tool, ...rest } = Pyproject.parse(parse(text))
  const forTests = <T>(groups: Record<string, T>): T[] =>
    Object.entries(groups).flatMap(([name, group]) => (FOR_TESTS.test(name) ? [group] : []))
  const [extras, groups] = [project['optional-dependencies'], rest['dependency-groups']]
  const seen = new Set<unknown>()
  // A group may include another, or extras of the project itself, as in `shop[postgres]`.
  const expanded = (item: string | { 'include-group': string }): string[] => {
    if (seen.has(item)) return []
    seen.add(item)
    if (typeof item !== 'string') return (groups[item['include-group']] ?? []).flatMap(expanded)
    const [, name = '', wanted = ''] = /^([\w.-]+) *\[(.*)\]/.exec(item) ?? []
    if (!name || packageKey(name) !== packageKey(project.name ?? '')) return [item]
    return wanted.split(',').flatMap((extra) => (extras[extra.trim()] ?? []).flatMap(expanded))
  }
  const { poetry } = tool
  const poetryTests = [poetry['dev-dependencies'], ...forTests(poetry.group).map((group) => group.dependencies)]
  return {
    name: project.name,
    python: project['requires-python'] ?? rangeOf(PoetrySpec.parse(poetry.dependencies.python ?? {}).version),
    runs: [...project.dependencies, ...fromPoetry(poetry.dependencies)],
    tests: [
      ...[...forTests(extras), ...forTests(groups)].flat().flatMap(expanded),
      ...tool.uv['dev-dependencies'],
      ...poetryTests.flatMap(fromPoetry),
    ],
    builds: rest['build-system'].requires,
  }
}

/** Pipenv's tables are written like Poetry's. */
export function readPipfile(text: string): Needs {
  const file = z.object({ packages: Table, 'dev-packages': Table, requires: Table }).parse(parse(text))
  const { python_version: python } = file.requires
  return {
    python: typeof python === 'string' ? `==${python}.*` : '',
    runs: fromPoetry(file.packages),
    tests: fromPoetry(file['dev-packages']),
    builds: [],
  }
}

function fromPoetry(table: Record<string, unknown>): string[] {
  return Object.entries(table).flatMap(([name, spec]) => {
    const { version, extras, markers, optional, git, url, path } = PoetrySpec.parse(spec)
    if (name === 'python' || optional || path) return []
    if (git || url) return `${name} @ ${git ? `git+${git}` : url}`
    return name + (extras.length > 0 ? `[${extras.join()}]` : '') + rangeOf(version) + (markers ? `; ${markers}` : '')
  })
}

/** Poetry's `^` keeps the first number that is not zero, and its `~` the first two. */
function rangeOf(version: string): string {
  const [, sign, least] = /^([~^]?)(\d[\w.*]*)$/.exec(version.trim()) ?? []
  if (!least) return /^[<>=!~][^|]*$/.test(version) ? version : ''
  if (!sign) return `==${least}`
  const parts = least.split('.')
  const kept = sign === '~' ? 2 : parts.findIndex((part) => part !== '0') + 1 || parts.length
  return `>=${least},==${parts.slice(0, kept).join('.')}.*`
}

/** The lines of a requirements file, and of those that it includes. */
export async function listed(path: string, tracked: Tracked, seen = new Set<string>()): Promise<string[]> {
  if (seen.has(path) || !tracked.files.has(path)) return []
  seen.add(path)
  const text = (await tracked.read(path)).replace(/^\ufeff|(^|\s)#.*|\\\r?\n|--hash[= ]\S+/gm, ' ')
  const lines: string[] = []
  for (const line of text.split('\n').map((each) => each.trim())) {
    const included = /^(?:-r|--requirement)[= ]*(\S+)/.exec(line)?.[1]
    lines.push(...(included ? await listed(posix.join(path, '..', included), tracked, seen) : [line]))
  }
  return lines.filter((line) => isPlain(line) || remoteName(line))
}

/** The name of a requirement that comes from git or a URL. */
export function remoteName(requirement: string): string | undefined {
  const match = /^(?:(\w[\w.-]*) *(?:\[.*\])? *@ *|-e +)?(?:git\+\w+|https?):/.exec(requirement)
  if (!match) return undefined
  return match[1] ?? /egg=([\w.-]+)/.exec(requirement)?.[1] ?? /([\w.-]+?)(\.git)?(@[^/]*)?$/.exec(requirement)?.[1]
}

export function isPlain(requirement: string): boolean {
  return PLAIN.test(requirement) && !/[\r\n]|\s--?[a-z]/i.test(requirement)
}

/** A lock file's versions, the folders of the workspace's own packages, and the packages from git or a URL. */
export function readLock(text: string): { pins: string[]; members: string[]; remote: string[] } {
  const packages = text.startsWith('{') ? pipenvPackages(text) : Lock.parse(parse(text)).package
  const folderOf = ({ editable, virtual, directory, type, url }: Record<string, unknown>): unknown =>
    editable ?? virtual ?? directory ?? (type === 'directory' ? url : undefined)
  const isRemote = ({ git, type, url }: Record<string, unknown>): boolean =>
    Boolean(git) || type === 'git' || type === 'url' || (type === undefined && Boolean(url))
  // A package that is locked at several versions, each for other Pythons, is left to pip.
  const isSingle = (name: string): boolean => packages.filter((other) => other.name === name).length === 1
  return {
    pins: packages
      .filter(({ name, version, source }) => version && isSingle(name) && !folderOf(source) && !isRemote(source))
      .map(({ name, version }) => `${name}==${version}`),
    members: packages.map(({ source }) => folderOf(source)).filter((folder) => typeof folder === 'string'),
    remote: packages.filter(({ source }) => isRemote(source)).map(({ name }) => name),
  }
}

function pipenvPackages(text: string): z.infer<typeof Lock>['package'] {
  const Section = z.record(z.string(), z.object({ version: z.string().optional() })).catch({})
  const lock = z.object({ default: Section, develop: Section }).parse(JSON.parse(text))
  const entries = Object.entries({ ...lock.develop, ...lock.default })
  return entries.map(([name, { version }]) => ({ name, version: version?.replace('==', ''), source: {} }))
}

const MINORS = Array.from({ length: 20 }, (_, index) => index + 6)

/** The releases of Python 3 in a range, such as `3.12`, oldest first. None if the range says nothing. */
export function pythonsIn(range = ''): string[] {
  const clauses = [...range.matchAll(/([<>=!~]=?) *(\d+)(?:\.(\d+))?(?:\.(\d+))?/g)]
  const allows = (minor: number, [, sign, major, named, patch]: RegExpExecArray): boolean => {
    const order = 3 - Number(major) || minor - Number(named ?? (sign === '==' ? minor : 0))
    if (sign === '<') return order < 0 || (order === 0 && Number(patch) > 0)
    if (sign === '<=') return order <= 0
    if (sign === '!=') return order !== 0 || patch !== undefined
    return sign === '==' || (sign === '~=' && patch) ? order === 0 : order >= 0
  }
  const allowed = MINORS.filter((minor) => clauses.every((clause) => allows(minor, clause)))
  return clauses.length > 0 ? allowed.map((minor) => `3.${minor}`) : []
}
