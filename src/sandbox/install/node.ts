import { join, posix } from 'node:path'
import { parse, parseDocument, stringify } from 'yaml'
import { z } from 'zod'
import { pathMatcher } from '../../change/globs.ts'
import { shellWord } from '../../text/words.ts'
import { parentsOf, textOf } from '../paths.ts'
import { filesUnder, type Project, readAll } from '../project.ts'
import { type Installer, type Recipe, settingIn } from './installer.ts'
import { withoutGitPackages, withoutNeedOf } from './npm-lock.ts'

/** Under HOME. pnpm and Yarn are fetched too, at the project's version, so that the job needs only Node. */
export const PACKAGE_MANAGERS = '.cache/package-managers'

const LOCKS = ['pnpm-lock.yaml', 'yarn.lock', 'npm-shrinkwrap.json', 'package-lock.json']
/** The settings that shape what is installed. Others can name a program to run, or a registry. */
const NPMRC =
  /^\s*(legacy-peer-deps|force|install-links|install-strategy|node-linker|shamefully-hoist|(public-)?hoist(-pattern|-workspace-packages)?|auto-install-peers|strict-peer-dependencies|(link|prefer|inject)-workspace-packages|dedupe-peer-dependents|exclude-links-from-lockfile|resolution-mode)(\[\])?\s*=/
const YARNRC =
  /^(nodeLinker|nm[A-Z]\w+|pnp(Mode|Fallback\w+|EnableEsmLoader)|packageExtensions|compressionLevel|enableGlobalCache|catalogs?)$/
const PNPM_WORKSPACE =
  /^(packages|catalogs?|overrides|packageExtensions|patchedDependencies|peerDependencyRules|ignoredOptionalDependencies|nodeLinker|shamefullyHoist|(publicH|h)oistPattern|autoInstallPeers|(link|prefer|inject)WorkspacePackages|dedupePeer\w+|excludeLinksFromLockfile)$/
const LEFT_OUT = ['scripts', 'packageManager', 'devEngines', 'engines']
const OWN_SCRIPTS = ['install', 'postinstall', 'prepare']
const HOOKS_ONLY = /^(npx )?(husky|lefthook|simple-git-hooks)( install)?( \|\| true)?$/

const Manifest = z.looseObject({
  packageManager: z.string().optional(),
  scripts: z.record(z.string(), z.string()).catch({}),
})

const Globs = z.preprocess((given) => Object(given).packages ?? given, z.array(z.string().min(1)).catch([]))
const Workspace = z.object({ workspaces: Globs, packages: Globs }).catch({ workspaces: [], packages: [] })

export const NODE: Installer = {
  script: new URL('./scripts/node.sh', import.meta.url),
  registry: ({ env, home }) =>
    env.npm_config_registry ||
    env.NPM_CONFIG_REGISTRY ||
    settingIn(textOf(env.npm_config_userconfig || env.NPM_CONFIG_USERCONFIG || join(home, '.npmrc')), 'registry'),
  recipe,
  // Whoever publishes a package writes part of this answer, so no host in it is followed.
  links: { hosts: /(?<="tarball":\s*")https?:\/\/[^/"]+/g, followed: false },
  caches: [PACKAGE_MANAGERS, '.yarn/berry/cache'],
  replaces: ({ path }) => /(^|\/)(node_modules|\.pnp\.[\w.]+|\.yarn\/[\w.-]+)$/.test(path),
}

async function recipe(folder: string, project: Project): Promise<Recipe | undefined> {
  const at = (name: string): string => posix.join(folder, name)
  const read = async (name: string): Promise<string> => (project.files.has(at(name)) ? project.read(at(name)) : '')
  if (await isWorkspaceMember(folder, project)) return undefined
  const top = manifestOf(await read('package.json'), at('package.json'))
  const named = top.packageManager?.split('@')[0] ?? ''
  const locks = LOCKS.filter((name) => project.files.has(at(name)))
  // npm would ignore Bun's lock file, and bring other versions than the project has.
  if (locks.length === 0 && filesUnder(folder, /^bun\.lockb?$/, project).length > 0) return undefined
  const lockName = locks.find((name) => name.startsWith(named)) ?? locks[0]
  const written = lockName ? (await read(lockName)).replaceAll('\r', '') : ''
  const { lock, names: elsewhere } = lockName?.endsWith('.json')
    ? withoutGitPackages(written)
    : { lock: written, names: [] }
  if (lock.includes('@exec:')) throw new Error(`${lockName} names a package that is made by running a script.`)
  const hasPnpmWorkspace = project.files.has(at('pnpm-workspace.yaml'))
  const { manager, release } = managerOf(lockName ?? (hasPnpmWorkspace ? 'pnpm' : named), lock, top.packageManager)

  const hasMembers =
    top.workspaces !== undefined || hasPnpmWorkspace || /"(file|link):/.test(await read('package.json'))
  const paths = filesUnder(
    folder,
    hasMembers ? /^(?!(.*\/)?node_modules\/)(.*\/)?package\.json$/ : /^package\.json$/,
    project,
  )
  const manifests = Object.entries(await readAll(paths, project)).flatMap(([path, text]) => {
    // A test's fixture may be broken on purpose.
    try {
      return [{ path, manifest: manifestOf(text, path) }]
    } catch {
      return []
    }
  })
  const patches = await readAll(filesUnder(folder, /(^|\/)patches\/.*\.patch$/, project), project)
  const settings = {
    [at('.npmrc')]: (await read('.npmrc'))
      .split('\n')
      .filter((line) => NPMRC.test(line))
      .join('\n'),
    ...(manager === 'berry' && { [at('.yarnrc.yml')]: keysOf(await read('.yarnrc.yml'), YARNRC) }),
    ...(hasPnpmWorkspace && { [at('pnpm-workspace.yaml')]: keysOf(await read('pnpm-workspace.yaml'), PNPM_WORKSPACE) }),
  }
  const fields = (keep: (name: string) => boolean): [string, string][] =>
    manifests.map(({ path, manifest }) => [
      path,
      JSON.stringify(
        Object.fromEntries(Object.entries(withoutNeedOf(elsewhere, manifest)).filter(([name]) => keep(name))),
      ),
    ])
  const program = manager === 'berry' ? 'yarn' : manager
  const isMember = (path: string): boolean =>
    path === at('package.json') || !/(^|\/)(examples?|tests?|\w*fixtures\w*)\//.test(path)
  return {
    files: {
      ...Object.fromEntries(fields((name) => !LEFT_OUT.includes(name))),
      ...patches,
      ...settings,
      ...(lockName && { [at(lockName)]: lock }),
    },
    identity: JSON.stringify([
      lock,
      patches,
      fields((name) => /dependencies$|^(overrides|resolutions|pnpm)$/i.test(name)),
    ]),
    variables: { manager, release, locked: lockName ? 'yes' : '' },
    elsewhere,
    ownScripts: manifests.flatMap(({ path, manifest: { scripts } }) =>
      OWN_SCRIPTS.filter((name) => isMember(path) && scripts[name] && !HOOKS_ONLY.test(scripts[name])).map(
        (name) => `(cd ${shellWord(`./${posix.dirname(path)}`)} && ${program} run ${name}) || true`,
      ),
    ),
  }
}

/** A member may have kept a lock file of its own. An install there would act on the root, and remove the others' packages. */
async function isWorkspaceMember(folder: string, project: Project): Promise<boolean> {
  for (const root of folder === '.' ? [] : [...parentsOf(folder), '.']) {
    const paths = ['package.json', 'pnpm-workspace.yaml'].map((name) => posix.join(root, name))
    const texts = Object.values(await readAll(paths, project))
    const globs = texts.flatMap((text) => {
      const { workspaces, packages } = Workspace.parse(parseDocument(text).toJS())
      return [...workspaces, ...packages].map((glob) => posix.join(glob, 'package.json'))
    })
    if (pathMatcher(globs)(posix.relative(root, `${folder}/package.json`))) return true
  }
  return false
}

function manifestOf(text: string, path: string): z.infer<typeof Manifest> {
  try {
    return Manifest.parse(JSON.parse(text.replace(/^\ufeff/, '')))
  } catch {
    throw new Error(`${path} is not valid.`)
  }
}

/** `release` is the npm package that holds the manager. */
function managerOf(hint: string, lock: string, pinned = ''): { manager: string; release: string } {
  const [, name, version] = /^(pnpm|yarn)@(\d+\.\d+\.\d+)(\+|$)/.exec(pinned) ?? []
  if (hint.startsWith('pnpm')) {
    const byLock = { 5: '7', 6: '8' }[Number(/^lockfileVersion: ['"]?(\d)/m.exec(lock)?.[1])] ?? '10'
    return { manager: 'pnpm', release: `pnpm@${name === 'pnpm' ? version : byLock}` }
  }
  if (!hint.startsWith('yarn')) return { manager: 'npm', release: '' }
  const format = /^__metadata:\n +version: (\d+)/m.exec(lock)?.[1]
  if (!format && (lock || !version || version.startsWith('1.'))) return { manager: 'yarn', release: 'yarn@1' }
  return {
    manager: 'berry',
    release: `@yarnpkg/cli-dist@${name === 'yarn' ? version : Number(format) < 7 ? '3' : '4'}`,
  }
}

function keysOf(yaml: string, allowed: RegExp): string {
  const settings = z
    .record(z.string(), z.unknown())
    .catch({})
    .parse(parse(yaml, { logLevel: 'error' }))
  return stringify(Object.fromEntries(Object.entries(settings).filter(([name]) => allowed.test(name))))
}
