import { isReproduced } from './score.js'

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return sorted.length === 0 ? '-' : (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2
}

function standing(finding) {
  const proof = finding.proof && `${finding.proof.status}${finding.proof.fixVerified ? ', fix verified' : ''}`
  const fate = [finding.dropReason ?? finding.status, finding.severity, proof].filter(Boolean).join(', ')
  return `${fate}: ${finding.file}:${finding.line} ${finding.title.replace(/\p{Cc}/gu, ' ')}`
}

export function describeCase(result) {
  const { id, clean, complete, shown, input, output, lensTurns, proverTurns } = result
  const turns = `lens turns ${median(lensTurns)}, prover turns ${median(proverTurns)}`
  return [
    `${id}${clean ? ' (clean)' : ''}${complete ? '' : ' INCOMPLETE'}: ${shown} shown, ${input} in, ${output} out, ${turns}`,
    ...result.bugs.map(
      ({ finding, lostAt }) => `  ${lostAt ? `LOST at ${lostAt}` : 'found'}${finding ? `; ${standing(finding)}` : ''}`,
    ),
    ...result.otherBlockers.map((finding) => `  also ${standing(finding)}`),
    ...result.claims.map((finding) => `  false claim; ${standing(finding)}`),
  ].join('\n')
}

export function describeAll(results) {
  const all = (pick) => results.flatMap(pick)
  const bugs = all((result) => result.bugs)
  const blocking = bugs.filter((bug) => !bug.lostAt).map((bug) => bug.finding)
  const reproduced = blocking.filter(isReproduced)
  const lost = bugs.flatMap((bug) => bug.lostAt ?? [])
  const clean = results.filter((result) => result.clean)
  const claims = all((result) => result.claims)
  const of = (some, whole) => `${some.length} of ${whole.length}`
  const mean = (pick) => Math.round(all(pick).reduce((sum, value) => sum + value, 0) / results.length)
  const rows = {
    'Complete reviews': of(
      results.filter((result) => result.complete),
      results,
    ),
    'Known bugs that end as blocking': of(blocking, bugs) + (lost.length > 0 ? ` (lost at ${lost.join(', ')})` : ''),
    'Of those, reproduced': of(reproduced, blocking),
    'Of those, with a verified fix': of(
      reproduced.filter(({ proof }) => proof.fixVerified),
      reproduced,
    ),
    'False claims reproduced': of(claims.filter(isReproduced), claims),
    'False claims blocking': of(
      claims.filter(({ status }) => status === 'blocking'),
      claims,
    ),
    'Clean changes with a blocker': of(
      clean.filter((result) => result.otherBlockers.length > 0),
      clean,
    ),
    'Clean changes that trip the default gate': of(
      clean.filter((result) => result.otherBlockers.some(isReproduced)),
      clean,
    ),
    'Median findings shown on a clean change': median(clean.map((result) => result.shown)),
    'Median turns of a lens; of a prover': `${median(all((result) => result.lensTurns))}; ${median(all((result) => result.proverTurns))}`,
    'Mean tokens: input, cached or not; output': `${mean((result) => result.input)}; ${mean((result) => result.output)}`,
  }
  return Object.entries(rows)
    .map(([name, value]) => `${name.padEnd(44)}${value}`)
    .join('\n')
}
