import { expect, test } from 'vitest'
import { Tally } from '../../src/sandbox/tally.ts'

function tallyOf(output) {
  const tally = new Tally()
  for (const character of output) tally.add(character)
  return tally
}

test.for([
  ['Jest', 'Test Suites: 1 failed, 4 passed, 5 total\nTests:       1 failed, 2 skipped, 3 passed, 6 total'],
  [
    'Vitest, in two members',
    ' Test Files  1 passed (1)\n      Tests  1 passed (1)\nweb test:       Tests  1 failed | 2 passed (3)',
  ],
  ['Mocha', '  3 passing (12ms)\n  1 failing'],
  ['Node', 'ℹ tests 4\nℹ pass 3\nℹ fail 1'],
  ['tape', '# tests 4\n# pass  3\n# fail  1'],
  ['pytest', '=== 3 passed, 2 warnings, 1 error in 0.12s ==='],
  ['unittest', 'Ran 6 tests in 0.1s\n\nFAILED (errors=1, skipped=2)'],
  ['Cargo', 'test result: ok. 2 passed; 0 failed; 0 ignored\ntest result: FAILED. 1 passed; 1 failed; 0 ignored'],
  [
    'Maven',
    '[INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 1 s\n[ERROR] Tests run: 5, Failures: 0, Errors: 1, Skipped: 1',
  ],
  ['Gradle', '4 tests completed, 1 failed'],
  ['RSpec', '5 examples, 1 failure, 1 pending'],
  ['Minitest', '4 runs, 9 assertions, 0 failures, 1 errors, 0 skips'],
  ['PHPUnit', 'OK (2 tests, 2 assertions)\nTests: 2, Assertions: 5, Failures: 1.'],
])('the totals of %s', ([, output]) => {
  expect(tallyOf(`${output}\n`).totals).toEqual({ passed: 3, failed: 1 })
})

test.for([
  ['ok  \texample.invalid/cart\t0.01s\nFAIL\texample.invalid/db\t0.01s\n', true],
  ['PASS src/cart.test.js\n', true],
  ['tests/test_cart.py .F     [ 10%]\n', true],
  ['Found 90 test(s).\n..E....', true],
  ['ok  \texample.invalid/cart\t0.01s [no tests to run]\n', false],
  ['FAIL\texample.invalid/db [build failed]\n', false],
  ['Compiling ...\nsh: 1: jest: not found\n', false],
  ['✓ built in 2s\nTests  2 failed (2)\n', false],
  ['Ran 1 test in 0.0s\n\nFAILED (errors=3)\n', false],
])('whether a test has passed in %j', ([output, passed]) => {
  expect(tallyOf(output).somePassed).toBe(passed)
})
