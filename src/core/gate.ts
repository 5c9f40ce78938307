import { isSerious } from './claims.ts'
import { type Finding, isEstablished } from './finding.ts'
import type { Review } from './review.ts'

export type FailOn = 'never' | 'reproduced' | 'blocking' | 'discussion'

export function needsDiscussion(finding: Finding): boolean {
  return finding.status === 'question' && isSerious(finding.severity)
}

const TRIPS: Record<FailOn, (finding: Finding) => boolean> = {
  never: () => false,
  reproduced: isEstablished,
  blocking: (finding) => finding.status === 'blocking',
  discussion: (finding) => finding.status === 'blocking' || needsDiscussion(finding),
}

export function exitCode(review: Review, failOn: FailOn): 0 | 1 | 3 {
  if (review.findings.some(TRIPS[failOn])) return 1
  return review.complete || failOn === 'never' ? 0 : 3
}
