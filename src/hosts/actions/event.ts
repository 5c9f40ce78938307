import { readFile } from 'node:fs/promises'
import { z } from 'zod'
import type { Pull, PullAddress } from '../../change/pull.ts'
import { messageOf, SetupError } from '../../errors.ts'
import type { Env, Job, JobRequest } from '../host.ts'
import { addressOnServer, gitAccess, type Place, rootUrl } from '../reference.ts'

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

type Payload = z.infer<typeof Payload>
type PullRequest = z.infer<typeof PullRequest>

async function readPayload(path: string | undefined): Promise<Payload> {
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

const KEY_ADVICE =
  'Store the key as a secret (Settings > Secrets and variables > Actions) and pass it to the step: ' +
  '`anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}`.'

/** These check out the default branch, and anyone can set them off, so the workflow must name its pull request. */
const PR_EXPRESSIONS: Record<string, string> = {
  issue_comment: 'github.event.issue.number',
  workflow_run: 'github.event.workflow_run.pull_requests[0].number',
}

/** What the runner's variables and the workflow's event say about the review that is wanted. */
export async function actionsJob(env: Env, request: JobRequest): Promise<Job> {
  const payload = await readPayload(env.GITHUB_EVENT_PATH)
  const place = placeOf(env, payload, request.githubToken)
  const defaultBranch = payload.repository?.default_branch
  const job: Job = { keyAdvice: KEY_ADVICE, runUrl: runUrlOf(env), defaultBranch, access: gitAccess(place) }

  const skip = skipReason(env, payload)
  if (skip) return { ...job, skip }

  const address = addressOf(request.pr ?? dispatchedPr(payload), env, payload, place)
  const isEventsOwn = address?.number === payload.pull_request?.number && address?.project === place.project
  const pull = isEventsOwn && payload.pull_request ? pullOf(payload.pull_request, payload, place) : undefined
  const isCheck = pull && /^pull_request(_target)?$/.test(env.GITHUB_EVENT_NAME ?? '')
  const run = { rerun: Number(env.GITHUB_RUN_ATTEMPT) > 1, checkId: isCheck ? env.GITHUB_RUN_ID : undefined }
  return { ...job, ...run, address, pull, keyless: keylessReason(env, pull) }
}

export function runUrlOf(env: Env): string | undefined {
  if (!env.GITHUB_REPOSITORY || !env.GITHUB_RUN_ID) return undefined
  return `${serverUrlOf(env)}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`
}

export function serverUrlOf(env: Env): string {
  return rootUrl(env, 'GITHUB_SERVER_URL') ?? 'https://github.com'
}

export function apiUrlOf(serverUrl: string): string {
  const { protocol, host, hostname } = new URL(serverUrl)
  const hosted = hostname === 'github.com' || hostname.endsWith('.ghe.com')
  return hosted ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`
}

function placeOf(env: Env, payload: Payload, token: string | undefined): Place {
  const serverUrl = serverUrlOf(env)
  const apiUrl = rootUrl(env, 'GITHUB_API_URL') ?? apiUrlOf(serverUrl)
  const project = env.GITHUB_REPOSITORY || payload.repository?.full_name || ''
  return { forge: 'github', serverUrl, apiUrl, project, token }
}

function skipReason(env: Env, payload: Payload): string | undefined {
  const event = env.GITHUB_EVENT_NAME
  if (event === 'merge_group') return 'A merge queue needs no review: each pull request has its own.'
  if (event === 'push' && payload.deleted) return 'This push deleted the branch.'
  if (event === 'issue_comment' && payload.issue && !payload.issue.pull_request) {
    return 'The comment is on an issue, not on a pull request.'
  }
  return undefined
}

function dispatchedPr({ inputs }: Payload): string | undefined {
  const pr = inputs?.pr
  return pr && (typeof pr === 'string' || typeof pr === 'number') ? String(pr) : undefined
}

function addressOf(pr: string | undefined, env: Env, payload: Payload, place: Place): PullAddress | undefined {
  if (pr) return addressOnServer(pr, place)
  if (payload.pull_request) return { ...place, number: payload.pull_request.number }

  const expression = PR_EXPRESSIONS[env.GITHUB_EVENT_NAME ?? '']
  if (!expression) return undefined
  throw new SetupError(
    `On the ${env.GITHUB_EVENT_NAME} event, the workflow must say which pull request to review.`,
    `Set the \`pr\` option, for example \`pr: \${{ ${expression} }}\`, and limit with \`if:\` who can start the job.`,
  )
}

function pullOf(request: PullRequest, payload: Payload, { serverUrl, project }: Place): Pull {
  const { number, head, base } = request
  const home = `${serverUrl}/${project}`
  return {
    forge: 'github',
    number,
    url: request.html_url ?? `${home}/pull/${number}`,
    blobUrl: `${home}/blob`,
    title: request.title ?? '',
    body: request.body ?? '',
    author: request.user?.login ?? '',
    draft: request.draft ?? false,
    labels: request.labels.map(({ name }) => name),
    fork: isFork(request, payload, project),
    headSha: head.sha,
    headRef: `refs/pull/${number}/head`,
    baseBranch: base.ref,
    cloneUrl: base.repo?.clone_url ?? payload.repository?.clone_url ?? `${home}.git`,
  }
}

/** A head that cannot be shown to be in this repository counts as a fork's. */
function isFork({ head, base }: PullRequest, payload: Payload, project: string): boolean {
  const ownId = base.repo?.id ?? payload.repository?.id
  if (ownId !== undefined && head.repo?.id !== undefined) return head.repo.id !== ownId
  return head.repo?.full_name !== project
}

function keylessReason(env: Env, pull: Pull | undefined): string | undefined {
  const dispatch = `start the workflow by hand (workflow_dispatch)${pull ? ` for pull request ${pull.number}` : ''}`
  if (env.GITHUB_ACTOR === 'dependabot[bot]') {
    return (
      'GitHub gives no Actions secrets to a run that Dependabot starts, so there is no model key. Add the key to ' +
      `the Dependabot secrets too (Settings > Secrets and variables > Dependabot), or ${dispatch}.`
    )
  }
  if (pull?.fork && env.GITHUB_EVENT_NAME !== 'pull_request_target') {
    return `GitHub gives no secrets to a pull request from a fork, so there is no model key. A maintainer can ${dispatch}.`
  }
  return undefined
}
