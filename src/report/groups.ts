import { isSerious } from '../finding/claim.ts'
import type { Finding } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'

type Groups = Record<'blockers' | 'questions' | 'next' | 'optional' | 'notes' | 'nits', Finding[]>

const FEWEST_TO_FIX = 3
const MOST_TO_FIX = 6

/** The open findings as a reader meets them, each group in rank order. */
export function groupFindings(review: Review): Groups {
  const having = (status: Finding['status']): Finding[] => review.findings.filter((one) => one.status === status)
  const blockers = having('blocking')
  const suggestions = having('suggestion')
  const weighty = suggestions.filter(({ severity }) => isSerious(severity) || severity === 'medium')
  const wanted = Math.min(Math.max(blockers.length + weighty.length, FEWEST_TO_FIX), MOST_TO_FIX)
  const next = [...new Set([...weighty, ...suggestions])].slice(0, Math.max(0, wanted - blockers.length))
  return {
    blockers,
    questions: having('question'),
    next,
    optional: suggestions.filter((finding) => !next.includes(finding)),
    notes: having('note'),
    nits: review.display.nits ? having('nit') : [],
  }
}

export function shownFindings(review: Review): Finding[] {
  return Object.values(groupFindings(review)).flat()
}
