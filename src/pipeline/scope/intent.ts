import type { Intent, Target } from '../../core/change.ts'
import type { Pull } from '../../core/pull.ts'

/** The first that says anything: the operator's word, the pull request's, or the commits'. */
export function statedIntent(target: Target, stated?: Intent, pull?: Pull): Intent | undefined {
  const offers: (Intent | undefined)[] = [
    stated,
    pull && { source: 'pull request', text: `${pull.title}\n\n${pull.body}` },
    fromCommits(target),
  ]
  const intent = offers.find((offer) => offer?.text.trim())
  return intent && { ...intent, text: intent.text.trim() }
}

function fromCommits({ kind, messages }: Target): Intent {
  const whole = kind === 'commit' || (kind === 'patch' && messages.length === 1)
  return { source: whole ? 'commit message' : 'commit subjects', text: messages.join('\n') }
}
