import { parse as parseToml } from 'smol-toml'

/** The packages and versions that each kind of manifest or lock file names, and which imports they serve. */

export type Package = { name: string; version: string }
type Reader = (text: string, folder: string) => Package[]
type Ecosystem = {
  /** Manifests say what is wanted, and lock files what was chosen. `folder` leads from the file to the importer's package. */
  manifests: [RegExp, Reader][]
  locks: [RegExp, Reader][]
  provides(name: string, module: string): boolean
}

/** Reads by a pattern whose groups are the name and the version. */
const matching =
  (pattern: RegExp): Reader =>
  (text) =>
    [...text.matchAll(pattern)].map(([, name = '', version = '']) => ({ name, version: version.trim() }))

function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], value)
}

/** A table of `name: version` or `name: { version }`. */
function table(value: unknown): Package[] {
  return Object.entries(value ?? {}).map(([name, entry]) => {
    const version = typeof entry === 'string' ? entry : at(entry, 'version')
    return { name, version: typeof version === 'string' ? version : '' }
  })
}

const tables = (value: unknown, paths: string[]): Package[] =>
  paths.flatMap((path) => table(at(value, ...path.split('.'))))
const json =
  (...paths: string[]): Reader =>
  (text) =>
    tables(JSON.parse(text), paths)
const tomlLock = matching(/^name = "(.+)"\r?\nversion = "(.+)"/gm)
const requirements = matching(/^([A-Za-z][\w.-]*)(?:\[[^\]\n]*\])? *([<>=!~][^;#\\\n]*)/gm)

/** A workspace's own copy of a package comes before the shared one. */
const npmLock: Reader = (text, folder) => {
  const all = tables(JSON.parse(text), ['packages', 'dependencies'])
  const under = (prefix: string): Package[] =>
    all.flatMap(({ name, version }) => (name.startsWith(prefix) ? { name: name.slice(prefix.length), version } : []))
  const own = under(`${folder}/node_modules/`)
  return [...own, ...[...under('node_modules/'), ...all].filter(({ name }) => !own.some((it) => it.name === name))]
}

const pnpmLock: Reader = (text, folder) => {
  const importers = text.split(/^(?= {2}\S.*:\r?$)/m)
  const own = importers.find((section) => section.startsWith(`  ${folder}:`)) ?? text
  return matching(/^ +'?([^\s':]+)'?:\r?\n +specifier: .*\r?\n +version: (\d[^\s(]*)/gm)(own, folder)
}

const pyproject: Reader = (text, folder) => {
  const project = parseToml(text)
  const groups = [at(project, 'project', 'optional-dependencies'), at(project, 'dependency-groups')]
  const lists = [at(project, 'project', 'dependencies'), ...groups.flatMap((group) => Object.values(group ?? {}))]
  const lines = lists.flat().filter((line) => typeof line === 'string')
  return [...requirements(lines.join('\n'), folder), ...tables(project, ['tool.poetry.dependencies'])]
}

const pom: Reader = (text) =>
  text
    .split('<dependency>')
    .slice(1)
    .map((block) => {
      const tag = (name: string, within = block.split('</dependency>')[0] ?? ''): string | undefined =>
        within.split(`<${name}>`)[1]?.split('<')[0]?.trim()
      const version = (tag('version') ?? '').replace(/\$\{([\w.-]+)\}/, (whole, key: string) => tag(key, text) ?? whole)
      return { name: `${tag('groupId')}:${tag('artifactId')}`, version }
    })

const composerLock: Reader = (text) =>
  ['packages', 'packages-dev']
    .flatMap((key) => at(JSON.parse(text), key) ?? [])
    .map((entry) => ({ name: String(at(entry, 'name')), version: String(at(entry, 'version')) }))

const bare = (name: string): string => name.toLowerCase().replace(/[-_.]/g, '')
const isBelow = (module: string, name: string, mark: string): boolean => `${module}${mark}`.startsWith(`${name}${mark}`)
/** Distributions whose import name cannot be told from their own. */
const PYTHON_NAMES = new Map(
  Object.entries({ PIL: 'pillow', bs4: 'beautifulsoup4', sklearn: 'scikitlearn', cv2: 'opencvpython', attr: 'attrs' }),
)

export const ECOSYSTEMS: Record<string, Ecosystem> = {
  script: {
    manifests: [
      [/^package\.json$/, json('dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies')],
    ],
    locks: [
      [/^(?:package-lock|npm-shrinkwrap)\.json$/, npmLock],
      [/^pnpm-lock\.yaml$/, pnpmLock],
      [/^yarn\.lock$/, matching(/^"?(@?[^@\s"]+)@.*:\r?\n +version:? "?([^"\s]+)/gm)],
    ],
    provides: (name, module) => isBelow(module, name, '/'),
  },
  python: {
    manifests: [
      [/^pyproject\.toml$/, pyproject],
      [/^requirements.*\.txt$/, requirements],
    ],
    locks: [
      [/^(?:uv|poetry|pdm)\.lock$/, tomlLock],
      [/^Pipfile\.lock$/, json('default', 'develop')],
    ],
    provides(name, module) {
      const [top = ''] = module.split('.')
      return [PYTHON_NAMES.get(top) ?? bare(top), `py${bare(top)}`, `python${bare(top)}`].includes(bare(name))
    },
  },
  go: {
    manifests: [[/^go\.mod$/, matching(/^(?:require |\t)(\S+) (v\S+)(?! =>)(?=\s|$)/gm)]],
    locks: [],
    provides: (name, module) => isBelow(module, name, '/'),
  },
  rust: {
    manifests: [
      [
        /^Cargo\.toml$/,
        (text) => tables(parseToml(text), ['dependencies', 'dev-dependencies', 'workspace.dependencies']),
      ],
    ],
    locks: [[/^Cargo\.lock$/, matching(/^name = "(.+)"\r?\nversion = "(.+)"\r?\nsource/gm)]],
    provides: (name, module) => isBelow(module, name.replaceAll('-', '_'), '.'),
  },
  java: {
    manifests: [
      [/^pom\.xml$/, pom],
      [/^build\.gradle(?:\.kts)?$/, matching(/["']([\w.-]+:[\w.-]+):([^"'\s]+)["']/g)],
    ],
    locks: [[/^gradle\.lockfile$/, matching(/^([\w.-]+:[\w.-]+):([^=\n]+)=/gm)]],
    // A group mostly begins its packages' names, or shares their start and has the artifact as a later part.
    provides(name, module) {
      const [group = '', artifact = ''] = name.split(':')
      const parts = module.split('.')
      const isNamed =
        parts.includes(artifact.split('-')[0] ?? '') &&
        (group.startsWith(`${parts[0]}.`) || parts[0] === artifact.split('-')[0])
      return isBelow(module, group, '.') || isNamed
    },
  },
  'c-sharp': {
    manifests: [
      [/\.csproj$|^Directory\.Packages\.props$/, matching(/<Package\w+ Include="([^"]+)"\s+Version="([^"]+)"/g)],
    ],
    locks: [],
    provides: (name, module) => isBelow(module, name, '.') || (module.includes('.') && isBelow(name, module, '.')),
  },
  ruby: {
    manifests: [],
    locks: [[/^Gemfile\.lock$/, matching(/^ {4}([\w.-]+) \((.+)\)/gm)]],
    provides: (name, module) =>
      [module, module.split('/')[0] ?? ''].some((it) => bare(it.replaceAll('/', '')) === bare(name)),
  },
  php: {
    manifests: [[/^composer\.json$/, json('require', 'require-dev')]],
    locks: [[/^composer\.lock$/, composerLock]],
    provides(name, module) {
      const [vendor, project] = name.split('/').map(bare)
      const parts = module.split('.').map(bare)
      return (
        parts[0] === project ||
        (parts[0] === vendor && (parts.includes(project ?? '') || vendor?.startsWith(project ?? '/') === true))
      )
    },
  },
}
