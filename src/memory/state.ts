import { gunzipSync, gzipSync } from 'node:zlib'
import { z } from 'zod'
import type { Result } from '../errors.ts'
import { assess } from '../finding/assess.ts'
import type { Finding } from '../finding/finding.ts'
import { join } from '../finding/join.ts'
import { decide, historiesOf } from '../review/decide.ts'
import { rangeOf } from '../review/draft.ts'
import { Review } from '../review/review.ts'
import { lasting } from './recall.ts'
import { trimToFit } from './trimming.ts'

/** The format of the state line. Every later release must read it, so a field may be added only as optional. */
const STATE_VERSION = 1
const STATE_LINE = /^<!-- deep-review-state:.*?(-->|$)/gm
/** Bounds decompression. A comment's worth of gzip could otherwise grow a thousandfold. */
const MAX_JSON_BYTES = 4_000_000

/** How the verdict on `head` shows among the pull request's checks, so that a comment's job can change it there. */
const Check = z.object({
  head: z.string(),
  /** The pull request's own CI job, and whether the verdict that it posted let it pass. */
  job: z.object({ id: z.string(), passed: z.boolean() }).optional(),
  /** A commit status was asked for. */
  status: z.boolean().optional(),
})

const State = z.object({
  /** Absent until a review has run. */
  review: Review.optional(),
  /** How many blockers there was no room for. */
  lostBlockers: z.int().default(0),
  check: Check.optional(),
  /** Dollars and milliseconds of each review so far. The cost is null for a model with no known price. */
  spent: z.array(z.tuple([z.number().nullable(), z.number()])).optional(),
})
export type State = z.infer<typeof State>
/** What the comment keeps beside the review. */
export type Notes = Pick<State, 'check' | 'spent'>

/** The line that ends our comment: as much of the review as `maxBytes` can hold. */
export function packReview(
  review: Review,
  maxBytes: number,
  lostBefore = 0,
  notes: Notes = {},
): { line: string; state: State } {
  const blockers = lostBefore + blockersIn(review)
  const stateOf = (kept: Review): State => ({ review: kept, lostBlockers: blockers - blockersIn(kept), ...notes })
  const fits = (kept: Review): boolean =>
    Buffer.byteLength(JSON.stringify(stateOf(kept))) <= MAX_JSON_BYTES && lineOf(stateOf(kept)).length <= maxBytes
  const trimmed = trimToFit(review, fits)
  const state = fits(trimmed) ? stateOf(trimmed) : { lostBlockers: blockers }
  return { line: lineOf(state), state }
}

export function lineOf(state: State): string {
  const packed = gzipSync(JSON.stringify(state), { level: 9 }).toString('base64')
  return `<!-- deep-review-state:${STATE_VERSION}:${packed} -->`
}

/** A report escapes this marker, so no text inside it can pose as a state. */
export function stateLinesOf(body: string): string[] {
  return body.match(STATE_LINE) ?? []
}

/** What our comments remember. If several states stand there, each adds to the first. */
export function readStates(bodies: string[], name: string): State & { unreadable?: string } {
  const states = bodies.flatMap((body) =>
    (stateLinesOf(body).length > 0 ? stateLinesOf(body) : ['']).map((line) => readLine(line, name)),
  )
  const read = states.flatMap((state) => (state.ok ? [state.value] : []))
  const [first, ...others] = read.flatMap(({ review }) => review ?? [])
  return {
    review: first && others.reduce(withLasting, first),
    lostBlockers: Math.max(0, ...read.map(({ lostBlockers }) => lostBlockers)),
    check: read[0]?.check,
    spent: read[0]?.spent,
    unreadable: states.flatMap((state) => (state.ok ? [] : [state.error]))[0],
  }
}

/** Why a review cannot trust its memory to hold every earlier blocker, if it cannot. */
export function shortfallOf({ unreadable, lostBlockers }: ReturnType<typeof readStates>): string | undefined {
  const afresh = 'To start afresh, without the earlier findings, delete that comment and run the review again.'
  if (unreadable) return `The state in deep-review's comment could not be read: it ${unreadable}. ${afresh}`
  return lostBlockers > 0
    ? `${lostBlockers} of the last review's blockers did not fit in its comment. ${afresh}`
    : undefined
}

/** `review`, decided again with what must last of another. It stays as it is if that adds nothing. */
export function withLasting(review: Review, other: Review): Review {
  const at = rangeOf(review)
  const summaryOf = (findings: Finding[]): string =>
    String(
      findings
        .map(({ id, status, proof }) => [id, status, proof?.status, proof?.origin])
        .sort((a, b) => String(a).localeCompare(String(b))),
    )
  const own = historiesOf(review)
  const same = summaryOf(assess(own, at)) === summaryOf(assess(join(own, lasting(other)), at))
  return same ? review : { ...decide(review, lasting(other)), fingerprint: undefined }
}

/** The error ends a sentence that begins "The state". */
function readLine(line: string, name: string): Result<State> {
  if (line === '') return { ok: false, error: 'is missing' }
  const [, version, packed = ''] = /:(\d+):(\S*) -->$/.exec(line) ?? []
  if (Number(version) > STATE_VERSION) return { ok: false, error: 'comes from a newer version of deep-review' }
  const state = State.safeParse(unpacked(packed)).data
  if (!state) return { ok: false, error: 'is damaged' }
  if (state.review && state.review.name !== name) return { ok: false, error: 'belongs to a job of another name' }
  return { ok: true, value: state }
}

/** Whether a comment holds a state of this name, although someone may have edited its marker away. */
export function holdsState(body: string, name: string): boolean {
  return stateLinesOf(body).some((line) => {
    const state = readLine(line, name)
    return state.ok && state.value.review !== undefined
  })
}

function unpacked(packed: string): unknown {
  try {
    return JSON.parse(gunzipSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_JSON_BYTES }).toString())
  } catch {
    return undefined
  }
}

function blockersIn(review: Review): number {
  return review.findings.filter((finding) => finding.status === 'blocking').length
}
