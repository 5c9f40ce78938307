import { explain } from '../forge/failures.ts'
import { claimsToBeSummary, writtenBy } from '../forge/markers.ts'
import { type Account, type Comment, type Forge, hasFault } from '../forge/port.ts'
import type { Warn } from '../review/events.ts'
import type { Memory } from '../review/review.ts'
import { readDismissals } from './dismissals.ts'
import { NO_STATE, readState, type State } from './state.ts'

/** What our comment remembers of earlier reviews, and what people have dismissed since. Never rejects. */
export async function recall(forge: Forge, name: string, warn: Warn): Promise<Memory> {
  // Without a token there is no identity whose comment could be trusted. `publish` says which token is wanted.
  if (forge.readOnly) return { source: 'none', dismissals: [] }
  try {
    const [self, comments] = await Promise.all([forge.identity(), forge.comments()])
    const { review, lostBlockers } = storedState(self, comments, name, warn)
    const dismissals = await readDismissals(forge, comments, warn)
    const shortfall =
      lostBlockers > 0 ? `${lostBlockers} of the last review's blockers did not fit in its comment.` : undefined
    return { source: 'comment', previous: review, dismissals, shortfall }
  } catch (error) {
    const problem = `Earlier findings could not be read. ${explain(error)}`
    warn(problem)
    // A token that may not read comments has written none. After an outage, though, a blocker may be waiting there.
    return { source: 'none', dismissals: [], shortfall: hasFault(error, 'denied', 'missing') ? undefined : problem }
  }
}

function storedState(self: Account, comments: Comment[], name: string, warn: Warn): State {
  const marked = comments.filter((comment) => claimsToBeSummary(comment, name))
  const foreign = marked.find((comment) => comment.author.id !== self.id)
  if (foreign) {
    warn(`Ignored a comment by ${foreign.author.name} that bears our marker. Only ${self.name}'s own is trusted.`)
  }
  const [ours] = writtenBy(self, marked)
  if (!ours) return NO_STATE
  const state = readState(ours.body, name)
  if (state.ok) return state.value
  warn(`The state in our comment ${state.error}, so it was ignored. This review starts without earlier findings.`)
  return NO_STATE
}
