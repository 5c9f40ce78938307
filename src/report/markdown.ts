import type { Finding } from '../core/finding.ts'
import type { Disposition, Review } from '../core/review.ts'
import { figuresOf, groundsOf, otherGaps, reuseText, sizeText, unreadFiles } from './coverage.ts'
import { groupFindings } from './groups.ts'
import { causesOf, verdictText } from './headline.ts'
import { FULL, STEPS } from './markdown/detail.ts'
import { blockerInFull, itemInBrief, itemInFull } from './markdown/finding.ts'
import { fixLoop, sinceLastReview } from './markdown/history.ts'
import { bullets, code, commit, fold, line, link, type Page, prose, section } from './markdown/markup.ts'
import { panel, synthesis } from './markdown/panel.ts'
import { count, dotted, fitted, paragraphs, present } from './words.ts'

const ICONS: Record<Disposition, string> = {
  APPROVE: '✅',
  REQUEST_CHANGES: '❌',
  NEEDS_DISCUSSION: '💬',
  INCOMPLETE: '⚠️',
  SKIPPED: '⏭️',
}

const CAUSES_ON_TOP = 3
const PATHS_PER_REASON = 12

/** The whole report. Under `maxBytes` it sheds detail in steps; the verdict is the last thing to go. */
export function renderMarkdown(review: Review, options: { maxBytes?: number; runUrl?: string } = {}): string {
  const { maxBytes = Infinity, runUrl } = options
  const shortened = `_Shortened to fit. The whole report is \`review.md\`, among ${link("the run's results", runUrl)}._`
  const versions = [
    ...STEPS.map((detail) => () => {
      const page = { review, detail }
      return paragraphs(opening(page), body(page), detail !== FULL && shortened, footer(page, runUrl))
    }),
    () => paragraphs(opening({ review, detail: { ...FULL, characters: 200 } }), shortened),
  ]
  return fitted(versions, (version) => `${version()}\n`, maxBytes, `${review.disposition}: ${verdictText(review)}`)
}

function opening(page: Page): string {
  const { review } = page
  const { head, mergeBase, label, pull } = review.change
  const commits = present([head && `at ${commit(head)}`, mergeBase && `against ${commit(mergeBase)}`])
  const scope = dotted(
    [`**${review.disposition}**`, ...commits].join(' '),
    !pull && label && line(label, page),
    sizeText(review),
    reuseText(review),
    review.fix && `fix loop: **${review.fix.outcome}**`,
  )
  return paragraphs(`## ${ICONS[review.disposition]} ${verdictText(review)}`, scope, causes(page))
}

function causes(page: Page): string {
  const { disposition, complete } = page.review
  const all = causesOf(page.review)
  if (disposition === 'SKIPPED') return prose(all.join('\n'), page)
  if (complete) return ''
  const lead = disposition === 'INCOMPLETE' ? 'This is not an approval.' : 'The review is not complete.'
  const shown = all.slice(0, CAUSES_ON_TOP).map((cause) => line(cause, page))
  if (shown.length <= 1) return `> **${lead}** ${shown.join('')}`
  const more = all.length > shown.length ? [`… and ${all.length - shown.length} more, under "Not checked"`] : []
  return [`> **${lead}**`, ...[...shown, ...more].map((cause) => `> - ${cause}`)].join('\n')
}

function body(page: Page): string {
  if (page.review.disposition === 'SKIPPED') return paragraphs(required(page), notChecked(page))
  const { questions, next, optional, notes, nits } = groupFindings(page.review)
  const inBrief = (findings: Finding[]): string => bullets(findings, (finding) => itemInBrief(finding, page), page)
  return paragraphs(
    required(page),
    fixLoop(page),
    section('Questions', items(questions, page)),
    section('Fix next', items(next, page)),
    fold(`<b>${count(optional.length, 'optional follow-up')}</b>`, items(optional, page)),
    section('Notes', inBrief(notes)),
    section('Nits', inBrief(nits)),
    sinceLastReview(page),
    synthesis(page),
    panel(page),
    notChecked(page),
  )
}

function required(page: Page): string {
  const { blockers } = groupFindings(page.review)
  const inFull = blockers
    .slice(0, page.detail.inFull)
    .map((finding, index) => blockerInFull(finding, blockers.length > 1 ? `${index + 1}. ` : '', page))
  const rest = bullets(blockers.slice(inFull.length), (finding) => itemInBrief(finding, page), page)
  return section(
    'Required before merge',
    paragraphs(...inFull, inFull.length > 0 && rest && '#### Also required', rest),
  )
}

function items(findings: Finding[], page: Page): string {
  const inFull = new Set(findings.slice(0, page.detail.inFull))
  return bullets(findings, (finding) => (inFull.has(finding) ? itemInFull : itemInBrief)(finding, page), page)
}

function notChecked(page: Page): string {
  const { review, detail } = page
  const gaps = otherGaps(review, causesOf(review).slice(0, CAUSES_ON_TOP)).map((gap) => line(gap, page))
  const unread = unreadFiles(review).map(([reason, paths]) => {
    const shown = paths.slice(0, Math.min(detail.items, PATHS_PER_REASON)).map(code)
    const more = paths.length > shown.length ? ` and ${paths.length - shown.length} more` : ''
    return `Not read (${line(reason, page)}): ${shown.join(', ')}${more}`
  })
  const list = bullets([...gaps, ...unread], String, page)
  return list && `**Not checked**\n\n${list}`
}

function footer(page: Page, runUrl?: string): string {
  const { review } = page
  const signature = `Generated by ${link('deep-review', runUrl)}`
  if (review.disposition === 'SKIPPED') return `<sub>${signature}</sub>`
  const { blockers, questions, next } = groupFindings(review)
  const dismissable = review.change.pull && blockers.length + questions.length + next.length > 0
  const lines = present([
    dismissable && 'To dismiss a finding, a maintainer comments `deep-review dismiss ID reason`.',
    line(dotted(...groundsOf(review)), page),
    dotted(...figuresOf(review), signature),
  ])
  return `<sub>${lines.join('<br>')}</sub>`
}
