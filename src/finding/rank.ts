import type { Severity } from './claim.ts'
import { type Finding, isEstablished, isOpen } from './finding.ts'

export type Risk = { file: string; line: number; endLine: number; risk: number }

const SEVERITY_POINTS: Record<Severity, number> = { critical: 60, high: 45, medium: 25, low: 10, nit: 0 }
const CONFIDENCE_POINTS = { high: 8, medium: 4, low: 0 }

/** 0 to 100: severity up to 60, proof 15, confidence 8, hotspot 7, fix 5, agreement 5. */
export function priorityOf(finding: Finding, hotspots: Risk[]): number {
  const risks = hotspots
    .filter(({ file, line, endLine }) => file === finding.file && finding.line >= line && finding.line <= endLine)
    .map((hotspot) => hotspot.risk)
  const fix = finding.proof?.fixVerified ? 5 : finding.suggestion ? 2 : 0
  return Math.round(
    SEVERITY_POINTS[finding.severity] +
      (isEstablished(finding) ? 15 : 0) +
      CONFIDENCE_POINTS[finding.confidence ?? 'medium'] +
      7 * Math.max(0, ...risks) +
      fix +
      Math.min(2.5 * Math.max(finding.lenses.length - 1, 0), 5),
  )
}

/** A finding's rank is the first of these that fits. */
const RANKS: ((finding: Finding) => boolean)[] = [
  (finding) => isEstablished(finding) && finding.category === 'security',
  isEstablished,
  (finding) => finding.status === 'blocking',
  (finding) => isShownInFull(finding) && (finding.category === 'bug' || finding.category === 'security'),
  (finding) => isShownInFull(finding) && finding.category === 'design',
  isShownInFull,
  isOpen,
  (finding) => finding.status !== 'dropped',
  () => true,
]

export function ranked(findings: Finding[]): Finding[] {
  const rankOf = (finding: Finding): number => RANKS.findIndex((fits) => fits(finding))
  return findings.toSorted((a, b) => rankOf(a) - rankOf(b) || b.priority - a.priority)
}

function isShownInFull(finding: Finding): boolean {
  return finding.status === 'suggestion' || finding.status === 'question'
}
