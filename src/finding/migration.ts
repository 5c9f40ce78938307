import { splitLines } from '../change/change.ts'
import { Candidate, Citation, isSerious } from './claim.ts'
import type { Fact, Site } from './facts.ts'
import { type Finding, hasLapsed } from './finding.ts'
import { testOf } from './proof.ts'

/**
 * The facts behind a finding that was stored with only its derived fields, as format 1 allows. Assessed on the same
 * commits, they give those fields again.
 */
export function factsBehind(finding: Finding, at: string, revision: string): Fact[] {
  const { status, dropReason, proof, ruling, history, anchor, severity, secret, duplicateOf } = finding
  const now = { run: 1, at }
  // What led to a closure happened on other commits, or it would count as a return.
  const then = status === 'fixed' ? { run: 0, at: '' } : now
  const [lens = '', ...others] = finding.lenses
  const claim = { ...Candidate.parse(finding), severity: finding.claimedSeverity ?? severity }
  if (status === 'question') claim.kind = 'question'
  const test = proof?.reproducer ? testOf(proof.reproducer) : proof?.origin && finding.id
  const inDoubt = finding.doubted === true || (status === 'question' && proof?.status === 'reproduced')
  const lapsed = hasLapsed(finding)
  const told =
    status === 'note' ? 'note' : dropReason === 'low-impact' || dropReason === 'refuted' ? dropReason : ruling
  const rejected = dropReason === 'fabricated' || dropReason === 'off-diff' || dropReason === 'false-absence'
  const facts: (Fact | false | '' | undefined)[] = [
    { type: 'raised', ...then, lens, claim, secret },
    ...others.map((other): Fact => ({ type: 'seconded', ...then, lens: other })),
    ...finding.remarks.map((remark): Fact => ({ type: 'noted', ...then, remark })),
    history && { type: 'recalled', ...now, place: Citation.parse(finding), wasFixed: history === 'returned' },
    rejected && { type: 'rejected', ...now, reason: dropReason },
    (told || finding.claimedSeverity) && {
      type: 'ruled',
      ...then,
      ruling: told ?? 'keep',
      severity,
      // A refutation left a finding standing only if its quote was false, or if it made a question of it.
      counter: told === 'refuted' ? dropReason === 'refuted' || status === 'question' : undefined,
    },
    status === 'nit' && isSerious(claim.severity) && { type: 'unused', ...then },
    duplicateOf && { type: 'repeats', ...now, of: duplicateOf },
    proof && {
      type: 'tried',
      ...(lapsed ? { ...now, at: '' } : then),
      proof: { ...proof, ...(lapsed && { status: 'reproduced' }), fixPatch: undefined },
      test,
      site: siteOf(finding, revision),
      refuted: proof.status !== 'reproduced' && (inDoubt || dropReason === 'refuted'),
    },
    proof?.origin && !proof.unaudited && { type: 'audited', ...then, test, doubted: inDoubt },
    status === 'fixed' && { type: 'closed', ...now, by: finding.closedBy ?? 'judge' },
    (anchor || proof?.fixPatch) && { type: 'placed', ...now, anchor, fixPatch: proof?.fixPatch },
    status === 'blocking' && { type: 'blocked', ...now, severity, test: proof?.origin && test },
    status === 'dismissed' && { type: 'dismissed', run: 0, at: '', by: '', reason: '', ...finding.dismissal },
  ]
  return facts.flatMap((fact) => fact || [])
}

function siteOf({ file, quote, side, proof }: Finding, revision: string): Site {
  const quoted = side === 'base' ? [] : [{ file, find: quote }]
  const lines = [...quoted, ...(proof?.reproducer?.fix ?? [])].flatMap((edit) =>
    splitLines(edit.find).map((text) => ({ file: edit.file, text, count: 1 })),
  )
  return { revision, lines: lines.filter(({ text }) => /\w/.test(text)), names: [] }
}
