import type { Severity } from '../finding/claim.ts'
import { type Finding, isEstablished } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { shownFindings } from './groups.ts'
import { headPlace, plainTitle } from './plain.ts'
import { ruleOf } from './sarif.ts'

const NOT_BLOCKING: Record<Severity, string> = {
  critical: 'major',
  high: 'major',
  medium: 'minor',
  low: 'info',
  nit: 'info',
}

/** The text of `codequality.json`, which GitLab shows on a merge request without any token. */
export function renderCodeQuality(review: Review): string {
  const issues = shownFindings(review).map((finding) => {
    const { file, line } = headPlace(finding)
    return {
      description: plainTitle(finding),
      check_name: ruleOf(finding),
      fingerprint: finding.id,
      severity: severityOf(finding),
      location: { path: file, lines: { begin: line } },
    }
  })
  return `${JSON.stringify(issues, null, 2)}\n`
}

function severityOf(finding: Finding): string {
  if (isEstablished(finding)) return 'blocker'
  return finding.status === 'blocking' ? 'critical' : NOT_BLOCKING[finding.severity]
}
