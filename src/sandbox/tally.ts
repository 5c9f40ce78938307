/** Reads a test runner's output as it comes, to tell a suite that ran, in whole or in part, from one that never started. */

export type Counts = { passed: number; failed: number }

const LONGEST_LINE = 1000

/** The numbers in `line` that stand before one of the words, added up. */
function before(words: string, line: string): number {
  const found = line.matchAll(new RegExp(`(\\d+) (?:tests? )?(?:${words})\\b`, 'g'))
  return [...found].reduce((sum, [, amount]) => sum + Number(amount), 0)
}

function after(words: string, line: string): number {
  const found = line.matchAll(new RegExp(`\\b(?:${words})(?:=|: | | \\()(\\d+)`, 'gi'))
  return [...found].reduce((sum, [, amount]) => sum + Number(amount), 0)
}

function outOf(total: number, failed: number, skipped: number): Counts {
  return { passed: total - failed - skipped, failed }
}

/** The lines with which runners close. */
const TOTALS: [RegExp, (line: string) => Counts][] = [
  // Jest, Vitest, pytest, Cargo; Mocha, AVA, Playwright, Bun.
  [
    /\bTests:? +\d+ (passed|failed|skipped)|\d+ (passed|failed|errors?)\b.* in \d[\d.]*s|^test result: |^ *\d+ (tests? )?(pass|fail)(ed|ing)?( \(.*\))?$/,
    (line) => ({ passed: before('pass|passed|passing', line), failed: before('fail|failed|failing|errors?', line) }),
  ],
  // TAP and Node's own runner.
  [/(^|: )[#ℹ] (pass|fail) +\d+$/, (line) => ({ passed: after('pass *', line), failed: after('fail *', line) })],
  // unittest gives the total first, and what to take from it on a later line.
  [/^Ran \d+ tests? in /, (line) => outOf(after('Ran', line), 0, 0)],
  [/^(OK|FAILED) \([\w ]+=/, (line) => outOf(0, after('failures|errors', line), after('skipped', line))],
  // Maven and PHPUnit.
  [
    /Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$|^Tests: \d+, Assertions|^OK \(\d+ tests?,/,
    (line) => outOf(after('Tests run|Tests|OK', line), after('Failures|Errors', line), after('Skipped', line)),
  ],
  // RSpec, Minitest and Gradle.
  [
    /^\d+ (examples?|runs|tests? completed), /,
    (line) =>
      outOf(parseInt(line, 10), before('failures?|errors?|failed', line), before('pending|skips|skipped', line)),
  ],
]

/** What runners print on the way when a test, a file or a package has passed. */
const PASSING =
  /(^|: ) *([✓✔√] |PASS |ok \d+ |ok +\t(?!.*no tests to run)|--- PASS)|\.\.\. ok$| PASSED\b|^(\S+\.py )?[FEsxS]*\.[.FEsxS]{4,}( +\[.*)?$|\.py [FEsx]*\.[.FEsx]* +\[|Tests run: [1-9]\d*, Failures: 0, Errors: 0/

export class Tally {
  #totals: Counts | undefined
  #sawPassing = false
  #unfinished = ''

  add(text: string): void {
    const lines = (this.#unfinished + text).split(/\r\n?|\n/).map((line) => line.slice(0, LONGEST_LINE))
    this.#unfinished = lines.pop() ?? ''
    for (const line of lines) {
      this.#sawPassing ||= PASSING.test(line)
      const counts = TOTALS.find(([pattern]) => pattern.test(line))?.[1](line)
      if (!counts) continue
      const { passed = 0, failed = 0 } = this.#totals ?? {}
      this.#totals = { passed: passed + counts.passed, failed: failed + counts.failed }
    }
  }

  /** Undefined if no runner has closed with numbers. */
  get totals(): Counts | undefined {
    return this.#totals && { ...this.#totals, passed: Math.max(0, this.#totals.passed) }
  }

  /** A runner's own numbers outweigh what only looks like progress. */
  get somePassed(): boolean {
    return this.#totals ? this.#totals.passed > 0 : this.#sawPassing || PASSING.test(this.#unfinished)
  }
}
