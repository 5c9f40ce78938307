import { join } from 'node:path'
import { modelFor } from '../agent/models.ts'
import { priceOf } from '../agent/prices.ts'
import { loadPrompts } from '../agent/prompts.ts'
import { renderPlan } from '../report/plan.ts'
import type { Memory } from '../review/review.ts'
import { estimateCost } from '../stages/plan/estimate.ts'
import { plan } from '../stages/plan.ts'
import { scope } from '../stages/scope.ts'
import type { Invocation } from './job/invocation.ts'
import { secretsOf, withRepository } from './job/invocation.ts'
import { lazySandbox } from './job/sandbox.ts'
import { readRequested, resolveTarget } from './job/target.ts'

/** Shows what a review would do and cost. It asks no model, so its hotspots are those that code finds. */
export function planCommand(invocation: Invocation, { json }: { json: boolean }): Promise<number> {
  return withRepository(invocation, async (open) => {
    const { root, host } = invocation
    const resolved = await resolveTarget(invocation, await readRequested(invocation, open), await open())
    const { target, options, pull, stated } = resolved
    const { repo } = resolved.repository
    const memory: Memory = { source: 'none', dismissals: [] }
    const prompts = loadPrompts(join(root, 'prompts'))
    const services = { repo, settings: options, prompts, emit() {}, warn: host.warn }
    const change = await scope(target, { stated, pull, memory }, services)

    const sandbox = lazySandbox(invocation, resolved)
    const canRun = async (): Promise<boolean> => (await sandbox.open()).ok
    const planned = await plan(change, { memory, canRun }, services).finally(() => sandbox.close())
    const estimate = estimateCost(planned, priceOf(modelFor('lens', options), options.prices))
    const tasks = planned.conversations.flat().map(({ name }) => name)
    const data = { ...planned.summary, tasks, files: planned.files, gaps: [...change.gaps, ...planned.gaps], estimate }
    const text = json ? `${JSON.stringify(data, null, 2)}\n` : renderPlan(change, planned, estimate)
    process.stdout.write(secretsOf(invocation).redact(text))
    return 0
  })
}
