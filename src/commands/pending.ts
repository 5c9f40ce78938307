import { explain } from '../forge/failures.ts'
import type { DraftAction } from '../forge/port.ts'
import { settleDrafts } from '../forge/publish/drafts.ts'
import { checkPublishing } from '../forge/publish/publish.ts'
import { escapeText } from '../text/escape.ts'
import { count } from '../text/words.ts'
import { openPosting } from './job/forge.ts'
import type { Invocation } from './job/invocation.ts'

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
    process.stdout.write(`${outcome} at ${escapeText(pull.url, 'log-line')}\n`)
    return 0
  } catch (error) {
    warn(`Could not settle the draft. ${explain(error)}`)
    return 3
  }
}
