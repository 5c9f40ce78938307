import type { Finding } from '../core/finding.ts'
import type { Review } from '../core/review.ts'
import { figuresOf, groundsOf, otherGaps, reuseText, sizeText, unreadFiles } from './coverage.ts'
import { groupFindings } from './groups.ts'
import { causesOf, verdictText } from './headline.ts'
import { createPen, type Pen } from './pen.ts'
import { closingText } from './standing.ts'
import { findingInBrief, findingInFull } from './terminal-finding.ts'
import { count, dotted, paragraphs, shortCommit } from './words.ts'

const PATHS_PER_REASON = 5
const REPLAY = 'To check a fix of your own: deep-review replay RESULTS_FOLDER [ID]'

/** The verdict for a terminal or a job log. With `colour` off it holds no escape code. */
export function renderTerminal(review: Review, options: { colour: boolean; width?: number }): string {
  const pen = createPen(options.colour, options.width ?? 80)
  const { blockers, questions, next, optional, notes, nits } = groupFindings(review)
  const section = (title: string, body: string): string => body && `${pen.colours.bold(title)}\n${body}`
  const inFull = (findings: Finding[]): string =>
    paragraphs(...findings.map((finding) => findingInFull(finding, review, pen).join('\n')))
  const inBrief = (findings: Finding[]): string =>
    findings.flatMap((finding) => findingInBrief(finding, pen)).join('\n')
  const list = (items: string[]): string =>
    items.flatMap((item) => pen.prose(item, { indent: 2, lead: '· ' })).join('\n')
  const text = paragraphs(
    opening(review, pen),
    section('Required before merge', inFull(blockers)),
    blockers.some(({ proof }) => proof?.reproducer) &&
      pen.prose(REPLAY, { indent: 2, style: pen.colours.dim }).join('\n'),
    section(`Fix loop: ${review.fix?.outcome}`, list(fixLoop(review))),
    section('Questions', inFull(questions)),
    section('Fix next', inFull(next)),
    section('Optional follow-ups', inBrief(optional)),
    section('Notes', inBrief(notes)),
    section('Nits', inBrief(nits)),
    section('Since the last review', list(closed(review))),
    section('Summary', pen.prose(review.synthesis ?? '', { indent: 2 }).join('\n')),
    section('Not checked', list(notChecked(review))),
    review.disposition !== 'SKIPPED' && footer(review, pen),
  )
  return `${text}\n`
}

function opening(review: Review, pen: Pen): string {
  const { colours } = pen
  const { disposition, change } = review
  const tone = { APPROVE: colours.green, REQUEST_CHANGES: colours.red, SKIPPED: colours.blue }[disposition as string]
  const badge = (text: string): string => colours.inverse(colours.bold((tone ?? colours.yellow)(text.slice(0, -1))))
  const lead = colours.isColorSupported ? ` ${disposition}  ` : `${disposition}: `
  const scope = dotted(change.label, change.head && shortCommit(change.head), sizeText(review), reuseText(review))
  const warning = disposition === 'SKIPPED' ? {} : { lead: 'Not complete: ', leadStyle: colours.yellow }
  return [
    ...pen.prose(verdictText(review), { lead, leadStyle: (text) => `${badge(text)} `, style: colours.bold }),
    ...(scope ? pen.prose(scope, { style: colours.dim }) : []),
    ...causesOf(review).flatMap((cause) => pen.prose(cause, warning)),
  ].join('\n')
}

function fixLoop({ fix }: Review): string[] {
  if (!fix) return []
  const rounds = fix.rounds.map(({ round, explanation, mended, remaining, tests, rejected }) => {
    const result = rejected
      ? `rejected: ${rejected}`
      : `${mended.length} mended, ${remaining.length} left, tests: ${tests}`
    return `Round ${round}: ${explanation} (${result})`
  })
  const decision = fix.decision ? [`For a person to decide: ${fix.decision}`] : []
  return [...decision, ...rounds, fix.patch ? 'The edits are in fix.patch, for git apply.' : 'No edit was kept.']
}

function closed({ findings }: Review): string[] {
  return findings.flatMap((finding) => {
    if (finding.status === 'fixed') return [`Fixed: ${finding.title} (${closingText(finding)})`]
    return finding.status === 'dismissed' ? [`Dismissed: ${finding.title}`] : []
  })
}

function notChecked(review: Review): string[] {
  const unread = unreadFiles(review).map(([reason, paths]) => {
    const more = paths.length > PATHS_PER_REASON ? ` and ${count(paths.length - PATHS_PER_REASON, 'other')}` : ''
    return `Not read (${reason}): ${paths.slice(0, PATHS_PER_REASON).join(', ')}${more}`
  })
  return [...otherGaps(review), ...unread]
}

function footer(review: Review, pen: Pen): string {
  const { plan } = review
  const lines = [
    ...(plan ? [dotted(`Plan: ${plan.depth}`, plan.reason, count(plan.lenses.length, 'lens', 'lenses'))] : []),
    dotted(...groundsOf(review)),
    dotted(...figuresOf(review)),
  ]
  return lines.flatMap((line) => pen.prose(line, { style: pen.colours.dim })).join('\n')
}
