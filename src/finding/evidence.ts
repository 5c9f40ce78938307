import { type Candidate, isSerious, type Severity, worseOf } from './claim.ts'
import { type Fact, type FactOf, factsOf, type History } from './facts.ts'
import { type Finding, needsProof } from './finding.ts'
import { type Proof, twiceAtHead } from './proof.ts'
import { type Evidence, type Status, statusOf } from './status.ts'

/** A finding's evidence, and the fields that a reader is shown whatever its status. */
export type Weighed = { evidence: Evidence; shown: Omit<Finding, keyof Status | 'priority'>; test?: string }

type Trial = FactOf<'tried' | 'replayed'>

const ONE_STEP_DOWN: Partial<Record<Severity, Severity>> = { medium: 'low', low: 'nit' }

/** Reads a finding's facts for the commits `at`. It knows nothing of other findings. Undefined if none is a claim. */
export function weigh(history: History, at: string): Weighed | undefined {
  const [blocked] = factsOf(history, 'blocked')
  const raised = claimOf(history, blocked)
  if (!raised) return undefined
  // What was said of an older claim does not bind the one that took over its id.
  const since = { facts: history.facts.filter(({ run }) => run >= raised.run) }
  const here = { facts: history.facts.filter((fact) => fact.at === at) }
  const { established, trial, doubted } = weighTrials(history, since, at)
  const closed = closureOf(history, at, established)
  const ruled = factsOf(since, 'ruled').at(-1)
  const graded = grade(raised.claim, since)
  const proof =
    trial &&
    proofOf(trial, history, {
      closed: closed !== undefined,
      stale: (established || closed !== undefined) && trial.at !== at,
    })
  // Whatever blocks is serious, however the judge graded it.
  const requested = factsOf(since, 'suspected').length > 0 || undefined
  const claimed = requested ? worseOf(raised.claim.severity, 'high') : raised.claim.severity
  const floor = blocked?.severity ?? (proof?.status === 'reproduced' && !doubted ? claimed : 'nit')
  const severity = worseOf(graded.severity, isSerious(graded.severity) ? 'nit' : floor)
  const claimedSeverity = severity === raised.claim.severity ? undefined : raised.claim.severity
  const refutedByProver = trial?.type === 'tried' && trial.refuted === true
  const isPartial = factsOf(history, 'audited').some(({ test, partialFix }) => partialFix && test === trial?.test)
  const recalled = factsOf(here, 'recalled')
  const placed = factsOf(here, 'placed').at(-1)
  const { lens: _, ...claim } = raised.claim
  const evidence: Evidence = {
    severity,
    needsProof: needsProof({ severity, claimedSeverity, requested }),
    asks: graded.kind === 'question',
    security: graded.category === 'security',
    secret: raised.secret === true,
    removed: raised.onlyIn !== undefined,
    dismissed: false,
    closed: closed !== undefined,
    established,
    blockedBefore: blocked !== undefined,
    rejected: factsOf(since, 'rejected').at(-1)?.reason,
    covered: false,
    // A refutation that rests on a false quote counts for nothing.
    ruling: ruled?.ruling === 'refuted' && ruled.counter === false ? undefined : ruled?.ruling,
    proof: proof?.status,
    doubted,
    refutedByProver,
  }
  const dismissed = dismissalIn(history, statusOf(evidence).status === 'blocking')
  return {
    test: trial?.test,
    evidence: { ...evidence, dismissed: dismissed !== undefined },
    shown: {
      id: history.id,
      ...claim,
      ...factsOf(since, 'recalled').findLast(({ place }) => place)?.place,
      ...graded,
      severity,
      claimedSeverity,
      lenses: [...new Set([raised, ...factsOf(history, 'raised', 'seconded')].map(({ lens }) => lens))],
      proof: proof && {
        ...proof,
        fixVerified: proof.fixVerified && !doubted && !isPartial,
        fixPatch: placed?.fixPatch,
      },
      remarks: since.facts.flatMap(({ remark, ...fact }) =>
        remark && (remark.by !== 'memory' || fact.at === at) ? [remark] : [],
      ),
      ruling: ruled?.ruling,
      doubted: doubted || refutedByProver || undefined,
      secret: raised.secret,
      onlyIn: raised.onlyIn,
      requested,
      history: closed ? 'fixed' : recalled.some(({ wasFixed }) => wasFixed) ? 'returned' : recalled[0] && 'open',
      closedBy: closed?.by,
      dismissal: dismissed && { by: dismissed.by, reason: dismissed.reason },
      anchor: placed?.anchor,
      facts: history.facts,
    },
  }
}

/** The last word that counts, if it is a dismissal. `blocks` says what the finding would do without one. */
function dismissalIn(history: History, blocks: boolean): FactOf<'dismissed'> | undefined {
  // Two jobs may have read one comment under different rules, and the stricter reading holds.
  const refused = factsOf(history, 'dismissed').filter(({ moot, lesserOnly }) => moot || (blocks && lesserOnly))
  const last = factsOf(history, 'dismissed', 'reopened')
    .filter(
      (fact) => fact.type === 'reopened' || !refused.some(({ by, order }) => by === fact.by && order === fact.order),
    )
    .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .at(-1)
  return last?.type === 'dismissed' ? last : undefined
}

/** The latest claim, or the worst of those made on the same commits. A blocker keeps the claim that made it one. */
function claimOf(history: History, blocked?: Fact): FactOf<'raised'> | undefined {
  const all = factsOf(history, 'raised').filter(({ run }) => !blocked || run <= blocked.run)
  const rivals = all.filter(({ at }) => at === all.at(-1)?.at)
  const worst = rivals.map(({ claim }) => claim.severity).reduce(worseOf, 'nit')
  return rivals.findLast(({ claim }) => claim.severity === worst)
}

/** Severity means harm, never doubt: a serious claim held with low confidence keeps it and becomes a question. */
function grade(claim: Candidate, since: Pick<History, 'facts'>): Pick<Finding, 'severity' | 'kind' | 'category'> {
  const unsure = claim.confidence === 'low'
  const rulings = factsOf(since, 'ruled')
  const repeats = factsOf(since, 'seconded').flatMap((fact) => fact.claim ?? [])
  const own = (unsure && ONE_STEP_DOWN[claim.severity]) || claim.severity
  const ruled = rulings.findLast(({ severity }) => severity)?.severity ?? own
  // Nits are held back, and a serious claim that the judge lowers must still be shown.
  const shown = factsOf(since, 'unused')[0] ? 'nit' : worseOf(ruled, isSerious(own) ? 'low' : 'nit')
  const questioned = rulings.some(({ ruling, counter }) => ruling === 'question' || (ruling === 'refuted' && counter))
  const asked = claim.kind === 'question' || (unsure && isSerious(own))
  const asserted = repeats.some(({ kind }) => kind !== 'question')
  return {
    severity: repeats.map(({ severity }) => severity).reduce(worseOf, shown),
    kind: questioned || (asked && !asserted) ? 'question' : asked ? 'finding' : claim.kind,
    category: repeats.some(({ category }) => category === 'security') ? 'security' : claim.category,
  }
}

/**
 * The trial that speaks for a finding. On one pair of commits, a run that showed the bug outweighs any that did not.
 * Once a finding is established, only its own reproducers count, and new ones that show the bug beyond doubt.
 */
function weighTrials(
  history: History,
  since: Pick<History, 'facts'>,
  at: string,
): { established: boolean; trial?: Trial; doubted: boolean } {
  const proven = new Set(factsOf(history, 'blocked').flatMap(({ test }) => test ?? []))
  const isProven = ({ test }: Trial): boolean => test !== undefined && proven.has(test)
  const isDoubted = (trial: Trial): boolean =>
    !isProven(trial) && factsOf(history, 'audited').some(({ test, doubted }) => doubted && test === trial.test)
  const shows = (trial: Trial): boolean => trial.proof.status === 'reproduced' && !isDoubted(trial)
  const choose = (trials: Trial[]): Trial | undefined => {
    const here = trials.filter((trial) => trial.at === at)
    return here.findLast(shows) ?? here.at(-1) ?? trials.at(-1)
  }
  const own = factsOf(history, 'tried', 'replayed').filter(
    (trial) => shows(trial) || (trial.type === 'replayed' && isProven(trial)),
  )
  const answer = choose(own.filter((trial) => shows(trial) || trial.proof.status === 'pre-existing'))
  const established = proven.size > 0 && answer?.proof.status !== 'pre-existing'
  const trial = choose(established ? own : factsOf(since, 'tried', 'replayed'))
  return { established, trial, doubted: trial !== undefined && isDoubted(trial) }
}

function proofOf(trial: Trial, history: History, { closed, stale }: { closed: boolean; stale: boolean }): Proof {
  const written = factsOf(history, 'tried').filter(({ test }) => test && test === trial.test)
  const first = (written.findLast(({ site }) => site) ?? trial).proof
  const { reproducer, explanation } = trial.type === 'tried' ? trial.proof : first
  if (closed)
    return {
      ...first,
      runs: first.origin ? trial.proof.runs : first.runs,
      obstacle: stale ? undefined : trial.proof.obstacle,
    }
  if (stale) {
    const reason = 'Not checked by this run: it was reproduced on another commit.'
    return { status: 'not-run', origin: trial.proof.origin, fixVerified: false, runs: [], reproducer, reason }
  }
  const audited = factsOf(history, 'audited').some(({ test, doubted }) => test === trial.test && doubted !== undefined)
  const unaudited = (trial.proof.status === 'reproduced' && !audited) || undefined
  return { ...trial.proof, reproducer, explanation, unaudited }
}

/** A closure holds until the fault is seen again, on the same commits or on later ones. No judge closes a proof. */
function closureOf(history: History, at: string, established: boolean): FactOf<'closed'> | undefined {
  const failures = factsOf(history, 'tried', 'replayed').filter(({ proof }) => twiceAtHead(proof.runs, 'fail'))
  const failing = failures.filter(({ type, proof }) => type === 'replayed' || proof.status === 'reproduced')
  return factsOf(history, 'closed').findLast((closed) => {
    const byRun = closed.by === 'reproducer' || closed.by === 'removal'
    const reopens = (seen: Fact): boolean =>
      seen.at === closed.at || (closed.at !== at && (seen.at === at || seen.run >= closed.run))
    // A job that found it open on these commits is not answered by what a later job saw on others.
    const foundOpen = closed.at !== at && factsOf(history, 'recalled').some((fact) => fact.at === at && !fact.wasFixed)
    return (
      !foundOpen && (byRun || !established) && ![...failing, ...(byRun ? [] : factsOf(history, 'raised'))].some(reopens)
    )
  })
}
