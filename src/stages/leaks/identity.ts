import { factsOf } from '../../finding/facts.ts'
import { digest, idMaker } from '../../finding/identity.ts'
import type { Memory } from '../../review/review.ts'
import type { Leak } from './sightings.ts'

/** Long enough that nobody can make a second secret with the fingerprint of a dismissed one. */
export function fingerprintOf(value: string): string {
  return digest(['secret', value]).slice(0, 32)
}

/**
 * A secret is known by its value, so it keeps its id and its dismissal wherever it moves. A stored finding with no
 * fingerprint has an id made from its path and its line's code. It is recognised by those, and gains a fingerprint.
 */
export function leakIds({ previous, dismissals }: Memory): {
  idOf: (leak: Leak) => string
  isDismissed: (leak: Leak) => boolean
} {
  const earlier = previous?.findings.filter(({ secret, onlyIn }) => secret && !onlyIn) ?? []
  const byFingerprint = new Map<string, string>()
  const placed = new Map<string, string>()
  for (const finding of earlier) {
    const fingerprints = factsOf(finding, 'raised').flatMap(({ fingerprint }) => fingerprint ?? [])
    for (const fingerprint of fingerprints) byFingerprint.set(fingerprint, finding.id)
    if (!fingerprints.some((each) => each.startsWith(finding.id))) placed.set(finding.id, finding.file)
  }
  const fingerprinted = new Set(byFingerprint.values())
  const oldFiles = [...new Set(placed.values())]
  const dismissed = new Set(earlier.filter(({ status }) => status === 'dismissed').map(({ id }) => id))
  for (const { id, reopens, lesserOnly, moot } of dismissals) {
    if (reopens) dismissed.delete(id)
    else if (!lesserOnly && !moot) dismissed.add(id)
  }

  function byPlace({ file, code, value }: Leak): string | undefined {
    if (placed.size === 0) return undefined
    const id = [file, ...oldFiles].map((path) => idMaker()(path, code)).find((each) => placed.has(each))
    // Every private key begins with the same line, which says nothing against a fingerprint.
    return id && (code.includes(value) || !fingerprinted.has(id)) ? id : undefined
  }

  function standingId(leak: Leak): string {
    const fingerprint = fingerprintOf(leak.value)
    return byFingerprint.get(fingerprint) ?? byPlace(leak) ?? fingerprint.slice(0, 8)
  }

  return {
    idOf: (leak) => (leak.onlyIn ? digest(['removed', leak.value]).slice(0, 8) : standingId(leak)),
    isDismissed: (leak) => dismissed.has(standingId(leak)),
  }
}
