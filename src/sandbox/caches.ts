import { existsSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import type { Checkout } from '../git/port.ts'
import { gitRecords } from '../git/process.ts'
import { pathsIn, realPath, textOf } from './paths.ts'

export type Cache = {
  source: string
  /** Where its tool looks under HOME, given no variable. */
  usualPlace: string
  /** Its tool fails unless it can add entries. */
  grows: boolean
  /** What is left out of it, by path within it. */
  removed: string[]
}

/** The package and build caches that the job has. Only these subfolders are taken, as their parents hold credentials. */
export function findCaches(env: NodeJS.ProcessEnv, home: string, root: string): Cache[] {
  const cacheHome = env.XDG_CACHE_HOME || join(home, process.platform === 'darwin' ? 'Library/Caches' : '.cache')
  const goPath = env.GOPATH?.split(delimiter)[0] || join(home, 'go')
  const gradle = env.GRADLE_USER_HOME || join(home, '.gradle')
  const mavenRepository = /-Dmaven\.repo\.local=(\S+)/.exec(
    `${env.MAVEN_OPTS} ${env.MAVEN_ARGS} ${env.MAVEN_CLI_OPTS}`,
  )?.[1]
  const sources = {
    '.cargo/registry': join(cargoHome(env, home), 'registry'),
    '.cargo/git': join(cargoHome(env, home), 'git'),
    'go/pkg/mod': env.GOMODCACHE || join(goPath, 'pkg/mod'),
    '.cache/go-build': env.GOCACHE || join(cacheHome, 'go-build'),
    '.m2/repository': mavenRepository ?? join(home, '.m2/repository'),
    '.m2/wrapper': join(home, '.m2/wrapper'),
    '.gradle/caches/modules-2': join(gradle, 'caches/modules-2'),
    '.gradle/wrapper': join(gradle, 'wrapper'),
    '.nuget/packages': env.NUGET_PACKAGES || join(home, '.nuget/packages'),
    '.cache/node/corepack': env.COREPACK_HOME || join(cacheHome, 'node/corepack'),
    '.cache/ms-playwright': env.PLAYWRIGHT_BROWSERS_PATH || join(cacheHome, 'ms-playwright'),
    '.yarn/berry/cache': join(home, '.yarn/berry/cache'),
  }
  return Object.entries(sources).flatMap(([usualPlace, path]) => {
    const source = realPath(resolve(root, path))
    return source ? [{ source, usualPlace, grows: usualPlace === '.cache/go-build', removed: [] }] : []
  })
}

/** Settings for a run's empty HOME, by path, with which each tool works from its cache alone. */
export function offlineSettings(env: NodeJS.ProcessEnv, home: string, root: string): Record<string, string> {
  const cargoConfig = ['config.toml', 'config'].map((name) => textOf(join(cargoHome(env, home), name))).join('\n')
  return {
    // A run's user may not be the owner of its copy.
    '.gitconfig': '[safe]\ndirectory = *\n',
    '.config/pnpm/rc': 'manage-package-manager-versions=false\n',
    '.m2/settings.xml': offlineMaven(mavenMirror(home).id),
    '.gradle/init.d/offline.gradle': 'gradle.startParameter.offline = true\n',
    '.bundle/config': `---\n${bundlerSettings(env, home, root)}`,
    '.cargo/config.toml': cargoSources(cargoConfig),
  }
}

/** The job's mirror of Maven Central. */
export function mavenMirror(home: string): { id?: string; url?: string } {
  const settings = textOf(join(home, '.m2/settings.xml')).replace(/<!--[\s\S]*?-->/g, '')
  const mirror = settings
    .match(/<mirror>[\s\S]*?<\/mirror>/g)
    ?.find((each) => /<mirrorOf>[^<]*((?<!:http:)\*|(?<!!)central)/.test(each))
  const field = (name: string): string | undefined => new RegExp(`<${name}>\\s*([^<\\s]+)`).exec(mirror ?? '')?.[1]
  return { id: field('id'), url: field('url') }
}

/** Maven files the list of a package's versions under the mirror's id, and needs it to choose from a range. */
export function offlineMaven(mirrorId?: string): string {
  const mirror = `<mirrors><mirror><id>${mirrorId}</id><mirrorOf>central</mirrorOf><url>https://offline.invalid</url></mirror></mirrors>`
  return `<settings><offline>true</offline>${mirrorId ? mirror : ''}</settings>\n`
}

/** The settings that say which gems Bundler installed, and where. The same file holds its credentials. */
function bundlerSettings(env: NodeJS.ProcessEnv, home: string, root: string): string {
  const files = [home, ...pathsIn(root), root].map((folder) => textOf(join(folder, '.bundle/config'))).join('\n')
  return ['BUNDLE_PATH', 'BUNDLE_DEPLOYMENT', 'BUNDLE_WITH', 'BUNDLE_WITHOUT']
    .flatMap((name) => {
      const written = [...files.matchAll(new RegExp(`^${name}: *["']?([^"'\\r\\n]*)`, 'gm'))].at(-1)?.[1]
      const value = env[name] || written
      return value ? `${name}: ${JSON.stringify(value)}\n` : []
    })
    .join('')
}

function cargoHome(env: NodeJS.ProcessEnv, home: string): string {
  return env.CARGO_HOME || join(home, '.cargo')
}

/** Cargo files its cache under the registry's address, so a mirror must stay named. No token or password is copied. */
function cargoSources(config: string): string {
  const isAddress = (line: string): boolean => /^\s*(replace-with|registry|index)\s*=\s*["'][^@?"']*["']\s*$/.test(line)
  return config
    .split(/^(?=\s*\[)/m)
    .map((table) => table.trim().split(/\s*(?:#.*)?\r?\n/))
    .filter(([header = '']) => /^\[(source|registries)\.[\w"'.-]+\]$/.test(header))
    .map(([header, ...lines]) => `${[header, ...lines.filter(isAddress)].join('\n')}\n`)
    .join('')
}

/** `mvn install` leaves the checkout's own modules in the cache, from where base would load head's classes. */
export async function withoutOwnModules(cache: Cache, checkout: Checkout): Promise<Cache> {
  if (cache.usualPlace !== '.m2/repository') return cache
  const poms = await gitRecords(checkout.git, ['ls-files', '-z', '--', 'pom.xml', '*/pom.xml'])
  const modules = poms.flatMap((pom) => folderOf(textOf(join(checkout.root, pom))) ?? [])
  return {
    ...cache,
    removed: modules.filter((folder) => existsSync(join(cache.source, folder, 'maven-metadata-local.xml'))),
  }
}

function folderOf(pom: string): string | undefined {
  const own = pom.replace(
    /<!--[\s\S]*?-->|<(parent|dependencyManagement|dependencies|build|profiles|reporting)>[\s\S]*?<\/\1>/g,
    '',
  )
  const field = (name: string, text: string): string | undefined =>
    new RegExp(`<${name}>\\s*(\\w[\\w.-]*)\\s*<`).exec(text)?.[1]
  const group = field('groupId', own) ?? field('groupId', /<parent>[\s\S]*?<\/parent>/.exec(pom)?.[0] ?? '')
  const artifact = field('artifactId', own)
  return group && artifact && join(...group.split('.'), artifact)
}
