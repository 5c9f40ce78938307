import type { Anchor } from '../../finding/facts.ts'
import type { Batch, DraftAction, DraftComment, InlineNote } from '../port.ts'
import { ForgeError, hasFault, unlessMissing } from '../port.ts'
import type { Client } from './client.ts'

type Version = { base_commit_sha: string; start_commit_sha: string; head_commit_sha: string }
type Mutation = { errors?: { message: string }[]; data?: { mergeRequestRequestChanges?: { errors: string[] } | null } }

const REQUEST_CHANGES = `mutation ($path: ID!, $iid: String!) {
  mergeRequestRequestChanges(input: { projectPath: $path, iid: $iid }) { errors }
}`

export async function annotate(client: Client, notes: InlineNote[], { head, draft }: Batch): Promise<void> {
  const versions = await client.api.MergeRequests.allDiffVersions(client.project, client.number)
  // With the commits of another version, GitLab accepts a note and shows no code beside it.
  const version = versions.find((candidate) => candidate.head_commit_sha === head)
  if (!version) throw new ForgeError('invalid', `GitLab has no diff of this merge request at ${head.slice(0, 7)}.`)
  const root = `projects/${encodeURIComponent(client.project)}/merge_requests/${client.number}`
  for (const { anchor, body } of notes) {
    const position = positionOf(anchor, version)
    // Gitbeaker's own method sends a form, which cuts a path at `&` and turns line ends into CRLF.
    if (draft) await client.post(`${root}/draft_notes`, { note: body, position })
    else await client.post(`${root}/discussions`, { body, position })
  }
}

export async function drafts({ api, project, number }: Client): Promise<DraftComment[]> {
  const notes = await api.MergeRequestDraftNotes.all(project, number, { perPage: 100 })
  return notes.map(({ id, note }) => ({ id, body: note }))
}

/** One by one, since GitLab's bulk call would publish a person's own drafts too. */
export async function settle(client: Client, ours: DraftComment[], action: DraftAction): Promise<void> {
  const { api, project, number } = client
  for (const { id } of ours) {
    if (action === 'drop') await unlessMissing(api.MergeRequestDraftNotes.remove(project, number, id))
    else await unlessMissing(api.MergeRequestDraftNotes.publish(project, number, id))
  }
  if (action === 'request-changes') await requestChanges(client)
}

/** Only GraphQL can do this, and only for a reviewer of the merge request. */
async function requestChanges(client: Client): Promise<void> {
  const { path_with_namespace: path } = await client.api.Projects.show(client.project)
  const refusal = await client
    .post('../graphql', { query: REQUEST_CHANGES, variables: { path, iid: `${client.number}` } })
    .then((answer) => refusalIn(answer as Mutation))
    .catch((error: unknown) => {
      if (hasFault(error, 'denied', 'missing', 'invalid')) return error.message
      throw error
    })
  if (!refusal) return
  throw new ForgeError('failed', `The comments are published, but changes were not requested. ${refusal}`, {
    remedy: 'Add yourself as a reviewer, and request changes on the merge request’s page.',
  })
}

function refusalIn({ errors = [], data }: Mutation): string | undefined {
  const reasons = [...errors.map((error) => error.message), ...(data?.mergeRequestRequestChanges?.errors ?? [])]
  return reasons.length > 0 ? `GitLab says: ${reasons.join('; ')}.` : undefined
}

/** GitLab wants both paths always, and both numbers for a line that did not change. */
function positionOf(anchor: Anchor, version: Version): Record<string, unknown> {
  return {
    position_type: 'text',
    base_sha: version.base_commit_sha,
    start_sha: version.start_commit_sha,
    head_sha: version.head_commit_sha,
    old_path: anchor.oldPath,
    new_path: anchor.path,
    old_line: anchor.kind === 'added' ? undefined : anchor.baseLine,
    new_line: anchor.kind === 'deleted' ? undefined : anchor.headLine,
  }
}
