import type { Sandbox } from '../sandbox/port.ts'
import { Tally } from '../sandbox/tally.ts'
import { anySignal } from '../signals.ts'
import { present } from '../text/words.ts'

/** A suite may have to compile before its first test. */
const PATIENCE_SECONDS = 600
/** A short suite ends soon after that. */
const GRACE_SECONDS = 10

/** `weak` means that the command runs, which is all that a proof needs, but the suite was not seen to pass as a whole. */
type Suite = { state: 'ok' | 'weak' | 'failed'; text: string; seconds: number; output: string }

type Request = { revision: string; command: string; runTimeout: number; signal: AbortSignal }

/** Runs the project's tests. A long suite is stopped after `runTimeout` seconds, as soon as one of its tests has passed. */
export async function runSuite(box: Sandbox, { revision, command, runTimeout, signal }: Request): Promise<Suite> {
  const began = performance.now()
  const elapsed = (): number => (performance.now() - began) / 1000
  const [tally, enough] = [new Tally(), new AbortController()]
  let firstPass: number | undefined
  const watch = setInterval(() => {
    if (tally.somePassed) firstPass ??= elapsed()
    if (firstPass !== undefined && elapsed() > Math.max(runTimeout, firstPass + GRACE_SECONDS)) enough.abort()
  }, 250)
  const { ending, exitCode, detail, output } = await box.run({
    revision,
    files: [],
    command,
    onOutput: (text) => tally.add(text),
    timeoutMs: (runTimeout + PATIENCE_SECONDS) * 1000,
    signal: anySignal([signal, enough.signal]),
  })
  clearInterval(watch)
  signal.throwIfAborted()
  tally.add('\n')

  const { totals, somePassed } = tally
  const said = (state: Suite['state'], ...parts: Parameters<typeof present>[0]): Suite => {
    const counts = totals && `${totals.passed} passed, ${totals.failed} failed.`
    return { state, text: present([counts, ...parts]).join(' '), seconds: elapsed(), output }
  }
  const why = detail ?? `The command ended with exit code ${exitCode}.`
  if (exitCode === 0 && totals && !somePassed) return said('failed', 'No test ran. Set `test-command` to some that do.')
  const slow = elapsed() > runTimeout && 'It took longer than `run-timeout`. Raise it, or a proof may run out of time.'
  if (exitCode === 0 && !somePassed) {
    const seen = 'The command ended with exit code 0, but printed no count of tests, and no test was seen to pass.'
    return said('weak', seen, 'Check that it runs some.', slow)
  }
  if (exitCode === 0) return said('ok', !totals && 'Tests were seen to pass. The command printed no count.', slow)
  if (!somePassed) return said('failed', why, 'No test was seen to pass.')
  const runs = 'Your tests run in the sandbox'
  if (ending !== 'cancelled') {
    return said('weak', `${runs}, but not all pass. ${why} Code that the failing ones cover may not be provable.`)
  }
  return (firstPass ?? 0) > runTimeout
    ? said(
        'weak',
        `${runs}, but the first passed only after \`run-timeout\`. Raise it, or a proof will run out of time.`,
      )
    : said(
        'weak',
        `${runs}. The suite takes longer than \`run-timeout\` and was stopped. Only \`--fix\` needs all of it.`,
      )
}
