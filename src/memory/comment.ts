import { explain } from '../forge/failures.ts'
import { summaryMarker, writtenBy } from '../forge/markers.ts'
import { type Comment, type Forge, hasFault } from '../forge/port.ts'
import type { Warn } from '../review/events.ts'
import type { Memory } from '../review/review.ts'
import { readDismissals } from './dismissals.ts'
import { holdsState, readStates, shortfallOf } from './state.ts'

/** What our comment remembers of earlier reviews, and what people have dismissed since. Never rejects. */
export async function recall(forge: Forge, name: string, warn: Warn, selfDismiss = true): Promise<Memory> {
  // Without a token there is no identity whose comment could be trusted. `publish` says which token is wanted.
  if (forge.readOnly) return { source: 'none', dismissals: [] }
  try {
    const [self, comments] = await Promise.all([forge.identity(), forge.comments()])
    const marked = comments.filter((comment) => claimsToBeSummary(comment, name))
    const foreign = marked.find((comment) => comment.author.id !== self.id)
    if (foreign) {
      warn(`Ignored a comment by ${foreign.author.name} that bears our marker. Only ${self.name}'s own is trusted.`)
    }
    const stored = readStates(
      writtenBy(self, marked).map(({ body }) => body),
      name,
    )
    const dismissals = await readDismissals(forge, comments, { name, self, selfDismiss, previous: stored.review }, warn)
    return { source: 'comment', previous: stored.review, dismissals, shortfall: shortfallOf(stored) }
  } catch (error) {
    const problem = `Earlier findings could not be read. ${explain(error)}`
    warn(problem)
    // A token that may not read comments has written none. After an outage, though, a blocker may be waiting there.
    return { source: 'none', dismissals: [], shortfall: hasFault(error, 'denied', 'missing') ? undefined : problem }
  }
}

/** An edit may have put text above the marker, or taken it away. */
export function claimsToBeSummary({ place, body }: Comment, name: string): boolean {
  const marked = body.split('\n').some((line) => line.startsWith(summaryMarker(name)))
  return place === 'timeline' && (marked || holdsState(body, name))
}
