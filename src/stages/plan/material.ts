import { estimateTokens } from '../../agent/tokens.ts'
import type { Change, ChangedFile } from '../../change/change.ts'
import { pathMatcher } from '../../change/globs.ts'
import type { Repo } from '../../git/port.ts'
import type { Allowance } from '../context/allowance.ts'
import { lockExtract } from '../context/locks.ts'
import { type Reading, readChanged } from '../context/reading.ts'
import { cutView, focusedView, type View } from '../context/view.ts'

/** What there is to read. A lock file has an empty view, which keeps a place in a shard for its extract. */
type Material = { readings: Reading[]; views: View[]; omitted: Map<string, Omission> }
export type Omission = NonNullable<ChangedFile['unread']>

export async function gather(change: Change, repo: Repo, allowance: Allowance, exclude: string[]): Promise<Material> {
  const excluded = pathMatcher(exclude)
  const material: Material = { readings: [], views: [], omitted: new Map() }
  const isLock = (file: ChangedFile): boolean => file.role === 'lock' && file.hunks.length > 0 && !excluded(file.path)
  const shown = change.files.filter((file) => !file.unread && !isLock(file))

  for (const file of change.files) if (file.unread) material.omitted.set(file.path, file.unread)
  for (const reading of await Promise.all(shown.map((file) => readChanged(file, change.target, repo)))) {
    const views = cutView(focusedView(reading), allowance.views)
    if (views) {
      material.readings.push(reading)
      material.views.push(...views)
    } else {
      material.omitted.set(reading.file.path, { reason: 'one of its lines is too long for the context', missed: true })
    }
  }
  for (const file of change.files.filter(isLock)) {
    const reading = { file, rows: [], complete: false, units: [] }
    material.readings.push(reading)
    material.views.push({
      reading,
      shown: [],
      text: '',
      tokens: estimateTokens(lockExtract(file, allowance.prose).text),
    })
    material.omitted.set(file.path, { reason: 'lock file', missed: false })
  }
  return material
}
