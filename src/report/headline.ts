import { isOpen } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { needsDiscussion } from '../review/verdict.ts'
import { escapeText } from '../text/escape.ts'
import { clipped, count, listed, present } from '../text/words.ts'
import { groupFindings } from './groups.ts'
import { type Opening, openingOf } from './labels.ts'

/** One line of plain text: the disposition and why. */
export function headline(review: Review): string {
  const [cause, ...others] = causesOf(review)
  const detail = cause && `${clipped(cause, 200)}${others.length > 0 ? ` (and ${others.length} more)` : ''}`
  const explainsItself = review.disposition === 'SKIPPED' || review.disposition === 'INCOMPLETE'
  const text = explainsItself ? (detail ?? verdictText(review)) : verdictText(review)
  const caveat = !explainsItself && !review.complete ? '; the review is not complete' : ''
  return escapeText(`${review.disposition}: ${text}${caveat}`, 'log-line')
}

/** The verdict in our own words, which need no escaping. */
export function verdictText(review: Review): string {
  const { blockers, questions, next, optional } = groupFindings(review)
  if (blockers.length > 0) return `${blockersText(review)} ${blockers.length === 1 ? 'blocks' : 'block'} this change`
  if (review.disposition === 'SKIPPED') return 'This change was not reviewed'
  if (review.disposition === 'INCOMPLETE') return 'The review did not finish'
  if (review.disposition === 'REQUEST_CHANGES') return 'Changes are required'
  if (review.disposition === 'NEEDS_DISCUSSION') {
    const serious = questions.filter(needsDiscussion).length
    return `${count(serious, 'serious question')} ${serious === 1 ? 'needs' : 'need'} an answer`
  }
  const suggestions = next.length + optional.length
  const rest = present([
    questions.length && count(questions.length, 'question'),
    suggestions && count(suggestions, 'suggestion'),
  ])
  if (rest.length > 0) return `Nothing blocking, ${listed(rest)}`
  return review.findings.some(isOpen) ? 'Nothing blocking' : 'No problems found'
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

const BLOCKERS: [Opening, string][] = [
  ['Bug', 'reproduced bug'],
  ['Secret', 'exposed secret'],
  ['Unproven', 'unproven finding'],
]

function blockersText(review: Review): string {
  const openings = review.findings.map(openingOf)
  const counts = BLOCKERS.map(([opening, noun]) => {
    const amount = openings.filter((one) => one === opening).length
    return amount && count(amount, noun)
  })
  return listed(present(counts))
}
