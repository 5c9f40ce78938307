import type { Reproducer } from '../finding/claim.ts'
import { printsFailure } from '../finding/failure-text.ts'
import type { ProofRun } from '../finding/proof.ts'
import type { RunOutcome } from '../sandbox/port.ts'

const CRASH =
  /^(Traceback \(most recent|panic: |Exception in thread|Node\.js v\d|error(\[E\d+\]|: could not compile))|\b(SyntaxError|build failed|setup failed)\b|: (command )?not found/m

/** A run fails when it prints the failure text, whatever its exit code. Otherwise it passes only if it exits 0. */
export function resultOf(outcome: RunOutcome, reproducer: Reproducer): Pick<ProofRun, 'result' | 'output'> {
  const error = (why: string): Pick<ProofRun, 'result' | 'output'> => ({
    result: 'error',
    output: `${outcome.output.trimEnd()}\n[${why}]`.trimStart(),
  })
  if (outcome.ending !== 'exited') return error(`${outcome.ending}: ${outcome.detail ?? 'the run did not finish'}`)
  if (printsFailure(outcome.sightings, reproducer)) return { result: 'fail', output: outcome.output }
  const hidden = outcome.exitCode === 0 && /[|;]/.test(reproducer.command) && CRASH.test(outcome.output)
  if (hidden) return error('a crash, whose exit code the command hides')
  if (outcome.exitCode === 0) return { result: 'pass', output: outcome.output }
  if (outcome.sightings.length === 0) return error(`exit ${outcome.exitCode} without the failure text`)
  return error(`exit ${outcome.exitCode}; the failure text stands only in an echo of the reproducer's source`)
}
