import { type Finding, isEstablished } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { needsDiscussion } from '../review/verdict.ts'
import { clipped } from '../text/words.ts'
import { groupFindings } from './groups.ts'
import { headPlace, plainBody, plainTitle } from './plain.ts'

type Annotation = {
  level: 'error' | 'warning' | 'notice'
  title: string
  message: string
  file: string
  line: number
}

/** The runner cuts a longer one. */
const MESSAGE_LENGTH = 4096

/** Blockers come first, since the runner keeps only the first ten of each level. */
export function annotations(review: Review): Annotation[] {
  const { blockers, questions, next } = groupFindings(review)
  return [...blockers, ...questions, ...next].map((finding) => ({
    level: levelOf(finding),
    title: plainTitle(finding),
    message: clipped(plainBody(finding, review), MESSAGE_LENGTH),
    ...headPlace(finding),
  }))
}

export function levelOf(finding: Finding): Annotation['level'] {
  if (isEstablished(finding)) return 'error'
  return finding.status === 'blocking' || needsDiscussion(finding) ? 'warning' : 'notice'
}
