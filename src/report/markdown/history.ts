import type { Finding } from '../../finding/finding.ts'
import type { FixRecord } from '../../review/review.ts'
import { count, listed, paragraphs, present, TEST_RESULTS } from '../../text/words.ts'
import { shownFindings } from '../groups.ts'
import { closingText } from '../labels.ts'
import { titleOf } from './finding.ts'
import { bullets, code, commit, labelled, line, type Page, section } from './markup.ts'

export function sinceLastReview(page: Page): string {
  const { findings, memory } = page.review
  const open = shownFindings(page.review)
  const entries = [
    ...open.filter((finding) => finding.history === 'returned'),
    ...findings.filter((finding) => finding.status === 'fixed'),
    ...open.filter((finding) => finding.history === 'open'),
    ...findings.filter((finding) => finding.status === 'dismissed'),
  ]
  const title = `Since the last review${memory?.previousHead ? `, at ${commit(memory.previousHead)}` : ''}`
  return section(
    title,
    bullets(entries, (finding) => historyEntry(finding, page), page),
  )
}

function historyEntry(finding: Finding, page: Page): string {
  const { status, history, dismissal } = finding
  const title = titleOf(finding)
  if (status === 'fixed') return `✅ **Fixed:** ${title} (${closingText(finding)})`
  if (status !== 'dismissed') return `${history === 'returned' ? '🔁 **Returned:**' : '⏳ **Still open:**'} ${title}`
  const by = dismissal ? ` (by ${code(dismissal.by)}: ${line(dismissal.reason || 'no reason given', page)})` : ''
  return `🔕 **Dismissed:** ${title}${by}`
}

export function fixLoop(page: Page): string {
  const { fix } = page.review
  if (!fix) return ''
  const tests = fix.regressionTests.slice(0, 10).map(({ path }) => code(path))
  const outcome = fix.outcome === 'fixed' ? 'fixed in' : 'escalated after'
  return section(
    `Fix loop: ${outcome} ${count(fix.rounds.length, 'round')}`,
    paragraphs(
      labelled('For a person to decide', fix.decision, page),
      bullets(fix.rounds, (round) => roundText(round, page), page),
      fix.patch
        ? 'Take the edits with `git apply fix.patch`. Nothing was pushed, and the verdict describes the change without them.'
        : 'No edit was kept.',
      tests.length > 0 && `Offered as regression tests: ${listed(tests)}.`,
    ),
  )
}

function roundText(round: FixRecord['rounds'][number], page: Page): string {
  const ids = (list: string[]): string => listed(list.slice(0, page.detail.items).map(code))
  const results = present([
    round.mended.length > 0 && `mended ${ids(round.mended)}`,
    round.remaining.length > 0 && `left ${ids(round.remaining)}`,
    TEST_RESULTS[round.tests],
  ])
  const rejected = round.rejected ? ` **Rejected:** ${line(round.rejected, page)}` : ''
  return `**Round ${round.round}** (${results.join('; ')}): ${line(round.explanation, page)}${rejected}`
}
