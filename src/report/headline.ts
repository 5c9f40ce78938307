import type { Review } from '../review/review.ts'
import { verdictOf } from '../review/verdict.ts'
import { escapeText } from '../text/escape.ts'
import { clipped, present } from '../text/words.ts'

/** One line of plain text: the disposition and why. */
export function headline(review: Review): string {
  const [cause, ...others] = causesOf(review)
  const detail = cause && `${clipped(cause, 200)}${others.length > 0 ? ` (and ${others.length} more)` : ''}`
  const explainsItself = review.disposition === 'SKIPPED' || review.disposition === 'INCOMPLETE'
  const text = explainsItself ? (detail ?? verdictOf(review).headline) : verdictOf(review).headline
  const caveat =
    !explainsItself && !review.complete && verdictOf(review).exitCode !== 3 ? '; the review is not complete' : ''
  return escapeText(`${review.disposition}: ${text}${caveat}`, 'log-line')
}

/** Why a review was skipped or is not complete. Not yet escaped. */
export function causesOf(review: Review): string[] {
  if (review.disposition === 'SKIPPED') return present([review.skipped ?? review.gaps[0]])
  return review.complete ? [] : withoutRepeats(review.shortfalls.length > 0 ? review.shortfalls : review.gaps)
}

/** A bad key fails every lens alike, but for the id of the request. The reader needs to be told once. */
function withoutRepeats(causes: string[]): string[] {
  const groups = new Map<string, { cause: string; error: string; tasks: string[] }>()
  for (const cause of causes) {
    const [, task = '', error = cause] = /^(\S+) failed: (.*)$/s.exec(cause) ?? []
    const key = error.replace(/\(request \S+\)/, '')
    const group = groups.get(key) ?? { cause, error, tasks: [] }
    groups.set(key, { ...group, tasks: present([...group.tasks, task]) })
  }
  return [...groups.values()].map(({ cause, error, tasks }) =>
    tasks.length > 1 ? `${tasks.length} tasks failed: ${error} (${tasks.join(', ')})` : cause,
  )
}
