import { type Finding, isEstablished } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { needsDiscussion } from '../review/verdict.ts'
import { escapeText } from '../text/escape.ts'
import { clipped, dotted, present } from '../text/words.ts'
import { groupFindings } from './groups.ts'
import { detailsOf, openingOf, outcomesText, placeText, proofLabel } from './labels.ts'

/** A finding as escaped plain text, for the surfaces that other programs show. */

export function plainTitle(finding: Finding): string {
  return escapeText(`${openingOf(finding)}: ${clipped(finding.title, 240)}`, 'log-line')
}

export function plainBody(finding: Finding, review: Review): string {
  const { body, trigger, suggestion, proof, side, id } = finding
  const outcomes = outcomesText(finding)
  const lines = present([
    clipped(body, 1500),
    side === 'base' && `It cites code at the base: ${placeText(finding)}`,
    trigger && `Trigger: ${clipped(trigger, 500)}`,
    outcomes && `The reproducer ${outcomes}.`,
    proof?.reason && clipped(proof.reason, 500),
    suggestion && `Fix: ${clipped(suggestion, 500)}`,
    dotted(proofLabel(finding)?.join(' '), ...detailsOf(finding, review), `id ${id}`),
  ])
  return escapeText(lines.join('\n'), 'log')
}

/** These surfaces know only head's lines. Deleted code has none, so it is placed beside where it was. */
export function headPlace({ file, line, side, anchor }: Finding): { file: string; line: number } {
  if (side !== 'base') return { file, line: Math.max(1, line) }
  return { file: anchor?.path ?? file, line: anchor?.headLine ?? anchor?.nearLine ?? 1 }
}

type Annotation = { level: 'error' | 'warning' | 'notice'; title: string; message: string; file: string; line: number }

/** The runner cuts a longer one. */
const MESSAGE_LENGTH = 4096

/** Blockers come first, since the runner keeps only the first ten of each level. */
export function annotations(review: Review): Annotation[] {
  const { blockers, questions, next } = groupFindings(review)
  return [...blockers, ...questions, ...next].map((finding) => ({
    level: levelOf(finding),
    title: plainTitle(finding),
    message: clipped(plainBody(finding, review), MESSAGE_LENGTH),
    ...headPlace(finding),
  }))
}

export function levelOf(finding: Finding): Annotation['level'] {
  if (isEstablished(finding)) return 'error'
  return finding.status === 'blocking' || needsDiscussion(finding) ? 'warning' : 'notice'
}
