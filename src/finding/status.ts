import { isSerious, type Severity } from './claim.ts'
import type { Finding } from './finding.ts'
import type { Proof } from './proof.ts'

/** What a finding's facts come to. `weigh` and `assess` say how each is read off them. */
export type Evidence = {
  severity: Severity
  /** It must be put to the proof: it is serious, or was claimed to be critical. */
  needsProof: boolean
  asks: boolean
  security: boolean
  secret: boolean
  /** The secret stands only in an earlier commit of the change. */
  removed: boolean
  dismissed: boolean
  /** Closed, and not seen again since. */
  closed: boolean
  /** A verdict has counted it as reproduced, and no replay has shown it to be older than the change. */
  established: boolean
  /** A verdict has counted it as a blocker, proved or not. */
  blockedBefore: boolean
  rejected?: 'fabricated' | 'off-diff' | 'false-absence'
  /** Another finding stands for it. */
  covered: boolean
  ruling?: Finding['ruling']
  proof?: Proof['status']
  /** The arbiter doubts the proof. */
  doubted: boolean
  refutedByProver: boolean
}

export type Status = Pick<Finding, 'status' | 'dropReason'>
type Row = [name: string, fits: (evidence: Evidence) => boolean, result: Status]

const is = (status: Finding['status']): Status => ({ status })
const dropped = (dropReason: Finding['dropReason']): Status => ({ status: 'dropped', dropReason })
const hasRun = ({ proof }: Evidence): boolean => proof !== undefined && proof !== 'not-run' && proof !== 'inconclusive'

/** The first row that fits gives the status. What code or a maintainer established stands above what a model said. */
export const STATUS_TABLE: Row[] = [
  ['dismissed', (it) => it.dismissed, is('dismissed')],
  ['closed', (it) => it.closed, is('fixed')],
  ['a secret that only the history holds', (it) => it.removed, is('suggestion')],
  ['a secret', (it) => it.secret, is('blocking')],
  ['reproduced before', (it) => it.established, is('blocking')],
  ['reproduced now', (it) => it.proof === 'reproduced' && !it.doubted, is('blocking')],
  ['blocked before, and no run has settled it', (it) => it.blockedBefore && !hasRun(it), is('blocking')],

  ['a false quote', (it) => it.rejected === 'fabricated', dropped('fabricated')],
  ['outside the change', (it) => it.rejected === 'off-diff', dropped('off-diff')],
  ['not missing after all', (it) => it.rejected === 'false-absence', dropped('false-absence')],
  ['a duplicate', (it) => it.covered, dropped('duplicate')],
  ['lesser, and harmless', (it) => !it.needsProof && it.ruling === 'low-impact', dropped('low-impact')],
  ['lesser, and refuted', (it) => !it.needsProof && it.ruling === 'refuted', dropped('refuted')],
  ['refuted by judge and prover', (it) => it.ruling === 'refuted' && it.refutedByProver, dropped('refuted')],

  ['lesser, and worth a line', (it) => !it.needsProof && it.ruling === 'note', is('note')],
  ['taste', (it) => it.severity === 'nit', is('nit')],
  ['a lesser question', (it) => !isSerious(it.severity) && it.asks, is('question')],
  ['lesser', (it) => !isSerious(it.severity), is('suggestion')],

  ['in doubt', (it) => it.doubted || it.refutedByProver, is('question')],
  ['older than the change', (it) => it.proof === 'pre-existing', is('suggestion')],
  ['about security, and not reproduced', (it) => it.proof === 'not-reproduced' && it.security, is('question')],
  ['not reproduced', (it) => it.proof === 'not-reproduced', is('suggestion')],
  ['unproven, and judged harmless', (it) => it.ruling === 'low-impact' || it.ruling === 'note', is('suggestion')],
  ['an unproven question', (it) => it.asks, is('question')],
]

/** What no row settles is a serious claim that nobody has cleared: an unproven blocker. */
export function statusOf(evidence: Evidence): Status {
  return STATUS_TABLE.find(([, fits]) => fits(evidence))?.[2] ?? is('blocking')
}
