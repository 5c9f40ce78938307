import { join } from 'node:path'
import { loadPrompts } from '../agent/prompts.ts'
import { renderPlan } from '../report/plan.ts'
import type { Memory } from '../review/review.ts'
import { plan } from '../stages/plan.ts'
import { scope } from '../stages/scope.ts'
import type { Invocation } from './job/invocation.ts'
import { secretsOf, withRepository } from './job/invocation.ts'
import { limitsOf } from './job/model.ts'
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
    const services = {
      repo,
      settings: options,
      limits: limitsOf(options),
      conditions: [],
      prompts,
      emit() {},
      warn: host.warn,
    }
    const change = await scope(target, { stated, pull }, services)

    const sandbox = lazySandbox(invocation, resolved)
    const canRun = async (): Promise<boolean> => (await sandbox.open()).ok
    const planned = await plan(change, { memory, canRun }, services).finally(() => sandbox.close())
    const { estimate, refusal } = planned
    const tasks = planned.conversations.flat().map(({ name }) => name)
    const gaps = [...change.gaps, ...planned.gaps]
    const data = { ...planned.summary, tasks, files: planned.files, gaps, estimate, refusal }
    const text = json ? `${JSON.stringify(data, null, 2)}\n` : renderPlan(change, planned)
    process.stdout.write(secretsOf(invocation).redact(text))
    return 0
  })
}
