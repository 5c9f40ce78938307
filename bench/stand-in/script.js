import { isReply, raw, tool } from './replies.js'

/** By the word before the colon in a task's name: its submit tool, and the answer that finds nothing. */
const KINDS = {
  plan: ['submit_plan', { hotspots: [] }],
  lens: ['submit_findings', { checked: 'The whole change.', findings: [] }],
  import: ['submit_findings', { checked: 'The whole report.', findings: [] }],
  judge: ['submit_judgement', { synthesis: 'Nothing to add.', rulings: [] }],
  prove: ['submit_proof', { explanation: 'No reproducer was written.', outcome: 'cannot-run' }],
  arbiter: ['submit_audit', { synthesis: 'The proofs stand.', doubts: [] }],
  fix: ['submit_fix', { explanation: 'No fix was written.', edits: [] }],
  reply: ['submit_reply', { text: 'Nothing to add.' }],
  learn: ['submit_rules', { rules: [] }],
}

/** `*` stands for any text, and a name also matches its shards. */
export function matchesTask(pattern, task) {
  const source = pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')
  return new RegExp(`^${source}(#\\d+)?$`).test(task)
}

function entryFor(script, task) {
  if (Object.hasOwn(script, task)) return script[task]
  const keys = Object.keys(script).filter((key) => matchesTask(key, task))
  return script[keys.find((key) => !key.includes('*')) ?? keys.sort((a, b) => b.length - a.length)[0]]
}

/**
 * Turns a script into a function from a call to its reply. A list gives one step for each request of a task, and its
 * last step repeats. A list that has ended in a result starts again when a later review opens the same task.
 */
export function follow(script) {
  const positions = new Map()

  function stepOf(steps, { task, turn }) {
    const ended = positions.get(task) >= steps.length && !isReply(steps.at(-1))
    const position = ended && turn === 1 ? 0 : (positions.get(task) ?? 0)
    positions.set(task, position + 1)
    return steps[Math.min(position, steps.length - 1)]
  }

  return async (call, exchange) => {
    let value = entryFor(script, call.task)
    while (Array.isArray(value) || typeof value === 'function') {
      value = Array.isArray(value) ? stepOf(value, call) : await value(call, exchange)
    }
    if (isReply(value)) return value
    const [submit, clean] = KINDS[call.task.split(/[:#]/)[0]] ?? KINDS.lens
    if (call.body.tools?.every(({ name }) => name !== submit)) throw new Error(`${submit} is not among the tools.`)
    return tool(submit, value ?? clean)
  }
}

/** The reply for an answer as the relay stores it: a list of `{ tool, input }` and `{ text }`. */
export function replyOf(answer) {
  const content = answer.map(({ tool: name, input, text }) =>
    name ? { type: 'tool_use', name, input } : { type: 'text', text },
  )
  return raw(content, answer.some((item) => item.tool) ? 'tool_use' : 'end_turn')
}

/** The script that replays a recording from the relay. */
export function replay(recording) {
  if (recording.version !== 1) throw new Error(`A recording of version ${recording.version} cannot be replayed.`)
  const stepOf = (turns) => (call) => replyOf(turns[Math.min(call.turn, turns.length) - 1])
  return Object.fromEntries(Object.entries(recording.tasks).map(([task, turns]) => [task, stepOf(turns)]))
}
