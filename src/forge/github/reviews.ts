import type { Batch, DraftAction, DraftComment, InlineNote } from '../port.ts'
import { ForgeError, unlessMissing } from '../port.ts'
import { type Client, graphql } from './client.ts'

type Pending = { id: number; node_id: string; body?: string; commit_id: string | null }
type Place = { path: string; line: number | undefined; side: 'LEFT' | 'RIGHT'; startLine?: number }

const ADD_THREAD = `mutation ($input: AddPullRequestReviewThreadInput!) {
  addPullRequestReviewThread(input: $input) { thread { id } }
}`

/** One review holds them all, so that people get one notification. One bad anchor makes GitHub refuse it whole. */
export async function annotate(client: Client, notes: InlineNote[], batch: Batch): Promise<void> {
  const pending = batch.draft ? await pendingReview(client) : undefined
  if (pending) return extend(client, pending, notes, batch)
  await client.octokit.rest.pulls.createReview({
    ...pullOf(client),
    commit_id: batch.head,
    body: batch.intro,
    ...(batch.draft ? {} : { event: 'COMMENT' }),
    comments: notes.map((note) => {
      const { startLine, ...place } = placeOf(note)
      return { ...place, ...(startLine ? { start_line: startLine, start_side: place.side } : {}), body: note.body }
    }),
  })
}

export async function drafts(client: Client): Promise<DraftComment[]> {
  const pending = await pendingReview(client)
  return pending ? commentsOf(client, pending) : []
}

/** GitHub submits or deletes a pending review only as a whole, and a person may have added comments to ours. */
export async function settle(client: Client, ours: DraftComment[], action: DraftAction): Promise<void> {
  const pending = ours.length > 0 ? await pendingReview(client) : undefined
  if (!pending) return
  const { pulls } = client.octokit.rest
  const review = { ...pullOf(client), review_id: pending.id }
  const shared = (await commentsOf(client, pending)).some(({ id }) => !ours.some((draft) => draft.id === id))
  if (action === 'drop' && shared) {
    for (const { id } of ours) await unlessMissing(pulls.deleteReviewComment({ ...client.repo, comment_id: id }))
  } else if (action === 'drop') {
    await unlessMissing(pulls.deletePendingReview(review))
  } else if (shared) {
    throw new ForgeError('failed', 'The pending review holds other comments too, and GitHub submits it only whole.', {
      remedy: 'Submit it on the pull request’s page.',
    })
  } else {
    const event = action === 'submit' ? 'COMMENT' : 'REQUEST_CHANGES'
    await pulls.submitReview({ ...review, body: pending.body, event })
  }
}

/** An account has at most one pending review, and only GraphQL can add to it. */
async function extend(client: Client, pending: Pending, notes: InlineNote[], batch: Batch): Promise<void> {
  if (pending.body?.trim() !== batch.intro || pending.commit_id !== batch.head) {
    throw new ForgeError('denied', 'This account has another pending review here, and GitHub allows only one.', {
      remedy: 'Submit or drop that review, then run `deep-review publish` on the stored results.',
    })
  }
  for (const note of notes) {
    const place = placeOf(note)
    const range = place.startLine ? { startSide: place.side } : {}
    const input = { pullRequestReviewId: pending.node_id, body: note.body, ...place, ...range }
    const added = await graphql<{ addPullRequestReviewThread?: { thread: unknown } }>(client, ADD_THREAD, { input })
    if (!added.addPullRequestReviewThread?.thread) throw new ForgeError('invalid', 'GitHub could not resolve the line.')
  }
}

/** A pending review is listed only to its author. */
async function pendingReview(client: Client): Promise<Pending | undefined> {
  const { octokit } = client
  const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, { ...pullOf(client), per_page: 100 })
  return reviews.find((review) => review.state === 'PENDING')
}

async function commentsOf(client: Client, pending: Pending): Promise<DraftComment[]> {
  const { octokit } = client
  const query = { ...pullOf(client), review_id: pending.id, per_page: 100 }
  const comments = await octokit.paginate(octokit.rest.pulls.listCommentsForReview, query)
  return comments.map(({ id, body }) => ({ id, body: body ?? '' }))
}

function placeOf({ anchor }: InlineNote): Place {
  const { path, kind, headLine, baseLine, replacement } = anchor
  if (kind === 'deleted') return { path, line: baseLine, side: 'LEFT' }
  const spans = replacement && headLine !== undefined && replacement.startLine < headLine
  return { path, line: headLine, side: 'RIGHT', ...(spans ? { startLine: replacement.startLine } : {}) }
}

function pullOf({ repo, number }: Client): Client['repo'] & { pull_number: number } {
  return { ...repo, pull_number: number }
}
