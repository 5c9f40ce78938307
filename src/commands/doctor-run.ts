import { SetupError } from '../errors.ts'
import type { Repository } from '../git/repository.ts'
import { readConfig } from '../options/config.ts'
import { type Options, resolveOptions } from '../options/schema.ts'
import type { Sandbox, SetupStep } from '../sandbox/port.ts'
import { readTracked } from '../sandbox/project.ts'
import { testCommands } from '../sandbox/tests.ts'
import { escapeText } from '../text/escape.ts'
import { excerpt } from '../text/words.ts'
import { type Invocation, secretsOf, withRepository } from './job/invocation.ts'
import { lazySandbox } from './job/sandbox.ts'

/** A whole suite takes longer than the one test of a reproducer. */
const SUITE_SECONDS = 600
const SHOWN_LINES = { passed: 8, failed: 30 }

/** Makes the work tree ready as a review would, and runs its tests in the sandbox. Exit 1 if they do not pass. */
export function doctorRunCommand(invocation: Invocation): Promise<number> {
  return withRepository(invocation, async (open) => {
    const repository = await open()
    const pinned = await repository.pin({ kind: 'working-tree' })
    // What is being tried is the set-up that is about to be committed, so the work tree is its own base.
    const target = { ...pinned, base: pinned.head }
    const options = await optionsAt(target.head, repository, invocation)
    const tracked = await readTracked(target.head, repository.checkout)
    const command = options.testCommand ?? (await testCommands(tracked))[0]?.command
    const secrets = secretsOf(invocation)
    const print = (state: string, name: string, text: string): void => {
      const lines = escapeText(secrets.redact(text), 'log').replaceAll('\n', `\n${' '.repeat(24)}`)
      process.stdout.write(`${state.padEnd(8)}${name.padEnd(16)}${lines}\n`)
    }
    const show = ({ name, seconds, fault, output }: SetupStep, lines = fault ? SHOWN_LINES.failed : 0): void => {
      const said = lines > 0 && output.trim() ? `\n${excerpt(output, lines).replace(/^/gm, '| ')}` : ''
      print(
        fault ? 'failed' : 'ok',
        name,
        `${seconds.toFixed(1)} s. ${fault?.split(' It printed:')[0] ?? ''}`.trim() + said,
      )
    }

    const sandbox = lazySandbox(invocation, { repository, options, target, untrusted: false })
    try {
      const box = await sandbox.open()
      if (!box.ok) throw new SetupError('Nothing can run here.', box.error)
      print('ok', 'sandbox', `The level is ${box.value.level}.`)
      const { steps } = await box.value.prepare(target.head)
      for (const step of steps) show(step)
      const { caveats } = await box.value.survey(target)
      for (const caveat of caveats.filter((text) => !steps.some(({ fault }) => fault === text))) {
        print('weak', 'project', caveat.split(' It printed:')[0] ?? '')
      }
      if (steps.some(({ name, fault }) => name === 'build' && fault)) return 1
      if (!command) {
        print('failed', 'tests', 'No tests were found. Set `test-command` to the command that runs them.')
        return 1
      }
      print('', 'command', command)
      const tests = await runTests(command, target.head, box.value, options, invocation.signal)
      show(tests, tests.fault ? SHOWN_LINES.failed : SHOWN_LINES.passed)
      return tests.fault ? 1 : 0
    } finally {
      await sandbox.close()
    }
  })
}

async function optionsAt(revision: string, { repo, checkout }: Repository, { given }: Invocation): Promise<Options> {
  const names = (await repo.list(revision, '.')).map(({ path }) => path)
  const config = await readConfig(names, (name) => checkout.git(['cat-file', 'blob', `${revision}:${name}`]))
  return resolveOptions({ ...given, reproduce: true }, config)
}

async function runTests(
  command: string,
  revision: string,
  box: Sandbox,
  { runTimeout }: Options,
  signal: AbortSignal,
): Promise<SetupStep> {
  const began = performance.now()
  const { ending, exitCode, detail, output } = await box.run({
    revision,
    files: [],
    command,
    timeoutMs: Math.max(runTimeout, SUITE_SECONDS) * 1000,
    signal,
  })
  const advice = ending === 'timeout' ? ' Raise `run-timeout`, or set `test-command` to fewer tests.' : ''
  const fault = exitCode === 0 ? undefined : (detail ?? `The command ended with exit code ${exitCode}.`) + advice
  return { name: 'tests', seconds: (performance.now() - began) / 1000, output, fault }
}
