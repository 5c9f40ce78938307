import pLimit from 'p-limit'
import { READS_AT_ONCE } from '../../git/port.ts'
import type { Sources } from '../citations.ts'
import type { Scanned } from './sightings.ts'

/** As many as git compiles into one pattern. */
const PROBES_PER_SEARCH = 500
const MOST_HITS = 20_000

/** The values that stand anywhere in the base, which the change therefore did not bring in. */
export async function heldAtBase(
  { leaks, before }: Scanned,
  { repo, change, secrets }: Sources,
): Promise<{ held: Set<string>; gap?: string }> {
  const { base } = change.target
  const held = new Set(before)
  const wanted = [...new Map(leaks.filter(({ value }) => !held.has(value)).map((leak) => [leak.value, leak])).values()]
  for (let start = 0; start < wanted.length; start += PROBES_PER_SEARCH) {
    const batch = wanted.slice(start, start + PROBES_PER_SEARCH)
    const pattern = batch.map(({ probe }) => probe.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')
    const found = await repo.grep(base, { patterns: [pattern], limit: MOST_HITS })
    if (!found.ok) return { held, gap: `A secret counts as new because the base could not be searched. ${found.error}` }
    await pLimit(READS_AT_ONCE).map(new Set(found.value.hits.map((hit) => hit.path)), async (path) => {
      const text = (await repo.read(base, path)) ?? ''
      // A key may be wrapped in another way there, and a password may stand where no rule sees it.
      for (const { value } of secrets.learn(text)) held.add(value)
      for (const { value } of batch) if (!held.has(value) && text.includes(value)) held.add(value)
    })
  }
  return { held }
}
