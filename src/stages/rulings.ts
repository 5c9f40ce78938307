import type { Submission } from '../agent/submissions.ts'
import { type Citation, isSerious, worseOf } from '../finding/claim.ts'
import { type Finding, remark } from '../finding/finding.ts'
import { isCarriedBlocker } from '../review/verdict.ts'

/**
 * A ruling of the judge. `counter` is what it quoted; `evidence` is that quote where git confirms it; `closes` says that
 * it is enough for a ruling of `fixed`.
 */
export type Ruling = Submission<'submit_judgement'>['rulings'][number] & { evidence?: Citation; closes?: boolean }

/** Applies the rulings as far as the judge's powers go. A finding that it does not mention is kept. */
export function applyRulings(findings: Finding[], rulings: Map<string, Ruling>): Finding[] {
  const byId = new Map(findings.map((finding) => [finding.id, rule(finding, rulings.get(finding.id))]))
  for (const id of byId.keys()) mergeDuplicate(id, byId, rulings)
  return [...byId.values()]
}

function rule(finding: Finding, ruling?: Ruling): Finding {
  if (!ruling) return finding
  const ruled = remark(
    finding,
    { by: 'judge', text: ruling.reason, citation: ruling.evidence },
    { ruling: ruling.ruling },
  )
  if (ruling.ruling === 'fixed' && finding.history) {
    return ruling.closes ? { ...ruled, status: 'fixed', history: 'fixed', closedBy: 'judge' } : ruled
  }
  if (isCarriedBlocker(finding)) return ruled

  switch (ruling.ruling) {
    case 'low-impact':
      return { ...ruled, status: 'dropped', dropReason: 'low-impact' }
    case 'note':
      return { ...ruled, status: 'note' }
    case 'question':
      return { ...regrade(ruled, ruling.severity), kind: 'question' }
    case 'fixed':
    case 'refuted':
      return refute({ ...ruled, ruling: 'refuted' }, ruling)
    case 'keep':
      return regrade(ruled, ruling.severity)
    case 'duplicate':
      return regrade(ruled, worseOf(finding.severity, ruling.severity ?? finding.severity))
  }
}

/** A serious claim goes on to a prover whatever the judge believes. A refutation on a false quote counts for nothing. */
function refute(finding: Finding, { counter, evidence }: Ruling): Finding {
  if (isSerious(finding.severity)) return evidence ? { ...finding, kind: 'question' } : finding
  return counter && !evidence ? finding : { ...finding, status: 'dropped', dropReason: 'refuted' }
}

export function regrade(finding: Finding, severity = finding.severity): Finding {
  const claimed = finding.claimedSeverity ?? finding.severity
  return { ...finding, severity, claimedSeverity: claimed === severity ? undefined : claimed }
}

function mergeDuplicate(id: string, byId: Map<string, Finding>, rulings: Map<string, Ruling>): void {
  const duplicate = byId.get(id)
  const original = byId.get(originalOf(id, rulings))
  if (!duplicate || !original || original === duplicate || isCarriedBlocker(duplicate)) return
  if (isSerious(duplicate.severity) && !canCarry(original)) return
  byId.set(original.id, absorb(original, duplicate))
  byId.set(id, asDuplicate(duplicate, original))
}

/** Follows `duplicateOf` to its end. A ring ends at its lowest id, so that one of its members survives. */
function originalOf(id: string, rulings: Map<string, Ruling>): string {
  const path = [id]
  for (let current = id; ; ) {
    const ruling = rulings.get(current)
    if (ruling?.ruling !== 'duplicate' || ruling.duplicateOf === undefined) return current
    current = ruling.duplicateOf
    if (path.includes(current)) return path.slice(path.indexOf(current)).sort()[0] ?? id
    path.push(current)
  }
}

/** Whether a serious claim is safe in this finding's hands: it still blocks, will be tried, or a maintainer has spoken. */
function canCarry(finding: Finding): boolean {
  if (finding.status === 'dismissed' || isCarriedBlocker(finding)) return true
  return !['dropped', 'note', 'fixed'].includes(finding.status) && finding.proof === undefined
}

/** The survivor takes the duplicate's lenses and, where they are stronger, its severity and its certainty. */
export function absorb(original: Finding, duplicate: Finding): Finding {
  const merged = { ...original, lenses: [...new Set([...original.lenses, ...duplicate.lenses])] }
  if (!canCarry(original) || original.status === 'dismissed') return merged
  const asserted = duplicate.kind !== 'question' && original.ruling !== 'question' && original.ruling !== 'refuted'
  return {
    ...regrade(merged, worseOf(original.severity, duplicate.severity)),
    kind: asserted ? 'finding' : original.kind,
    category: duplicate.category === 'security' ? 'security' : original.category,
  }
}

export function asDuplicate(finding: Finding, original: Finding): Finding {
  return { ...finding, status: 'dropped', dropReason: 'duplicate', duplicateOf: original.id }
}
