import { type Comment, hasFault, type Rerun, type Thread, unlessMissing } from '../port.ts'
import type { Client } from './client.ts'

const ENDED = ['success', 'failed', 'canceled']

function pathOf({ project, number }: Client): string {
  return `projects/${encodeURIComponent(project)}/merge_requests/${number}`
}

/** Every note belongs to a discussion, and a reply turns a lone note into a thread. */
export async function reply(client: Client, { id }: Thread, body: string): Promise<void> {
  await client.post(`${pathOf(client)}${id ? `/discussions/${id}` : ''}/notes`, { body })
}

export async function react(client: Client, { id }: Comment): Promise<void> {
  // GitLab answers a repeat with 404.
  await unlessMissing(client.post(`${pathOf(client)}/notes/${id}/award_emoji`, { name: 'eyes' }))
}

export async function resolve(client: Client, { id }: Thread, resolved: boolean): Promise<void> {
  if (id) await client.api.requester.put(`${pathOf(client)}/discussions/${id}`, { body: { resolved } })
}

export async function rerun(client: Client, id: string): Promise<Rerun> {
  const job = await unlessMissing(client.api.Jobs.show(client.project, Number(id)))
  if (!job) return 'gone'
  if (!ENDED.includes(job.status)) return 'running'
  try {
    await client.post(`projects/${encodeURIComponent(client.project)}/jobs/${job.id}/retry`, {})
    return 'started'
  } catch (error) {
    // A job can be retried once. Its successor has not yet written its own id into our comment.
    if (hasFault(error, 'denied') && /not retryable/i.test(error.message)) return 'running'
    throw error
  }
}

/** Each push makes a version of the diff, and the newest is listed first. */
export async function pushedAt({ api, project, number }: Client, head: string): Promise<number | undefined> {
  const [newest] = await api.MergeRequests.allDiffVersions(project, number)
  return (newest?.head_commit_sha === head && Date.parse(newest.created_at)) || undefined
}
