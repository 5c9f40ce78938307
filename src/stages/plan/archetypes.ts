/** The kinds of risky change: how risky each is from 0 to 1, what it puts at risk, and which lenses should look. */
export const ARCHETYPES = {
  'auth-boundary': row(
    1,
    'authorisation',
    'authorisation or secrets are handled differently',
    'security',
    'adversarial',
  ),
  'guard-removed': row(0.85, 'correctness', 'a guard is gone', 'bugs', 'adversarial'),
  'validation-removed': row(0.85, 'input', 'a validation is gone', 'security', 'adversarial'),
  'public-contract': row(0.8, 'public API', 'a public signature, route or flag changed', 'bugs', 'api-compat'),
  'stored-schema': row(0.7, 'persistence', 'a stored schema changed', 'data', 'architecture'),
  'mutation-moved': row(0.65, 'persistence', 'a write happens at another point', 'bugs', 'adversarial'),
  'guard-weakened': row(0.65, 'correctness', "a guard's condition changed", 'bugs', 'adversarial'),
  'async-boundary': row(0.6, 'concurrency', 'what waits for what changed', 'concurrency', 'bugs'),
  'cache-invalidation': row(0.55, 'concurrency', 'caching changed', 'concurrency', 'bugs'),
  'resource-lifetime': row(0.55, 'concurrency', 'a resource is released differently', 'concurrency', 'bugs'),
  'guard-moved': row(0.5, 'correctness', 'a guard runs at another point', 'bugs', 'adversarial'),
  'validation-moved': row(0.5, 'input', 'a validation runs at another point', 'security', 'adversarial'),
  'build-script': row(0.5, 'supply chain', 'a CI or build script changed', 'security'),
  'error-path': row(0.45, 'correctness', 'errors are handled differently', 'bugs', 'adversarial'),
  'sensitive-logging': row(0.4, 'telemetry', 'sensitive data may be logged', 'security', 'performance'),
  'dependency-version': row(0.35, 'supply chain', 'a dependency changed', 'security'),
  instruction: row(0.3, 'instructions', 'instructions for a model changed', 'security', 'consistency'),
  'test-gap': row(0.25, 'tests', 'a test checks less than it did', 'qa'),
}

/** A changed unit that fits no archetype. */
export const PLAIN = row(0.1, 'correctness', 'its logic changed', 'bugs', 'adversarial')

export type Archetype = keyof typeof ARCHETYPES
export const ARCHETYPE_NAMES = Object.keys(ARCHETYPES) as [Archetype, ...Archetype[]]

export function isArchetype(name: string): name is Archetype {
  return Object.hasOwn(ARCHETYPES, name)
}

function row(
  risk: number,
  tag: string,
  why: string,
  ...lenses: string[]
): { risk: number; tag: string; why: string; lenses: string[] } {
  return { risk, tag, why, lenses }
}
