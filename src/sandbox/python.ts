import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isWithin, pathsIn, realPath, textOf } from './paths.ts'
import type { Toolchains } from './toolchains.ts'

/** The installations outside the checkout whose packages the job's Python may load. */
export function pythonPrefixes({ searchPath, variables, home }: Toolchains, root: string): string[] {
  const pyenv = variables.PYENV_ROOT ? pathsIn(join(variables.PYENV_ROOT, 'versions')) : []
  const prefixes = [variables.VIRTUAL_ENV ?? [], searchPath.map(dirname), pyenv, join(home, '.local')].flat()
  return [...new Set(prefixes)].filter((prefix) => !isWithin(realPath(prefix) ?? prefix, root))
}

export function isVirtualEnv(prefix: string): boolean {
  return existsSync(join(prefix, 'pyvenv.cfg'))
}

function installedEntries(prefix: string, pattern: RegExp): string[] {
  const libraries = [...pathsIn(join(prefix, 'lib'), /^python/), join(prefix, 'Lib')]
  return libraries
    .flatMap((library) => pathsIn(library, /^(site|dist)-packages$/))
    .flatMap((folder) => pathsIn(folder, pattern))
}

/** A package's name as Python's installers compare it. */
export function packageKey(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '_')
}

export function installedPackages(prefix: string): string[] {
  return installedEntries(prefix, /\.(dist|egg)-info$/).map((path) =>
    packageKey(basename(path).replace(/(-.*|\.egg-info)$/, '')),
  )
}

/** Each as the key of `NAME-VERSION`. */
export function installedReleases(prefix: string): string[] {
  return installedEntries(prefix, /\.dist-info$/).map((path) => packageKey(basename(path, '.dist-info')))
}

/** The checkout's folders from which editable installs under `prefix` import. */
export function editableFolders(prefix: string, root: string): string[] {
  const listed = installedEntries(prefix, /\.pth$/).flatMap((file) => textOf(file).split(/\r?\n/))
  const mappings = installedEntries(prefix, /^__editable__.*\.py$/).map(
    (file) => /^MAPPING.*/m.exec(textOf(file))?.[0] ?? '',
  )
  const mapped = mappings.flatMap((mapping) =>
    [...mapping.matchAll(/: '([^']+)'/g)].map(([, path = '']) => dirname(path)),
  )
  return [...listed, ...mapped].filter((folder) => isWithin(folder, root))
}

/** The packages under `prefix` that were copied from the checkout, and so are the same at every revision. */
export function frozenPackages(prefix: string, root: string): string[] {
  const address = pathToFileURL(root).href
  const isFrozen = (origin: string): boolean =>
    [`"${address}"`, `"${address}/`].some((text) => origin.includes(text)) &&
    /"dir_info": *\{( *"editable": *false *)?\}/.test(origin)
  return installedEntries(prefix, /\.dist-info$/)
    .filter((path) => isFrozen(textOf(join(path, 'direct_url.json'))))
    .map((path) => basename(path).replace(/-.*/, ''))
}
