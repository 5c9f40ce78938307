import { readFile } from 'node:fs/promises'
import { z } from 'zod'
import { messageOf, SetupError } from '../../errors.ts'

const Repository = z.object({
  id: z.number().optional(),
  full_name: z.string().optional(),
  clone_url: z.string().optional(),
  default_branch: z.string().optional(),
})

const PullRequest = z.object({
  number: z.int(),
  html_url: z.string().optional(),
  title: z.string().nullish(),
  body: z.string().nullish(),
  draft: z.boolean().optional(),
  user: z.object({ login: z.string() }).nullish(),
  labels: z.array(z.object({ name: z.string() })).default([]),
  /** `repo` is null once a fork has been deleted. */
  head: z.object({ sha: z.string(), repo: Repository.nullish() }),
  base: z.object({ ref: z.string(), repo: Repository.nullish() }),
})

/** The parts that we read of the event that started the workflow. */
const Payload = z.object({
  repository: Repository.optional(),
  pull_request: PullRequest.optional(),
  issue: z.object({ pull_request: z.unknown().optional() }).optional(),
  inputs: z.record(z.string(), z.unknown()).nullish(),
  deleted: z.boolean().optional(),
})

export type Payload = z.infer<typeof Payload>
export type PullRequest = z.infer<typeof PullRequest>

export async function readPayload(path: string | undefined): Promise<Payload> {
  if (!path) return {}
  try {
    return Payload.parse(JSON.parse(await readFile(path, 'utf8')))
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : messageOf(error)
    throw new SetupError(
      `The workflow's event in ${path} cannot be read: ${reason}.`,
      'GITHUB_EVENT_PATH must name the JSON file that the runner wrote.',
      { cause: error },
    )
  }
}
