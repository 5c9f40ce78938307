import type { Proof, ProofRun } from '../finding/proof.ts'
import { resultsAt, twiceAtHead } from '../finding/proof.ts'

export type Reading = Pick<Proof, 'status' | 'origin' | 'fixVerified' | 'reason'>

/** `baseDiffers` says why the base did not run as it really was. A failure there then says nothing. */
export type Controls = { fixEditsChange?: boolean; baseDiffers?: string }

/** What a set of runs proves. A failure at head counts only beside a control that passes: the base, or the fix. */
export function readRuns(runs: ProofRun[], { fixEditsChange, baseDiffers }: Controls = {}): Reading {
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
  if (baseDiffers)
    return {
      status: 'reproduced',
      origin: 'new-code',
      fixVerified,
      reason: `${baseDiffers} So its failure says nothing.`,
    }
  return { status: 'pre-existing', fixVerified, reason: 'The base fails too, and the fix edits only untouched lines.' }
}

export function notRun(reason: string): Proof {
  return { status: 'not-run', fixVerified: false, runs: [], reason }
}

export function inconclusive(reason?: string): Reading {
  return { status: 'inconclusive', fixVerified: false, reason }
}
