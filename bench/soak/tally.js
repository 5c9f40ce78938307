/** A vitest reporter that sums up the reviews of the stories that passed. */
export const tally = {
  onTestRunEnd(modules) {
    const tests = modules.flatMap((module) => [...module.children.allTests()])
    const reviews = tests.flatMap((test) => test.meta().reviews ?? [])
    const closest = Math.max(0, ...reviews.map(({ budgetShare }) => budgetShare))
    const rows = [
      ['Reviews that passed every check', reviews.length],
      ...counts(reviews.map(({ disposition }) => `\`${disposition}\``)),
      ...counts(reviews.flatMap(({ cause }) => (cause ? `Not complete: ${cause}` : []))),
      ['Summary not posted, with a warning', reviews.filter(({ posted }) => !posted).length],
      ['Model calls that failed', failures(reviews.map(({ model }) => model))],
      ['Forge calls that failed', failures(reviews.map(({ forge }) => forge))],
      ['Largest share of a budget spent', `${Math.round(100 * closest)}%`],
    ]
    console.log(['| | Count |', '|---|---:|', ...rows.map((row) => `| ${row.join(' | ')} |`)].join('\n'))
  },
}

function counts(names) {
  return [...new Set(names)].sort().map((name) => [name, names.filter((each) => each === name).length])
}

function failures(tallies) {
  const sum = (key) => tallies.reduce((total, each) => total + each[key], 0)
  return `${sum('failed')} of ${sum('calls')}`
}
