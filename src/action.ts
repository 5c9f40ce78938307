import { main } from './main.ts'
import { readInputs } from './options/environment.ts'
import { resolveOptions } from './options/schema.ts'

await main({
  async start(surroundings) {
    const { env } = surroundings
    const given = readInputs(env)
    const { name, artifact } = resolveOptions(given)
    const { actionsHost } = await import('./hosts/actions.ts')
    const invocation = { ...surroundings, given, host: actionsHost({ env, name, artifact }) }
    const trigger = await (await import('./hosts/trigger.ts')).githubTrigger(env)
    if (trigger) {
      const { asksForReview, respondCommand } = await import('./commands/respond.ts')
      if (!asksForReview(invocation, trigger)) return respondCommand(invocation, trigger)
    }
    return (await import('./commands/review.ts')).reviewCommand(invocation)
  },
  async complain(text) {
    const core = await import('@actions/core')
    core.error(text, { title: 'deep-review' })
  },
})
