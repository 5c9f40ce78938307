import { type Finding, isEstablished } from '../../finding/finding.ts'
import { escapeText, fenced } from '../../text/escape.ts'
import { clipped, dotted, excerpt, paragraphs } from '../../text/words.ts'
import { fixDiff } from '../fix-diff.ts'
import { detailsOf, keyRemarks, proofLabel } from '../labels.ts'
import { evidence, languageOf, remarkText } from './evidence.ts'
import { code, labelled, line, type Page, placeLink, prose } from './markup.ts'

export function titleOf({ title }: Finding): string {
  return escapeText(clipped(title.trim(), 240), 'line')
}

export function blockerInFull(finding: Finding, number: string, page: Page): string {
  const fixShowsCode = finding.proof?.fixVerified && fixDiff(finding)
  return paragraphs(
    `#### ${isEstablished(finding) ? '🔴' : '🟠'} ${number}${titleOf(finding)}`,
    byline(finding, page),
    !fixShowsCode && finding.quote.trim() && fenced(excerpt(finding.quote, 8), languageOf(finding.file)),
    argument(finding, page),
    remedy(finding, page),
    evidence(finding, page),
  )
}

function byline(finding: Finding, page: Page): string {
  return dotted(labelOf(finding), placeLink(finding, page), detailsLine(finding, page))
}

/** The body of a list item. The backslash is a line break that the job summary honours too. */
export function itemInFull(finding: Finding, page: Page): string {
  return paragraphs(
    `**${titleOf(finding)}**\\\n${byline(finding, page)}`,
    argument(finding, page),
    remedy(finding, page),
    evidence(finding, page),
  )
}

export function itemInBrief(finding: Finding, page: Page): string {
  return dotted(titleOf(finding), placeLink(finding, page), labelOf(finding), code(finding.id))
}

export function labelOf(finding: Finding): string {
  const [label, detail] = proofLabel(finding) ?? []
  return label ? `**${label}** ${detail}` : ''
}

export function detailsLine(finding: Finding, page: Page): string {
  return dotted(...detailsOf(finding, page.review).map((fact) => line(fact, page)), `id ${code(finding.id)}`)
}

/** Why the finding is believed, and what speaks against it. */
export function argument(finding: Finding, page: Page): string {
  const { body, trigger, causedBy, proof } = finding
  const reasonLabel =
    proof?.status === 'reproduced' || proof?.status === 'pre-existing' ? 'Note' : 'Why it is not proved'
  return paragraphs(
    prose(body, page),
    causedBy && `**Caused by** the change at ${placeLink(causedBy, page)}.`,
    labelled('Trigger', trigger, page),
    ...keyRemarks(finding).map((entry) => `> ${remarkText(entry, page)}`),
    labelled(reasonLabel, proof?.reason, page),
  )
}

export function remedy(finding: Finding, page: Page): string {
  const diff = finding.proof?.fixVerified && fixDiff(finding)
  if (diff) return `**Verified fix:**\n\n${fenced(excerpt(diff, page.detail.lines), 'diff')}`
  return labelled(finding.proof ? 'Suggested fix (not verified)' : 'Suggested fix', finding.suggestion, page)
}
