import type { Finding } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { escapeText } from '../text/escape.ts'
import { clipped, dotted, listed, present } from '../text/words.ts'
import { detailsOf, openingOf, outcomesOf, placeText, proofLabel } from './labels.ts'

/** A finding as escaped plain text, for the surfaces that other programs show. */

export function plainTitle(finding: Finding): string {
  return escapeText(`${openingOf(finding)}: ${clipped(finding.title, 240)}`, 'log-line')
}

export function plainBody(finding: Finding, review: Review): string {
  const { body, trigger, suggestion, proof, side, id } = finding
  const outcomes = proof ? listed(outcomesOf(proof).map(({ text }) => text)) : ''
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
