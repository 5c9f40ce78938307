import type { Pull, PullAddress } from '../../change/pull.ts'
import { unreadablePull } from '../failures.ts'
import {
  type Account,
  type Comment,
  type CommitStatus,
  type Forge,
  hasFault,
  type ListedPull,
  type Thread,
  unlessMissing,
} from '../port.ts'
import { threadOf } from '../threads.ts'
import { type Client, openClient, TOKEN_ADVICE } from './client.ts'
import { pushedAt, react, reply, rerun, resolve } from './conversation.ts'
import { annotate, drafts, settle } from './discussions.ts'

/** GitLab takes a million characters, but sends each note whole to every reader of the page. */
const MAX_BYTES = 200_000
const DEVELOPER = 30
/** The accounts behind project and group access tokens. A note's author has no `bot` field. */
const BOT_NAME = /^(project|group)_\d+_bot/
const STATES = { success: 'success', failure: 'failed', error: 'failed', pending: 'pending' } as const

type RawUser = { id: number; username: string; bot?: unknown }
type RawNote = { id: number; body?: string; type?: unknown; created_at?: string; position?: unknown; author?: RawUser }

/** Stands for an author whom GitLab no longer knows. */
const GHOST: RawUser = { id: 0, username: 'ghost' }

export function openGitlab(address: PullAddress, fetch: typeof globalThis.fetch): Forge {
  const client = openClient(address, fetch)
  const { api, project, number } = client
  const notes = api.MergeRequestNotes
  let self: Account | undefined
  let page: string | undefined
  const pageUrl = async (): Promise<string> => (page ??= (await api.MergeRequests.show(project, number)).web_url)
  const threads = async (): Promise<Thread[]> => {
    const url = await pageUrl()
    const all = await api.MergeRequestDiscussions.all(project, number, { perPage: 100 })
    return all.flatMap(({ id, notes: said = [] }) => {
      const comments = said.filter((note) => !note.system).map((note) => commentOf(note, url))
      return comments.length > 0 ? [{ id, comments }] : []
    })
  }
  return {
    kind: 'gitlab',
    maxBytes: MAX_BYTES,
    readOnly: address.token
      ? undefined
      : `Posting to GitLab needs a token, and a job's own cannot write. ${TOKEN_ADVICE}`,
    async pull() {
      const pull = await readPull(client)
      page = pull.url
      return pull
    },
    identity: async () => (self ??= accountOf(await api.Users.showCurrentUser())),
    async hasWriteAccess({ id }) {
      const member = await unlessMissing(api.ProjectMembers.show(project, Number(id), { includeInherited: true }))
      return member !== undefined && member.access_level >= DEVELOPER
    },
    async comments() {
      const url = await pageUrl()
      const all = await notes.all(project, number, { sort: 'asc', orderBy: 'created_at', perPage: 100 })
      return all.filter((note) => !note.system).map((note) => commentOf(note, url))
    },
    async post(body) {
      const url = await pageUrl()
      return commentOf(await notes.create(project, number, body), url)
    },
    async edit({ id }, body) {
      await notes.edit(project, number, id, { body })
    },
    async remove({ id }) {
      await unlessMissing(notes.remove(project, number, id))
    },
    annotate: (inline, batch) => annotate(client, inline, batch),
    drafts: () => drafts(client),
    settle: (ours, action) => settle(client, ours, action),
    setStatus: (commit, status) => setStatus(client, commit, status),
    threads,
    reply: (thread, body) => reply(client, thread, body),
    react: (comment) => react(client, comment),
    resolve: async (first, resolved) => resolve(client, threadOf(first, await threads()), resolved),
    rerun: (job) => rerun(client, job),
    pushedAt: (head) => pushedAt(client, head),
    recentPulls: (most) => recentPulls(client, most),
  }
}

async function readPull({ api, service, project, number }: Client): Promise<Pull> {
  try {
    const request = await api.MergeRequests.show(project, number)
    // A job's token may not read the project itself.
    const projectUrl = request.web_url.replace(/(\/-)?\/merge_requests\/\d+$/, '')
    return {
      forge: 'gitlab',
      number,
      url: request.web_url,
      blobUrl: `${projectUrl}/-/blob`,
      title: request.title,
      body: request.description ?? '',
      author: accountOf(request.author ?? GHOST).name,
      draft: request.draft,
      labels: request.labels.map((label) => (typeof label === 'string' ? label : label.name)),
      fork: request.source_project_id !== request.target_project_id,
      headSha: request.sha,
      headRef: `refs/merge-requests/${number}/head`,
      baseBranch: request.target_branch,
      cloneUrl: `${projectUrl}.git`,
    }
  } catch (error) {
    throw unreadablePull(service, `merge request ${number} of project ${project}`, error)
  }
}

async function recentPulls({ api, project }: Client, most: number): Promise<ListedPull[]> {
  const perPage = Math.min(most, 100)
  const query = { projectId: project, orderBy: 'updated_at', sort: 'desc', perPage } as const
  const requests = await api.MergeRequests.all({ ...query, maxPages: Math.ceil(most / perPage) })
  return requests.slice(0, most).map(({ iid, web_url: url, state }) => ({
    number: iid,
    url,
    state: state === 'merged' || state === 'closed' ? state : 'open',
  }))
}

/** A status joins a pipeline. With none named, GitLab makes a new one, which would then decide the merge alone. */
async function setStatus({ api, project, number }: Client, commit: string, status: CommitStatus): Promise<void> {
  const request = await api.MergeRequests.show(project, number)
  const pipeline = request.head_pipeline
  const joins = pipeline?.sha === commit && pipeline.project_id === request.target_project_id
  const { name, state, description, url } = status
  const place = joins ? { pipelineId: pipeline.id } : { ref: request.source_branch }
  try {
    await api.Commits.editStatus(project, commit, STATES[state], { name, description, targetUrl: url, ...place })
  } catch (error) {
    // GitLab refuses to go from pending to pending.
    if (state !== 'pending' || !hasFault(error, 'invalid') || !error.message.includes('transition')) throw error
  }
}

function accountOf({ id, username, bot }: RawUser): Account {
  return { id: String(id), name: username, bot: bot === true || BOT_NAME.test(username) }
}

function commentOf({ id, body, type, author, created_at: created, position }: RawNote, pageUrl: string): Comment {
  const place = type === 'DiffNote' ? 'inline' : 'timeline'
  const { new_path: file, new_line: line } = (position ?? {}) as { new_path?: string; new_line?: number | null }
  const at = file ? { file, line: line ?? undefined } : undefined
  return {
    id,
    place,
    body: body ?? '',
    author: accountOf(author ?? GHOST),
    url: `${pageUrl}#note_${id}`,
    createdAt: Date.parse(created ?? '') || 0,
    at,
  }
}
