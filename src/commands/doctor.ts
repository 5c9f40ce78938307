import { messageOf } from '../errors.ts'
import type { Repository } from '../git/repository.ts'
import { hasCredentials, missingCredentials } from '../model/access.ts'
import type { ModelRequest } from '../model/port.ts'
import type { Options } from '../options/schema.ts'
import { resolveOptions } from '../options/schema.ts'
import { diagnoseSandbox } from '../sandbox/levels.ts'
import { anySignal } from '../signals.ts'
import { escapeText } from '../text/escape.ts'
import type { Invocation } from './job/invocation.ts'
import { secretsOf, withRepository } from './job/invocation.ts'
import { modelOf } from './job/model.ts'
import { type Requested, readRequested, resolveTarget } from './job/target.ts'

/** `weak` works but could be better; `broken` stops a review. */
type Check = { state: 'ok' | 'weak' | 'broken'; text: string }

const PING: Omit<ModelRequest, 'model'> = {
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
      const lines = escapeText(secrets.redact(text), 'log').replaceAll('\n', `\n${' '.repeat(18)}`)
      process.stdout.write(`${state.padEnd(8)}${name.padEnd(10)}${lines}\n`)
      if (state === 'broken') code = 2
      return state
    }
    const requested = (): Promise<Requested> => readRequested(invocation, open)

    await report('git', async () => {
      const resolved = await resolveTarget(invocation, await requested(), await open())
      options = resolved.options
      const version = (await (await open()).checkout.git(['version'])).toString().trim()
      return { state: 'ok', text: `${version}. A review would take ${resolved.target.label}.` }
    })
    const key = await report('key', async () => checkKey(invocation, options, await requested()))
    if (key === 'ok') await report('endpoint', () => checkEndpoint(invocation, options))
    await report('token', async () => checkToken(invocation, await requested()))
    await report('sandbox', async () => checkSandbox(invocation, options, await open().catch(() => undefined)))
    return code
  })
}

function checkKey({ env }: Invocation, options: Options, { job }: Requested): Check {
  if (hasCredentials(options, env)) return { state: 'ok', text: `Found, for the provider ${options.provider}.` }
  return { state: 'broken', text: messageOf(missingCredentials(options, job.keyAdvice)) }
}

async function checkEndpoint(invocation: Invocation, options: Options): Promise<Check> {
  const signal = anySignal([invocation.signal, AbortSignal.timeout(60_000)])
  const endpoint = await modelOf(invocation, options)
  const named = [options.model, ...Object.values(options.models ?? {}), options.fallbackModel]
  const lines: string[] = []
  for (const model of new Set(named)) {
    if (!model || model === 'none') continue
    const answer = await endpoint.send({ ...PING, model }, { signal })
    if (!answer.ok) return { state: 'broken', text: [...lines, answer.error].join('\n') }
    lines.push(`${model} answers.`)
  }
  return { state: 'ok', text: lines.join('\n') }
}

async function checkToken({ env }: Invocation, { forge }: Requested): Promise<Check> {
  if (forge?.readOnly) return { state: 'weak', text: forge.readOnly }
  if (forge) return { state: 'ok', text: `Comments would be posted as ${(await forge.identity()).name}.` }
  const name = ['GITHUB_TOKEN', 'GH_TOKEN', 'GITLAB_TOKEN'].find((each) => env[each])
  if (name) return { state: 'ok', text: `${name} is set. Add \`--pr NUMBER\` to try it.` }
  return { state: 'ok', text: 'None. A local review needs none; to post, set GITHUB_TOKEN or GITLAB_TOKEN.' }
}

async function checkSandbox({ env }: Invocation, { sudo }: Options, repository?: Repository): Promise<Check> {
  const { level, lines } = await diagnoseSandbox({ checkout: repository?.checkout, env, sudo })
  return { state: level === 'isolated' ? 'ok' : 'weak', text: lines.join('\n') }
}
