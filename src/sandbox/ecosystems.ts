import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { hasGems } from './bundler.ts'
import { LOCKS, readLock, requirementsOf } from './install/requirements.ts'
import { namesIn, parentsOf, pathsIn } from './paths.ts'
import { type Project, readAll, type Tracked } from './project.ts'
import { installedPackages, installedReleases, packageKey, pythonPrefixes } from './python.ts'

export type Ecosystem = {
  name: string
  sources: RegExp
  /** The code that needs its dependencies, where that is not `sources`. */
  code?: RegExp
  manifest?: RegExp
  lock?: RegExp
  /** Commands that print a version. The first names the program without which nothing runs. */
  versions: [string, ...string[]]
  advice?: string
  /** The step that would install what the manifest at `path` needs, if that is missing. */
  missingStep?(path: string, project: Project): Promise<string | undefined>
  runners?(project: Project): string[]
}

/** What each ecosystem prints of a program or a package that is not there. */
const NOT_FOUND: Record<string, RegExp> = {
  Node: /: (command )?not found|Cannot find (module|package) ['"][^./]|Failed to (resolve import|load url) "?[^./]|ENOTCACHED|locate the bindings file|Cannot find module .*\.node'/,
  Python: /(python[\d.]*|pytest|uv|poetry|tox): (command )?not found|No module named/,
  Go: /go: (command )?not found|GOPROXY=off|no required module/,
  Rust: /(cargo|rustc): (command )?not found|no matching package|failed to download|offline mode/,
  Maven: /mvnw?: (command )?not found|offline mode/,
  Gradle: /gradlew?: (command )?not found|offline mode|UnknownHostException|Plugin .* was not found/,
  Ruby: /: (command )?not found|Bundler::GemNotFound|Could not find .* (gems|sources)|cannot load such file/,
}

export function notFoundIn(ecosystem: string): RegExp {
  return NOT_FOUND[ecosystem] ?? /: (command )?not found|vendor\/autoload\.php/
}

export const ECOSYSTEMS: Ecosystem[] = [
  {
    name: 'Node',
    sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
    manifest: /^package\.json$/,
    lock: /^(package-lock\.json|pnpm-lock\.yaml|yarn\.lock)$/,
    versions: ['node --version'],
    missingStep: nodeStep,
    runners: nodeRunners,
  },
  {
    name: 'Python',
    sources: /\.py$/,
    manifest: /^(pyproject\.toml|requirements\.txt|Pipfile)$/,
    lock: /^((uv|poetry|pdm|Pipfile)\.lock|requirements\.txt)$/,
    versions: ['python3 --version'],
    missingStep: pythonStep,
    runners: (project) => [
      'python3 -m unittest',
      ...(pythonPackages(project).has('pytest') ? ['python3 -m pytest'] : []),
    ],
  },
  {
    name: 'Go',
    sources: /\.go$/,
    manifest: /^go\.mod$/,
    lock: /^go\.sum$/,
    versions: ['go version'],
    missingStep: goStep,
    runners: () => ['go test'],
  },
  {
    name: 'Rust',
    sources: /\.rs$/,
    manifest: /^Cargo\.toml$/,
    lock: /^Cargo\.lock$/,
    versions: ['cargo --version'],
    missingStep: cargoStep,
    runners: () => ['cargo test'],
  },
  { name: 'Java', sources: /\.(java|kt|scala)$/, versions: ['java -version'] },
  {
    name: 'Maven',
    sources: /(^|\/)pom\.xml$/,
    code: /\.(java|kt|scala)$/,
    manifest: /^pom\.xml$/,
    versions: ['mvn --batch-mode --version'],
    advice: 'In a project of several modules, run from the top with `-pl MODULE -am`.',
    // Maven fetches its test provider only once a test runs, so `dependency:go-offline` is not enough.
    missingStep: async (_, project) =>
      inCache(project, '.m2/repository', 'org/apache/maven/surefire')
        ? undefined
        : 'mvn --batch-mode test -Dmaven.test.failure.ignore',
    runners: () => ['mvn -q test -Dtest=NAME'],
  },
  {
    name: 'Gradle',
    sources: /\.gradle(\.kts)?$/,
    code: /\.(java|kt|scala|groovy)$/,
    manifest: /^(build|settings)\.gradle(\.kts)?$/,
    // The project's wrapper brings Gradle itself.
    versions: ['java -version'],
    // Gradle fetches what a test needs only when it runs one.
    missingStep: async (path, project) =>
      inCache(project, '.gradle/caches/modules-2', 'files-2.1')
        ? undefined
        : `${gradleIn(posix.dirname(path), project)} test || true`,
  },
  {
    name: 'Ruby',
    sources: /\.rb$/,
    manifest: /^Gemfile\.lock$/,
    lock: /^Gemfile\.lock$/,
    versions: ['ruby --version'],
    missingStep: async (path, project) =>
      hasInstalled(project, path, ['vendor/bundle']) || hasGems(await project.read(path), project.toolchains)
        ? undefined
        : 'bundle config set --local path vendor/bundle && bundle install',
  },
  {
    name: 'PHP',
    sources: /\.php$/,
    manifest: /^composer\.lock$/,
    versions: ['php --version'],
    missingStep: async (path, project) =>
      hasInstalled(project, path, ['vendor']) || project.files.has(beside(path, 'vendor/autoload.php'))
        ? undefined
        : 'composer install --no-scripts --no-plugins',
  },
  { name: '.NET', sources: /\.[cf]sproj$/, versions: ['dotnet --version'] },
  {
    name: 'C and C++',
    sources: /\.(c|cc|cpp|cxx)$/,
    versions: ['cc --version', 'c++ --version', 'make --version', 'cmake --version'],
  },
]

const NODE_STEPS = {
  'pnpm-lock.yaml': 'pnpm install --frozen-lockfile --ignore-scripts',
  '.yarnrc.yml': 'yarn install --immutable --mode=skip-build',
  'yarn.lock': 'yarn install --frozen-lockfile --ignore-scripts',
  'bun.lock': 'bun install --frozen-lockfile --ignore-scripts',
  'package-lock.json': 'npm ci --ignore-scripts',
}

export function gradleIn(folder: string, { files }: Tracked): string {
  return files.has(posix.join(folder, 'gradlew')) ? 'sh gradlew' : 'gradle'
}

function beside(path: string, name: string): string {
  return posix.join(posix.dirname(path), name)
}

function inCache({ toolchains }: Project, usualPlace: string, path: string): boolean {
  return toolchains.caches.some((cache) => cache.usualPlace === usualPlace && existsSync(join(cache.source, path)))
}

function hasInstalled({ dependencies }: Project, manifest: string, names: string[]): boolean {
  const places = [...parentsOf(manifest), '.'].flatMap((folder) => names.map((name) => posix.join(folder, name)))
  return dependencies.some(({ path }) => places.includes(path))
}

async function nodeStep(path: string, project: Project): Promise<string | undefined> {
  if (hasInstalled(project, path, ['.pnp.cjs'])) return undefined
  const text = await project.read(path)
  const lists = text.match(/"(dependencies|devDependencies)"\s*:\s*\{[^}]*/g) ?? []
  const names = lists.flatMap((list) => list.match(/(?<=[{,]\s*")[^"]+/g) ?? [])
  const folders = [...parentsOf(path), '.'].map((folder) => join(project.root, folder, 'node_modules'))
  const hasAll = names.every((name) => folders.some((folder) => existsSync(join(folder, name))))
  if (hasAll && (hasInstalled(project, path, ['node_modules']) || !text.includes('"workspaces"'))) return undefined
  const known = Object.entries(NODE_STEPS).find(([lock]) => project.files.has(beside(path, lock)))
  return known?.[1] ?? 'npm install --ignore-scripts'
}

function nodeRunners({ dependencies }: Project): string[] {
  const programs = new Set(dependencies.flatMap(({ source }) => namesIn(join(source, '.bin'))))
  const known = ['vitest', 'jest', 'mocha', 'ava', 'tap', 'playwright', 'tsx', 'ts-node', 'tsc']
  return ['node --test', ...known.filter((name) => programs.has(name))]
}

/** Every Python installation that a run may use, the checkout's own virtual environments first. */
export function pythonsOf({ dependencies, toolchains, root }: Project): string[] {
  const own = dependencies.filter(({ kind }) => kind === 'virtual-env').map(({ source }) => source)
  const active = toolchains.variables.VIRTUAL_ENV
  return own.length > 0 || active ? [...own, ...(active ? [active] : [])] : pythonPrefixes(toolchains, root)
}

function pythonPackages(project: Project): Set<string> {
  return new Set(pythonsOf(project).flatMap(installedPackages))
}

/** A requirement with a marker may not apply to this machine, so only plain ones count. */
async function pythonStep(path: string, project: Project): Promise<string | undefined> {
  const isList = path.endsWith('.txt')
  const requirements = await requirementsOf(path, project)
  const names = requirements.filter((line) => !/[;/]/.test(line)).flatMap((line) => /^\w[\w.-]*/.exec(line) ?? [])
  const installed = pythonPackages(project)
  const hasAll = names.every((name) => installed.has(packageKey(name)))
  if (hasAll && !(await hasOtherVersions(path, names, project))) return undefined
  if (project.files.has(beside(path, 'uv.lock'))) return 'uv sync'
  if (project.files.has(beside(path, 'poetry.lock'))) return 'POETRY_VIRTUALENVS_IN_PROJECT=1 poetry install'
  if (path.endsWith('Pipfile')) return 'PIPENV_VENV_IN_PROJECT=1 pipenv install --dev'
  return isList ? 'pip install -r requirements.txt' : 'pip install -e .'
}

/** A machine's own Python may have the right packages by chance. The lock file's versions tell that from an install. */
async function hasOtherVersions(path: string, names: string[], project: Project): Promise<boolean> {
  if (project.dependencies.some(({ kind }) => kind === 'virtual-env') || project.toolchains.variables.VIRTUAL_ENV)
    return false
  const [lock = ''] = Object.values(
    await readAll(
      LOCKS.map((name) => beside(path, name)),
      project,
    ),
  )
  const releases = pythonsOf(project).flatMap(installedReleases)
  const pins = readLock(lock).pins.map((pin) => packageKey(pin.replace('==', '-')))
  return pins.some(
    (pin) => names.some((name) => new RegExp(`^${packageKey(name)}_\\d`).test(pin)) && !releases.includes(pin),
  )
}

async function goStep(path: string, project: Project): Promise<string | undefined> {
  if (project.files.has(beside(path, 'vendor/modules.txt')) || hasInstalled(project, path, ['vendor'])) return undefined
  const text = await project.read(path)
  const direct = [...text.matchAll(/^(?:require)?[ \t]+(\S+) (v\S+)\s*$/gm)].filter(
    ([, name]) => !text.includes(`${name} =>`),
  )
  // The module cache spells a capital as `!` and the small letter.
  const folders = direct.map(([, name, version]) =>
    `${name}@${version}`.replace(/[A-Z]/g, (letter) => `!${letter.toLowerCase()}`),
  )
  return folders.every((folder) => inCache(project, 'go/pkg/mod', folder)) ? undefined : 'go mod download'
}

/** A build fetches only this platform's crates, so one crate that is there counts for all. */
async function cargoStep(path: string, project: Project): Promise<string | undefined> {
  if (hasInstalled(project, path, ['vendor']) || project.files.has(beside(path, '.cargo/config.toml'))) return undefined
  const registry = project.toolchains.caches.find(({ usualPlace }) => usualPlace === '.cargo/registry')
  const fetched = new Set(registry ? pathsIn(join(registry.source, 'cache')).flatMap(namesIn) : [])
  if (!project.files.has(beside(path, 'Cargo.lock'))) {
    return fetched.size === 0 && /dependencies\]\s*\n\w/.test(await project.read(path)) ? 'cargo fetch' : undefined
  }
  const lock = await project.read(beside(path, 'Cargo.lock'))
  const crates = [...lock.matchAll(/name = "(.+)"\s+version = "(.+)"\s+source = "(?!git)/g)]
  const hasOne = crates.some(([, name, version]) => fetched.has(`${name}-${version}.crate`))
  return crates.length === 0 || hasOne ? undefined : 'cargo fetch'
}
