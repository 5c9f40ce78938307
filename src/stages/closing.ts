import type { FileDiff } from '../change/change.ts'
import { diffLinesIn } from '../finding/anchor.ts'
import type { Citation } from '../finding/claim.ts'
import type { Finding } from '../finding/finding.ts'
import { sameCode, spanOf } from '../finding/quote.ts'
import type { Memory } from '../review/review.ts'
import { locateAt } from './citations.ts'
import type { Stage } from './stage.ts'

/** Whether the judge may call an earlier finding fixed. `evidence` is its quote, confirmed by git. */
export type ClosingTest = (finding: Finding, evidence: Citation | undefined) => Promise<boolean>

/** While the faulty code still stands, only code that has changed since can have mended it. */
export function closingTest(memory: Memory, stage: Stage): ClosingTest {
  let diffed: Promise<FileDiff[]> | undefined
  const edits = (): Promise<FileDiff[]> => (diffed ??= editsSince(memory, stage))
  return async (finding, evidence) => {
    if ((await edits()).length === 0) return false
    const place = await locateAt(finding.side ?? 'head', finding, stage)
    const stands = place !== undefined && (finding.side !== 'base' || place.changed)
    // A file that is gone leaves nothing to quote.
    if (!stands && (await isDeleted(finding.file, await edits(), stage))) return true
    if (!evidence || evidence.side === 'base' || sameCode(evidence, finding)) return false
    if (!stands) return true
    const file = (await edits()).find(({ path }) => path === evidence.file)
    return file !== undefined && diffLinesIn(file, 'head', spanOf(evidence)).length > 0
  }
}

/** A file that was renamed, or that can no longer be read as text, may still hold its fault. */
async function isDeleted(file: string, edits: FileDiff[], { repo, change }: Stage): Promise<boolean> {
  if ([...edits, ...change.files].some(({ oldPath }) => oldPath === file)) return false
  return !(await repo.list(change.target.head)).some(({ path }) => path === file)
}

/** Since the last review if that was complete and is an ancestor, and otherwise the whole change. */
async function editsSince({ previous }: Memory, { repo, change }: Stage): Promise<FileDiff[]> {
  const last = previous?.complete && previous.change.head
  const { head, headCommit } = change.target
  return last && headCommit && (await repo.isAncestor(last, headCommit)) ? repo.diff(last, head) : change.files
}
