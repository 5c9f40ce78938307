import { readFileSync } from 'node:fs'
import { join, posix, relative, sep } from 'node:path'
import { entryAt, namesIn, realPath } from '../sandbox/paths.ts'
import { isSecretName } from '../sandbox/system.ts'
import { foldersAbove } from './codebase.ts'

/**
 * The source of the packages that are installed in the checkout. This is the one place where a model reads from the
 * disk, so it is given source files only, and only those that really lie in a package folder inside the checkout.
 */
export type Installed = {
  /** Where `path`, which begins with a package's name, is for the file `from`. Paths that are returned start at the checkout. */
  locate(path: string, from: string): string | undefined
  /** Undefined for a folder. */
  read(path: string): string | undefined
  /** The source files below a folder, the shallowest first. */
  list(folder: string): string[]
}

const IN_PACKAGES = /(?:^|\/)(?:node_modules|site-packages|vendor)\/./
const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|rb|php|java|kt|cs|c|h|cc|cpp|hpp|md|rst)$|(?:^|\/)(?:package\.json|METADATA)$/
const LARGEST_FILE = 2_000_000
const MOST_FILES = 2000

export function openInstalled(checkout: string, excluded: (path: string) => boolean): Installed {
  const root = realPath(checkout) ?? checkout
  const isAllowed = (path: string): boolean =>
    IN_PACKAGES.test(path) && !path.split('/').some((name) => name === '..' || isSecretName(name)) && !excluded(path)

  /** Links are followed, as pnpm's must be, and both ends have to be allowed. */
  function admit(path: string): string | undefined {
    const real = isAllowed(path) ? realPath(join(root, path)) : undefined
    if (!real?.startsWith(root + sep)) return undefined
    const inside = relative(root, real).replaceAll(sep, '/')
    const entry = entryAt(real)
    const isSource = entry?.isFile() && SOURCE.test(inside) && entry.size <= LARGEST_FILE
    return isAllowed(inside) && (isSource || entry?.isDirectory()) ? inside : undefined
  }

  const below = (folder: string): string[] =>
    namesIn(join(root, folder))
      .sort()
      .map((name) => posix.join(folder, name))
  const isFolder = (path: string): boolean => entryAt(join(root, path))?.isDirectory() ?? false

  function packageFolders(folder: string): string[] {
    const environments = below(folder).filter((path) => entryAt(join(root, path, 'pyvenv.cfg')))
    const libraries = environments.flatMap((path) => [...below(`${path}/lib`), `${path}/Lib`])
    return [
      ...['node_modules', 'node_modules/@types', 'vendor'].map((name) => posix.join(folder, name)),
      ...libraries.map((path) => `${path}/site-packages`),
    ]
  }

  /** Bundler keeps a gem in a folder that ends in its version. */
  function gems(folder: string, path: string): string[] {
    const [name = '', ...rest] = path.split('/')
    const all = below(posix.join(folder, 'vendor/bundle/ruby')).flatMap((ruby) => below(`${ruby}/gems`))
    return all.filter((gem) => posix.basename(gem).replace(/-\d.*/, '') === name).map((gem) => posix.join(gem, ...rest))
  }

  return {
    locate(path, from) {
      const places = foldersAbove(from).flatMap((folder) => [
        ...packageFolders(folder).flatMap((packages) => [
          posix.join(packages, path),
          posix.join(packages, `${path}.py`),
        ]),
        ...gems(folder, path),
      ])
      for (const place of [path, ...places]) {
        const found = admit(place)
        if (found) return found
      }
      return undefined
    },
    read(path) {
      const file = admit(path)
      return file && !isFolder(file) ? readFileSync(join(root, file), 'utf8') : undefined
    },
    list(folder) {
      const [folders, files] = [[folder], [] as string[]]
      for (const next of folders) {
        if (files.length + folders.length >= MOST_FILES) break
        for (const path of below(next).filter((it) => !it.endsWith('/node_modules') && admit(it) === it)) {
          ;(isFolder(path) ? folders : files).push(path)
        }
      }
      return files
    },
  }
}
