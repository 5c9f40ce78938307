import { posix } from 'node:path'
import { isTestPath, roleOf } from '../change/roles.ts'
import type { Finding } from '../finding/finding.ts'
import type { Sources } from './citations.ts'

const MAX_HITS = 30
const DEFINES = '(?:function\\*?|def|fn|func(?: \\([^)]*\\))?|class|const|let|var|type|interface|struct|enum|trait)'

/** `path:line` of each user outside the tests, and whether there may be more outside the repository. */
export type Users = { places: string[]; published: boolean }

/** Who would feel the break that a finding claims. Undefined where it claims none, or where code cannot tell. */
export async function usersOf(finding: Finding, sources: Sources): Promise<Users | undefined> {
  // Routes, flags and column names are not identifiers, and their users are not in the code.
  const name = finding.symbol?.match(/^(?:[\w$]+(?:\.|::|#))*([\w$]+)(?:\(.*\))?$/)?.[1]
  if (!name) return undefined
  const keep = (path: string): boolean => !isTestPath(path) && roleOf(path) !== 'docs'
  const search = { patterns: [name], words: true, keep, limit: MAX_HITS }
  const found = await sources.repo.grep(sources.change.target.head, search)
  if (!found.ok) return undefined

  const definition = new RegExp(`\\b${DEFINES} +${name.replaceAll('$', '\\$')}(?![\\w$])`)
  const uses = found.value.hits.filter((hit) => hit.path !== finding.file || !definition.test(hit.text.slice(0, 500)))
  const published = uses.length === 0 && (await isPublished(name, finding.file, sources))
  return { places: uses.map((hit) => `${hit.path}:${hit.line}`), published }
}

type Packaging = {
  source: RegExp
  manifests: string[]
  publishes(manifest: string, name: string, path: string): boolean
}

/** These err towards "published": calling a real break a nit would lose a bug. */
const PACKAGINGS: Packaging[] = [
  {
    source: /\.[cm]?[jt]sx?$/,
    manifests: ['package.json'],
    publishes: (manifest) =>
      /"(main|module|exports|files|types)"\s*:/.test(manifest) && !/"private"\s*:\s*true/.test(manifest),
  },
  {
    source: /\.pyi?$/,
    manifests: ['pyproject.toml', 'setup.py', 'setup.cfg'],
    publishes: (_, name) => !/^_[^_]/.test(name),
  },
  {
    source: /\.go$/,
    manifests: ['go.mod'],
    publishes: (_, name, path) => /^[A-Z]/.test(name) && !/(^|\/)(internal|cmd)\//.test(path),
  },
  { source: /\.rs$/, manifests: ['Cargo.toml'], publishes: (manifest) => !/^publish\s*=\s*false/m.test(manifest) },
  { source: /\.(java|kt)$/, manifests: ['pom.xml', 'build.gradle', 'build.gradle.kts'], publishes: () => true },
]

async function isPublished(name: string, path: string, { repo, change }: Sources): Promise<boolean> {
  const packaging = PACKAGINGS.find(({ source }) => source.test(path))
  if (!packaging) return true
  for (let directory = posix.dirname(path); ; directory = posix.dirname(directory)) {
    for (const file of packaging.manifests) {
      const manifest = await repo.read(change.target.head, posix.join(directory, file))
      if (manifest !== undefined) return packaging.publishes(manifest, name, path)
    }
    if (directory === '.') return false
  }
}
