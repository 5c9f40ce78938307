import { isSerious } from '../finding/claim.ts'
import { type Finding, isOpen, remark } from '../finding/finding.ts'
import { spanOf } from '../finding/quote.ts'
import { hasShownBug } from '../proof/table.ts'
import { absorb, asDuplicate } from '../stages/rulings.ts'
import type { Carried } from './recall.ts'

/**
 * A candidate on the same code as an earlier finding is that finding again, however it is worded. Each lens can repeat
 * it once: a second claim of the same lens there is a second bug.
 */
export function foldRepeats(carried: Carried[], fresh: Finding[]): Finding[] {
  const earlier = new Map(carried.map(({ finding }) => [finding.id, finding]))
  const gone = new Set(carried.filter((each) => each.gone).map(({ finding }) => finding.id))
  const repeated = new Set<string>()
  const rest = fresh.map((finding) => {
    const pairing = ({ id }: Finding): string => [id, ...finding.lenses].join(' ')
    const matches = [...earlier.values()].filter(
      (each) => !gone.has(each.id) && !repeated.has(pairing(each)) && repeats(finding, each),
    )
    const original = matches.find(({ title }) => title === finding.title) ?? matches[0]
    if (!original) return finding
    repeated.add(pairing(original))
    earlier.set(original.id, outweighs(finding, original) ? renew(original, finding) : absorb(original, finding))
    return remark(asDuplicate(finding, original), { by: 'memory', text: 'It repeats a finding on the same code.' })
  })
  return [...earlier.values(), ...rest]
}

/** Where the judge closed a finding as fixed, a serious claim that was folded into it stands by itself again. */
export function unfoldFromFixed(findings: Finding[]): Finding[] {
  const fixed = new Set(findings.filter(({ status }) => status === 'fixed').map(({ id }) => id))
  return findings.map((finding) => {
    if (!finding.duplicateOf || !fixed.has(finding.duplicateOf) || !isSerious(finding.severity)) return finding
    const remarks = finding.remarks.filter(({ by }) => by !== 'memory')
    return { ...finding, status: 'suggestion', dropReason: undefined, duplicateOf: undefined, remarks }
  })
}

function repeats(finding: Finding, earlier: Finding): boolean {
  if (!isOpen(finding) || earlier.status === 'fixed' || earlier.file !== finding.file) return false
  if (earlier.secret && finding.category !== 'security') return false
  // Whoever dismissed a small matter has not dismissed a serious one.
  if (earlier.status === 'dismissed' && isSerious(finding.severity) && !isSerious(earlier.severity)) return false
  const [a, b] = [spanOf(finding), spanOf(earlier)]
  const nested = (a.start <= b.start && a.end >= b.end) || (b.start <= a.start && b.end >= a.end)
  return nested && (earlier.side ?? 'head') === (finding.side ?? 'head')
}

/** What was decided about older code must not swallow a serious claim about this head. */
function outweighs(finding: Finding, earlier: Finding): boolean {
  if (!isSerious(finding.severity) || !isOpen(earlier) || earlier.status === 'blocking') return false
  if (earlier.status === 'note' || !isSerious(earlier.severity)) return true
  return earlier.proof !== undefined && !hasShownBug(earlier.proof)
}

/** The new claim under the earlier id, to be judged and tried afresh. */
function renew({ id, lenses, history }: Finding, finding: Finding): Finding {
  return { ...finding, id, history, lenses: [...new Set([...lenses, ...finding.lenses])] }
}
