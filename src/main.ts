import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { messageOf, SetupError } from './errors.ts'

/** What the two entries share: the life of the process, from its signals to its exit code. */

export type Surroundings = { env: NodeJS.ProcessEnv; cwd: string; root: string; signal: AbortSignal }

type Entry = {
  start(surroundings: Surroundings): Promise<number>
  /** Shows why there is no verdict. The text is escaped and holds no secret. */
  complain(text: string): void | Promise<void>
}

const BAD_SETUP = 2
const NOT_COMPLETE = 3
/** How long a cancelled review has to write out its finished work. */
const GRACE_MS = 20_000
/** npm passes on a Ctrl-C that the terminal has already sent us, so a repeat this soon is the same one. */
const ECHO_MS = 1000
const SECRET_VARIABLE = /KEY|TOKEN|SECRET|PASSWORD|WEBHOOK|HEADERS/i

export async function main(entry: Entry): Promise<never> {
  // Node would exit 1 on a crash, which means that the gate tripped, and 0 on a promise that never settles.
  process.exitCode = NOT_COMPLETE
  const crash = new Promise<never>((_, reject) => {
    process.on('uncaughtException', reject).on('unhandledRejection', reject)
    process.once('beforeExit', () => reject(new Error('The work stopped before it was finished.')))
  })
  // A reader that has gone, as `head` does, must not cost the review or change its exit code.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

  let code: number
  try {
    code = await Promise.race([crash, entry.start(surroundings())])
  } catch (error) {
    code = error instanceof SetupError ? BAD_SETUP : NOT_COMPLETE
    await entry.complain(await explain(error))
  }
  await Promise.all([process.stdout, process.stderr].map(flush))
  // An idle socket or a stray child must not keep a finished job waiting.
  process.exit(code)
}

function surroundings(): Surroundings {
  // This file lies one folder below the package's own, in src/ and in dist/ alike.
  const root = dirname(dirname(fileURLToPath(import.meta.url)))
  return { env: process.env, cwd: process.cwd(), root, signal: cancellation() }
}

/** The first signal asks the review to end. A second Ctrl-C, or the end of the grace, ends the process. */
function cancellation(): AbortSignal {
  const controller = new AbortController()
  let cancelledAt = 0
  const cancel = (name: NodeJS.Signals): void => {
    if (controller.signal.aborted) {
      if (name === 'SIGINT' && Date.now() - cancelledAt > ECHO_MS) process.exit(NOT_COMPLETE)
      return
    }
    cancelledAt = Date.now()
    setTimeout(() => process.exit(NOT_COMPLETE), GRACE_MS).unref()
    controller.abort(new DOMException(`The review was cancelled by ${name}.`, 'AbortError'))
  }
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, cancel)
  return controller.signal
}

async function explain(error: unknown): Promise<string> {
  const [{ openSecrets }, { escapeText }] = await Promise.all([
    import('./secrets/secrets.ts'),
    import('./text/escape.ts'),
  ])
  const known = Object.entries(process.env).flatMap(([name, value]) => (SECRET_VARIABLE.test(name) && value) || [])
  return escapeText(openSecrets(known).redact(describe(error)), 'log')
}

function describe(error: unknown): string {
  if (error instanceof SetupError) return `${error.message}\n${error.remedy}`
  if (error instanceof Error && error.name === 'AbortError') return 'The review was cancelled before it had a verdict.'
  const debugging = process.env.RUNNER_DEBUG === '1' || /\bdeep-review\b/.test(process.env.DEBUG ?? '')
  const detail = (debugging && error instanceof Error && error.stack) || messageOf(error)
  return `An unexpected error ended the review: ${detail}\nPlease report it. DEBUG=deep-review adds a stack trace.`
}

function flush(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve))
}
