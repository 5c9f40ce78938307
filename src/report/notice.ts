import type { Review } from '../review/review.ts'
import { escapeText } from '../text/escape.ts'
import { clipped, present, shortCommit } from '../text/words.ts'
import { groupFindings } from './groups.ts'
import { headline } from './headline.ts'
import { placeText } from './labels.ts'
import { plainTitle } from './plain.ts'

const FINDINGS_NAMED = 3

/** The verdict in a few lines of plain text, for a chat. */
export function renderNotice(review: Review, link = review.change.pull?.url): string {
  const { label, head } = review.change
  const { blockers, questions } = groupFindings(review)
  const urgent = [...blockers, ...questions]
  const lines = present([
    `deep-review ${headline(review)}`,
    present([label && clipped(label, 200), head && `at ${shortCommit(head)}`]).join(' '),
    ...urgent.slice(0, FINDINGS_NAMED).map((one) => `• ${plainTitle(one)} (${clipped(placeText(one), 200)})`),
    urgent.length > FINDINGS_NAMED && `• and ${urgent.length - FINDINGS_NAMED} more`,
  ])
  return present([...lines.map(chatLine), link && escapeText(link, 'log-line')]).join('\n')
}

/** A chat acts on `@name`, `<!channel>`, `<url|text>` and `[text](url)`, and unfurls a bare address. */
function chatLine(text: string): string {
  return escapeText(text, 'log-line')
    .replace(/@(?=\S)/g, '@\u200b')
    .replace(/<(?=\S)/g, '< ')
    .replace(/\](?=\()/g, '] ')
    .replaceAll('://', ':\u200b//')
}
