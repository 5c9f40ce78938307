import type { Pull, PullAddress } from '../../change/pull.ts'
import { unreadablePull } from '../failures.ts'
import { type Account, type Comment, type Forge, hasFault, type ListedPull, unlessMissing } from '../port.ts'
import { persist } from '../transport.ts'
import { type Client, graphql, openClient, TOKEN_ADVICE } from './client.ts'
import { pushedAt, react, reply, rerun, resolve, threadsOf } from './conversation.ts'
import { annotate, drafts, settle } from './reviews.ts'

/** GitHub refuses a body of more than 65,536 characters. */
const MAX_BYTES = 60_000

type RawComment = {
  id: number
  body?: string
  html_url: string
  user: { login: string; type: string } | null
  created_at?: string
  submitted_at?: string
  in_reply_to_id?: number
  path?: string
  line?: number
}

export function openGithub(address: PullAddress, fetch: typeof globalThis.fetch): Forge {
  const client = openClient(address, fetch)
  const { octokit, repo, number } = client
  const { issues, pulls, repos } = octokit.rest
  let self: Account | undefined
  return {
    kind: 'github',
    maxBytes: MAX_BYTES,
    readOnly: address.token ? undefined : `Posting to GitHub needs a token. ${TOKEN_ADVICE}`,
    pull: () => readPull(client),
    identity: async () => (self ??= await whoAmI(client)),
    hasWriteAccess: (account) => hasWriteAccess(client, account),
    comments: () => listComments(client),
    async post(body) {
      const { data } = await issues.createComment({ ...repo, issue_number: number, body })
      const comment = commentOf('timeline', data)
      // Where a bot's name could only be assumed, this settles it.
      self = comment.author
      return comment
    },
    async edit({ id, place }, body) {
      const edit = { ...repo, comment_id: id, body }
      await (place === 'timeline' ? issues.updateComment(edit) : pulls.updateReviewComment(edit))
    },
    async remove({ id, place }) {
      const which = { ...repo, comment_id: id }
      await unlessMissing(place === 'timeline' ? issues.deleteComment(which) : pulls.deleteReviewComment(which))
    },
    annotate: (notes, batch) => annotate(client, notes, batch),
    drafts: () => drafts(client),
    settle: (ours, action) => settle(client, ours, action),
    async setStatus(sha, { name, state, description, url }) {
      await repos.createCommitStatus({ ...repo, sha, context: name, state, description, target_url: url })
    },
    threads: async () => threadsOf(await listComments(client)),
    reply: (thread, body) => reply(client, thread, body),
    react: (comment) => react(client, comment),
    resolve: (first, resolved) => resolve(client, first, resolved),
    rerun: (job) => rerun(client, job),
    pushedAt: (head) => pushedAt(client, head),
    recentPulls: (most) => recentPulls(client, most),
  }
}

async function readPull({ octokit, service, repo, number }: Client): Promise<Pull> {
  try {
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number })
    return {
      forge: 'github',
      number,
      url: data.html_url,
      blobUrl: `${data.base.repo.html_url}/blob`,
      title: data.title,
      body: data.body ?? '',
      author: accountOf(data.user).name,
      draft: data.draft ?? false,
      labels: data.labels.map((label) => label.name),
      // The head's repository is null once a fork has been deleted.
      fork: data.head.repo?.id !== data.base.repo.id,
      headSha: data.head.sha,
      headRef: `refs/pull/${number}/head`,
      baseBranch: data.base.ref,
      cloneUrl: data.base.repo.clone_url,
    }
  } catch (error) {
    throw unreadablePull(service, `pull request ${number} of ${repo.owner}/${repo.repo}`, error)
  }
}

async function recentPulls({ octokit, repo }: Client, most: number): Promise<ListedPull[]> {
  const query = { ...repo, state: 'all', sort: 'updated', direction: 'desc', per_page: Math.min(most, 100) } as const
  const pulls: ListedPull[] = []
  for await (const { data } of octokit.paginate.iterator(octokit.rest.pulls.list, query)) {
    for (const { number, html_url: url, state, merged_at: merged } of data)
      pulls.push({ number, url, state: merged ? 'merged' : state === 'open' ? 'open' : 'closed' })
    if (pulls.length >= most) break
  }
  return pulls.slice(0, most)
}

async function listComments({ octokit, repo, number }: Client): Promise<Comment[]> {
  const [timeline, inline, reviews] = await Promise.all([
    octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 }),
    octokit.paginate(octokit.rest.pulls.listReviewComments, { ...repo, pull_number: number, per_page: 100 }),
    octokit.paginate(octokit.rest.pulls.listReviews, { ...repo, pull_number: number, per_page: 100 }),
  ])
  const comments = [
    ...timeline.map((raw) => commentOf('timeline', raw)),
    ...inline.map((raw) => commentOf('inline', raw)),
    ...reviews.filter(({ state, body }) => state !== 'PENDING' && body).map((raw) => commentOf('review', raw)),
  ]
  return comments.sort((a, b) => a.id - b.id)
}

function commentOf(place: Comment['place'], raw: RawComment): Comment {
  return {
    id: raw.id,
    place,
    body: raw.body ?? '',
    author: accountOf(raw.user),
    url: raw.html_url,
    createdAt: Date.parse(raw.created_at ?? raw.submitted_at ?? '') || 0,
    replyTo: raw.in_reply_to_id ?? undefined,
    at: raw.path ? { file: raw.path, line: raw.line ?? undefined } : undefined,
  }
}

const ACTIONS_BOT = 'github-actions[bot]'

/** A deleted account's comments have no user. */
function accountOf(user: { login: string; type?: string } | null): Account {
  const name = user?.login ?? 'ghost'
  return { id: name.toLowerCase(), name, bot: user?.type === 'Bot' || name.endsWith('[bot]') }
}

/** `GET /user` serves only a person's token. The job's token and an app's are refused, and GraphQL knows their name. */
async function whoAmI(client: Client): Promise<Account> {
  try {
    return accountOf((await client.octokit.rest.users.getAuthenticated()).data)
  } catch (error) {
    if (!hasFault(error, 'denied', 'missing') || error.remedy === client.service.tokenAdvice) throw error
    return accountOf({ login: await botLogin(client) })
  }
}

async function botLogin(client: Client): Promise<string> {
  try {
    const { viewer } = await persist(() => graphql<{ viewer?: { login?: unknown } }>(client, '{ viewer { login } }'))
    if (typeof viewer?.login !== 'string') return ACTIONS_BOT
    // Without the suffix, which GraphQL may leave out, the name could be a person's.
    return viewer.login.endsWith('[bot]') ? viewer.login : `${viewer.login}[bot]`
  } catch (error) {
    if (hasFault(error, 'denied', 'missing', 'invalid')) return ACTIONS_BOT
    throw error
  }
}

/** `permission` folds the finer roles: maintain reads as write, and triage as read. */
export async function hasWriteAccess({ octokit, repo }: Client, account: Account): Promise<boolean> {
  const found = await unlessMissing(
    octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username: account.name }),
  )
  return found?.data.permission === 'admin' || found?.data.permission === 'write'
}
