import { type Finding, isOpen } from '../../finding/finding.ts'
import { lineOf, NO_STATE, packReview, readState, stateLineOf } from '../../memory/state.ts'
import { renderMarkdown } from '../../report/markdown.ts'
import type { Warn } from '../../review/events.ts'
import type { Review } from '../../review/review.ts'
import { escapeText } from '../../text/escape.ts'
import { summaryMarker } from '../markers.ts'
import type { Comment } from '../port.ts'

export type BodyOptions = { maxBytes: number; runUrl?: string; warn: Warn }

const LISTED_BLOCKERS = 5
const TITLE_LENGTH = 100
/** Room for the blank lines between the parts, and the least that a verdict needs. */
const FRAME_BYTES = 500

/** The marker, the report, and on the last line the state. `earlier` holds the comments that this one replaces. */
export function summaryBody(review: Review, earlier: Comment[], { maxBytes, runUrl, warn }: BodyOptions): string {
  const unseen = unseenFindings(review, earlier)
  const head = summaryMarker(review.name)
  const note = uncheckedNote(unseen.filter((finding) => finding.status === 'blocking'))
  const room = maxBytes - Buffer.byteLength(head + note) - FRAME_BYTES
  // The state takes what the report leaves, and half at least. The report then takes what the state leaves.
  const stateRoom = room - Buffer.byteLength(renderMarkdown(review, { maxBytes: Math.floor(room / 2), runUrl }))
  const line = review.disposition === 'SKIPPED' ? keptLine(earlier) : packedLine(review, unseen, stateRoom, warn)
  const report = renderMarkdown(review, { maxBytes: Math.max(room - line.length, FRAME_BYTES), runUrl }).trimEnd()
  return [`${head}\n${report}`, note, line].filter(Boolean).join('\n\n')
}

/**
 * What is stored and matters to a later run, but unknown to this review: it was skipped, or could not read the
 * state, or ran beside another job. Writing over these would clear a blocker without evidence.
 */
function unseenFindings(review: Review, earlier: Comment[]): Finding[] {
  const known = new Set(review.findings.map((finding) => finding.id))
  const unseen = new Map<string, Finding>()
  for (const comment of earlier) {
    const state = readState(comment.body, review.name)
    for (const finding of (state.ok && state.value.review?.findings) || []) {
      const matters = finding.status === 'blocking' || (!isOpen(finding) && finding.status !== 'dropped')
      if (matters && !known.has(finding.id)) unseen.set(finding.id, finding)
    }
  }
  return [...unseen.values()]
}

function uncheckedNote(blockers: Finding[]): string {
  if (blockers.length === 0) return ''
  const items = blockers
    .slice(0, LISTED_BLOCKERS)
    .map(
      ({ id, title }) =>
        `- ${escapeText(title.slice(0, TITLE_LENGTH), 'line')} (${escapeText(id.slice(0, 40), 'span')})`,
    )
  const rest = blockers.length - items.length
  const heading = '**Not checked by this run.** An earlier review found these blockers, and nothing has closed them:'
  return [heading, '', ...items, ...(rest > 0 ? [`- and ${rest} more`] : [])].join('\n')
}

/** A skipped run knows nothing new, so it hands the state on untouched, even one that it cannot read. */
function keptLine([first]: Comment[]): string {
  return (first && stateLineOf(first.body)) ?? lineOf(NO_STATE)
}

function packedLine(review: Review, unseen: Finding[], maxBytes: number, warn: Warn): string {
  const joined = { ...review, findings: [...review.findings, ...unseen], fingerprint: undefined }
  const whole = unseen.length > 0 ? joined : review
  const { line, state } = packReview(whole, maxBytes)
  const lostReproducers = replayable(whole) - replayable(state.review)
  if (state.lostBlockers > 0) {
    warn(`The comment has no room to remember ${state.lostBlockers} of the blockers. review.json holds them all.`)
  } else if (lostReproducers > 0) {
    warn(
      `The comment has no room for ${lostReproducers} of the blockers' reproducers, so the next run cannot replay those.`,
    )
  }
  return line
}

function replayable(review: Review | undefined): number {
  return review?.findings.filter((finding) => finding.status === 'blocking' && finding.proof?.reproducer).length ?? 0
}
