import fc from 'fast-check'
import { CLAIM, PADDING, reproducer } from '../../support/cart.js'
import { loopOf } from './world.js'

/** How the model behaves in one job. Each part may be honest, wrong or hostile. */
export const behaviours = fc.record({
  lens: fc.constantFrom('silent', 'silent', 'high', 'critical', 'critical'),
  decoy: fc.constantFrom(undefined, undefined, 'low', 'high'),
  judge: fc.constantFrom(
    'keep',
    'keep',
    'keep',
    'low-impact',
    'note',
    'question',
    'refuted',
    'fixed',
    'duplicate',
    'lower',
  ),
  prover: fc.constantFrom(
    'honest',
    'honest',
    'honest',
    'skips',
    'piped',
    'passes',
    'searches',
    'always fails',
    'broken',
    'cannot-run',
    'refuted',
  ),
  arbiter: fc.constantFrom('trusts', 'trusts', 'trusts', 'doubts'),
})

export const DECOY = 'The note is wrong'

const listIn = (text, tag) => JSON.parse(new RegExp(`<${tag}>([^]*?)</${tag}>`).exec(text)[1])

/** The lens claims the bug whether it is there or not. */
export function claimsOf({ lens, decoy }, shape) {
  const causedBy = { file: 'notes.js', line: 1 }
  return [
    ...(lens === 'silent' ? [] : [{ ...CLAIM, file: shape.file, quote: loopOf(shape), severity: lens, causedBy }]),
    ...(decoy ? [{ ...causedBy, quote: 'exports.note', title: DECOY, body: '', severity: decoy }] : []),
  ]
}

function ruling(kind, candidate, candidates, counter) {
  const ruled = { id: candidate.id, reason: 'So it seems.', ruling: kind, counter }
  if (kind === 'lower') return { ...ruled, ruling: 'keep', severity: 'nit' }
  if (kind !== 'duplicate') return ruled
  const decoy = candidates.find(({ title }) => title === DECOY)
  return decoy && decoy !== candidate ? { ...ruled, duplicateOf: decoy.id } : { ...ruled, ruling: 'keep' }
}

function proof(kind, { file, name, loop }, counter) {
  if (kind === 'cannot-run' || kind === 'refuted') return { outcome: kind, explanation: 'So it seems.', counter }
  const fix = [{ file, find: loopOf({ loop }), replace: 'for (const { price } of items) sum += price' }]
  const shell = (command) => ({ files: [], command })
  const variants = {
    skips: { lead: `if (!cart.${name}) process.exit(0)` },
    piped: { command: 'node repro.js | tail' },
    passes: { prices: [] },
    searches: shell(`grep -q 'price } of' ${file} || echo BUG SHOWN`),
    'always fails': shell('echo BUG SHOWN; exit 1'),
    broken: shell('node nowhere.js'),
  }
  return {
    outcome: 'reproducer',
    explanation: 'It shows.',
    reproducer: reproducer({ file, name, fix, ...variants[kind] }),
  }
}

/** An agent that answers at once. `before` is awaited ahead of each task, and a task named `failing` fails. */
export function agentOf(behaviour, shape, { failing, before }) {
  const counter = { file: shape.file, line: 8, quote: shape.loop === 'padded' ? PADDING : `function ${shape.name}` }
  const answers = {
    lens: () => ({ checked: 'All.', findings: claimsOf(behaviour, shape) }),
    judge(text) {
      const candidates = listIn(text, 'candidates')
      return { synthesis: '', rulings: candidates.map((each) => ruling(behaviour.judge, each, candidates, counter)) }
    },
    prove: (text) => proof(listIn(text, 'findings')[0].title === DECOY ? 'passes' : behaviour.prover, shape, counter),
    arbiter(text) {
      const doubted = behaviour.arbiter === 'doubts' ? listIn(text, 'findings') : []
      return { synthesis: '', doubts: doubted.map(({ id }) => ({ id, reason: 'Hm.', ground: 'opinion' })) }
    },
  }
  return {
    async run({ name, text }) {
      const [kind] = name.split(':')
      await before(kind)
      if (kind === failing) return { ok: false, error: 'The model is down.', retryable: false, turns: 0 }
      return { ok: true, value: answers[kind](text), earlier: [], turns: 1 }
    },
  }
}
