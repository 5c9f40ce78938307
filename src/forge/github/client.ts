import { GitHub } from '@actions/github/lib/utils'
import type { PullAddress } from '../../change/pull.ts'
import type { Call, Service } from '../failures.ts'
import { ForgeError } from '../port.ts'
import { openTransport } from '../transport.ts'
import { ANSWERS } from './answers.ts'

export type Client = {
  octokit: InstanceType<typeof GitHub>
  service: Service
  repo: { owner: string; repo: string }
  number: number
}

export const TOKEN_ADVICE = 'Give a valid token in the `github-token` input, or in GITHUB_TOKEN or GH_TOKEN.'

export function openClient(address: PullAddress, fetch: typeof globalThis.fetch): Client {
  const apiUrl = address.apiUrl.replace(/\/+$/, '')
  const service: Service = { name: 'GitHub', apiUrl, answers: ANSWERS, tokenAdvice: TOKEN_ADVICE, permissionAdvice }
  // `getOctokit` insists on a token, and a public pull request can be read without one.
  const octokit = new GitHub({
    auth: address.token || undefined,
    baseUrl: apiUrl,
    userAgent: 'deep-review',
    request: { fetch: openTransport(service, fetch) },
  })
  octokit.hook.before('request', (options) => {
    options.headers['x-github-api-version'] = '2022-11-28'
  })
  // Octokit wraps whatever its fetch throws.
  octokit.hook.error('request', (error) => {
    throw error.cause instanceof ForgeError ? error.cause : error
  })
  const [owner = '', repo = ''] = address.project.split('/')
  return { octokit, service, repo: { owner, repo }, number: address.number }
}

/** GraphQL reports a refusal inside an answer of 200. */
export async function graphql<T>(client: Client, query: string, variables?: Record<string, unknown>): Promise<T> {
  try {
    return await client.octokit.graphql<T>(query, variables)
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'GraphqlResponseError') throw error
    throw new ForgeError('invalid', `GitHub refused a GraphQL call. ${error.message}`)
  }
}

function permissionAdvice({ method, path }: Call): string {
  const scope = /\/statuses\/\w+$/.test(path)
    ? 'statuses'
    : /\/actions\/runs\/\d+/.test(path)
      ? 'actions'
      : 'pull-requests'
  const permission = `${scope}: ${method === 'GET' && scope !== 'actions' ? 'read' : 'write'}`
  return `Add \`${permission}\` to the job's \`permissions\`, or grant the same to the token.`
}
