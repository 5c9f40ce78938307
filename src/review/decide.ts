import { assess } from '../finding/assess.ts'
import { weigh } from '../finding/evidence.ts'
import type { History } from '../finding/facts.ts'
import { type Dismissal, factsOf } from '../finding/facts.ts'
import { type Finding, hasLapsed, isOpen } from '../finding/finding.ts'
import { join } from '../finding/join.ts'
import { factsBehind } from '../finding/migration.ts'
import { present, someOf } from '../text/words.ts'
import { type Draft, rangeOf } from './draft.ts'
import type { Review } from './review.ts'
import { verdictOf } from './verdict.ts'

/** Joins `learnt` to what a review already holds, and gives every status and the verdict anew. */
export function decide(draft: Draft, learnt: History[] = [], dismissals: Dismissal[] = []): Review {
  const at = rangeOf(draft)
  const known = withDismissals(join(historiesOf(draft), learnt), dismissals, at)
  const decided = assess(known, at).flatMap((finding) => decisionsOn(finding, at))
  const findings = assess(join(known, decided), at, draft.plan?.hotspots)

  const outdated = unsettled(draft.findings)
  const isCurrent = (text: string): boolean => !outdated.includes(text)
  const shortfalls = [...new Set([...draft.shortfalls.filter(isCurrent), ...unsettled(findings)])]
  const gaps = [...new Set([...shortfalls, ...draft.gaps.filter(isCurrent)])]
  const complete = shortfalls.length === 0
  const { disposition } = verdictOf({ ...draft, findings, complete })
  // The verdict leads the file, for whoever opens it.
  const lead = { version: draft.version, disposition, complete }
  return Object.assign({ ...lead }, draft, lead, { findings, shortfalls, gaps })
}

export function historiesOf({ findings, change }: Pick<Review, 'findings' | 'change'>): History[] {
  const revision = /^[0-9a-f]+$/.exec(change.head ?? '')?.[0] ?? ''
  return findings.map((finding) => ({
    id: finding.id,
    facts: finding.facts?.length ? finding.facts : factsBehind(finding, rangeOf({ change }), revision),
  }))
}

export function dismissalOf({ id, by, reason, order, reopens, lesserOnly, moot }: Dismissal): History {
  const said = { run: 0, at: '', by, order }
  return {
    id,
    facts: [reopens ? { type: 'reopened', ...said } : { type: 'dismissed', ...said, reason, lesserOnly, moot }],
  }
}

function withDismissals(known: History[], dismissals: Dismissal[], at: string): History[] {
  if (dismissals.length === 0) return known
  const shown = new Set(assess(known, at).flatMap(({ id, status }) => (status === 'dropped' ? [] : [id])))
  return join(known, dismissals.filter(({ id }) => shown.has(id)).map(dismissalOf))
}

/** That a finding blocked is itself a fact, and the one that keeps later opinions from clearing it. */
function decisionsOn(finding: Finding, at: string): History[] {
  const { id, status, severity, proof, facts } = finding
  const test = proof?.status === 'reproduced' ? weigh(finding, at)?.test : undefined
  if (status !== 'blocking' || factsOf(finding, 'blocked').some((fact) => !test || fact.test === test)) return []
  return [{ id, facts: [{ type: 'blocked', run: facts.at(-1)?.run ?? 0, at, severity, test }] }]
}

/** The default gate lets an unproven finding pass. It must not pass because a fault kept it from being proved. */
function unsettled(findings: Finding[]): string[] {
  const obstacles = new Set(
    findings.flatMap((finding) =>
      isOpen(finding) || finding.status === 'fixed' ? (finding.proof?.obstacle ?? []) : [],
    ),
  )
  const lapsed = findings.filter(hasLapsed).map(({ id }) => id)
  const remedy = 'Each says why. If the bug is gone, a maintainer can dismiss the finding.'
  return present([
    ...[...obstacles].map((obstacle) => `A serious finding could not be tested. ${obstacle}`),
    lapsed.length && `Reproduced earlier, and now neither shown again nor shown fixed: ${someOf(lapsed)}. ${remedy}`,
  ])
}
