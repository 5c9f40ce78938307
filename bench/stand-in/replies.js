/** What a script can answer with, besides the plain input of a task's submit tool. */

const REPLY = Symbol.for('stand-in reply')

const reply = (fields) => ({ [REPLY]: true, ...fields })

export const isReply = (value) => value?.[REPLY] === true

/** Several tool calls in one reply, each given as `[name, input]`. */
export const tools = (...calls) =>
  reply({ content: calls.map(([name, input]) => ({ type: 'tool_use', name, input })), stopReason: 'tool_use' })

export const tool = (name, input) => tools([name, input])

export const prose = (text) => reply({ content: [{ type: 'text', text }], stopReason: 'end_turn' })

/** Any content with any stop reason. A tool call with `json` streams that text as its input. */
export const raw = (content, stopReason) => reply({ content, stopReason })

export const refusal = (category = 'cyber') => reply({ content: [], stopReason: 'refusal', category })

/** A submission that stops where a lenient parser would take it for a clean result. */
export const cutOff = () =>
  raw([{ type: 'tool_use', name: 'submit_findings', json: '{"checked":"Everything.","findings":[' }], 'max_tokens')

/** `retryAfter` is in seconds; null leaves the header out. */
export const httpError = (status, { message, code, retryAfter = 0, headers } = {}) =>
  reply({ fault: 'http', status, message, code, retryAfter, headers })

/** The connection is reset before any reply. */
export const reset = () => reply({ fault: 'reset' })

/** The reply begins and then stays silent. */
export const stall = () => reply({ fault: 'stall' })

/** The reply begins, and the connection drops. */
export const dropStream = () => reply({ fault: 'drop' })

/** The reply begins, and ends cleanly without its closing event. */
export const cutStream = () => reply({ fault: 'cut' })

/** The reply begins, and an error event follows. */
export const streamError = (type = 'overloaded_error') => reply({ fault: 'error', type })
