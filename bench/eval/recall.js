import { lostAt, SHOWN } from './score.js'
import { median } from './summary.js'

/** Compares a review with the labelled issues of its case. `labels` comes from `labelFindings`. */
export function scoreIssues(item, review, { issuesOf, holds }) {
  const { findings } = review
  const shown = findings.filter(({ status }) => SHOWN.includes(status))
  const issues = item.issues
    .filter((issue) => !issue.false)
    .map((issue) => {
      const reports = findings.filter((finding) => issuesOf(finding).includes(issue))
      const by = reports.filter((finding) => shown.includes(finding))
      return { ...issue, by, lostAt: by.length > 0 ? undefined : lostAt(reports[0]) }
    })
  const isTrue = (finding) => issuesOf(finding).some((issue) => !issue.false)
  const isWeighty = (finding) => issuesOf(finding).some((issue) => !issue.false && issue.severity !== 'low')
  const matched = shown.filter((finding) => issuesOf(finding).length > 0)
  const unmatched = shown.filter((finding) => !matched.includes(finding))
  const blockers = shown.filter(({ status }) => status === 'blocking')
  return {
    id: item.id,
    complete: review.complete,
    issues,
    shown,
    matched: [matched.filter(isTrue).length, matched.length],
    unmatched: [unmatched.filter(holds).length, unmatched.length],
    overrated: [blockers.filter((finding) => matched.includes(finding) && !isWeighty(finding)).length, blockers.length],
    duplicates: [findings.filter(({ dropReason }) => dropReason === 'duplicate').length, findings.length],
    costUsd: review.usage.costUsd,
  }
}

export function describeMisses({ id, complete, issues, shown }) {
  const missed = issues.filter((issue) => issue.lostAt)
  return [
    `${id}${complete ? '' : ' INCOMPLETE'}: ${issues.length - missed.length} of ${issues.length} found, ${shown.length} shown`,
    ...missed.map(({ lostAt: stage, severity, file, issue }) => `  LOST at ${stage}; ${severity}: ${file} ${issue}`),
  ].join('\n')
}

export function describeRecall(results) {
  const issues = results.flatMap((result) => result.issues)
  const share = (part, whole) => `${part} of ${whole}${whole > 0 ? ` (${Math.round((100 * part) / whole)}%)` : ''}`
  const found = (some) => share(some.filter((issue) => !issue.lostAt).length, some.length)
  const total = (name) => share(...[0, 1].map((at) => results.reduce((sum, result) => sum + result[name][at], 0)))
  const tally = (names) =>
    [...new Set(names)].map((name) => `${name} ${names.filter((each) => each === name).length}`).join(', ')
  const alone = issues.map(({ by }) => new Set(by.flatMap(({ lenses }) => lenses))).filter(({ size }) => size === 1)
  const costs = results.flatMap(({ costUsd }) => costUsd ?? [])
  const rows = {
    'Findings shown': results.flatMap((result) => result.shown).length,
    'Known issues found': found(issues),
    ...Object.fromEntries(
      ['high', 'medium', 'low'].map((level) => [
        `  ${level}`,
        found(issues.filter(({ severity }) => severity === level)),
      ]),
    ),
    'Misses, by the stage that lost them': tally(issues.flatMap((issue) => issue.lostAt ?? [])),
    'Issues that one lens alone found': tally(alone.flatMap((lenses) => [...lenses])),
    'Matched findings labelled true': total('matched'),
    'Unmatched findings that hold': total('unmatched'),
    'Blockers labelled low or false': total('overrated'),
    'Candidates that are duplicates': total('duplicates'),
    'Median cost': costs.length > 0 ? `$${median(costs).toFixed(2)}` : '-',
  }
  return Object.entries(rows)
    .map(([name, value]) => `${name.padEnd(44)}${value}`)
    .join('\n')
}
