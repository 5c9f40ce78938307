import { type Finding, isEstablished, type Proof } from '../core/finding.ts'
import { inert } from '../core/inert.ts'
import type { Review } from '../core/review.ts'
import { fixDiff } from './fix-diff.ts'
import type { Pen, Style } from './pen.ts'
import { factsOf, keyRemarks, outcomesOf, placeText, proofLabel } from './standing.ts'
import { dotted, excerpt } from './words.ts'

const INDENT = 4
const LABEL_WIDTH = 10

export function findingInFull(finding: Finding, review: Review, pen: Pen): string[] {
  const { colours } = pen
  const { id, title, body, trigger, causedBy, proof } = finding
  const tone = toneOf(finding, pen)
  const label = proofLabel(finding)?.join(' ')
  const facts = dotted(...factsOf(finding, review), `id ${id}`)
  const place = colours.cyan(inert(placeText(finding), 'log-line'))
  return [
    ...pen.prose(title, { indent: 2, lead: '● ', leadStyle: tone, style: colours.bold }),
    ' '.repeat(INDENT) + dotted(place, label && tone(label)),
    ...pen.prose(facts, { indent: INDENT, style: colours.dim }),
    ...(body.trim() ? pen.prose(body, { indent: INDENT }) : []),
    ...field('Cause', causedBy && placeText(causedBy), pen),
    ...field('Trigger', trigger, pen),
    ...keyRemarks(finding).flatMap(({ by, text }) => field(by.charAt(0).toUpperCase() + by.slice(1), text, pen)),
    ...(proof ? proofLines(proof, pen) : []),
    ...fixLines(finding, pen),
  ]
}

export function findingInBrief(finding: Finding, pen: Pen): string[] {
  return pen.prose(`${finding.title} (${placeText(finding)})`, { indent: 2, lead: '· ' })
}

function toneOf(finding: Finding, { colours }: Pen): Style {
  if (isEstablished(finding)) return colours.red
  return finding.status === 'blocking' ? colours.yellow : colours.blue
}

function field(label: string, text: string | undefined, pen: Pen, style?: Style): string[] {
  return text?.trim() ? pen.prose(text, { indent: INDENT, lead: label.padEnd(LABEL_WIDTH), style }) : []
}

function proofLines(proof: Proof, pen: Pen): string[] {
  const { reproducer, runs, reason } = proof
  const styles = { fail: pen.colours.red, pass: pen.colours.green, error: pen.colours.dim }
  const outcomes = outcomesOf(proof)
  const failure = runs.find((run) => run.at === 'head' && run.result === 'fail')?.output.split('\n')
  const printed = reproducer && failure?.findLast((line) => line.includes(reproducer.failureText))
  return [
    ...field('Expected', printed && reproducer.expected, pen),
    ...field('Actual', printed && excerpt(printed, 2), pen),
    ...outcomes.flatMap(({ result, text }, index) => field(index === 0 ? 'Proof' : '', text, pen, styles[result])),
    ...field(outcomes.length > 0 ? '' : 'Proof', reason, pen),
  ]
}

function fixLines(finding: Finding, pen: Pen): string[] {
  const diff = finding.proof?.fixVerified && fixDiff(finding)
  if (!diff) return field('Fix', finding.suggestion, pen)
  const styles: Record<string, Style> = { '+': pen.colours.green, '-': pen.colours.red }
  const style: Style = (line) => (styles[line.charAt(0)] ?? pen.colours.dim)(line)
  return [...field('Fix', 'verified', pen), ...pen.verbatim(excerpt(diff, 30), INDENT + LABEL_WIDTH, style)]
}
