import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { lines } from '../../bench/speed/bulk.js'
import { loadPrompts } from '../../src/agent/prompts.ts'
import { limitsOf } from '../../src/commands/job/model.ts'
import { openRepository } from '../../src/git/repository.ts'
import { resolveOptions } from '../../src/options/schema.ts'
import { plan } from '../../src/stages/plan.ts'
import { scope } from '../../src/stages/scope.ts'
import { agentFor } from './model.js'
import { cleanEnv, ROOT } from './product.js'
import { newChange } from './repository.js'

export { lines, modules } from '../../bench/speed/bulk.js'

export const CORE = ['bugs', 'security', 'adversarial', 'architecture', 'consistency', 'qa', 'writer']

const prompts = loadPrompts(join(ROOT, 'prompts'))

/** Scopes a real change once, and gives a function that plans it. `change` overrides what scope found. */
export async function planner(before, after, scoped = {}) {
  const repository = await openRepository({ cwd: newChange(before, after).root, env: cleanEnv() })
  onTestFinished(() => repository.close())
  const { repo } = repository
  const target = await repository.pin({ kind: 'branch', base: 'main' })
  const none = { source: 'none', dismissals: [] }
  const found = await scope(target, {}, { repo, settings: resolveOptions(scoped) })

  return async ({ change: overrides, memory = none, canRun = true, model, grep = repo.grep, ...given } = {}) => {
    const settings = resolveOptions({ ...scoped, ...given })
    const change = { ...found, intent: undefined, ...overrides }
    const [warnings, events] = [[], []]
    const agent = model && (await agentFor(model, { repo, settings }))
    const services = {
      settings,
      limits: limitsOf(settings),
      repo: { ...repo, grep },
      prompts,
      agent,
      emit: (it) => events.push(it),
      warn: (it) => warnings.push(it),
    }
    const made = await plan(change, { memory, canRun: async () => canRun }, services)
    const all = made.conversations.flat()
    const task = (name) => all.find((it) => it.name === name)
    return { ...made, change, warnings, events, all, task, lenses: made.summary.lenses, context: made.contextFor() }
  }
}

export async function planOf(before, after, options) {
  return (await planner(before, after))(options)
}

/** A change too large to be tiny that triggers no lens, as `[before, after]`. */
export function ordinary(path = 'src/sum.js') {
  const source = (step) => `function sum(n) {\n${lines(8, (index) => `  n += ${index + step}`)}  return n\n}\n`
  return [{ [path]: source(100) }, { [path]: source(200) }]
}
