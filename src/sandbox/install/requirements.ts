import { posix } from 'node:path'
import { parse } from 'smol-toml'
import { z } from 'zod'
import type { Tracked } from '../project.ts'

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
  project: orEmpty({ name: z.string().optional(), dependencies: Lines, 'optional-dependencies': Groups }),
  'dependency-groups': Groups,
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
  }),
)

const Lock = z.object({
  package: z.array(z.object({ name: z.string(), version: z.string().optional(), source: Table })).catch([]),
})

/** What the manifest at `path` needs in order to run or, if that is nothing, to be tested. */
export async function requirementsOf(path: string, tracked: Tracked): Promise<string[]> {
  if (path.endsWith('.txt')) return listed(path, tracked)
  try {
    const { runs, tests } = readPyproject(await tracked.read(path))
    return runs.length > 0 ? runs : tests
  } catch {
    return []
  }
}

export const LOCKS = ['uv.lock', 'poetry.lock', 'pdm.lock']

type Needs = { name?: string; runs: string[]; tests: string[]; builds: string[] }

export function readPyproject(text: string): Needs {
  const { project, tool, ...rest } = Pyproject.parse(parse(text))
  const forTests = <T>(groups: Record<string, T>): T[] =>
    Object.entries(groups).flatMap(([name, group]) => (FOR_TESTS.test(name) ? [group] : []))
  const { poetry } = tool
  const poetryTests = [poetry['dev-dependencies'], ...forTests(poetry.group).map((group) => group.dependencies)]
  return {
    name: project.name,
    runs: [...project.dependencies, ...fromPoetry(poetry.dependencies)],
    tests: [
      ...forTests(project['optional-dependencies']).flat(),
      ...forTests(rest['dependency-groups']).flat(),
      ...tool.uv['dev-dependencies'],
      ...poetryTests.flatMap(fromPoetry),
    ],
    builds: rest['build-system'].requires,
  }
}

function fromPoetry(table: Record<string, unknown>): string[] {
  return Object.entries(table).flatMap(([name, spec]) => {
    const { version, extras, markers, optional } = PoetrySpec.parse(spec)
    if (name === 'python' || optional) return []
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
  return lines.filter(isPlain)
}

export function isPlain(requirement: string): boolean {
  return PLAIN.test(requirement) && !/[\r\n]|\s--?[a-z]/i.test(requirement)
}

/** From uv's, Poetry's or PDM's lock file: the version of each package, and the folders of the workspace's own. */
export function readLock(text: string): { pins: string[]; members: string[] } {
  const packages = Lock.parse(parse(text)).package
  const folderOf = ({ editable, virtual, directory, type, url }: Record<string, unknown>): unknown =>
    editable ?? virtual ?? directory ?? (type === 'directory' ? url : undefined)
  // A package that is locked at several versions, each for other Pythons, is left to pip.
  const isSingle = (name: string): boolean => packages.filter((other) => other.name === name).length === 1
  return {
    pins: packages
      .filter(({ name, source }) => isSingle(name) && !folderOf(source))
      .map(({ name, version }) => `${name}==${version}`),
    members: packages.map(({ source }) => folderOf(source)).filter((folder) => typeof folder === 'string'),
  }
}
