import { explain } from '../../forge/failures.ts'
import { markClosed } from '../../forge/publish/inline.ts'
import { storedState } from '../../forge/publish/summary.ts'
import { persist } from '../../forge/transport.ts'
import type { State } from '../../memory/state.ts'
import type { Options } from '../../options/schema.ts'
import { verdictText } from '../../report/answers.ts'
import type { Review } from '../../review/review.ts'
import { verdictOf } from '../../review/verdict.ts'
import { escapeText } from '../../text/escape.ts'
import { paragraphs } from '../../text/words.ts'
import { deliverReview } from '../job/publishing.ts'
import type { Records } from '../job/records.ts'
import type { Answer, Exchange } from './exchange.ts'

const RERUNS = {
  started: "The pull request's check is running again, to show this verdict.",
  running: "The pull request's check is still running, and will include this before it ends.",
  gone: "The pull request's check can no longer be run again, so it shows the old result until the next push.",
}

/**
 * Posts a verdict that a comment has changed, and brings the pull request's check into line with it. The gate and the
 * commit status are those of the job that reviewed this commit, unless this job was given its own.
 */
export async function changeVerdict(
  given: Review,
  exchange: Exchange,
  { options: own, records }: { options: Options; records: Records },
): Promise<Answer> {
  const { invocation, job, forge, name, warn } = exchange
  const stored = await storedState(forge, name)
  const check = stored.check?.head === given.change.head ? stored.check : undefined
  const failOn = invocation.given.failOn ?? stored.review?.failOn ?? own.failOn
  const options = { ...own, comment: true, failOn, commitStatus: own.commitStatus || check?.status === true }
  const { review, commentUrl, delivered } = await deliverReview(given, invocation, { job, forge, options, records })
  if (!commentUrl) return { text: "The summary was not updated. The job's log says why.", failed: true }
  if (options.inline === 'off') await markClosed(review, forge).catch((error: unknown) => warn(explain(error)))
  const rerun = await rerunIfWrong(review, check, exchange)
  const unseen =
    !check?.job && !options.commitStatus && 'No check was updated, since no review job is known for this commit.'
  const partly = !delivered && "Not all of it could be posted. The job's log says why."
  return {
    text: '',
    verdict: paragraphs(verdictText(review, commentUrl), rerun?.text, unseen, partly),
    failed: rerun?.failed || !delivered,
  }
}

/** A job that a comment started is no check of the pull request. Its own job, run again, reuses the stored verdict. */
async function rerunIfWrong(review: Review, check: State['check'], exchange: Exchange): Promise<Answer | undefined> {
  const { forge, pull, warn } = exchange
  const job = check?.job
  if (!job || job.passed === (verdictOf(review).exitCode === 0)) return undefined
  // It would run the fork's own workflow, on our authority.
  if (pull.fork) return { text: "A fork's check is not run again from a comment. Run it again yourself to update it." }
  try {
    return { text: RERUNS[await persist(() => forge.rerun(job.id))] }
  } catch (error) {
    warn(`Could not run the pull request's check again. ${explain(error)}`)
    const why = escapeText(explain(error), 'line')
    return { text: `The pull request's check shows the old result until you run it again. ${why}`, failed: true }
  }
}
