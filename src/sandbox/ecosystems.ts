import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Dependency } from './dependencies.ts'
import { namesIn, parentsOf, pathsIn } from './paths.ts'
import { installedPackages, packageKey, pythonPrefixes } from './python.ts'
import type { Toolchains } from './toolchains.ts'

/** What the survey knows of the head revision and of the job. */
export type Project = {
  root: string
  files: Set<string>
  read(path: string): Promise<string>
  dependencies: Dependency[]
  toolchains: Toolchains
}

export type Ecosystem = {
  name: string
  sources: RegExp
  manifest?: RegExp
  /** Commands that print a version. The first names the program without which nothing runs. */
  versions: [string, ...string[]]
  advice?: string
  /** The step that would install what the manifest at `path` needs, if that is missing. */
  missingStep?(path: string, project: Project): Promise<string | undefined>
  runners?(project: Project): string[]
}

export const ECOSYSTEMS: Ecosystem[] = [
  {
    name: 'Node',
    sources: /\.[cm]?[jt]sx?$/,
    manifest: /^package\.json$/,
    versions: ['node --version'],
    missingStep: nodeStep,
    runners: nodeRunners,
  },
  {
    name: 'Python',
    sources: /\.py$/,
    manifest: /^(pyproject\.toml|requirements\.txt)$/,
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
    versions: ['go version'],
    missingStep: goStep,
    runners: () => ['go test'],
  },
  {
    name: 'Rust',
    sources: /\.rs$/,
    manifest: /^Cargo\.toml$/,
    versions: ['cargo --version'],
    missingStep: cargoStep,
    runners: () => ['cargo test'],
  },
  { name: 'Java', sources: /\.(java|kt|scala)$/, versions: ['java -version'] },
  {
    name: 'Maven',
    sources: /(^|\/)pom\.xml$/,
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
  { name: 'Ruby', sources: /\.rb$/, versions: ['ruby --version'] },
  { name: 'PHP', sources: /\.php$/, versions: ['php --version'] },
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
  const text = await project.read(path)
  const isList = path.endsWith('.txt')
  const array = /^dependencies\s*=\s*\[((?:"[^"]*"|'[^']*'|#.*|[\s,])*)\]/m.exec(text)?.[1]?.replace(/#.*/g, '') ?? ''
  const requirements = isList
    ? text.split('\n')
    : [...array.matchAll(/"([^"]*)"|'([^']*)'/g)].map((match) => match[1] ?? match[2] ?? '')
  const names = requirements.filter((line) => !/[;/]/.test(line)).flatMap((line) => /^\w[\w.-]*/.exec(line) ?? [])
  const installed = pythonPackages(project)
  if (names.every((name) => installed.has(packageKey(name)))) return undefined
  if (project.files.has(beside(path, 'uv.lock'))) return 'uv sync'
  return isList ? 'pip install -r requirements.txt' : 'pip install -e .'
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
