import { blocksOf } from './call.js'

/** The version from which sampling parameters are gone. Older clients may still send them. */
const CURRENT_VERSION = '2026-10-21'

const FIELDS = new Set(
  `model max_tokens messages system tools tool_choice stream output_config thinking metadata stop_sequences
   cache_control service_tier temperature top_p top_k`.split(/\s+/),
)

const idsOf = (message, type, key) =>
  blocksOf(message?.content)
    .filter((block) => block.type === type)
    .map((block) => block[key])

/** Why the API would answer 400 to the request's parameters, if it would. */
export function parameterFault(body, version) {
  if (!version) return 'anthropic-version: header is required'
  if (typeof body?.model !== 'string') return 'model: Field required'
  if (!Number.isInteger(body.max_tokens) || body.max_tokens < 0) return 'max_tokens: Field required'
  if (body.max_tokens > 128_000) return 'max_tokens: must be at most 128000'
  if (!Array.isArray(body.messages) || body.messages.length === 0) return 'messages: at least one message is required'
  const extra = Object.keys(body).find((key) => !FIELDS.has(key))
  if (extra) return `${extra}: Extra inputs are not permitted`
  const sampling = ['temperature', 'top_p', 'top_k'].find((key) => key in body)
  if (sampling && version >= CURRENT_VERSION) return `${sampling}: not supported in this API version`
  if (['any', 'tool'].includes(body.tool_choice?.type)) return 'tool_choice: this model cannot be forced to use a tool'
  if (body.thinking && body.thinking.type !== 'adaptive') return 'thinking.type: only adaptive is supported'
  if (body.output_config?.effort && body.model.includes('haiku-4-5')) return 'This model does not support effort.'
  if (body.tools?.some((tool) => tool.input_schema?.type !== 'object')) return 'tools: input_schema must be an object'
  return undefined
}

/** The same for its messages. `thought` holds the ids of the tool calls that came after a thinking block. */
export function conversationFault(body, positions, thought) {
  const { messages } = body
  if (messages[0].role !== 'user') return 'messages: the first message must be a user message'
  if (messages.at(-1).role !== 'user') return 'This model does not support assistant message prefill.'
  const marks = positions.filter((position) => position.mark).length
  if (marks > 4) return `A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`

  for (const [index, message] of messages.entries()) {
    const before = positions.findLast((position) => !(position.message >= index))?.hash
    const fault =
      blockFault(blocksOf(message.content)) ??
      pairingFault(messages[index - 1], message) ??
      thinkingFault(message, before, thought)
    if (fault) return `messages.${index}: ${fault}`
  }
  return undefined
}

function blockFault(blocks) {
  if (blocks.length === 0) return 'all messages must have non-empty content'
  if (blocks.some((block) => block.type === 'text' && !block.text.trim())) return 'text blocks must be non-empty'
  if (blocks.some((block) => block.type === 'thinking' && block.cache_control)) return 'thinking cannot be marked'
  const texts = blocks.map((block) => block.text ?? block.content).filter((text) => typeof text === 'string')
  return texts.every((text) => text.isWellFormed()) ? undefined : 'no low surrogate in string'
}

function pairingFault(previous, message) {
  const asked = idsOf(previous, 'tool_use', 'id')
  const answered = idsOf(message, 'tool_result', 'tool_use_id')
  const leading = blocksOf(message.content).slice(0, asked.length)
  const unanswered = asked.find((id) => !leading.some((block) => block.tool_use_id === id))
  if (unanswered) return `tool_use ids were found without tool_result blocks immediately after: ${unanswered}`
  return answered.length > asked.length ? 'unexpected tool_use_id found in tool_result blocks' : undefined
}

/** A thinking block's signature is the hash of the prompt that it answered. */
function thinkingFault(message, before, thought) {
  const given = idsOf(message, 'thinking', 'signature')
  const leftOut = given.length === 0 && idsOf(message, 'tool_use', 'id').some((id) => thought.has(id))
  const moved = given.some((signature) => signature !== before)
  return leftOut || moved ? 'a thinking block is missing or bound to a different conversation' : undefined
}
