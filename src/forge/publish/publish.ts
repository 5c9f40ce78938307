import type { Pull } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import { readState } from '../../memory/state.ts'
import { headline } from '../../report/headline.ts'
import type { Emit, Warn } from '../../review/events.ts'
import type { Review } from '../../review/review.ts'
import { exitCode, type FailOn } from '../../review/verdict.ts'
import { count } from '../../text/words.ts'
import { explain } from '../failures.ts'
import { type CommitStatus, DRAFT_ACTIONS, type DraftAction, type Forge } from '../port.ts'
import { persist } from '../retry.ts'
import { ourDrafts, settleDrafts } from './drafts.ts'
import { markClosed, postInline } from './inline.ts'
import { ourSummaries, postSummary } from './summary.ts'

export type PublishOptions = {
  comment: boolean
  inline: 'off' | 'comment' | 'pending'
  maxInline: number
  commitStatus: boolean
  failOn: FailOn
  runUrl?: string
}

type Channels = {
  warn: Warn
  emit: Emit
  ask?: (question: string, choices: DraftAction[]) => Promise<DraftAction | undefined>
}

/** `delivered` is false when something that was asked for is not on the forge. A warning has said what. */
type Published = { commentUrl?: string; delivered: boolean }

/** Refuses, before anything is spent, what could never be posted. */
export async function checkPublishing(forge: Forge, { inline }: Pick<PublishOptions, 'inline'>): Promise<void> {
  if (inline !== 'pending') return
  const remedy = 'Use `inline: comment`, or give the token of the person who is to submit the draft.'
  if (forge.readOnly) throw new SetupError('`inline: pending` needs a person’s token.', forge.readOnly)
  const self = await forge.identity().catch((error: unknown) => {
    throw new SetupError(`\`inline: pending\` needs to know whose token this is. ${explain(error)}`, remedy)
  })
  if (self.bot) {
    const cause = `\`inline: pending\` would leave a draft that only ${self.name} can see, and that is a bot.`
    throw new SetupError(cause, remedy)
  }
}

/** Posts what the options ask for. Each part fails alone, with a warning, and it never rejects. */
export async function publish(
  review: Review,
  forge: Forge,
  options: PublishOptions,
  channels: Channels,
): Promise<Published> {
  const { comment, inline, maxInline, commitStatus, failOn, runUrl } = options
  const { warn, emit } = channels
  if (!comment && inline === 'off' && !commitStatus) return { delivered: true }
  const pull = await currentPull(review, forge, warn)
  if (!pull) return { delivered: false }

  const result: Published = { delivered: true }
  const attempt = async (what: string, work: () => Promise<void>): Promise<void> => {
    try {
      await work()
    } catch (error) {
      result.delivered = false
      warn(`Could not ${what}. ${explain(error, pull)}`)
    }
  }
  if (review.disposition === 'SKIPPED' && (await isReviewed(pull, forge, review.name))) return result
  if (comment) {
    await attempt('post the comment', async () => {
      result.commentUrl = await postSummary(review, forge, { runUrl, warn })
      emit({ type: 'output', surface: 'comment', location: result.commentUrl })
    })
  }
  if (commitStatus) {
    await attempt('set the commit status', async () => {
      await persist(() => forge.setStatus(pull.headSha, statusOf(review, failOn, result.commentUrl ?? runUrl)))
      emit({ type: 'output', surface: 'commit status', location: pull.headSha })
    })
  }
  if (inline !== 'off') {
    await attempt('mark the fixed inline comments', () => markClosed(review, forge))
    await attempt('post the inline comments', async () => {
      const summarised = result.commentUrl !== undefined
      await checkPublishing(forge, options)
      await postInline(review, forge, { head: pull.headSha, draft: inline === 'pending', maxInline, summarised, warn })
      if (inline === 'pending') await offerDrafts(forge, pull, channels)
      else emit({ type: 'output', surface: 'inline comments', location: pull.url })
    })
  }
  return result
}

/** The pull request, if we may write to it and the review is of its present head. */
async function currentPull(review: Review, forge: Forge, warn: Warn): Promise<Pull | undefined> {
  try {
    if (forge.readOnly) throw new Error(forge.readOnly)
    const pull = await forge.pull()
    const { head } = review.change
    if (head === pull.headSha || (head === null && review.disposition === 'SKIPPED')) return pull
    const reviewed = head?.slice(0, 7) ?? 'uncommitted work'
    warn(`Nothing was posted: this review is of ${reviewed}, and the head is now ${pull.headSha.slice(0, 7)}.`)
  } catch (error) {
    warn(`Nothing was posted. ${explain(error)}`)
  }
  return undefined
}

/** A skipped run, such as the re-run of a fork's job, must not hide the verdict that its commit already has. */
async function isReviewed(pull: Pull, forge: Forge, name: string): Promise<boolean> {
  const [summary] = await ourSummaries(forge, name).catch(() => [])
  const state = summary && readState(summary.body, name)
  return state?.ok === true && state.value.review?.change.head === pull.headSha
}

async function offerDrafts(forge: Forge, pull: Pull, { emit, warn, ask }: Channels): Promise<void> {
  const { length } = await ourDrafts(forge)
  if (length === 0) return
  emit({ type: 'output', surface: 'draft review', location: pull.url })
  const waiting = `A draft with ${count(length, 'inline comment')} waits at ${pull.url}.`
  const action = await ask?.(waiting, [...DRAFT_ACTIONS])
  if (action) await settleDrafts(forge, action)
  else warn(`${waiting} Nobody else sees it until \`deep-review pending submit ${pull.number}\`.`)
}

/** GitHub's limit, and the lower one. */
const DESCRIPTION_LENGTH = 140
const STATES = { 0: 'success', 1: 'failure', 3: 'error' } as const

/** A change that is still owed a review waits, so that a required status cannot be met by a run without a key. */
export function statusOf(review: Review, failOn: FailOn, url: string | undefined): CommitStatus {
  return {
    name: review.name === 'default' ? 'deep-review' : `deep-review/${review.name}`,
    state: review.keyless ? 'pending' : STATES[exitCode(review, failOn)],
    description: describe(review),
    url,
  }
}

/** GitHub refuses a description with a character that takes four bytes. */
function describe(review: Review): string {
  const text = headline(review).replace(/[\u{10000}-\u{10ffff}]/gu, '')
  return text.length <= DESCRIPTION_LENGTH ? text : `${text.slice(0, DESCRIPTION_LENGTH - 1)}…`
}
