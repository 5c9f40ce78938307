import { readFile } from 'node:fs/promises'
import { z } from 'zod'
import { messageOf, SetupError } from '../errors.ts'
import type { Env } from './host.ts'

/**
 * The comment that is said to have started the job. Nothing here is trusted: the comment is read again from the forge.
 * `body` is empty when the event was about something other than a comment on a pull request.
 */
export type Trigger = { pr?: string; id?: number; inline?: boolean; body: string }

const GithubEvent = z.object({
  comment: z.object({ id: z.int(), body: z.string().nullish() }),
  issue: z.object({ number: z.int(), pull_request: z.object({}) }).optional(),
  pull_request: z.object({ number: z.int() }).optional(),
})

const GitlabEvent = z.object({
  object_kind: z.literal('note'),
  object_attributes: z.object({ id: z.int(), note: z.string() }),
  merge_request: z.object({ iid: z.int() }),
})

export async function githubTrigger(env: Env): Promise<Trigger | undefined> {
  const inline = env.GITHUB_EVENT_NAME === 'pull_request_review_comment'
  if (!inline && env.GITHUB_EVENT_NAME !== 'issue_comment') return undefined
  const event = GithubEvent.safeParse(await readEvent(env, 'GITHUB_EVENT_PATH')).data
  const number = (event?.issue ?? event?.pull_request)?.number
  return event && number
    ? { pr: String(number), id: event.comment.id, inline, body: event.comment.body ?? '' }
    : undefined
}

/** A webhook's event, in a pipeline that a trigger token started. */
export async function gitlabTrigger(env: Env): Promise<Trigger | undefined> {
  if (!env.TRIGGER_PAYLOAD) return undefined
  const event = GitlabEvent.safeParse(await readEvent(env, 'TRIGGER_PAYLOAD')).data
  if (!event) return { body: '' }
  return { pr: String(event.merge_request.iid), id: event.object_attributes.id, body: event.object_attributes.note }
}

async function readEvent(env: Env, variable: string): Promise<unknown> {
  const path = env[variable]
  try {
    return path && JSON.parse(await readFile(path, 'utf8'))
  } catch (error) {
    throw new SetupError(
      `The job's event cannot be read: ${messageOf(error)}.`,
      `${variable} must name the JSON file that the runner wrote.`,
    )
  }
}
