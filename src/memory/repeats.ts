import { originalOf } from '../finding/assess.ts'
import { isSerious } from '../finding/claim.ts'
import { factsOf, type Observation } from '../finding/facts.ts'
import { type Finding, isOpen } from '../finding/finding.ts'
import { isSameClaim } from '../finding/identity.ts'
import { hasShownBug } from '../finding/proof.ts'
import { onSameLines } from '../finding/quote.ts'
import { asRepeat } from '../stages/rulings.ts'
import type { Stage, Step } from '../stages/stage.ts'

const REPEATS = { by: 'memory', text: 'It repeats a finding on the same code.' } as const

/**
 * A candidate on the same code as an earlier finding is taken for that finding again, however it is worded. Each lens
 * can repeat it once: a second claim of the same lens there is a second bug.
 */
export function foldRepeats(findings: Finding[], stage: Stage): Step {
  const isFresh = (finding: Finding): boolean =>
    !finding.secret && factsOf(finding, 'raised')[0]?.run === stage.stamp.run
  const standsHere = (finding: Finding): boolean =>
    finding.secret
      ? !finding.onlyIn
      : factsOf(finding, 'recalled').some(({ run, place }) => run === stage.stamp.run && place)
  const earlier = findings.filter((finding) => standsHere(finding) && finding.status !== 'fixed')
  const repeated = new Set<string>()
  const observed = findings
    .filter((finding) => isFresh(finding) && isOpen(finding))
    .flatMap((finding): Observation[] => {
      const pairing = ({ id }: Finding): string => [id, ...finding.lenses].join(' ')
      const matches = earlier.filter((each) => !repeated.has(pairing(each)) && mayRepeat(finding, each))
      const original = matches.find(({ title }) => title === finding.title) ?? matches[0]
      if (!original) return []
      repeated.add(pairing(original))
      const renewed = outweighs(finding, original) ? factsOf(finding, 'raised') : []
      return [
        // A claim that takes over the id brings its own severity, which the judge may lower.
        ...asRepeat(finding, original, renewed.length > 0),
        { id: finding.id, type: 'noted', remark: REPEATS },
        ...renewed.map(({ type, lens, claim }) => ({ id: original.id, type, lens, claim })),
      ]
    })
  return { observed }
}

/**
 * No judge compares the parts that it split off with the other findings. A part repeats one that says the same on its
 * lines. A serious part repeats any serious finding there but its own bundle's, and is tried if that does not block.
 */
export function foldParts(judged: Step, grounded: Step, findings: Finding[], { stamp }: Stage): Step {
  const ids = grounded.observed?.filter(({ type }) => type === 'raised').map(({ id }) => id) ?? []
  const bundles = new Map(ids.map((id, index) => [id, judged.raised?.[index]?.bundle]))
  const bundleOf = (finding: Finding): string => bundles.get(finding.id) ?? originalOf(finding, stamp.at) ?? finding.id
  const others = findings.filter((each) => !bundles.has(each.id) && (isOpen(each) || each.status === 'dismissed'))
  const observed: Observation[] = []
  for (const part of findings.filter((each) => bundles.has(each.id) && isOpen(each))) {
    const near = others.filter((other) => mayRepeat(part, other))
    const same = near.find((other) => isSameClaim(part, other))
    const isRival = (other: Finding): boolean => isSerious(other.severity) && bundleOf(other) !== bundleOf(part)
    const twin = same ?? (isSerious(part.severity) ? near.find(isRival) : undefined)
    if (!twin) others.push(part)
    else observed.push(...asRepeat(part, twin, !same), { id: part.id, type: 'noted', remark: REPEATS })
  }
  return { observed }
}

function mayRepeat(finding: Finding, earlier: Finding): boolean {
  if (earlier.secret && finding.category !== 'security') return false
  // Whoever may dismiss a small matter has not thereby answered a serious one.
  if (earlier.status === 'dismissed' && isSerious(finding.severity) && !isSerious(earlier.severity)) return false
  return onSameLines(finding, earlier)
}

/** What was decided about older code must not swallow a serious claim: that takes over the id, and is judged afresh. */
function outweighs(finding: Finding, earlier: Finding): boolean {
  if (!isSerious(finding.severity) || !isOpen(earlier) || earlier.status === 'blocking') return false
  return !isSerious(earlier.severity) || (earlier.proof !== undefined && !hasShownBug(earlier.proof))
}
