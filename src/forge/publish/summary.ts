import { claimsToBeSummary } from '../../memory/comment.ts'
import { readStates, type State, withLasting } from '../../memory/state.ts'
import type { Review } from '../../review/review.ts'
import { explain } from '../failures.ts'
import { writtenBy } from '../markers.ts'
import type { Comment, Forge } from '../port.ts'
import { hasFault } from '../port.ts'
import { persist } from '../transport.ts'
import { type BodyOptions, summaryBody, withStored } from './summary-body.ts'

type Posted = { url: string; review: Review }
type SummaryOptions = Omit<BodyOptions, 'maxBytes'>

/** Our summary comments under this name, oldest first. There is one, unless two jobs have just overlapped. */
async function ourSummaries(forge: Forge, name: string): Promise<Comment[]> {
  const [self, comments] = await Promise.all([forge.identity(), forge.comments()])
  return writtenBy(self, comments).filter((comment) => claimsToBeSummary(comment, name))
}

export async function storedState(forge: Forge, name: string): Promise<State> {
  const bodies = (await ourSummaries(forge, name)).map(({ body }) => body)
  return readStates(bodies, name)
}

/** Leaves exactly one summary comment. It holds this review, joined to what the comment remembered. */
export async function postSummary(review: Review, forge: Forge, options: SummaryOptions): Promise<Posted> {
  const write = async (existing: Comment[]): Promise<Posted> => {
    const joined = withStored(review, existing)
    const comment = await replace(
      forge,
      existing,
      summaryBody(joined, existing, { ...options, maxBytes: forge.maxBytes }),
    )
    return { url: comment.url, review: joined }
  }
  const written = await persist(async () => write(await ourSummaries(forge, review.name)))
  // No forge edits a comment only if it is unchanged, so another job may have written in the same moment.
  try {
    const now = await ourSummaries(forge, review.name)
    const stored = readStates(
      now.map(({ body }) => body),
      review.name,
    ).review
    const overwritten =
      stored !== undefined && stored.durationMs !== written.review.durationMs && withLasting(stored, review) !== stored
    return now.length > 1 || overwritten ? await write(now) : written
  } catch (error) {
    options.warn(`The comment is posted, but a second one could not be ruled out. ${explain(error)}`)
    return written
  }
}

async function replace(forge: Forge, [oldest, ...surplus]: Comment[], body: string): Promise<Comment> {
  if (!oldest) return forge.post(body)
  try {
    if (oldest.body !== body) await forge.edit(oldest, body)
  } catch (error) {
    if (hasFault(error, 'missing')) return replace(forge, surplus, body)
    throw error
  }
  for (const comment of surplus) await forge.remove(comment)
  return oldest
}
