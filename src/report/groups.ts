import { SEVERITIES } from '../finding/claim.ts'
import type { Finding } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { failsJob } from '../review/verdict.ts'

type Groups = Record<'blockers' | 'questions' | 'next' | 'optional' | 'nits', Finding[]>

const MOST_TO_LEAD = 5
/** Small matters fill the lead only up to this many items. */
const FEWEST_TO_LEAD = 3

/** The open findings as a reader meets them: every blocker, then up to five items in all, then the rest by file. */
export function groupFindings({ findings, display }: Review): Groups {
  const having = (...statuses: Finding['status'][]): Finding[] =>
    findings.filter(({ status }) => statuses.includes(status))
  const blockers = having('blocking')
  const others = having('question', 'suggestion').sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  )
  const lead = others.filter(
    ({ severity }, index) => blockers.length + index < (severity === 'low' ? FEWEST_TO_LEAD : MOST_TO_LEAD),
  )
  return {
    blockers,
    questions: lead.filter(({ status }) => status === 'question'),
    next: lead.filter(({ status }) => status === 'suggestion'),
    optional: having('question', 'suggestion', 'note')
      .filter((finding) => !lead.includes(finding))
      .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
    nits: display.nits ? having('nit') : [],
  }
}

/** A blocker is called required only if it fails the job. */
export function blockerSections(review: Review): [title: string, blockers: Finding[]][] {
  const { blockers } = groupFindings(review)
  return [
    ['Required before merge', blockers.filter((finding) => failsJob(finding, review))],
    ['Serious, but not failing the job', blockers.filter((finding) => !failsJob(finding, review))],
  ]
}

export function shownFindings(review: Review): Finding[] {
  return Object.values(groupFindings(review)).flat()
}
