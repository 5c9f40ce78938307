import { existsSync, readlinkSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import { type Cache, findCaches, offlineSettings } from './caches.ts'
import { entryAt, isWithin, outermost, pathsIn, realPath, textOf } from './paths.ts'
import { isSecretName, SYSTEM_SECRETS, systemPaths } from './system.ts'

/** What a run may use of the machine. */
export type Toolchains = {
  /** The job's own HOME, whose content a run never sees. */
  home: string
  searchPath: string[]
  /** Folders of fetched programs, which come before those of `searchPath`. */
  programs: { under: 'tree' | 'home'; path: string }[]
  /** Files, folders and symlinks to show as they are. None lies within another, or holds anything hidden. */
  system: string[]
  installed: string[]
  caches: Cache[]
  /** Files for a run's HOME, by path. */
  settings: Record<string, string>
  /** The job's variables that say where a toolchain is, or which one to use. */
  variables: Record<string, string>
}

/** What an installation holds beside `bin`. Only these are shown, as its top and its `etc` are where tokens are kept. */
const INSTALLATION_PARTS =
  /^(s?bin|lib(32|64|exec)?|include|share|ssl|pyvenv\.cfg|conda-meta|shims|versions?|installs|plugins|\w+env\.d|tools|toolchains|settings\.toml|src|pkg|api|go\.env|VERSION|conf|boot|jre|jmods|release|gems|Cellar|opt|.*-linux-gnu)$/

/** Programs that are often a symlink from a folder on PATH into an installation elsewhere. */
const LINKED_PROGRAMS =
  /^(node|npm|npx|pnpm|yarn|bun|deno|python[\d.]*|pytest|uv|poetry|go|cargo|rustc|javac?|mvn|gradle|ruby|bundle|php|dotnet|swift|cmake|chromium|google-chrome|initdb|psql|mysqld|mariadbd|(redis|valkey)-server|mongod)$/

const HOME_VARIABLES = [
  'JAVA_HOME',
  'GOROOT',
  'MAVEN_HOME',
  'M2_HOME',
  'GRADLE_HOME',
  'VIRTUAL_ENV',
  'CONDA_PREFIX',
  'GEM_HOME',
  'DOTNET_ROOT',
]
const CHOICE_VARIABLES = [
  'PYENV_VERSION',
  'RBENV_VERSION',
  'NODENV_VERSION',
  'RUSTUP_TOOLCHAIN',
  'LD_LIBRARY_PATH',
  'PYTHONPATH',
  'TZ',
  'SystemRoot',
  'PATHEXT',
  'ComSpec',
]
/** Version managers, with where each lives under HOME unless its variable is set. */
const MANAGERS = {
  RUSTUP_HOME: '.rustup',
  PYENV_ROOT: '.pyenv',
  RBENV_ROOT: '.rbenv',
  ASDF_DATA_DIR: '.asdf',
  VOLTA_HOME: '.volta',
}
/** Folders that hold the job's own files. Neither they nor anything above them is ever taken for a toolchain. */
const JOB_VARIABLES = ['RUNNER_TEMP', 'RUNNER_WORKSPACE', 'CI_BUILDS_DIR', 'XDG_RUNTIME_DIR']

type Search = { env: NodeJS.ProcessEnv; root: string; hide: string[]; virtualEnvs: string[] }

export function findToolchains({ env, root, hide, virtualEnvs }: Search): Toolchains {
  const home = resolve(env.HOME || homedir())
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter).filter(isAbsolute)
  const searchPath = [...new Set(folders.map((path) => resolve(path)))]
  const variables = toolVariables(env, home)
  const homes = [...HOME_VARIABLES, ...Object.keys(MANAGERS)].flatMap((name) => variables[name] ?? [])
  const programFolders = [...searchPath, ...[...homes, ...virtualEnvs].map((path) => join(path, 'bin'))]

  const temporary = [tmpdir(), '/tmp', '/var/tmp', '/run']
  const personal = [home, join(home, '.local/share'), join(home, '.config'), ...temporary, '/etc', root]
  const guarded = withRealPaths([...personal, ...JOB_VARIABLES.flatMap((name) => env[name] || [])])
  const isToolchain = (path: string): boolean =>
    !isWithin(path, root) && !guarded.some((folder) => isWithin(folder, path))
  const parts = withRealPaths(programFolders.flatMap(withLinkedFolders).flatMap((folder) => partsAround(folder, home)))
  const candidates = parts.filter((path) => withRealPaths([path]).every(isToolchain))

  const system = systemPaths()
  const found = outermost([...system, ...candidates])
  const hidden = [...hide, ...SYSTEM_SECRETS, ...guarded, ...[...candidates, '/etc/maven'].flatMap(secretsIn)].flatMap(
    (path) => realPath(path) ?? [],
  )
  const shown = (paths: string[]): string[] => paths.flatMap((path) => without(path, hidden))
  return {
    home,
    searchPath,
    programs: [],
    system: shown(found.filter((path) => system.includes(path))),
    installed: shown(found.filter((path) => !system.includes(path))),
    caches: findCaches(env, home, root).filter(({ source }) => !guarded.some((folder) => isWithin(folder, source))),
    settings: offlineSettings(env, home, root),
    variables,
  }
}

function toolVariables(env: NodeJS.ProcessEnv, home: string): Record<string, string> {
  const variables: Record<string, string> = {}
  for (const [name, folder] of Object.entries(MANAGERS)) {
    if (existsSync(join(home, folder))) variables[name] = join(home, folder)
  }
  for (const name of [...HOME_VARIABLES, ...CHOICE_VARIABLES, ...Object.keys(MANAGERS)]) {
    if (env[name]) variables[name] = env[name]
  }
  return variables
}

function withRealPaths(paths: string[]): string[] {
  return [...new Set(paths.filter(isAbsolute).flatMap((path) => [resolve(path), realPath(path) ?? resolve(path)]))]
}

/** A folder of programs, and those that its symlinks or its virtual environment lead to. */
function withLinkedFolders(folder: string): string[] {
  const interpreter = /^home *= *(.+)$/m.exec(textOf(join(folder, '../pyvenv.cfg')))?.[1]?.trim()
  const targets = pathsIn(folder, LINKED_PROGRAMS).filter(existsSync).flatMap(hopsFrom)
  return [folder, ...(interpreter ? [interpreter] : []), ...new Set(targets.map(dirname))]
}

function hopsFrom(path: string): string[] {
  if (!entryAt(path)?.isSymbolicLink()) return []
  const next = resolve(realPath(dirname(path)) ?? dirname(path), readlinkSync(path))
  return [next, ...hopsFrom(next)]
}

function partsAround(folder: string, home: string): string[] {
  const modules = /^.*?\/node_modules(?=\/)/.exec(folder)?.[0]
  if (modules) return [modules]
  const prefix = dirname(folder)
  if (!/^(s?bin|shims)$/.test(basename(folder)) || prefix === home || prefix === dirname(prefix)) return [folder]
  // A `src` or `conf` beside a folder of scripts belongs to some project, unless this is Go, a JDK or Maven.
  const isKit = ['go', 'java', 'mvn'].some((program) => existsSync(join(folder, program)))
  return pathsIn(prefix, INSTALLATION_PARTS).filter((path) => isKit || !/^(src|pkg|api|conf)$/.test(basename(path)))
}

function secretsIn(folder: string): string[] {
  return pathsIn(folder).filter(
    (path) => isSecretName(basename(path)) || path.endsWith('/ssl/private') || holdsMavenLogin(path),
  )
}

/** Maven does not start if it can see its settings and not read them, so they are hidden only when they must be. */
function holdsMavenLogin(path: string): boolean {
  const settings = basename(path) === 'settings.xml' ? textOf(path).replace(/<!--[\s\S]*?-->/g, '') : ''
  return /<(server|proxy|properties)>|:\/\/[^<\s]*@/.test(settings)
}

/** Landlock can only grant, so a folder that holds something hidden is replaced by its other entries. */
function without(path: string, hidden: string[]): string[] {
  const entry = entryAt(path)
  if (!entry || hidden.includes(path)) return []
  const holdsHidden = entry.isDirectory() && hidden.some((other) => isWithin(other, path))
  return holdsHidden ? pathsIn(path).flatMap((child) => without(child, hidden)) : [path]
}
