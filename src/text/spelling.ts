import { distance } from 'fastest-levenshtein'

const LONGEST_NAME = 100

/** The name that `word` is closest to, if no more than `share` of that name's letters would have to change. */
export function nearest(word: string, names: readonly string[], share = 0.5): string | undefined {
  const lower = word.slice(0, LONGEST_NAME).toLowerCase()
  return names
    .map((name) => ({ name, edits: distance(lower, name) }))
    .filter(({ name, edits }) => edits <= name.length * share)
    .sort((a, b) => a.edits - b.edits)[0]?.name
}

/** A sentence to put before a remedy, with its trailing space; empty when no name is close. */
export function didYouMean(word: string, names: readonly string[], prefix = ''): string {
  const lower = word.toLowerCase()
  const begun = lower.length > 2 ? names.find((name) => name.startsWith(lower)) : undefined
  const name = begun ?? nearest(word, names)
  return name === undefined ? '' : `Did you mean ${prefix}${name}? `
}

/** From 0 for texts with nothing in common to 1 for equal ones. */
export function likeness(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1)
}
