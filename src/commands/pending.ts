import type { DraftAction } from '../core/forge.ts'
import { inert } from '../core/inert.ts'
import { settleDrafts } from '../publish/drafts.ts'
import { explain } from '../publish/problems.ts'
import { checkPublishing } from '../publish/publish.ts'
import { count } from '../report/words.ts'
import type { Invocation } from '../wiring/invocation.ts'
import { openPosting } from '../wiring/posting.ts'

const DONE: Record<DraftAction, string> = {
  submit: 'Submitted',
  'request-changes': 'Requested changes with',
  drop: 'Dropped',
}

/** Settles the draft that `inline: pending` left. Exit 3 if the forge would not. */
export async function pendingCommand(invocation: Invocation, action: DraftAction, pr: string): Promise<number> {
  const { forge, pull, warn } = await openPosting(invocation, pr)
  await checkPublishing(forge, { inline: 'pending' })
  try {
    const settled = await settleDrafts(forge, action)
    const outcome = settled > 0 ? `${DONE[action]} ${count(settled, 'draft comment')}` : 'No draft of ours is waiting'
    process.stdout.write(`${outcome} at ${inert(pull.url, 'log-line')}\n`)
    return 0
  } catch (error) {
    warn(`Could not settle the draft. ${explain(error)}`)
    return 3
  }
}
