import type { Finding } from '../finding/finding.ts'
import type { Disposition, Review } from '../review/review.ts'
import { failsJob, verdictOf } from '../review/verdict.ts'
import { count, dotted, fitted, paragraphs, present } from '../text/words.ts'
import { figuresOf, groundsOf, otherGaps, readingsOf, reuseText, sizeText, unreadFiles } from './coverage.ts'
import { blockerSections, groupFindings } from './groups.ts'
import { causesOf } from './headline.ts'
import { blockerInFull, itemFolded, itemInALine, itemInBrief, itemInFull } from './markdown/finding.ts'
import {
  bullet,
  bullets,
  code,
  commit,
  FULL,
  fold,
  line,
  link,
  type Page,
  prose,
  STEPS,
  section,
} from './markdown/markup.ts'
import { fixLoop, panel, sinceLastReview, synthesis } from './markdown/sections.ts'

const ICONS: Record<Disposition, string> = {
  APPROVE: '✅',
  REQUEST_CHANGES: '❌',
  NEEDS_DISCUSSION: '💬',
  INCOMPLETE: '⚠️',
  SKIPPED: '⏭️',
}

const CAUSES_ON_TOP = 3
const MOST_SPELLED_OUT = 2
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
  const plain = `${review.disposition}: ${verdictOf(review).headline}`
  return fitted(versions, (version) => `${version()}\n`, maxBytes, plain)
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
  const { headline, exitCode } = verdictOf(review)
  const icon = review.disposition === 'REQUEST_CHANGES' && exitCode === 0 ? '🟠' : ICONS[review.disposition]
  return paragraphs(`## ${icon} ${headline}`, scope, causes(page))
}

function causes(page: Page): string {
  const { disposition, complete } = page.review
  const all = causesOf(page.review)
  if (disposition === 'SKIPPED') return prose(all.join('\n'), page)
  if (complete) return ''
  const lead = disposition === 'INCOMPLETE' ? '**This is not an approval.**' : '⚠️ **The review is not complete.**'
  const shown = all.slice(0, CAUSES_ON_TOP).map((cause) => line(cause, page))
  if (shown.length <= 1) return [lead, ...shown].join(' ')
  const more = all.length > shown.length ? [`… and ${all.length - shown.length} more, under "Not checked"`] : []
  return paragraphs(lead, [...shown, ...more].map(bullet).join('\n'))
}

function body(page: Page): string {
  if (page.review.disposition === 'SKIPPED') return paragraphs(required(page), notChecked(page))
  const { questions, next, optional, nits } = groupFindings(page.review)
  return paragraphs(
    required(page),
    fixLoop(page),
    section('Questions', items(questions, page)),
    section('Fix next', items(next, page)),
    fold(
      `<b>${count(optional.length, 'more finding')}</b>`,
      bullets(optional, (each) => itemInALine(each, page), page),
    ),
    section('Nits', inBrief(nits, page)),
    sinceLastReview(page),
    synthesis(page),
    panel(page),
    readings(page),
    notChecked(page),
  )
}

/** The findings that are spelled out. Each of the others is a title and a place, with its details folded. */
function spelledOut(review: Review): Finding[] {
  const { blockers, questions, next } = groupFindings(review)
  const choices = [[...blockers, ...questions, ...next], blockers.filter((finding) => failsJob(finding, review))]
  return choices.find(({ length }) => length <= MOST_SPELLED_OUT) ?? []
}

function required(page: Page): string {
  const { review, detail } = page
  const detailed = groupFindings(review).blockers.slice(0, detail.blockersInFull)
  const open = spelledOut(review).filter((finding) => detailed.includes(finding))
  const item = (finding: Finding): string => (detailed.includes(finding) ? itemFolded : itemInBrief)(finding, page)
  const sections = blockerSections(review).map(([title, blockers]) => {
    const inFull = blockers.filter((finding) => open.includes(finding)).map((finding) => blockerInFull(finding, page))
    const others = blockers.filter((finding) => !open.includes(finding))
    const list = bullets(others, item, { review, detail: { ...detail, items: detail.blockersListed } })
    return section(title, paragraphs(...inFull, list))
  })
  return paragraphs(...sections)
}

function inBrief(findings: Finding[], page: Page): string {
  return bullets(findings, (finding) => itemInBrief(finding, page), page)
}

function items(findings: Finding[], page: Page): string {
  const detailed = findings.slice(0, page.detail.inFull)
  const open = spelledOut(page.review)
  const formOf = (finding: Finding): typeof itemInFull => {
    if (!detailed.includes(finding)) return itemInBrief
    return open.includes(finding) ? itemInFull : itemFolded
  }
  return bullets(findings, (finding) => formOf(finding)(finding, page), page)
}

function readings(page: Page): string {
  const lines = readingsOf(page.review).map(([when, paths]) => `${line(when, page)}: ${pathsText(paths, page)}`)
  return fold('When each file was read', bullets(lines, String, page))
}

function pathsText(paths: string[], { detail }: Page): string {
  const shown = paths.slice(0, Math.min(detail.items, PATHS_PER_REASON)).map(code)
  return `${shown.join(', ')}${paths.length > shown.length ? ` and ${paths.length - shown.length} more` : ''}`
}

function notChecked(page: Page): string {
  const { review } = page
  const gaps = otherGaps(review, causesOf(review).slice(0, CAUSES_ON_TOP)).map((gap) => line(gap, page))
  const unread = unreadFiles(review).map(
    ([reason, paths]) => `Not read (${line(reason, page)}): ${pathsText(paths, page)}`,
  )
  return section('Not checked', bullets([...gaps, ...unread], String, page))
}

function footer(page: Page, runUrl?: string): string {
  const { review } = page
  const signature = dotted(runUrl && link('This run', runUrl), 'Generated by deep-review')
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
