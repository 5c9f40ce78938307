import { type Finding, isOpen } from '../core/finding.ts'
import { type Forge, unlessMissing } from '../core/forge.ts'
import { inert } from '../core/inert.ts'
import type { Review } from '../core/review.ts'
import { renderInlineFixed } from '../report/inline.ts'
import { ourComments } from './inline.ts'
import { type FindingMark, findingMarker, findingMarkOf } from './markers.ts'

/** Puts a line on top of each inline comment whose finding is fixed or dismissed, and takes it off when it returns. */
export async function markClosed(review: Review, forge: Forge): Promise<void> {
  const findings = new Map(review.findings.map((finding) => [finding.id, finding]))
  if (findings.size === 0) return
  for (const comment of await ourComments(forge)) {
    const mark = findingMarkOf(comment.body, review.name)
    const finding = mark && findings.get(mark.id)
    if (!finding || finding.status === 'dropped' || mark.closed !== isOpen(finding)) continue
    const closed = !mark.closed
    const banner = closed ? `${bannerOf(finding, review)}\n\n` : ''
    const body = `${findingMarker({ ...mark, closed })}\n${banner}${textOf(comment.body, mark)}`
    await unlessMissing(forge.edit(comment, body))
  }
}

function bannerOf(finding: Finding, review: Review): string {
  if (finding.status === 'fixed') return renderInlineFixed(finding, review)
  return `**Dismissed**${finding.dismissal ? ` by ${inert(finding.dismissal.by.slice(0, 100), 'span')}` : ''}.`
}

/** What stands below the marker, and below the banner and its blank line when there is one. */
function textOf(body: string, { closed }: FindingMark): string {
  return body
    .split(/\r?\n/)
    .slice(closed ? 3 : 1)
    .join('\n')
}
