import type { Pull } from '../../change/pull.ts'
import { SetupError } from '../../errors.ts'
import { withLasting } from '../../memory/state.ts'
import { headline } from '../../report/headline.ts'
import type { Emit, Warn } from '../../review/events.ts'
import type { FailOn, Review } from '../../review/review.ts'
import { verdictOf } from '../../review/verdict.ts'
import { count } from '../../text/words.ts'
import { explain } from '../failures.ts'
import { type CommitStatus, DRAFT_ACTIONS, type DraftAction, type Forge } from '../port.ts'
import { persist } from '../transport.ts'
import { ourDrafts, settleDrafts } from './drafts.ts'
import { markClosed, postInline } from './inline.ts'
import { postSummary, storedState } from './summary.ts'

type PublishOptions = {
  comment: boolean
  inline: 'off' | 'comment' | 'pending'
  maxInline: number
  commitStatus: boolean
  failOn: FailOn
  runUrl?: string
  checkId?: string
}

type Channels = {
  warn: Warn
  emit: Emit
  ask?: (question: string, choices: DraftAction[]) => Promise<DraftAction | undefined>
}

/**
 * `delivered` is false when something that was asked for is not on the forge. A warning has said what.
 * `review` is the one that was given, with what the comment remembered joined to it.
 */
export type Published = { commentUrl?: string; delivered: boolean; review: Review }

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
  given: Review,
  forge: Forge,
  options: PublishOptions,
  channels: Channels,
): Promise<Published> {
  const { comment, inline, maxInline, commitStatus, failOn, runUrl, checkId } = options
  const { warn, emit } = channels
  const result: Published = { delivered: true, review: { ...given, failOn } }
  if (!comment && inline === 'off' && !commitStatus) return result
  const pull = await writablePull(forge, warn)
  if (!pull) return { ...result, delivered: false }

  const attempt = async (what: string, work: () => Promise<void>): Promise<void> => {
    try {
      await work()
    } catch (error) {
      result.delivered = false
      warn(`Could not ${what}. ${explain(error, pull)}`)
    }
  }
  const { head } = given.change
  const skipped = given.disposition === 'SKIPPED'
  if (head !== pull.headSha && !(head === null && skipped)) {
    const proved = comment && given.findings.some(({ status, proof }) => status === 'blocking' && proof?.origin)
    const outcome = proved ? 'Only its blockers were posted, for the next run to check' : 'Nothing was posted'
    warn(
      `${outcome}: this review is of ${head?.slice(0, 7) ?? 'uncommitted work'}, and the head is now ${pull.headSha.slice(0, 7)}.`,
    )
    if (proved) await attempt('post the comment', () => handOn(result.review, forge, pull, options, warn))
    return { ...result, delivered: false }
  }
  // A skipped run, such as the re-run of a fork's job, must not hide the verdict that its commit already has.
  if (skipped && (await storedReview(forge, given.name).catch(() => undefined))?.change.head === pull.headSha)
    return result
  if (comment) {
    await attempt('post the comment', async () => {
      const { url, review } = await postSummary(result.review, forge, { runUrl, checkId, commitStatus, warn })
      Object.assign(result, { commentUrl: url, review })
      emit({ type: 'output', surface: 'comment', location: url })
    })
  }
  const { review, commentUrl } = result
  if (commitStatus) {
    await attempt('set the commit status', async () => {
      await persist(() => forge.setStatus(pull.headSha, commitStatusOf(review, commentUrl ?? runUrl)))
      emit({ type: 'output', surface: 'commit status', location: pull.headSha })
    })
  }
  if (inline !== 'off') {
    await attempt('mark the fixed inline comments', () => markClosed(review, forge))
    await attempt('post the inline comments', async () => {
      const summarised = commentUrl !== undefined
      await checkPublishing(forge, options)
      await postInline(review, forge, { head: pull.headSha, draft: inline === 'pending', maxInline, summarised, warn })
      if (inline === 'pending') await offerDrafts(forge, pull, channels)
      else emit({ type: 'output', surface: 'inline comments', location: pull.url })
    })
  }
  return result
}

async function writablePull(forge: Forge, warn: Warn): Promise<Pull | undefined> {
  try {
    if (forge.readOnly) throw new Error(forge.readOnly)
    return await forge.pull()
  } catch (error) {
    warn(`Nothing was posted. ${explain(error)}`)
    return undefined
  }
}

/** A push has overtaken this review, but what it proved must reach the verdict on the new head. */
async function handOn(
  review: Review,
  forge: Forge,
  pull: Pull,
  { runUrl, commitStatus }: PublishOptions,
  warn: Warn,
): Promise<void> {
  const stored = await storedReview(forge, review.name)
  const newer = stored?.change.head === pull.headSha ? stored : undefined
  const posted = await postSummary(newer ? withLasting(newer, review) : review, forge, { runUrl, warn })
  if (newer && commitStatus)
    await persist(() => forge.setStatus(pull.headSha, commitStatusOf(posted.review, posted.url)))
}

async function storedReview(forge: Forge, name: string): Promise<Review | undefined> {
  return (await storedState(forge, name)).review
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
function commitStatusOf(review: Review, url: string | undefined): CommitStatus {
  return {
    name: review.name === 'default' ? 'deep-review' : `deep-review/${review.name}`,
    state: review.keyless ? 'pending' : STATES[verdictOf(review).exitCode],
    description: describe(review),
    url,
  }
}

/** GitHub refuses a description with a character that takes four bytes. */
function describe(review: Review): string {
  const text = headline(review).replace(/[\u{10000}-\u{10ffff}]/gu, '')
  return text.length <= DESCRIPTION_LENGTH ? text : `${text.slice(0, DESCRIPTION_LENGTH - 1)}…`
}
