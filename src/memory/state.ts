import { gunzipSync, gzipSync } from 'node:zlib'
import { z } from 'zod'
import type { Result } from '../errors.ts'
import { Review } from '../review/review.ts'
import { trimToFit } from './trimming.ts'

/** The format of the state line. Every later release must read it, so a field may be added only as optional. */
const STATE_VERSION = 1
const STATE_LINE = /^<!-- deep-review-state:(\d+):(\S*) -->$/
/** Bounds decompression. A comment's worth of gzip could otherwise grow a thousandfold. */
const MAX_JSON_BYTES = 4_000_000

const State = z.object({
  /** Absent until a review has run. */
  review: Review.optional(),
  /** How many blockers there was no room for. */
  lostBlockers: z.int().default(0),
})
export type State = z.infer<typeof State>

export const NO_STATE: State = { lostBlockers: 0 }

/** The line that ends our comment: as much of the review as `maxBytes` can hold. */
export function packReview(review: Review, maxBytes: number): { line: string; state: State } {
  const stateOf = (kept: Review): State => ({ review: kept, lostBlockers: blockersIn(review) - blockersIn(kept) })
  const fits = (kept: Review): boolean =>
    Buffer.byteLength(JSON.stringify(stateOf(kept))) <= MAX_JSON_BYTES && lineOf(stateOf(kept)).length <= maxBytes
  const trimmed = trimToFit(review, fits)
  const state = fits(trimmed) ? stateOf(trimmed) : { lostBlockers: blockersIn(review) }
  return { line: lineOf(state), state }
}

export function lineOf(state: State): string {
  const packed = gzipSync(JSON.stringify(state), { level: 9 }).toString('base64')
  return `<!-- deep-review-state:${STATE_VERSION}:${packed} -->`
}

/** Only the last line counts. We always write that one, so no text inside the report can pose as the state. */
export function stateLineOf(body: string): string | undefined {
  const text = body.trimEnd()
  const last = text.slice(text.lastIndexOf('\n') + 1)
  return STATE_LINE.test(last) ? last : undefined
}

/** The error ends a sentence that begins "The state". */
export function readState(body: string, name: string): Result<State> {
  const [, version, packed = ''] = STATE_LINE.exec(stateLineOf(body) ?? '') ?? []
  if (version === undefined) return { ok: false, error: 'is missing' }
  if (Number(version) > STATE_VERSION) return { ok: false, error: 'comes from a newer version of deep-review' }
  const state = State.safeParse(unpacked(packed)).data
  if (!state) return { ok: false, error: 'is damaged' }
  if (state.review && state.review.name !== name) return { ok: false, error: 'belongs to a job of another name' }
  return { ok: true, value: state }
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
