import { createHash } from 'node:crypto'
import type { Match, Span } from './match.ts'
import { findMatches } from './scan.ts'
import { openValues } from './values.ts'

/** The redactor. It knows the operator's credentials, and those of each file that the review reads. */
export type Secrets = {
  /** Remembers the secrets in a text of the repository's. A model's or a run's text may hold dummies, and is not learnt. */
  learn(text: string): Match[]
  /** Hides what is known, and whatever else looks like a secret. Every line keeps its number. */
  redact(text: string): string
  /** Whether `text` holds a secret that is known. */
  holds(text: string): boolean
}

export const MASK = '[REDACTED]'
/** A line that was cut inside a token still gives it away by this many of its characters. */
const OPENING = 16
const LAST_WORD = /(?<![\w+/.-])[\w+/.-]{16,}$/gm

export function openSecrets(known: string[]): Secrets {
  const values = openValues()
  const openings = new Set<string>()
  const learnt = new Map<string, Match[]>()
  for (const value of known) values.add(value)

  function learn(text: string): Match[] {
    const matches = findMatches(text)
    for (const { value, spans, grade } of matches) {
      if (grade === 'weak') continue
      for (const span of spans) values.add(text.slice(...span))
      if (grade === 'credential') openings.add(value.slice(0, OPENING))
    }
    return matches
  }

  function cutTokens(text: string): Span[] {
    const words = openings.size > 0 ? [...text.matchAll(LAST_WORD)] : []
    const cut = words.filter(([word]) => openings.has(word.slice(0, OPENING)))
    return cut.map(({ index, 0: word }) => [index, index + word.length])
  }

  return {
    learn(text) {
      const key = createHash('sha256').update(text).digest('base64')
      const matches = learnt.get(key) ?? learn(text)
      learnt.set(key, matches)
      return matches
    },
    redact: (text) =>
      masked(text, [...values.find(text), ...cutTokens(text), ...findMatches(text).flatMap((match) => match.spans)]),
    holds: (text) => values.find(text).length > 0,
  }
}

/** All spans are found before any is masked, so that two secrets that overlap leave no part of either. */
function masked(text: string, spans: Span[]): string {
  let result = ''
  let end = 0
  for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
    if (from >= end) result += text.slice(end, from) + MASK
    if (to > end) result += text.slice(Math.max(from, end), to).replace(/[^\n]+/g, '')
    end = Math.max(end, to)
  }
  return result + text.slice(end)
}

/** These hold our own fixed words and ids. A change could declare one of them a secret in order to garble the verdict. */
const FIXED_WORDS = new Set(
  (
    'disposition status dropReason origin severity ruling sandbox id type at range test revision of head mergeBase ' +
    'fingerprint onlyIn'
  ).split(' '),
)

/**
 * A copy of `value` with every string in it redacted. A reproducer must run again byte for byte, so it keeps its own
 * dummy tokens, and is left out if it holds a known secret.
 */
export function redacted<T>(value: T, secrets: Secrets): T {
  // A review repeats most of its texts, in its findings and in their facts.
  const done = new Map<string, string>()
  const copy = (each: unknown, key: string): unknown => {
    if (typeof each === 'string') {
      if (FIXED_WORDS.has(key)) return each
      if (key === 'patch') return redactedPatch(each, secrets)
      if (!done.has(each)) done.set(each, secrets.redact(each))
      return done.get(each)
    }
    if (typeof each !== 'object' || each === null) return each
    if (Array.isArray(each)) return each.map((item) => copy(item, ''))
    if (key === 'reproducer') {
      const { expected, ...runnable } = each as { expected?: string }
      const isUnsafe = stringsIn(runnable).some((text) => secrets.holds(text))
      return isUnsafe ? undefined : { ...each, expected: copy(expected, '') }
    }
    return Object.fromEntries(Object.entries(each).map(([name, field]) => [name, copy(field, name)]))
  }
  return JSON.parse(JSON.stringify(copy(value, '')))
}

/** The only new files in the fix loop's patch are reproducers, which keep their dummies here too. */
export function redactedPatch(patch: string, secrets: Secrets): string {
  const isReproducer = (part: string): boolean => /^diff --git .*\nnew file mode/.test(part) && !secrets.holds(part)
  return patch
    .split(/^(?=diff --git )/m)
    .map((part) => (isReproducer(part) ? part : secrets.redact(part)))
    .join('')
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}
