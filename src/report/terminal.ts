import type { Finding } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { verdictOf } from '../review/verdict.ts'
import { count, dotted, paragraphs, shellWord, shortCommit, TEST_RESULTS } from '../text/words.ts'
import { figuresOf, groundsOf, otherGaps, readingsOf, reuseText, sizeText, unreadFiles } from './coverage.ts'
import { blockerSections, groupFindings } from './groups.ts'
import { causesOf } from './headline.ts'
import { closingText, placeText } from './labels.ts'
import { findingInFull } from './terminal/finding.ts'
import { createWriter, type Writer } from './terminal/writer.ts'

const PATHS_PER_REASON = 5

/** `folder` is the results' folder as the reader would type it. The reader of a job's log has no such folder. */
type Look = { colour: boolean; width?: number; folder?: string }

/** The verdict for a terminal or a job log. With `colour` off it holds no escape code. */
export function renderTerminal(review: Review, options: Look): string {
  const writer = createWriter(options.colour, options.width ?? 80)
  const { blockers, questions, next, optional, nits } = groupFindings(review)
  const section = (title: string, body: string): string => body && `${writer.colours.bold(title)}\n${body}`
  const inFull = (findings: Finding[]): string =>
    paragraphs(...findings.map((finding) => findingInFull(finding, review, writer).join('\n')))
  const list = (items: string[]): string =>
    items.flatMap((item) => writer.prose(item, { indent: 2, lead: '· ' })).join('\n')
  const inBrief = (findings: Finding[]): string => list(findings.map((one) => `${one.title} (${placeText(one)})`))
  const text = paragraphs(
    opening(review, writer),
    ...blockerSections(review).map(([title, findings]) => section(title, inFull(findings))),
    blockers.some(({ proof }) => proof?.reproducer) && replayHint(writer, options.folder),
    section(`Fix loop: ${review.fix?.outcome}`, list(fixLoop(review, options.folder))),
    section('Questions', inFull(questions)),
    section('Fix next', inFull(next)),
    section('More findings', inBrief(optional)),
    section('Nits', inBrief(nits)),
    section('Since the last review', list(closed(review))),
    section('Summary', writer.prose(review.synthesis ?? '', { indent: 2 }).join('\n')),
    section('When each file was read', list(readingsOf(review).map(([when, paths]) => `${when}: ${pathsText(paths)}`))),
    section('Not checked', list(notChecked(review))),
    review.disposition !== 'SKIPPED' && footer(review, writer),
  )
  return `${text}\n`
}

function opening(review: Review, writer: Writer): string {
  const { colours } = writer
  const { disposition, change } = review
  const tone = { APPROVE: colours.green, REQUEST_CHANGES: colours.red, SKIPPED: colours.blue }[disposition as string]
  const badge = (text: string): string => colours.inverse(colours.bold((tone ?? colours.yellow)(text.slice(0, -1))))
  const lead = colours.isColorSupported ? ` ${disposition}  ` : `${disposition}: `
  const scope = dotted(change.label, change.head && shortCommit(change.head), sizeText(review), reuseText(review))
  const warning = disposition === 'SKIPPED' ? {} : { lead: 'Not complete: ', leadStyle: colours.yellow }
  return [
    ...writer.prose(verdictOf(review).headline, { lead, leadStyle: (text) => `${badge(text)} `, style: colours.bold }),
    ...(scope ? writer.prose(scope, { style: colours.dim }) : []),
    ...causesOf(review).flatMap((cause) => writer.prose(cause, warning)),
  ].join('\n')
}

function replayHint(writer: Writer, folder: string | undefined): string {
  const needs = folder ? '' : ", with this job's results"
  const text = `To check a fix of your own${needs}:\n  deep-review replay ${shellWord(folder ?? 'review.json')}`
  return writer.verbatim(text, 2, writer.colours.dim).join('\n')
}

function fixLoop({ fix }: Review, folder?: string): string[] {
  if (!fix) return []
  const rounds = fix.rounds.map(({ round, explanation, mended, remaining, tests, rejected }) => {
    const result = rejected
      ? `rejected: ${rejected}`
      : `${mended.length} fixed, ${remaining.length} left, ${TEST_RESULTS[tests]}`
    return `Round ${round}: ${explanation} (${result})`
  })
  const decision = fix.decision ? [`For a person to decide: ${fix.decision}`] : []
  const patch = folder ? shellWord(`${folder}/fix.patch`) : 'fix.patch'
  return [
    ...decision,
    ...rounds,
    fix.patch ? `The edits are in ${patch}. Run git apply at the repository's root.` : 'No edit was kept.',
  ]
}

function closed({ findings }: Review): string[] {
  return findings.flatMap((finding) => {
    if (finding.status === 'fixed') return [`Fixed: ${finding.title} (${closingText(finding)})`]
    return finding.status === 'dismissed' ? [`Dismissed: ${finding.title}`] : []
  })
}

function pathsText(paths: string[]): string {
  const more = paths.length > PATHS_PER_REASON ? ` and ${count(paths.length - PATHS_PER_REASON, 'other')}` : ''
  return `${paths.slice(0, PATHS_PER_REASON).join(', ')}${more}`
}

function notChecked(review: Review): string[] {
  const unread = unreadFiles(review).map(([reason, paths]) => `Not read (${reason}): ${pathsText(paths)}`)
  return [...otherGaps(review), ...unread]
}

function footer(review: Review, writer: Writer): string {
  const { plan } = review
  const lines = [
    ...(plan ? [dotted(`Plan: ${plan.depth}`, plan.reason, count(plan.lenses.length, 'lens', 'lenses'))] : []),
    dotted(...groundsOf(review)),
    dotted(...figuresOf(review)),
  ]
  return lines.flatMap((line) => writer.prose(line, { style: writer.colours.dim })).join('\n')
}
