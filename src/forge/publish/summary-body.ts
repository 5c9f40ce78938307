import type { Finding } from '../../finding/finding.ts'
import {
  lineOf,
  type Notes,
  packReview,
  readStates,
  shortfallOf,
  stateLinesOf,
  withLasting,
} from '../../memory/state.ts'
import { renderMarkdown } from '../../report/markdown.ts'
import { decide } from '../../review/decide.ts'
import type { Warn } from '../../review/events.ts'
import type { Review } from '../../review/review.ts'
import { verdictOf } from '../../review/verdict.ts'
import { escapeText } from '../../text/escape.ts'
import { paragraphs } from '../../text/words.ts'
import { summaryMarker } from '../markers.ts'
import type { Comment } from '../port.ts'

/** `checkId` names this job if it is a check of the pull request. */
export type BodyOptions = { maxBytes: number; runUrl?: string; checkId?: string; commitStatus?: boolean; warn: Warn }

const LISTED_BLOCKERS = 5
const TITLE_LENGTH = 100
const REVIEWS_COUNTED = 200
/** Room for the blank lines between the parts, and the least that a verdict needs. */
const FRAME_BYTES = 500

/** A review that is about to be written over `earlier` takes in what those comments remember, or says that it cannot. */
export function withStored(review: Review, earlier: Comment[]): Review {
  if (review.disposition === 'SKIPPED') return review
  const stored = readStates(
    earlier.map(({ body }) => body),
    review.name,
  )
  const shortfall = shortfallOf(stored)
  const joined = stored.review ? withLasting(review, stored.review) : review
  return shortfall ? decide({ ...joined, shortfalls: [...joined.shortfalls, shortfall] }) : joined
}

/** The marker, the report, and on the last line the state. `earlier` holds the comments that this one replaces. */
export function summaryBody(review: Review, earlier: Comment[], options: BodyOptions): string {
  const { maxBytes, runUrl, warn } = options
  const bodies = earlier.map(({ body }) => body)
  const stored = readStates(bodies, review.name)
  const skipped = review.disposition === 'SKIPPED'
  const head = summaryMarker(review.name)
  const note = uncheckedNote((skipped && stored.review?.findings.filter(({ status }) => status === 'blocking')) || [])
  const room = maxBytes - Buffer.byteLength(head + note) - FRAME_BYTES
  // The state takes what the report leaves, and half at least. The report then takes what the state leaves.
  const stateRoom = room - Buffer.byteLength(renderMarkdown(review, { maxBytes: Math.floor(room / 2), runUrl }))
  // A state that cannot be read may hold a blocker, so it stays until a person deletes the comment.
  const kept = stored.unreadable ? bodies.flatMap(stateLinesOf).join('\n') : undefined
  const notes = skipped ? { check: stored.check, spent: stored.spent } : notesAfter(review, stored, options)
  const line =
    kept ?? packedLine(skipped ? stored.review : review, { ...notes, lostBefore: stored.lostBlockers }, stateRoom, warn)
  const report = renderMarkdown(review, { maxBytes: Math.max(room - line.length, FRAME_BYTES), runUrl }).trimEnd()
  return paragraphs(`${head}\n${report}`, note, line)
}

function notesAfter(review: Review, { check, spent = [] }: Notes, { checkId, commitStatus }: BodyOptions): Notes {
  const { change, usage, durationMs, memory } = review
  const head = change.head ?? ''
  const known = check?.head === head ? check : undefined
  const job = checkId ? { id: checkId, passed: verdictOf(review).exitCode === 0 } : known?.job
  // One review can be written several times, as after a dismissal.
  const isCounted = memory?.reused || spent.some(([usd, ms]) => usd === usage.costUsd && ms === durationMs)
  return {
    check: { head, job, status: commitStatus || known?.status },
    spent: isCounted ? spent : [...spent.slice(1 - REVIEWS_COUNTED), [usage.costUsd, durationMs]],
  }
}

function packedLine(
  review: Review | undefined,
  { lostBefore, ...notes }: Notes & { lostBefore: number },
  maxBytes: number,
  warn: Warn,
): string {
  if (!review) return lineOf({ lostBlockers: lostBefore })
  const { line, state } = packReview(review, maxBytes, lostBefore, notes)
  const lostReproducers = replayable(review) - replayable(state.review)
  if (state.lostBlockers > lostBefore) {
    warn(`The comment has no room to remember ${state.lostBlockers} of the blockers. review.json holds them all.`)
  } else if (lostReproducers > 0) {
    warn(
      `The comment has no room for ${lostReproducers} of the blockers' reproducers, so the next run cannot replay those.`,
    )
  }
  return line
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

function replayable(review: Review | undefined): number {
  return review?.findings.filter((finding) => finding.status === 'blocking' && finding.proof?.reproducer).length ?? 0
}
