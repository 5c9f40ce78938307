import { hasCredentials, missingCredentials } from '../adapters/anthropic/access.ts'
import type { Repository } from '../adapters/git/repository.ts'
import { diagnoseSandbox } from '../adapters/sandbox/diagnosis.ts'
import { messageOf } from '../core/errors.ts'
import { inert } from '../core/inert.ts'
import type { ModelRequest } from '../core/model.ts'
import { resolveOptions } from '../options/resolve.ts'
import type { Options } from '../options/schema.ts'
import { modelOf } from '../wiring/agent.ts'
import type { Invocation } from '../wiring/invocation.ts'
import { withRepository } from '../wiring/repository.ts'
import { secretsOf } from '../wiring/secrets.ts'
import { pinSubject, readWish, type Wish } from '../wiring/subject.ts'

/** `weak` works but could be better; `broken` stops a review. */
type Check = { state: 'ok' | 'weak' | 'broken'; text: string }

const PING: ModelRequest = {
  tools: [],
  system: 'Answer in one word.',
  messages: [{ role: 'user', content: [{ type: 'text', text: 'Ready?' }] }],
  maxTokens: 16,
}

/** Checks all that a review needs, and says how to mend each fault. Exit 2 if a review could not start. */
export function doctorCommand(invocation: Invocation): Promise<number> {
  return withRepository(invocation, async (open) => {
    const secrets = secretsOf(invocation)
    let options = resolveOptions(invocation.given)
    let code = 0
    const report = async (name: string, check: () => Promise<Check>): Promise<Check['state']> => {
      const { state, text } = await check().catch(
        (error: unknown): Check => ({ state: 'broken', text: messageOf(error) }),
      )
      const lines = inert(secrets.redact(text), 'log').replaceAll('\n', `\n${' '.repeat(18)}`)
      process.stdout.write(`${state.padEnd(8)}${name.padEnd(10)}${lines}\n`)
      if (state === 'broken') code = 2
      return state
    }
    const wish = (): Promise<Wish> => readWish(invocation, open)

    await report('git', async () => {
      const subject = await pinSubject(invocation, await wish(), await open())
      options = subject.options
      const version = (await (await open()).checkout.git(['version'])).toString().trim()
      return { state: 'ok', text: `${version}. A review would take ${subject.target.label}.` }
    })
    const key = await report('key', async () => checkKey(invocation, options, await wish()))
    if (key === 'ok') await report('endpoint', () => checkEndpoint(invocation, options))
    await report('token', async () => checkToken(invocation, await wish()))
    await report('sandbox', async () => checkSandbox(invocation, options, await open().catch(() => undefined)))
    return code
  })
}

function checkKey({ env }: Invocation, options: Options, { job }: Wish): Check {
  if (hasCredentials(options, env)) return { state: 'ok', text: `Found, for the provider ${options.provider}.` }
  return { state: 'broken', text: messageOf(missingCredentials(options, job.keyAdvice)) }
}

async function checkEndpoint(invocation: Invocation, options: Options): Promise<Check> {
  const signal = AbortSignal.any([invocation.signal, AbortSignal.timeout(60_000)])
  const answer = await (await modelOf(invocation, options)).send(PING, { signal })
  return answer.ok ? { state: 'ok', text: `${options.model} answers.` } : { state: 'broken', text: answer.error }
}

async function checkToken({ env }: Invocation, { forge }: Wish): Promise<Check> {
  if (forge?.readOnly) return { state: 'weak', text: forge.readOnly }
  if (forge) return { state: 'ok', text: `Comments would bear the name ${(await forge.identity()).name}.` }
  const name = ['GITHUB_TOKEN', 'GH_TOKEN', 'GITLAB_TOKEN'].find((each) => env[each])
  if (name) return { state: 'ok', text: `${name} is set. Add \`--pr NUMBER\` to try it.` }
  return { state: 'weak', text: 'None. A local review needs none; to post, set GITHUB_TOKEN or GITLAB_TOKEN.' }
}

async function checkSandbox({ env }: Invocation, { sudo }: Options, repository?: Repository): Promise<Check> {
  const { level, lines } = await diagnoseSandbox({ checkout: repository?.checkout, env, sudo })
  return { state: level === 'isolated' ? 'ok' : 'weak', text: lines.join('\n') }
}
