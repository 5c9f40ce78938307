import type { Reproducer } from '../finding/claim.ts'
import type { Proof, ProofRun } from '../finding/finding.ts'

type Reading = Pick<Proof, 'status' | 'origin' | 'fixVerified' | 'reason'>

export function resultsAt(runs: ProofRun[], at: ProofRun['at']): ProofRun['result'][] {
  return runs.filter((run) => run.at === at).map((run) => run.result)
}

/** Whether the reproducer ran twice at head, both times with this result. */
export function twiceAtHead(runs: ProofRun[], result: ProofRun['result']): boolean {
  const results = resultsAt(runs, 'head')
  return results.length >= 2 && results.every((each) => each === result)
}

/** Only a reproducer that once failed says anything by passing. */
export function hasShownBug(proof?: Proof): proof is Proof & { reproducer: Reproducer } {
  return proof?.reproducer !== undefined && (proof.origin !== undefined || twiceAtHead(proof.runs, 'fail'))
}

/** What a set of runs proves. A failure at head counts only beside a control that passes: the base, or the fix. */
export function readRuns(runs: ProofRun[], fixEditsChange: boolean): Reading {
  if (twiceAtHead(runs, 'pass')) {
    return { status: 'not-reproduced', fixVerified: false, reason: 'The reproducer passes on this change.' }
  }
  if (!twiceAtHead(runs, 'fail')) {
    const flaky = new Set(resultsAt(runs, 'head')).size > 1
    return inconclusive(flaky ? 'The runs at head disagree.' : 'The reproducer ended in an error at head.')
  }

  const [base] = resultsAt(runs, 'base')
  const fixVerified = resultsAt(runs, 'fixed')[0] === 'pass'
  if (base === 'pass') return { status: 'reproduced', origin: 'regression', fixVerified }
  if (!fixVerified) return inconclusive('No control passes: neither the base nor a fix.')
  if (base === 'error' || fixEditsChange) return { status: 'reproduced', origin: 'new-code', fixVerified }
  return { status: 'pre-existing', fixVerified, reason: 'The base fails too, and the fix edits only untouched lines.' }
}

export function notRun(reason: string): Proof {
  return { status: 'not-run', fixVerified: false, runs: [], reason }
}

function inconclusive(reason: string): Reading {
  return { status: 'inconclusive', fixVerified: false, reason }
}
