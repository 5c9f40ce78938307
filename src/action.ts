import { main } from './main.ts'
import { readInputs } from './options/environment.ts'
import { resolveOptions } from './options/schema.ts'

await main({
  async start(surroundings) {
    const { env } = surroundings
    const given = readInputs(env)
    const { name, artifact } = resolveOptions(given)
    const { actionsHost } = await import('./hosts/actions.ts')
    const { reviewCommand } = await import('./commands/review.ts')
    return reviewCommand({ ...surroundings, given, host: actionsHost({ env, name, artifact }) })
  },
  async complain(text) {
    const core = await import('@actions/core')
    core.error(text, { title: 'deep-review' })
  },
})
