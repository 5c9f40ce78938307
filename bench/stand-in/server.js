import { serveMessages, usageOf } from './endpoint.js'
import { createFaults } from './faults.js'
import { prose } from './replies.js'
import { follow } from './script.js'

export * from './replies.js'
export { replay } from './script.js'

/**
 * Starts a stand-in for the model, which answers each task from `script`.
 *
 * A key of the script is a task's name, with `*` for any text. A value is the input of that task's submit tool, a reply
 * from replies.js, a list of these, or a function of the call that gives one. An unnamed task finds nothing.
 * A function's second argument has `begin()`, which opens the stream before the reply is ready.
 *
 * Options:
 * - `beginMs`, `endMs`: when a reply begins and ends, from the request's arrival
 * - `faults`: `{ rate, seed, kinds }`, to fail a share of the calls
 * - `fallback`: a function of the call that gives the reply to a request with no task block
 * - `key`: the only key accepted; by default any is
 * - `contextTokens`, `port`, and `now`, the cache's clock
 */
export async function startStandIn(script = {}, options = {}) {
  const { fallback = () => prose('OK'), faults } = options
  const answer = follow(script)
  const inject = createFaults(faults)
  const respond = (call, exchange) => inject(call) ?? (call.task ? answer : fallback)(call, exchange)
  const endpoint = await serveMessages(respond, options)
  return {
    ...endpoint,
    tasks: () => [...new Set(endpoint.calls.flatMap((call) => call.task ?? []))],
    usage: () => usageOf(endpoint.calls),
  }
}
