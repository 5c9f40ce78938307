import { Fact, type History } from './facts.ts'
import { digest } from './identity.ts'

const TYPES = Fact.options.map((option) => option.shape.type.value)

/**
 * The union of what is known of each finding. A stage, a push, a shard and a second job all add their facts this way.
 * The order of the lists does not matter, and nor does joining the same facts twice.
 */
export function join(...lists: History[][]): History[] {
  const byId = new Map<string, Map<string, Fact>>()
  for (const { id, facts } of lists.flat()) {
    const known = byId.get(id) ?? new Map<string, Fact>()
    for (const fact of facts) known.set(keyOf(fact), fact)
    byId.set(id, known)
  }
  return [...byId].map(([id, known]) => ({ id, facts: [...known].sort(oldestFirst).map(([, fact]) => fact) }))
}

function oldestFirst([keyA, a]: [string, Fact], [keyB, b]: [string, Fact]): number {
  return a.run - b.run || TYPES.indexOf(a.type) - TYPES.indexOf(b.type) || (keyA < keyB ? -1 : 1)
}

const keys = new WeakMap<Fact, string>()

/** Equal for equal facts, in whatever order a stored file lists their fields. */
function keyOf(fact: Fact): string {
  const key = keys.get(fact) ?? digest(Fact.parse(fact))
  keys.set(fact, key)
  return key
}

/**
 * Leaves out each fact that a later one of its kind says again, so that memory does not grow with every push. Facts
 * about `at`, the commits now under review, are a kind of their own.
 */
export function withoutRepeatedFacts({ id, facts }: History, at: string): History {
  const latest = new Map(facts.map((fact) => [JSON.stringify([fact.type, fact.at === at, kindOf(fact)]), fact]))
  const kept = new Set([facts[0], ...latest.values()])
  return { id, facts: facts.filter((fact) => kept.has(fact) && fact.type !== 'placed') }
}

function kindOf(fact: Fact): unknown {
  switch (fact.type) {
    case 'raised':
      return [fact.lens, fact.claim.severity]
    case 'recalled':
      return fact.place === undefined
    case 'ruled':
      return [fact.ruling, fact.severity]
    case 'replayed':
    case 'tried':
      return [fact.proof.status, fact.proof.origin && fact.test]
    default:
      return { ...fact, run: undefined, at: undefined }
  }
}
