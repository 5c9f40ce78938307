import { type Weighed, weigh } from './evidence.ts'
import { factsOf, type History } from './facts.ts'
import { type Finding, isOpen, needsProof } from './finding.ts'
import { saySame } from './identity.ts'
import { onSameLines } from './quote.ts'
import { priorityOf, type Risk, ranked } from './rank.ts'
import { type Evidence, statusOf } from './status.ts'

/** The findings that these facts make on the commits `at`, ranked. This is the one place that gives a status. */
export function assess(histories: History[], at: string, hotspots: Risk[] = []): Finding[] {
  const weighed = histories.flatMap((history) => weigh(history, at) ?? [])
  const findingOf = ({ evidence, shown }: Weighed, more: Partial<Evidence> = {}): Finding => {
    const finding = { ...shown, ...statusOf({ ...evidence, ...more }), priority: 0 }
    return { ...finding, priority: priorityOf(finding, hotspots) }
  }
  const covers = coversOf(
    weighed.map((each) => findingOf(each)),
    at,
  )
  return ranked(
    weighed.map((each) => {
      const { id } = each.shown
      const finding = findingOf(each, { covered: covers.has(id) })
      return finding.dropReason === 'duplicate' ? { ...finding, duplicateOf: covers.get(id) } : finding
    }),
  )
}

/** The finding that another is said to repeat on these commits. */
export function originalOf(finding: Finding, at: string): string | undefined {
  return factsOf(finding, 'repeats').findLast((fact) => fact.at === at)?.of
}

/** For each repeat that need not be shown, the id of the finding that stands for it. */
function coversOf(findings: Finding[], at: string): Map<string, string> {
  const byId = new Map(findings.map((finding) => [finding.id, finding]))
  const repeats = findings.filter((finding) => originalOf(finding, at))
  const covers = new Map<string, string>()
  for (const repeat of repeats) {
    const original = byId.get(originalOf(repeat, at) ?? '')
    // Two jobs can each call the other's finding the repeat, and one of the two must be shown.
    if (!original || (originalOf(original, at) === repeat.id && repeat.id < original.id)) continue
    const triedInstead = repeats.find(
      (other) => !repeat.proof && other.proof && other.status === 'blocking' && originalOf(other, at) === original.id,
    )
    const cover = standsFor(original, repeat) ? original : triedInstead
    if (cover) covers.set(repeat.id, cover.id)
  }
  return covers
}

/** Calling a serious claim a duplicate must not be a way to leave it untried. */
function standsFor(original: Finding, repeat: Finding): boolean {
  if (!needsProof(repeat) || original.status === 'blocking') return true
  if (original.status === 'fixed') return false
  if (!repeat.requested && needsProof(original) && onSameLines(original, repeat)) {
    const inDoubt = original.doubted && original.proof?.status === 'reproduced'
    if (original.status === 'dismissed' || inDoubt || saySame(original.title, repeat.title)) return true
  }
  const cleared = repeat.proof !== undefined && repeat.status !== 'blocking'
  return cleared && (isOpen(original) || original.dropReason === 'refuted')
}
