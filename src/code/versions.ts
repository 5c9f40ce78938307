import { posix } from 'node:path'
import { cached } from '../cached.ts'
import { type Codebase, foldersAbove } from './codebase.ts'
import { familyOf } from './languages.ts'
import { ECOSYSTEMS, type Package } from './manifests.ts'
import type { Source } from './source.ts'

/** `file` is the manifest or lock file that gives the version, and `module` what `importer` imports from the package. */
export type Dependency = Package & { file: string; importer: string; module: string }
export type Importer = { path: string; modules: string[] }

/** The outside modules that a file may use. Rust and Ruby name a package without importing it. */
export function modulesOf({ imports, references, language }: Source): string[] {
  const named = imports.map(({ module, name }) => module || (name ?? ''))
  const qualifiers = /rust|ruby/.test(language.family) ? references.flatMap(({ receiver }) => receiver ?? []) : []
  const roots = qualifiers.filter((it) => it.receiver === undefined && !it.source.byName.has(it.name))
  const packages = roots.map(({ name }) => name).filter((name) => language.family === 'rust' || /^[A-Z]/.test(name))
  return [...new Set([...named, ...packages])].filter((module) => !module.startsWith('.'))
}

/** The packages that files import, at the version of the nearest lock file, or else of the nearest manifest. */
export async function dependenciesOf(importers: Importer[], code: Codebase): Promise<Dependency[]> {
  const declared = cached((key) => packagesAbove(key, code))
  const found = importers.map(async ({ path, modules }) => {
    const family = familyOf(path)
    if (modules.length === 0 || !Object.hasOwn(ECOSYSTEMS, family)) return []
    const packages = await declared(posix.join(posix.dirname(path), `file${posix.extname(path)}`))
    return modules.flatMap((module) => {
      const serving = packages.filter(
        ({ name, version }) => /\d/.test(version) && ECOSYSTEMS[family]?.provides(name, module),
      )
      return serving.filter(({ file }) => file === serving[0]?.file).map((it) => ({ ...it, importer: path, module }))
    })
  })
  const all = (await Promise.all(found)).flat()
  return [...new Map(all.map((it) => [`${it.name} ${it.version}`, it])).values()]
}

/** Those of lock files first, then of manifests, each from the nearest folder up. */
async function packagesAbove(path: string, code: Codebase): Promise<(Package & { file: string })[]> {
  const { locks = [], manifests = [] } = ECOSYSTEMS[familyOf(path)] ?? {}
  const files = (await Promise.all(foldersAbove(path).map((folder) => code.inFolder(folder)))).flat()
  const home = files.find((file) => manifests.some(([name]) => name.test(posix.basename(file)))) ?? path
  const read = [locks, manifests].flatMap((readers) =>
    files.map(async (file) => {
      const reader = readers.find(([name]) => name.test(posix.basename(file)))?.[1]
      const text = reader && (await code.text(file))
      const folder = posix.relative(`/${posix.dirname(file)}`, `/${posix.dirname(home)}`) || '.'
      try {
        return reader && text ? reader(text, folder).map((it) => ({ ...it, file })) : []
      } catch {
        // A manifest that does not parse names no versions. The lenses see it if the change broke it.
        return []
      }
    }),
  )
  return (await Promise.all(read)).flat()
}
