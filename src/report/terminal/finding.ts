import { printsFailure } from '../../finding/failure-text.ts'
import { type Finding, isEstablished } from '../../finding/finding.ts'
import type { Proof } from '../../finding/proof.ts'
import type { Review } from '../../review/review.ts'
import { escapeText } from '../../text/escape.ts'
import { dotted, excerpt } from '../../text/words.ts'
import { fixDiff } from '../fix-diff.ts'
import { detailsOf, keyRemarks, outcomesOf, placeText, proofLabel } from '../labels.ts'
import type { Style, Writer } from './writer.ts'

const INDENT = 4
const LABEL_WIDTH = 10

export function findingInFull(finding: Finding, review: Review, writer: Writer): string[] {
  const { colours } = writer
  const { id, title, body, trigger, causedBy, proof } = finding
  const tone = toneOf(finding, writer)
  const label = proofLabel(finding)?.join(' ')
  const facts = dotted(...detailsOf(finding, review), `id ${id}`)
  const place = colours.cyan(escapeText(placeText(finding), 'log-line'))
  return [
    ...writer.prose(title, { indent: 2, lead: '● ', leadStyle: tone, style: colours.bold }),
    ' '.repeat(INDENT) + dotted(place, label && tone(label)),
    ...writer.prose(facts, { indent: INDENT, style: colours.dim }),
    ...(body.trim() ? writer.prose(body, { indent: INDENT }) : []),
    ...field('Cause', causedBy && placeText(causedBy), writer),
    ...field('Trigger', trigger, writer),
    ...keyRemarks(finding).flatMap(({ by, text }) => field(by.charAt(0).toUpperCase() + by.slice(1), text, writer)),
    ...(proof ? proofLines(proof, writer) : []),
    ...fixLines(finding, writer),
  ]
}

function toneOf(finding: Finding, { colours }: Writer): Style {
  if (isEstablished(finding)) return colours.red
  return finding.status === 'blocking' ? colours.yellow : colours.blue
}

function field(label: string, text: string | undefined, writer: Writer, style?: Style): string[] {
  return text?.trim() ? writer.prose(text, { indent: INDENT, lead: label.padEnd(LABEL_WIDTH), style }) : []
}

function proofLines(proof: Proof, writer: Writer): string[] {
  const { reproducer, runs, reason } = proof
  const styles = { fail: writer.colours.red, pass: writer.colours.green, error: writer.colours.dim }
  const outcomes = outcomesOf(proof)
  const failure = runs.find((run) => run.at === 'head' && run.result === 'fail')?.output.split('\n')
  const printed = reproducer && failure?.findLast((line) => printsFailure([line], reproducer))
  return [
    ...field('Expected', printed && reproducer.expected, writer),
    ...field('Actual', printed && excerpt(printed, 2), writer),
    ...outcomes.flatMap(({ result, text }, index) => field(index === 0 ? 'Proof' : '', text, writer, styles[result])),
    ...field(outcomes.length > 0 ? '' : 'Proof', reason, writer),
  ]
}

function fixLines(finding: Finding, writer: Writer): string[] {
  const diff = finding.proof?.fixVerified && fixDiff(finding)
  if (!diff) return field('Fix', finding.suggestion, writer)
  const styles: Record<string, Style> = { '+': writer.colours.green, '-': writer.colours.red }
  const style: Style = (line) => (styles[line.charAt(0)] ?? writer.colours.dim)(line)
  return [...field('Fix', 'verified', writer), ...writer.verbatim(excerpt(diff, 30), INDENT + LABEL_WIDTH, style)]
}
