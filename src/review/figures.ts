import { type Finding, isEstablished, isOpen } from '../finding/finding.ts'
import type { Review } from './review.ts'

type Figures = {
  candidates: number
  kept: number
  /** Those that a reader is shown. */
  findings: number
  blocking: number
  reproduced: number
  nitsHeld: number
  dropped: Partial<Record<NonNullable<Finding['dropReason']>, number>>
}

/** Every count that a report or an output gives. They are derived, so none can claim a step that did not run. */
export function figures({ findings, display }: Review): Figures {
  const open = findings.filter(isOpen)
  const nitsHeld = display.nits ? 0 : open.filter((finding) => finding.status === 'nit').length
  const dropped: Figures['dropped'] = {}
  for (const { status, dropReason } of findings) {
    if (status === 'dropped' && dropReason) dropped[dropReason] = (dropped[dropReason] ?? 0) + 1
  }
  return {
    candidates: findings.length,
    kept: open.length,
    findings: open.length - nitsHeld,
    blocking: open.filter((finding) => finding.status === 'blocking').length,
    reproduced: open.filter((finding) => isEstablished(finding) && !finding.secret).length,
    nitsHeld,
    dropped,
  }
}
