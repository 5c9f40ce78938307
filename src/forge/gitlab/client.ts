import type { FormattedResponse } from '@gitbeaker/requester-utils'
import { createRequesterFn, type RequestOptions, type ResponseBodyTypes } from '@gitbeaker/requester-utils'
import { Gitlab } from '@gitbeaker/rest'
import type { PullAddress } from '../../change/pull.ts'
import type { Call, Service } from '../failures.ts'
import { openTransport, type Transport } from '../transport.ts'
import { ANSWERS } from './answers.ts'

export type Client = {
  api: Gitlab
  service: Service
  project: string
  number: number
  /** Posts JSON to an endpoint that is given relative to the API's root. */
  post(endpoint: string, body: Record<string, unknown>): Promise<unknown>
}

export const TOKEN_ADVICE =
  'Set GITLAB_TOKEN to a project or personal access token with the `api` scope. In CI, keep the variable masked ' +
  'but not protected: merge request pipelines seldom get protected variables.'

export function openClient(address: PullAddress, fetch: typeof globalThis.fetch): Client {
  const apiUrl = address.apiUrl.replace(/\/+$/, '')
  const service: Service = { name: 'GitLab', apiUrl, answers: ANSWERS, tokenAdvice: TOKEN_ADVICE, permissionAdvice }
  const transport = openTransport(service, fetch)
  // Gitbeaker's own requester repeats a POST that may have landed, and ignores `retry-after` and proxies.
  const requesterFn = createRequesterFn(
    (_, options) => Promise.resolve(options),
    (endpoint, options) => request(transport, endpoint, options),
  )
  const api = new Gitlab({
    host: apiUrl.replace(/\/api\/v4$/, ''),
    ...credentialOf(address),
    requesterFn,
    queryTimeout: null,
    rateLimits: {},
  })
  const post: Client['post'] = async (endpoint, body) => (await api.requester.post(endpoint, { body })).body
  return { api, service, project: address.project, number: address.number, post }
}

async function request<T extends ResponseBodyTypes>(
  transport: Transport,
  endpoint: string,
  options: RequestOptions = {},
): Promise<FormattedResponse<T>> {
  const { prefixUrl = '', searchParams = '', method, headers, body } = options
  const url = new URL(endpoint, prefixUrl.endsWith('/') ? prefixUrl : `${prefixUrl}/`)
  url.search = searchParams
  const response = await transport(url.href, { method, headers, body })
  const parsed = JSON.parse((await response.text()) || 'null') as T
  return { body: parsed, headers: Object.fromEntries(response.headers), status: response.status }
}

/** Gitbeaker sends a header for any of these keys that is present, even with no value. */
function credentialOf({ token, jobToken }: PullAddress): { token: string } | { jobToken: string } | undefined {
  if (token) return { token }
  return jobToken ? { jobToken } : undefined
}

function permissionAdvice({ path }: Call): string {
  const role = /\/(statuses|jobs)\/\w+(\/retry)?$/.test(path) ? 'Developer' : 'Reporter'
  return `GITLAB_TOKEN needs the \`api\` scope, and at least the ${role} role in the project.`
}
