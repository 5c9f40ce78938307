import { z } from 'zod'

const FROM_GIT = /^(git(\+\w+)?|github|gitlab|bitbucket):/
const Lock = z.looseObject({ packages: z.record(z.string(), z.looseObject({ resolved: z.string().optional() })) })
const Ranges = z.record(z.string(), z.string())

/**
 * npm's lock file without the packages that come from git, and their names. No fetch can reach them, and one of them,
 * often deep below a build tool, would fail the whole install.
 */
export function withoutGitPackages(text: string): { lock: string; names: string[] } {
  const lock = Lock.safeParse(text.includes('"git') && JSON.parse(text)).data
  const entries = Object.entries(lock?.packages ?? {})
  const paths = entries.filter(([, { resolved = '' }]) => FROM_GIT.test(resolved)).map(([path]) => path)
  if (paths.length === 0) return { lock: text, names: [] }
  const names = [...new Set(paths.map((path) => path.replace(/.*node_modules\//, '')))]
  const packages = entries
    .filter(([path]) => !paths.some((gone) => path === gone || path.startsWith(`${gone}/`)))
    .map(([path, entry]) => [path, withoutNeedOf(names, entry)])
  return { lock: JSON.stringify({ ...lock, dependencies: undefined, packages: Object.fromEntries(packages) }), names }
}

/** A manifest, or a lock file's copy of one, that no longer asks git for these packages. */
export function withoutNeedOf(names: string[], manifest: Record<string, unknown>): Record<string, unknown> {
  const isKept = ([name, range]: [string, string]): boolean => !names.includes(name) || !/[:/]/.test(range)
  const fields = Object.entries(manifest).map(([field, value]) => {
    const ranges = /dependencies$/i.test(field) && Ranges.safeParse(value).data
    return [field, ranges ? Object.fromEntries(Object.entries(ranges).filter(isKept)) : value]
  })
  return Object.fromEntries(fields)
}
