import { type Command, subjectOf } from '../../forge/commands.ts'
import { markClosed } from '../../forge/publish/inline.ts'
import { postSummary } from '../../forge/publish/summary.ts'
import { recall } from '../../memory/comment.ts'
import { resolveOptions } from '../../options/schema.ts'
import { barredText, dismissHint, findingText, unknownIdText } from '../../report/answers.ts'
import { decide } from '../../review/decide.ts'
import type { Review } from '../../review/review.ts'
import { paragraphs } from '../../text/words.ts'
import { secretsOf } from '../job/invocation.ts'
import { openRecords } from '../job/records.ts'
import { type Answer, type Exchange, isBarred } from './exchange.ts'
import { changeVerdict } from './verdict.ts'

/** Decides the stored review again with what maintainers have said. It needs no model, no key and no checkout. */
export async function answerDismissals(commands: Command[], exchange: Exchange): Promise<Answer> {
  const { invocation, job, forge, pull, name, warn } = exchange
  const options = resolveOptions(invocation.given)
  const { previous, dismissals, shortfall } = await recall(forge, name, warn, options.selfDismiss)
  if (shortfall) throw new Error(shortfall)
  if (!previous) return { text: 'This pull request has no review yet, and so no findings.' }

  const review = decide(previous, [], dismissals)
  const outcomes = commands.map((command) => outcomeOf(command, review, exchange))
  const texts = outcomes.map(({ text }) => text)
  if (outcomes.every(({ holds }) => !holds)) return { text: paragraphs(...texts) }
  if (previous.change.head !== pull.headSha) {
    await postSummary(review, forge, { runUrl: job.runUrl, warn })
    await markClosed(review, forge)
    return { text: paragraphs(...texts, 'The newest commit has no verdict yet. Its review takes this in.') }
  }
  const records = await openRecords(invocation, secretsOf(invocation))
  const verdict = await changeVerdict(review, exchange, { options, records })
  return { ...verdict, text: paragraphs(...texts, verdict.text) }
}

function outcomeOf(command: Command, review: Review, exchange: Exchange): { text: string; holds?: boolean } {
  const { id, reason } = subjectOf(command, exchange.findingId)
  const dismisses = command.name === 'dismiss'
  const finding = review.findings.find((each) => each.id === id && each.status !== 'dropped')
  if (!id || !finding) {
    return { text: unknownIdText(id, dismisses ? dismissHint() : '`deep-review reopen ID`') }
  }
  const title = findingText(finding)
  const isDismissed = finding.status === 'dismissed'
  if (dismisses && finding.status === 'fixed') return { text: `${title} is fixed already, so nothing was dismissed.` }
  if (dismisses && !reason) return { text: `Give a reason: ${dismissHint(finding)}.` }
  if (dismisses && isDismissed) return { text: `Dismissed ${title}.`, holds: true }
  if (!dismisses && !isDismissed)
    return { text: finding.status === 'fixed' ? `${title} is fixed.` : `${title} is open.`, holds: true }

  if (dismisses && isBarred(finding, exchange)) return { text: barredText(finding) }
  return { text: `${title} is ${isDismissed ? 'dismissed' : 'open'}: a later command has overruled this one.` }
}
