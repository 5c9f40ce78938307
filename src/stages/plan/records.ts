import type { Change } from '../../change/change.ts'
import type { FileRecord } from '../../review/review.ts'
import type { Assignment } from './assignments.ts'
import type { Omission } from './shards.ts'

type Fates = {
  omitted: Map<string, Omission>
  carried: Map<string, FileRecord>
  digests: Map<string, string>
  assignments: Assignment[]
  refused: boolean
}

/** Every changed file, and whether this job reads it or an earlier one did. */
export function fileRecords(
  { files }: Change,
  { omitted, carried, digests, assignments, refused }: Fates,
): FileRecord[] {
  const read = new Set(assignments.flatMap(({ paths }) => paths))
  return files.map(({ path, oldPath }): FileRecord => {
    const named = oldPath === undefined ? { path } : { path, oldPath }
    const earlier = carried.get(path)
    if (earlier) return earlier
    if (read.has(path) && refused) return { ...named, reviewed: false, reason: 'over the budget' }
    if (read.has(path)) return { ...named, reviewed: true, digest: digests.get(path) }
    const { reason, missed } = omitted.get(path) ?? { reason: "in another job's share", missed: false }
    return { ...named, reviewed: false, reason, ...(missed ? { missed } : { digest: digests.get(path) }) }
  })
}
