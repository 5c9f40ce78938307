import { dirname, join } from 'node:path'
import { namesIn, pathsIn } from './paths.ts'
import type { Toolchains } from './toolchains.ts'

/** Whether the job's Ruby has the gems of a lock file. Some are for other platforms or groups, so most count for all. */
export function hasGems(lock: string, { searchPath, variables }: Toolchains): boolean {
  const managed = [join(variables.RBENV_ROOT ?? '/', 'versions'), join(variables.ASDF_DATA_DIR ?? '/', 'installs/ruby')]
  const prefixes = [...searchPath.map(dirname), ...managed.flatMap((folder) => pathsIn(folder))]
  const stores = ['/var', ...prefixes].flatMap((prefix) =>
    ['lib/gems', 'lib/ruby/gems', 'share/rubygems-integration'].flatMap((store) => pathsIn(join(prefix, store))),
  )
  const installed = [...stores, variables.GEM_HOME ?? '/'].flatMap((store) =>
    ['specifications', 'specifications/default'].flatMap((folder) => namesIn(join(store, folder))),
  )
  const locked = [...lock.matchAll(/^ {4}([\w.-]+) \((\d[\w.]*)/gm)].map(([, name, version]) => `${name}-${version}`)
  const found = locked.filter((gem) => installed.some((file) => file.startsWith(gem)))
  return found.length * 2 >= locked.length
}
