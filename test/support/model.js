import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startStandIn } from '../../bench/stand-in/server.js'
import { ROOT } from './product.js'

export * from '../../bench/stand-in/replies.js'

/** A stand-in model (see bench/stand-in/server.js) that closes when the test ends. */
export async function standIn(script, options) {
  const model = await startStandIn(script, options)
  onTestFinished(() => model.close())
  return model
}

/** The real agent, budget and adapter over a stand-in. Anything that `createAgent` takes can be given. */
export async function agentFor(
  model,
  { settings, key = 'dummy-key-for-tests', limitUsd = 5, tokenCap = 5e6, silenceMs = 60_000, ...parts } = {},
) {
  // Loaded here, so that tests of the command alone do not pay for them.
  const { openModel } = await import('../../src/model/model.ts')
  const { createAgent } = await import('../../src/agent/agent.ts')
  const { createBudget } = await import('../../src/agent/budget.ts')
  const { loadPrompts } = await import('../../src/agent/prompts.ts')

  const defaults = { model: 'claude-sonnet-5-6', effort: 'medium', language: 'English', contextTokens: 200_000 }
  const chosen = { ...defaults, exclude: [], ...settings }
  const access = { provider: 'anthropic', anthropicApiKey: key, anthropicBaseUrl: model.url }
  return createAgent({
    model: await openModel({ ...chosen, ...access }, { env: {}, fetch, silenceMs }),
    prompts: loadPrompts(join(ROOT, 'prompts')),
    settings: chosen,
    budget: createBudget({ limitUsd, tokenCap }),
    concurrency: 10,
    redact: (text) => text,
    emit: () => {},
    signal: new AbortController().signal,
    ...parts,
  })
}
