import { type Finding, isOpen } from '../../finding/finding.ts'
import { inlineFindings, renderInline, renderInlineFixed } from '../../report/inline.ts'
import type { Warn } from '../../review/events.ts'
import type { Review } from '../../review/review.ts'
import { escapeText } from '../../text/escape.ts'
import { explain } from '../failures.ts'
import { type FindingMark, findingMarker, findingMarkOf, writtenBy } from '../markers.ts'
import { type Batch, type Comment, type Forge, hasFault, type InlineNote, unlessMissing } from '../port.ts'
import { persist } from '../transport.ts'
import { ourDrafts } from './drafts.ts'

/** `summarised` says that a summary comment shows every finding, so one without a place needs no comment. */
type InlineOptions = { head: string; draft: boolean; maxInline: number; summarised: boolean; warn: Warn }

type Note = InlineNote & { finding: Finding }
type Work = { review: Review; forge: Forge; batch: Batch; deadline: number }

const INTRO = '<!-- deep-review-inline -->\nInline findings from deep-review.'
/** Kept free in each comment for the marker, and for the line that later says it is fixed. */
const RESERVED_BYTES = 2000
const TIME_LIMIT_MS = 120_000

/** Comments on the lines of the review's first `maxInline` findings, unless that has been done before. */
export async function postInline(review: Review, forge: Forge, options: InlineOptions): Promise<void> {
  const { head, draft, maxInline, summarised, warn } = options
  const work = { review, forge, batch: { head, draft, intro: INTRO }, deadline: Date.now() + TIME_LIMIT_MS }
  const wanted = inlineFindings(review)
    .slice(0, maxInline)
    .flatMap((finding) => (finding.anchor ? [{ finding, anchor: finding.anchor, body: bodyOf(finding, work) }] : []))
  const notes = await unposted(wanted, work)
  if (notes.length === 0) return
  for (const { note, error } of await place(notes, work)) {
    const { file, line } = note.finding
    const plainly = !summarised && !draft
    if (plainly) await postPlainly(note, work)
    const outcome = plainly ? 'It is posted as a plain comment.' : 'It stays in the report.'
    warn(`The finding at ${file}:${line} got no inline comment. ${explain(error)} ${outcome}`)
  }
  if (!draft) await removeRepeats(notes, work)
}

async function ourComments(forge: Forge): Promise<Comment[]> {
  const [self, comments] = await Promise.all([forge.identity(), forge.comments()])
  return writtenBy(self, comments)
}

/** A forge does not say which note it refused, so after a refusal each goes alone. Gives those that found no place. */
async function place(notes: Note[], work: Work): Promise<{ note: Note; error: unknown }[]> {
  try {
    await persist(async (again) => {
      const left = again ? await unposted(notes, work) : notes
      if (left.length > 0) await work.forge.annotate(left, work.batch)
    })
    return []
  } catch (error) {
    // GitLab answers some bad positions with 500, which ends as `failed`.
    if (!hasFault(error, 'invalid', 'failed') || Date.now() > work.deadline) throw error
    const left = await unposted(notes, work)
    if (notes.length === 1) return left.map((note) => ({ note, error }))
    const refused = []
    for (const note of left) refused.push(...(await place([note], work)))
    return refused
  }
}

async function unposted(notes: Note[], { review, forge, batch }: Work): Promise<Note[]> {
  if (notes.length === 0) return []
  const written = [...(await ourComments(forge)), ...(batch.draft ? await ourDrafts(forge) : [])]
  const ids = new Set(written.map(({ body }) => findingMarkOf(body, review.name)?.id))
  return notes.filter(({ finding }) => !ids.has(finding.id))
}

async function postPlainly(note: Note, work: Work): Promise<void> {
  const { finding } = note
  const body = bodyOf(
    { ...finding, anchor: undefined },
    work,
    `At ${escapeText(`${finding.file}:${finding.line}`, 'span')}:\n\n`,
  )
  await persist(async (again) => {
    if (!again || (await unposted([note], work)).length > 0) await work.forge.post(body)
  })
}

/** Two jobs may have posted in the same moment. Both keep the oldest comment on each finding. */
async function removeRepeats(notes: Note[], { review, forge }: Work): Promise<void> {
  const comments = await ourComments(forge)
  for (const { finding } of notes) {
    const [, ...repeats] = comments.filter(({ body }) => findingMarkOf(body, review.name)?.id === finding.id)
    for (const comment of repeats) await forge.remove(comment)
  }
}

function bodyOf(finding: Finding, { review, forge }: Work, lead = ''): string {
  const marker = findingMarker({ name: review.name, id: finding.id, closed: false })
  const maxBytes = forge.maxBytes - RESERVED_BYTES - Buffer.byteLength(lead)
  return `${marker}\n${lead}${renderInline(finding, review, forge.kind, { maxBytes })}`
}

/**
 * Puts a line on top of each inline comment whose finding is fixed or dismissed, and resolves its thread. Both are
 * undone when the finding returns. Each happens once, so a person who opens a thread again is not overruled.
 */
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
    if (comment.place === 'inline') await forge.resolve(comment, closed).catch(unlessRefused)
  }
}

/** Resolving takes more rights than commenting, and most tokens are not given them. */
function unlessRefused(error: unknown): void {
  if (!hasFault(error, 'denied', 'missing', 'invalid')) throw error
}

function bannerOf(finding: Finding, review: Review): string {
  if (finding.status === 'fixed') return renderInlineFixed(finding, review)
  return `**Dismissed**${finding.dismissal ? ` by ${escapeText(finding.dismissal.by.slice(0, 100), 'span')}` : ''}.`
}

/** What stands below the marker, and below the banner and its blank line when there is one. */
function textOf(body: string, { closed }: FindingMark): string {
  return body
    .split(/\r?\n/)
    .slice(closed ? 3 : 1)
    .join('\n')
}
