import { isSerious } from '../finding/claim.ts'
import { type Finding, isEstablished, isOpen } from '../finding/finding.ts'
import { count, listed, present } from '../text/words.ts'
import type { Disposition, FailOn, Review } from './review.ts'

type Verdict = { disposition: Disposition; exitCode: 0 | 1 | 3; headline: string }

/** The findings that fail the job, under each value of `fail-on`. */
const FAILS: Record<FailOn, (finding: Finding) => boolean> = {
  never: () => false,
  reproduced: isEstablished,
  blocking: (finding) => finding.status === 'blocking',
  discussion: (finding) => finding.status === 'blocking' || needsDiscussion(finding),
}

/** What a review comes to. Every surface takes its word from here, so that no two can disagree. */
export function verdictOf(review: Pick<Review, 'findings' | 'complete' | 'skipped' | 'failOn'>): Verdict {
  const { findings, complete, skipped, failOn = 'reproduced' } = review
  const blockers = findings.filter(({ status }) => status === 'blocking')
  const questions = findings.filter(needsDiscussion).length
  const exitCode = findings.some(FAILS[failOn]) ? 1 : complete || failOn === 'never' ? 0 : 3
  const dismissed = tally(findings, 'dismissed', 'finding').map((some) => `${some} dismissed`)
  const say = (disposition: Disposition, ...parts: string[]): Verdict => ({
    disposition,
    exitCode,
    headline: [...parts, ...dismissed].join('; '),
  })

  if (skipped !== undefined) return say('SKIPPED', 'This change was not reviewed')
  if (blockers.length > 0) return say('REQUEST_CHANGES', ...blockersText(blockers, FAILS[failOn], exitCode))
  if (!complete) return say('INCOMPLETE', 'The review did not finish')
  if (questions > 0) {
    return say(
      'NEEDS_DISCUSSION',
      `${count(questions, 'serious question')} ${questions === 1 ? 'needs' : 'need'} an answer`,
    )
  }
  const rest = listed([...tally(findings, 'question'), ...tally(findings, 'suggestion')])
  if (rest) return say('APPROVE', `Nothing blocking, ${rest}`)
  return say('APPROVE', findings.some(isOpen) || dismissed.length > 0 ? 'Nothing blocking' : 'No problems found')
}

export function failsJob(finding: Finding, { failOn = 'reproduced' }: Pick<Review, 'failOn'>): boolean {
  return FAILS[failOn](finding)
}

export function needsDiscussion(finding: Finding): boolean {
  return finding.status === 'question' && isSerious(finding.severity)
}

/** A finding is said to block only if it fails the job. */
function blockersText(blockers: Finding[], fails: (finding: Finding) => boolean, exitCode: number): string[] {
  const failing = blockers.filter(fails)
  const others = blockers.filter((finding) => !fails(finding))
  const passes =
    exitCode === 0
      ? `, which ${others.length === 1 ? 'does' : 'do'} not fail the job`
      : exitCode === 3
        ? ', and the job fails as incomplete'
        : ' to look at'
  return present([
    failing.length && `${kindsOf(failing)} ${failing.length === 1 ? 'blocks' : 'block'} this change`,
    others.length && `${kindsOf(others)}${passes}`,
  ])
}

function kindsOf(blockers: Finding[]): string {
  const nouns: string[] = blockers.map((finding) =>
    finding.secret ? 'exposed secret' : isEstablished(finding) ? 'reproduced bug' : 'unproven finding',
  )
  const kinds = ['reproduced bug', 'exposed secret', 'unproven finding'].filter((noun) => nouns.includes(noun))
  return listed(kinds.map((noun) => count(nouns.filter((each) => each === noun).length, noun)))
}

function tally(findings: Finding[], status: Finding['status'], noun: string = status): string[] {
  const { length } = findings.filter((finding) => finding.status === status)
  return length > 0 ? [count(length, noun)] : []
}
