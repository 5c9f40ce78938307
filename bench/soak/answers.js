import { BUG, finds, proves, REPRODUCER } from '../../test/support/shop.js'
import { raw, tool } from '../stand-in/replies.js'

const REMARK = {
  file: 'receipt.js',
  line: 3,
  quote: '`${total(price, count)} ct`',
  title: 'A receipt no longer names its unit in full',
  body: 'Readers may not know the abbreviation.',
  severity: 'medium',
}
const FIXED = { ruling: 'fixed', reason: 'Mended.', counter: { file: 'cart.js', line: 6, quote: 'quantity >= BULK' } }
/** About 11,000 tokens. With short replies, spending would never come near a budget. */
const LONG_THOUGHT = 'Let me think. '.repeat(2800)

/**
 * The stand-in's script for one push, and the `claims` of each lens. The reproducer leaves a process behind that bears
 * `mark`, for the sandbox to end.
 */
export function answersFor({ bug, quiet, tight }, mark) {
  const claims = { bugs: bug && !quiet ? [BUG] : [], qa: [REMARK] }
  const straggler = `node -e 'setTimeout(() => {}, 600000)' ${mark} >/dev/null 2>&1 &`
  const reproducer = { ...REPRODUCER, command: `${straggler} ${REPRODUCER.command}` }
  const thought = tight ? [{ type: 'text', text: LONG_THOUGHT }] : []
  const submit = (name, input) => raw([...thought, { type: 'tool_use', name, input }], 'tool_use')

  const lens = ({ task, turn }) =>
    turn === 1 ? tool('read_file', { path: 'cart.js' }) : submit('submit_findings', finds(...claimsIn(task, claims)))
  const prover = ({ turn }) =>
    turn === 1 ? tool('run_reproducer', reproducer) : submit('submit_proof', proves(reproducer))
  // A blocker that a budget or a cancel left unproved has no reproducer to replay, so only the judge can close it.
  const judge = ({ candidates }) => {
    const mended = candidates.filter(({ title }) => title === BUG.title && !bug)
    return { synthesis: 'Read.', rulings: mended.map(({ id }) => ({ id, ...FIXED })) }
  }
  return { claims, script: { 'lens:*': lens, judge, 'prove:*': prover } }
}

/** The claims whose submission the stand-in sent whole. */
export function deliveredClaims(claims, calls) {
  const isWhole = (call) => call.turn > 1 && call.endedAt && call.usage.output_tokens < call.body.max_tokens
  return calls.filter(isWhole).flatMap(({ task }) => claimsIn(task, claims))
}

/** Under a tight budget one task carries several lenses, as in `lens:bugs+qa`. */
function claimsIn(task, claims) {
  return task.split(/[:+]/).flatMap((lens) => claims[lens] ?? [])
}
