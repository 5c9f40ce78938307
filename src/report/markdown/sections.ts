import { type Finding, isOpen } from '../../finding/finding.ts'
import type { FixRecord, Hotspot, Review, ReviewerRecord, TaskRecord } from '../../review/review.ts'
import { count, dotted, listed, paragraphs, present, TEST_RESULTS } from '../../text/words.ts'
import { groupFindings, shownFindings } from '../groups.ts'
import { closingText } from '../labels.ts'
import { titleOf } from './finding.ts'
import { bullets, code, commit, fold, labelled, line, type Page, placeLink, prose, section } from './markup.ts'

export function sinceLastReview(page: Page): string {
  const { findings, memory } = page.review
  const open = shownFindings(page.review)
  const { optional } = groupFindings(page.review)
  const stillOpen = open.filter((finding) => finding.history === 'open')
  const folded = stillOpen.filter((finding) => optional.includes(finding))
  const entries = [
    ...open.filter((finding) => finding.history === 'returned'),
    ...findings.filter((finding) => finding.status === 'fixed'),
    ...stillOpen.filter((finding) => !folded.includes(finding)),
    ...findings.filter((finding) => finding.status === 'dismissed'),
  ]
  const title = `Since the last review${memory?.previousHead ? `, at ${commit(memory.previousHead)}` : ''}`
  const list = bullets(entries, (finding) => historyEntry(finding, page), page)
  return section(title, paragraphs(list, folded.length && `Still open in the folded list: ${folded.length}.`))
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
    round.mended.length > 0 && `fixed ${ids(round.mended)}`,
    round.remaining.length > 0 && `left ${ids(round.remaining)}`,
    TEST_RESULTS[round.tests],
  ])
  const rejected = round.rejected ? ` **Rejected:** ${line(round.rejected, page)}` : ''
  return `**Round ${round.round}** (${results.join('; ')}): ${line(round.explanation, page)}${rejected}`
}

export function synthesis(page: Page): string {
  const { synthesis: text = '', strengths } = page.review
  if (!page.detail.background) return ''
  const praise = bullets(strengths.slice(0, 4), (one) => `${line(one.text, page)} (${placeLink(one, page)})`, page)
  return section('Summary', paragraphs(prose(text, page), fold('Done well', praise)))
}

/** How the verdict came about, folded. */
export function panel(page: Page): string {
  const { plan, tasks, reviewers, votes } = page.review
  if (!page.detail.background) return ''
  const lenses = tasks.filter((task) => task.name.startsWith('lens:'))
  const failed = lenses.filter((task) => task.status === 'failed').length
  const hotspots = plan?.hotspots ?? []
  const part = <Item>(title: string, items: Item[], render: (item: Item, page: Page) => string): string =>
    items.length > 0 ? `**${title}**\n\n${bullets(items, (item) => render(item, page), page)}` : ''
  const summary = present([
    plan && count(plan.lenses.length, 'lens', 'lenses'),
    failed && `${count(failed, 'task')} failed`,
    reviewers.length && count(reviewers.length, 'outside reviewer'),
    votes.length && `${votes.filter((vote) => vote.ship).length} of ${count(votes.length, 'vote')} to ship`,
  ])
  return fold(
    `<b>How it was reviewed${summary.length > 0 ? ':' : ''}</b> ${summary.join(', ')}`,
    paragraphs(
      planText(page),
      part('Lenses', lenses, lensText),
      part('Outside reviewers', reviewers, reviewerText),
      part('Votes, which do not count towards the verdict', votes, voteText),
      part('Hotspots, which were read first', hotspots, hotspotText),
    ),
  )
}

function planText(page: Page): string {
  const { plan, model, models = {} } = page.review
  if (!plan) return ''
  return dotted(
    `**Plan:** ${code(plan.depth)}, ${line(plan.reason, page)}`,
    plan.changeType && line(plan.changeType, page),
    plan.shards > 1 && count(plan.shards, 'shard'),
    model && code(model),
    ...Object.entries(models).map(([stage, id]) => id && code(`${stage}: ${id}`)),
  )
}

function lensText({ name, status, error, checked }: TaskRecord, page: Page): string {
  const title = name.slice('lens:'.length)
  if (status === 'failed') return `${code(title)} **failed:** ${line(error ?? 'no reason given', page)}`
  const [lenses = '', shard] = title.split('#')
  const found = yieldOf(lenses.split('+'), page.review)
  return `${code(title)} (${shard ? `in all its tasks, ${found}` : found})${checked ? `: ${line(checked, page)}` : ''}`
}

function yieldOf(lenses: string[], { findings }: Review): string {
  const raised = findings.filter((finding) => finding.lenses.some((lens) => lenses.includes(lens)))
  const distinct = raised.filter((finding) => finding.dropReason !== 'duplicate')
  return distinct.length === 0 ? 'found nothing' : `raised ${distinct.length}, ${distinct.filter(isOpen).length} kept`
}

function reviewerText({ name, findings, error }: ReviewerRecord, page: Page): string {
  if (error) return `${code(name)} **failed:** ${line(error, page)}`
  const kept = page.review.findings.filter((finding) => isOpen(finding) && finding.lenses.includes(name))
  const shared = kept.filter((finding) => finding.lenses.length > 1).length
  return `${code(name)} raised ${findings}, ${kept.length} kept${shared ? `, ${shared} also raised by others` : ''}`
}

function voteText({ lens, ship, score, grades, concerns = [], best }: Review['votes'][number], page: Page): string {
  const marks = Object.entries(grades ?? {}).map(([name, grade]) => `${name} ${grade}`)
  const graded = score === undefined ? '' : `, ${score.toFixed(1)} of 10${marks.length ? ` (${marks.join(', ')})` : ''}`
  return present([
    `${code(lens)} **${ship ? 'ship' : "don't ship"}**${graded}.`,
    best && `_Best:_ ${line(best, page)}`,
    ...concerns.slice(0, 3).map((concern) => `_Concern:_ ${line(concern, page)}`),
  ]).join(' ')
}

function hotspotText(hotspot: Hotspot, page: Page): string {
  const tags = [...hotspot.archetypes, ...hotspot.risks].join(', ')
  const place = present([placeLink(hotspot, page), hotspot.symbol && code(hotspot.symbol)]).join(' in ')
  return `${place}: ${line(hotspot.why, page)}${tags && ` (${line(tags, page)})`}`
}
