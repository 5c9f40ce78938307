import type { Reproducer } from '../../finding/claim.ts'
import { isSerious } from '../../finding/claim.ts'
import type { Remark } from '../../finding/facts.ts'
import { type Finding, isEstablished } from '../../finding/finding.ts'
import type { Proof, ProofRun } from '../../finding/proof.ts'
import { escapeText, fenced } from '../../text/escape.ts'
import { clipped, dotted, excerpt, paragraphs, present } from '../../text/words.ts'
import { fixDiff } from '../fix-diff.ts'
import {
  detailsOf,
  keyRemarks,
  outcomesOf,
  proofLabel,
  SIDES,
  severityText,
  sourceText,
  standingOf,
} from '../labels.ts'
import { bullets, code, fold, labelled, line, type Page, placeLink, prose } from './markup.ts'

const CAUSE_LENGTH = 300

export function titleOf({ title }: Finding): string {
  return escapeText(clipped(title.trim(), 240), 'line')
}

export function blockerInFull(finding: Finding, page: Page): string {
  return paragraphs(
    `#### ${isEstablished(finding) ? '🔴' : '🟠'} ${titleOf(finding)}`,
    byline(finding, page),
    quoted(finding),
    argument(finding, page),
    remedy(finding, page),
    evidence(finding, page),
  )
}

/** A verified fix shows the code already. */
function quoted(finding: Finding): string {
  if (!finding.quote.trim() || (finding.proof?.fixVerified && fixDiff(finding))) return ''
  const code = excerpt(finding.quote, 8)
  const indent = Math.min(...(code.match(/^[ \t]*(?=\S)/gm) ?? []).map(({ length }) => length))
  const lines = code.split('\n').map((text) => text.slice(indent))
  return fenced(lines.join('\n'), languageOf(finding.file))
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

/** The body of a list item that can be read at a glance. */
export function itemFolded(finding: Finding, page: Page): string {
  const standing = standingOf(finding, page.review).map((fact) => line(fact, page))
  const facts = dotted(labelOf(finding), placeLink(finding, page), ...standing, `id ${code(finding.id)}`)
  const source = sourceText(finding, page.review)
  const details = paragraphs(
    quoted(finding),
    argument(finding, page),
    remedy(finding, page),
    evidence(finding, page),
    source && `<sub>${line(source, page)}</sub>`,
  )
  const summary = finding.proof?.fixVerified ? 'Details and a verified fix' : 'Details'
  return paragraphs(`**${titleOf(finding)}**\\\n${facts}`, fold(summary, details))
}

export function itemInBrief(finding: Finding, page: Page): string {
  return dotted(titleOf(finding), placeLink(finding, page), labelOf(finding), code(finding.id))
}

/** An item of the folded list: its place first, since the list goes by file, and then all that is needed to act on it. */
export function itemInALine(finding: Finding, page: Page): string {
  const { body, status, id } = finding
  const cause = page.detail.inFull > 0 && line(clipped(body, CAUSE_LENGTH), page)
  const kind = status === 'question' ? 'question' : severityText(finding, page.review)
  const lowered =
    isSerious(finding.claimedSeverity ?? 'low') &&
    keyRemarks(finding)
      .map((entry) => remarkText(entry, page))
      .join(' ')
  return dotted(
    placeLink(finding, page),
    present([`**${titleOf(finding)}**`, cause]).join(': '),
    labelOf(finding),
    line(kind, page),
    lowered,
    code(id),
  )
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

const MARKS: Record<ProofRun['result'], string> = { fail: '❌', pass: '✅', error: '⚪' }

/** The results stand in the fold's summary, so that they are read without opening it. */
export function evidence(finding: Finding, page: Page): string {
  const { proof } = finding
  const results = proof ? dotted(...outcomesOf(proof).map(({ result, text }) => `${MARKS[result]} ${text}`)) : ''
  if (!page.detail.background) return results && `**Reproducer:** ${results}`
  const key = keyRemarks(finding)
  const others = finding.remarks.filter((entry) => !key.includes(entry))
  const checks = paragraphs(
    labelled('Prover', proof?.explanation, page),
    bullets(others, (entry) => remarkText(entry, page), page),
  )
  if (!proof?.reproducer) return finding.status === 'blocking' ? fold('How it was checked', checks) : ''
  const replay = `**Run it yourself**, with this run's results: ${code(`deep-review replay review.json ${finding.id}`)}`
  const body = paragraphs(reproducerText(proof.reproducer, proof, page), checks, replay)
  return fold(`<b>Reproducer:</b> ${results || 'written, but not run'}`, body)
}

function remarkText({ by, text, citation }: Remark, page: Page): string {
  const speaker = { ground: 'Citation check', judge: 'Judge', prover: 'Prover', arbiter: 'Arbiter', memory: 'History' }
  return `**${speaker[by]}:** ${line(text, page)}${citation ? ` See ${placeLink(citation, page)}.` : ''}`
}

function languageOf(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1).toLowerCase()
}

function reproducerText(reproducer: Reproducer, proof: Proof, page: Page): string {
  const { review, detail } = page
  const files = reproducer.files.slice(0, 10).map(({ path, content }) => {
    if (!detail.reproducerFiles) return `**Add** ${code(path)}, which \`review.json\` holds.`
    return `**Add** ${code(path)}:\n\n${fenced(excerpt(content, detail.lines * 3), languageOf(path))}`
  })
  const commands = [review.build, reproducer.command].filter(Boolean).join('\n')
  return paragraphs(
    ...files,
    `**Run:**\n\n${fenced(clipped(commands, detail.characters), 'sh')}`,
    labelled('Expected', reproducer.expected, page),
    ...tellingRuns(proof).map(({ at, output }) => {
      if (!output.trim()) return `**Actual, ${SIDES[at]}:** no output.`
      return `**Actual, ${SIDES[at]}:**\n\n${fenced(excerpt(output, detail.lines, reproducer.failureText), 'text')}`
    }),
  )
}

/** The first run at head, and each other outcome that is not a plain pass. */
function tellingRuns({ runs }: Proof): ProofRun[] {
  const distinct = runs.filter((run) => run === runs.find(({ at, result }) => at === run.at && result === run.result))
  return distinct.filter(({ at, result }) => at === 'head' || result !== 'pass')
}
