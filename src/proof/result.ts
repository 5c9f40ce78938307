import type { Reproducer } from '../finding/claim.ts'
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

/**
 * Stack traces and code frames repeat source lines, failure text and all. Such an echo is known by the source's own
 * characters on either side of the text, which a real print leaves behind.
 */
function printsFailure(sightings: string[], { files, command, failureText }: Reproducer): boolean {
  const text = flatten(failureText)
  const source = [command, ...files.map((file) => file.content)].flatMap((part) => part.split('\n'))
  const echoes = source.flatMap((line) => surroundings(flatten(line), text))
  return sightings.some((line) =>
    echoes.reduce((rest, echo) => rest.replaceAll(echo, ' '), flatten(line)).includes(text),
  )
}

function surroundings(line: string, text: string): string[] {
  const found: string[] = []
  for (let at = line.indexOf(text); at !== -1 && text !== ''; at = line.indexOf(text, at + text.length)) {
    found.push(line.slice(Math.max(at - 6, 0), at + text.length + 1))
  }
  return found.filter((echo) => echo !== text)
}

/** Shells and transpilers change spacing, escapes and the style of quotes before a line is echoed. */
function flatten(text: string): string {
  return text.replace(/[\s\\]+/g, '').replace(/['`]/g, '"')
}
