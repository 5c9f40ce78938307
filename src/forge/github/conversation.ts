import { type Comment, type Rerun, type Thread, unlessMissing } from '../port.ts'
import { persist } from '../transport.ts'
import { type Client, graphql } from './client.ts'

const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
    }
  } }
}`
const RESOLVE = 'mutation ($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { id } } }'
const UNRESOLVE = 'mutation ($id: ID!) { unresolveReviewThread(input: { threadId: $id }) { thread { id } } }'

type RawThread = { id: string; isResolved: boolean; comments: { nodes: { fullDatabaseId: string }[] } }
type Page = { pageInfo: { hasNextPage: boolean; endCursor: string }; nodes: RawThread[] }

/** Only comments on the diff form threads, and a reply names the first of its thread. */
export function threadsOf(comments: Comment[]): Thread[] {
  const inline = comments.filter(({ place }) => place === 'inline')
  const rootOf = ({ id, replyTo }: Comment): number => replyTo ?? id
  return [
    ...comments.filter(({ place }) => place !== 'inline').map((comment) => ({ comments: [comment] })),
    ...[...new Set(inline.map(rootOf))].map((root) => ({
      id: String(root),
      comments: inline.filter((comment) => rootOf(comment) === root),
    })),
  ]
}

export async function reply({ octokit, repo, number }: Client, { id }: Thread, body: string): Promise<void> {
  const { issues, pulls } = octokit.rest
  if (id) await pulls.createReplyForReviewComment({ ...repo, pull_number: number, comment_id: Number(id), body })
  else await issues.createComment({ ...repo, issue_number: number, body })
}

/** The text of a review takes no reaction through the REST API. */
export async function react({ octokit, repo }: Client, { id, place }: Comment): Promise<void> {
  const eyes = { ...repo, comment_id: id, content: 'eyes' } as const
  if (place === 'timeline') await octokit.rest.reactions.createForIssueComment(eyes)
  if (place === 'inline') await octokit.rest.reactions.createForPullRequestReviewComment(eyes)
}

export async function resolve(client: Client, first: Comment, resolved: boolean): Promise<void> {
  const thread = await findThread(client, first)
  if (thread && thread.isResolved !== resolved)
    await persist(() => graphql(client, resolved ? RESOLVE : UNRESOLVE, { id: thread.id }))
}

async function findThread(client: Client, first: Comment, after?: string): Promise<RawThread | undefined> {
  const variables = { ...client.repo, number: client.number, after }
  const { repository } = await persist(() =>
    graphql<{ repository?: { pullRequest?: { reviewThreads: Page } } }>(client, THREADS, variables),
  )
  if (!repository?.pullRequest) return undefined
  const { nodes, pageInfo } = repository.pullRequest.reviewThreads
  const found = nodes.find(({ comments }) => comments.nodes[0]?.fullDatabaseId === String(first.id))
  return found ?? (pageInfo.hasNextPage ? findThread(client, first, pageInfo.endCursor) : undefined)
}

export async function rerun({ octokit, repo }: Client, id: string): Promise<Rerun> {
  const run = { ...repo, run_id: Number(id) }
  const found = await unlessMissing(octokit.rest.actions.getWorkflowRun(run))
  if (!found) return 'gone'
  if (found.data.status !== 'completed') return 'running'
  await octokit.rest.actions.reRunWorkflow(run)
  return 'started'
}

/** GitHub keeps this time for the head's repository as a whole. A commit's own dates are its author's to choose. */
export async function pushedAt({ octokit, repo, number }: Client, head: string): Promise<number | undefined> {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number })
  return (data.head.sha === head && Date.parse(data.head.repo?.pushed_at ?? '')) || undefined
}
