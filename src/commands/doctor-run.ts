import { SetupError } from '../errors.ts'
import type { Repository } from '../git/repository.ts'
import { readConfig } from '../options/config.ts'
import { type Options, resolveOptions } from '../options/schema.ts'
import type { SetupStep } from '../sandbox/port.ts'
import { readTracked } from '../sandbox/project.ts'
import { withoutOutput } from '../sandbox/setup.ts'
import { testCommands } from '../sandbox/tests.ts'
import { unlessAborted } from '../sandbox/work.ts'
import { escapeText } from '../text/escape.ts'
import { excerpt } from '../text/words.ts'
import { runSuite } from './doctor-suite.ts'
import { type Invocation, secretsOf, withRepository } from './job/invocation.ts'
import { lazySandbox } from './job/sandbox.ts'

const SHOWN_LINES = { passed: 8, failed: 30 }

/** Makes the work tree ready as a review would, and runs its tests in the sandbox. Exit 1 if they fail and none passes. */
export function doctorRunCommand(invocation: Invocation): Promise<number> {
  return withRepository(invocation, async (open) => {
    const repository = await open()
    const pinned = await repository.pin({ kind: 'working-tree' })
    // What is being tried is the set-up that is about to be committed, so the work tree is its own base.
    const target = { ...pinned, base: pinned.head }
    const options = await optionsAt(target.head, repository, invocation)
    const tracked = await readTracked(target.head, repository.checkout)
    const found = (await testCommands(tracked)).map((each) => each.command)
    const command = options.testCommand ?? found[0]
    const secrets = secretsOf(invocation)
    const { signal } = invocation
    const print = (state: string, name: string, text: string): void => {
      const lines = escapeText(secrets.redact(text), 'log').replaceAll('\n', `\n${' '.repeat(24)}`)
      process.stdout.write(`${state.padEnd(8)}${`${name} `.padEnd(16)}${lines}\n`)
    }
    const show = (state: string, { name, seconds, output }: SetupStep, text: string, lines: number): void => {
      const said = lines > 0 && output.trim() ? `\n${excerpt(output, lines).replace(/^/gm, '| ')}` : ''
      print(state, name, `${seconds.toFixed(1)} s. ${text}`.trim() + said)
    }
    const showStep = (step: SetupStep): void => {
      // Most packages work although one's install script has failed.
      const state = step.name.startsWith('install ') ? 'weak' : 'failed'
      if (step.fault) show(state, step, withoutOutput(step.fault), SHOWN_LINES.failed)
      else show('ok', step, '', 0)
    }

    const sandbox = lazySandbox(invocation, { repository, options, target, untrusted: false })
    try {
      const box = await sandbox.open()
      if (!box.ok) throw new SetupError('Nothing can run here.', box.error)
      print('ok', 'sandbox', `The level is ${box.value.level}.`)
      print('', 'set-up', 'Fetching and building what the project needs. This can take minutes.')
      const prepared = await unlessAborted(signal, () => box.value.prepare(target.head))
      signal.throwIfAborted()
      const steps = prepared?.steps ?? []
      for (const step of steps) showStep(step)
      const { caveats } = await box.value.survey(target)
      for (const caveat of caveats.filter((text) => !steps.some(({ fault }) => fault === text))) {
        print('weak', 'project', withoutOutput(caveat))
      }
      if (steps.some(({ name, fault }) => name === 'build' && fault)) return 1
      if (!command) {
        print('failed', 'tests', 'No tests were found. Set `test-command` to the command that runs them.')
        return 1
      }
      print('', 'command', command)
      const request = { revision: target.head, command, runTimeout: options.runTimeout, signal }
      const { state, text, ...suite } = await runSuite(box.value, request)
      show(state, { name: 'tests', ...suite }, text, state === 'ok' ? SHOWN_LINES.passed : SHOWN_LINES.failed)
      const others = found.length > 1 ? found.filter((other) => !command.includes(other)) : []
      if (others.length > 0)
        print('', 'not run', ['Give `--test-command` one of these to try it:', ...others].join('\n'))
      return state === 'failed' ? 1 : 0
    } catch (error) {
      if (!signal.aborted) throw error
      print('', 'cancelled', 'Nothing is known of the remaining steps.')
      return 3
    } finally {
      await sandbox.close()
    }
  })
}

async function optionsAt(revision: string, { repo, checkout }: Repository, { given }: Invocation): Promise<Options> {
  const names = (await repo.list(revision, '.')).map(({ path }) => path)
  const config = await readConfig(names, (name) => checkout.git(['cat-file', 'blob', `${revision}:${name}`]), 'disk')
  return resolveOptions({ ...given, reproduce: true }, config)
}
