import { createAgent } from '../../agent/agent.ts'
import { createBudget, type Limits } from '../../agent/budget.ts'
import type { Agent } from '../../agent/task.ts'
import type { Occasional } from '../../agent/tools.ts'
import type { Model } from '../../model/port.ts'
import { openFetch } from '../../network.ts'
import type { Options } from '../../options/schema.ts'
import { anySignal } from '../../signals.ts'
import type { Services } from '../../stages/stage.ts'
import type { Invocation } from './invocation.ts'

export async function modelOf({ env, host }: Invocation, options: Options): Promise<Model> {
  const { openModel } = await import('../../model/model.ts')
  return openModel(options, { env, fetch: await openFetch(env), identityToken: host.identityToken?.bind(host) })
}

export function agentOf(
  model: Model,
  options: Options,
  {
    repo,
    installed,
    prompts,
    secrets,
    emit,
    signal,
  }: Pick<Services, 'repo' | 'installed' | 'prompts' | 'secrets' | 'emit' | 'signal'>,
  also?: Occasional,
): Agent {
  const { concurrency } = options
  const budget = createBudget(limitsOf(options))
  const redact = (text: string): string => secrets.redact(text)
  return createAgent({
    model,
    repo,
    installed,
    prompts,
    settings: options,
    budget,
    concurrency,
    redact,
    emit,
    signal,
    also,
  })
}

export function limitsOf({ budgetUsd, tokenCap, prices }: Options): Limits {
  return { limitUsd: budgetUsd, tokenCap, prices }
}

/** Fires on a cancel or when `timeout` has passed since the process began, with a reason that a verdict can give. */
export function deadlineOf({ signal }: Invocation, { timeout }: Options): AbortSignal {
  const controller = new AbortController()
  const reason = new Error(`The review's ${timeout} minutes ran out. Raise \`timeout\`.`)
  setTimeout(() => controller.abort(reason), Math.max(timeout * 60_000 - performance.now(), 0)).unref()
  return anySignal([signal, controller.signal])
}
