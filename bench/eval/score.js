import { CLAIMANT } from './setups.js'

/** How far from a known bug's lines a finding may stand and still count as that bug. */
const SLACK = 3
export const SHOWN = ['blocking', 'suggestion', 'question', 'note']

/** Compares a review with what is known of its case. A match is by place, so read the titles before you trust it. */
export function score(item, review) {
  const { findings, tasks, usage } = review
  const bugs = item.bugs.map((bug) => fateOf(bug, findings))
  const blockers = findings.filter(({ status }) => status === 'blocking')
  const turnsOf = (prefix) => tasks.filter(({ name }) => name.startsWith(prefix)).map(({ turns }) => turns)
  return {
    id: item.id,
    complete: review.complete,
    clean: item.bugs.length === 0,
    bugs,
    otherBlockers: blockers.filter((finding) => !bugs.some((bug) => bug.finding === finding)),
    claims: findings.filter(({ lenses }) => lenses[0] === CLAIMANT).map((claim) => survivorOf(claim, findings)),
    shown: findings.filter(({ status }) => SHOWN.includes(status)).length,
    input: usage.inputTokens + usage.cacheWriteTokens + usage.cacheReadTokens,
    output: usage.outputTokens,
    lensTurns: turnsOf('lens:'),
    proverTurns: turnsOf('prove:'),
  }
}

export function isReproduced(finding) {
  return finding?.proof?.status === 'reproduced'
}

function fateOf({ places }, findings) {
  const isAt = (at) =>
    places.some(
      ({ file, lines: [first, last] }) => at?.file === file && at.line >= first - SLACK && at.line <= last + SLACK,
    )
  const matches = findings
    .filter((finding) => isAt(finding) || isAt(finding.causedBy))
    .map((finding) => survivorOf(finding, findings))
  // Findings are ranked, so the first is the one that came furthest.
  const finding = findings.find((each) => matches.includes(each))
  return { finding, lostAt: lostAt(finding) }
}

function survivorOf(finding, findings) {
  const original = finding.duplicateOf && findings.find(({ id }) => id === finding.duplicateOf)
  return original ? survivorOf(original, findings) : finding
}

export function lostAt(finding) {
  if (!finding) return 'find'
  if (finding.status === 'blocking') return undefined
  if (['fabricated', 'off-diff', 'false-absence'].includes(finding.dropReason)) return 'ground'
  if (finding.remarks?.some(({ by }) => by === 'arbiter')) return 'arbiter'
  if (finding.proof) return 'prove'
  return finding.ruling ? 'judge' : 'find'
}
