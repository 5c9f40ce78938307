import type { Submission } from '../agent/submissions.ts'
import { originalOf } from '../finding/assess.ts'
import { type Citation, isSerious } from '../finding/claim.ts'
import type { Observation } from '../finding/facts.ts'
import { type Finding, isOpen } from '../finding/finding.ts'
import { isSameClaim } from '../finding/identity.ts'
import type { Users } from './users.ts'

/**
 * A ruling of the judge. `counter` is what it quoted; `evidence` is that quote where git confirms it; `closes` says that
 * it is enough for a ruling of `fixed`.
 */
export type CheckedRuling = Submission<'submit_judgement'>['rulings'][number] & {
  evidence?: Citation
  closes?: boolean
}

/** What the judge's rulings say about one finding. The status table decides how far they go. */
export function observe(
  finding: Finding,
  rulings: Map<string, CheckedRuling>,
  users: Users | undefined,
  findings: Finding[],
): Observation[] {
  const { id, history, symbol } = finding
  const ruled = rulings.get(id)
  const observed: Observation[] = []
  if (users?.places.length === 0 && !users.published && !ruled?.published) {
    const text = `Nothing outside the tests uses \`${symbol}\`, and it is not published API.`
    observed.push({ id, type: 'unused', remark: { by: 'ground', text } })
  }
  if (!ruled) return observed

  const { reason, counter, evidence } = ruled
  const ruling = ruled.ruling === 'fixed' && !history ? 'refuted' : ruled.ruling
  const original = findings.find((each) => each.id === endOfChain(id, rulings)) ?? finding
  // The judge grades a group by its original, so that a repeat cannot bring back a severity that it has lowered.
  const graded = rulings.get(original.id)
  const severity = graded?.ruling === 'keep' || graded?.ruling === 'question' ? graded.severity : undefined
  const remark = { by: 'judge', text: reason, citation: evidence } as const
  observed.push({ id, type: 'ruled', ruling, severity, counter: counter && evidence !== undefined, remark })
  if (ruled.closes) observed.push({ id, type: 'closed', by: 'judge' })
  if (original === finding) return observed
  const playedDown = ['low-impact', 'note', 'refuted'].includes(graded?.ruling ?? '') && !isSerious(original.severity)
  return [...observed, ...asRepeat(finding, original, playedDown || severity !== undefined)]
}

/** A claim that was folded into an earlier finding never reaches the judge. If it says the same, it gets the same grade. */
export function gradeFolded(
  observed: Observation[],
  folded: Finding[],
  findings: Finding[],
  at: string,
): Observation[] {
  return folded.flatMap((repeat): Observation[] => {
    const original = findings.find(({ id }) => id === originalOf(repeat, at))
    if (!original || !isSameClaim(original, repeat)) return []
    return observed.flatMap((said) =>
      said.id === original.id && said.type === 'ruled' && said.severity
        ? [{ id: repeat.id, type: 'ruled', ruling: 'duplicate', severity: said.severity }]
        : [],
    )
  })
}

/** The original gains the repeat's lenses and, unless it is settled or `weightless`, its severity and its certainty. */
export function asRepeat(repeat: Finding, original: Finding, weightless = false): Observation[] {
  const { severity, kind, category } = repeat
  const claim = weightless || original.proof || !isOpen(original) ? undefined : { severity, kind, category }
  return [
    { id: repeat.id, type: 'repeats', of: original.id },
    ...repeat.lenses.map((lens): Observation => ({ id: original.id, type: 'seconded', lens, claim })),
  ]
}

/** Follows `duplicateOf` to its end. A ring ends at its lowest id, so that one of its members survives. */
function endOfChain(id: string, rulings: Map<string, CheckedRuling>): string {
  const path = [id]
  for (let current = id; ; ) {
    const ruling = rulings.get(current)
    if (ruling?.ruling !== 'duplicate' || ruling.duplicateOf === undefined) return current
    current = ruling.duplicateOf
    if (path.includes(current)) return path.slice(path.indexOf(current)).sort()[0] ?? id
    path.push(current)
  }
}
