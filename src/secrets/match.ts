import { isBlank, isExample, isMixed } from './placeholders.ts'

/** From one offset of a text up to another. */
export type Span = [start: number, end: number]

/**
 * - `credential`: surely one. It blocks, and is hidden wherever it turns up.
 * - `random`: perhaps one. It is hidden wherever it turns up.
 * - `weak`: perhaps one, but it could be a name in the code too. It is hidden only where it was found.
 */
export type Grade = 'credential' | 'random' | 'weak'

/** `value` is the same however the secret is wrapped or indented. A private key has a span for each line. */
export type Match = { rule: string; value: string; start: number; spans: Span[]; grade: Grade }

export function matchAt(start: number, value: string, rule: string, grade: Grade): Match {
  return { rule, value, start, spans: [[start, start + value.length]], grade }
}

/** A token of a vendor's shape. A `harmless` one is meant to be published, or opens nothing. */
export function tokenAt(start: number, value: string, rule: string, harmless = false): Match[] {
  if (isBlank(value)) return isMixed(value) ? [matchAt(start, value, rule, 'weak')] : []
  return [matchAt(start, value, rule, isExample(value) ? 'weak' : harmless ? 'random' : 'credential')]
}
