import type { ConfigEntry } from './environment.ts'
import { type Git, gitLines, unlessFailed } from './process.ts'

/** The remotes from which a partial clone gets the objects that it lacks. A whole clone has none. */
export function promisorsOf(config: ConfigEntry[]): string[] {
  const names = config.flatMap(([key, value]) => {
    if (key === 'extensions.partialclone') return [value]
    return /^remote\.(.+)\.promisor$/.exec(key)?.[1] ?? []
  })
  return [...new Set(names)]
}

/** As git itself asks a promisor for objects by their ids. */
const FETCH = ['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', '--quiet', '--no-tags', '--no-write-fetch-head']
const BY_ID = ['--recurse-submodules=no', '--filter=blob:none', '--stdin', '--end-of-options']

/**
 * Left to itself, git makes one fetch for each object as it meets it, and a search meets every file of a revision.
 * A clone without trees takes two rounds, since its files are known only once the trees are there. What cannot be
 * fetched here is left for the command that needs it to report.
 */
export async function fetchMissing(git: Git, promisors: string[], revisions: string[]): Promise<void> {
  for (const remote of promisors.flatMap((name) => [name, name])) {
    const list = ['rev-list', '--objects', '--no-object-names', '--no-walk', '--missing=print', ...revisions, '--']
    const objects = (await unlessFailed(gitLines(git, list))) ?? []
    const missing = objects.filter((line) => line.startsWith('?')).map((line) => `${line.slice(1)}\n`)
    if (missing.length === 0) return
    await unlessFailed(git([...FETCH, ...BY_ID, remote], { input: missing.join('') }))
  }
}
