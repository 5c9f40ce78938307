import type { Review } from '../../review/review.ts'
import { explain } from '../failures.ts'
import { claimsToBeSummary, writtenBy } from '../markers.ts'
import type { Comment, Forge } from '../port.ts'
import { hasFault } from '../port.ts'
import { persist } from '../retry.ts'
import { type BodyOptions, summaryBody } from './summary-body.ts'

type SummaryOptions = Omit<BodyOptions, 'maxBytes'>

/** Our summary comments under this name, oldest first. There is one, unless two jobs have just overlapped. */
export async function ourSummaries(forge: Forge, name: string): Promise<Comment[]> {
  const [self, comments] = await Promise.all([forge.identity(), forge.comments()])
  return writtenBy(self, comments).filter((comment) => claimsToBeSummary(comment, name))
}

/** Leaves exactly one summary comment, which holds this review, and gives its URL. */
export async function postSummary(review: Review, forge: Forge, options: SummaryOptions): Promise<string> {
  const write = async (existing: Comment[]): Promise<Comment> => {
    const body = summaryBody(review, existing, { ...options, maxBytes: forge.maxBytes })
    return replace(forge, existing, body)
  }
  let existing: Comment[] = []
  const written = await persist(async () => {
    existing = await ourSummaries(forge, review.name)
    return write(existing)
  })
  if (existing.some(({ id }) => id === written.id)) return written.url
  // Another job may have posted in the same moment. Both then keep the oldest comment, so they agree on one.
  try {
    const now = await ourSummaries(forge, review.name)
    return (now.length > 1 ? await write(now) : written).url
  } catch (error) {
    options.warn(`The comment is posted, but a second one could not be ruled out. ${explain(error)}`)
    return written.url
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
