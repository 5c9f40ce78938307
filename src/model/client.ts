import { readFile } from 'node:fs/promises'
import type Anthropic from '@anthropic-ai/sdk'
import type { ClientOptions } from '@anthropic-ai/sdk'
import type { ClientOptions as VertexOptions } from '@anthropic-ai/vertex-sdk'
import { messageOf, SetupError } from '../errors.ts'
import { accessOf, type Federation, firstSet, type ModelOptions } from './access.ts'
import { parseHeaders } from './headers.ts'

export type Surroundings = {
  env: NodeJS.ProcessEnv
  fetch: typeof fetch
  identityToken?: (audience: string) => Promise<string>
  /** How long the endpoint may stay silent. */
  silenceMs?: number
}

const PUBLIC_API = 'https://api.anthropic.com'

/**
 * Anthropic's own API pings every 30 seconds at least. Bedrock sends nothing while a model thinks, a gateway may drop
 * the pings, and a local server says nothing while it reads a long prompt.
 */
export function silenceOf(options: ModelOptions, env: NodeJS.ProcessEnv): number {
  return options.provider === 'anthropic' && baseUrlOf(options, env) === PUBLIC_API ? 120_000 : 300_000
}

export async function openClient(options: ModelOptions, around: Surroundings): Promise<Client> {
  const silenceMs = around.silenceMs ?? silenceOf(options, around.env)
  const headers = parseHeaders(firstSet(options.anthropicHeaders, around.env.ANTHROPIC_CUSTOM_HEADERS))
  // Each setting is given, since the SDK takes whatever is left out from the process's environment.
  const transport: Transport = {
    fetch: around.fetch,
    fetchOptions: { redirect: 'manual' },
    timeout: silenceMs,
    streamIdleTimeout: silenceMs,
    maxRetries: 0,
    logLevel: 'off',
    openTelemetry: false,
    webhookKey: null,
  }
  if (options.provider === 'anthropic') return openAnthropic(options, around, transport, headers)
  return withHeaders(await CLOUDS[options.provider](around.env, transport), headers)
}

async function openAnthropic(
  options: ModelOptions,
  around: Surroundings,
  transport: Transport,
  headers: HeaderMap,
): Promise<Client> {
  const access = accessOf(options, around.env)
  if (!access) throw new SetupError('There is no key for the model.', 'Set ANTHROPIC_API_KEY.')
  const baseURL = baseUrlOf(options, around.env)
  const workspaceId = workspaceOf(options, around.env)
  const { Anthropic } = await import('@anthropic-ai/sdk/client')
  if ('federation' in access) {
    // The exchange binds its token to the workspace, and calls with that token must not name one.
    const credentials = await federate({ ...access.federation, workspaceId, baseURL }, headers, around)
    return withHeaders(new Anthropic({ ...transport, baseURL, credentials }), headers)
  }
  if (!Object.values(access).every((secret) => /^[ -~]+$/.test(secret))) {
    throw new SetupError("The model's key holds a line break or a character outside ASCII.", 'Copy the key again.')
  }
  // The SDK sends a key as a bearer token, and many gateways still look for the older header.
  const own: HeaderMap = 'apiKey' in access && baseURL !== PUBLIC_API ? { 'x-api-key': access.apiKey } : {}
  if (workspaceId) own['anthropic-workspace-id'] = workspaceId
  return withHeaders(new Anthropic({ ...transport, baseURL, ...access }), { ...own, ...headers })
}

function workspaceOf(options: ModelOptions, env: NodeJS.ProcessEnv): string | undefined {
  const id = firstSet(options.anthropicWorkspaceId, env.ANTHROPIC_WORKSPACE_ID)
  if (id === undefined || /^[!-~]+$/.test(id)) return id
  throw new SetupError('`anthropic-workspace-id` is not an id.', "Give the workspace's id, and not its name.")
}

/** The SDK adds `/v1/messages` by itself. */
function baseUrlOf(options: ModelOptions, env: NodeJS.ProcessEnv): string {
  const value = firstSet(options.anthropicBaseUrl, env.ANTHROPIC_BASE_URL) ?? PUBLIC_API
  const url = URL.canParse(value) ? new URL(value) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new SetupError(
      '`anthropic-base-url` is not a plain http or https URL.',
      'Write it as https://host/path, with no password or query in it.',
    )
  }
  return url.origin + url.pathname.replace(/(\/v1(\/messages)?)?\/*$/, '')
}

async function federate(
  exchange: Federation & { workspaceId?: string; baseURL: string },
  headers: HeaderMap,
  around: Surroundings,
): Promise<ClientOptions['credentials']> {
  const identityTokenProvider = (): Promise<string> => identityOf(around)
  // Tried now, so that a job without a token hears so before any work is done.
  await identityTokenProvider().catch((error: unknown) => {
    throw new SetupError(
      `OIDC federation is set up, but this job has no identity token: ${messageOf(error)}`,
      'On GitHub, grant `id-token: write`. Elsewhere, set ANTHROPIC_IDENTITY_TOKEN or ANTHROPIC_IDENTITY_TOKEN_FILE.',
    )
  })
  const { oidcFederationProvider } = await import('@anthropic-ai/sdk/lib/credentials/oidc-federation')
  // The exchange passes through the same gateway as the calls.
  const fetch: Surroundings['fetch'] = (url, init) =>
    around.fetch(url, {
      ...init,
      redirect: 'manual',
      headers: { ...headers, ...Object.fromEntries(new Headers(init?.headers)) },
    })
  return oidcFederationProvider({ ...exchange, identityTokenProvider, fetch })
}

/** Asked for anew at each exchange, since a token can be exchanged only once. */
async function identityOf({ env, identityToken }: Surroundings): Promise<string> {
  const file = firstSet(env.ANTHROPIC_IDENTITY_TOKEN_FILE)
  const token = file ? await readFile(file, 'utf8') : env.ANTHROPIC_IDENTITY_TOKEN
  const identity = firstSet(token) ?? (await identityToken?.(PUBLIC_API))
  if (!identity) throw new Error('none was given.')
  return identity
}

/** No option stops the SDK from merging in the process's ANTHROPIC_CUSTOM_HEADERS, so its result is replaced. */
function withHeaders(client: Client, defaultHeaders: HeaderMap): Client {
  Object.assign(Reflect.get(client, '_options'), { defaultHeaders })
  return client
}

type HeaderMap = Record<string, string>

type Client = { messages: Pick<Anthropic['messages'], 'create'> }

/** The settings that every provider's client takes. */
type Transport = Pick<
  ClientOptions,
  | 'fetch'
  | 'fetchOptions'
  | 'timeout'
  | 'streamIdleTimeout'
  | 'maxRetries'
  | 'logLevel'
  | 'openTelemetry'
  | 'webhookKey'
>

/** Each cloud's SDK is loaded only when it is chosen. */
const CLOUDS = { bedrock: openBedrock, vertex: openVertex, foundry: openFoundry }

/** With no key in the environment, the AWS SDK looks for a profile or a role, as it does for any program. */
async function openBedrock(env: NodeJS.ProcessEnv, transport: Transport): Promise<Client> {
  const awsRegion = required('Bedrock', env, 'AWS_REGION', 'AWS_DEFAULT_REGION')
  const baseURL = firstSet(env.ANTHROPIC_BEDROCK_BASE_URL)
  const settings = { ...transport, awsRegion, baseURL, apiKey: firstSet(env.AWS_BEARER_TOKEN_BEDROCK) }
  const awsAccessKey = firstSet(env.AWS_ACCESS_KEY_ID)
  const awsSecretKey = firstSet(env.AWS_SECRET_ACCESS_KEY)
  const { AnthropicBedrock } = await import('@anthropic-ai/bedrock-sdk')
  if (!awsAccessKey || !awsSecretKey) return new AnthropicBedrock(settings)
  const awsSessionToken = firstSet(env.AWS_SESSION_TOKEN)
  return new AnthropicBedrock({ ...settings, awsAccessKey, awsSecretKey, awsSessionToken })
}

/** With no access token, Google's library looks for Application Default Credentials. */
async function openVertex(env: NodeJS.ProcessEnv, transport: Transport): Promise<Client> {
  const region = required('Vertex', env, 'CLOUD_ML_REGION')
  const projectId = required('Vertex', env, 'ANTHROPIC_VERTEX_PROJECT_ID', 'GOOGLE_CLOUD_PROJECT')
  const baseURL = firstSet(env.ANTHROPIC_VERTEX_BASE_URL) ?? null
  const token = firstSet(env.CLOUDSDK_AUTH_ACCESS_TOKEN)
  // The SDK accepts `accessToken` and never sends it; this is all that it asks of an auth client.
  const fixed = { getRequestHeaders: async () => new Headers({ authorization: `Bearer ${token}` }) }
  const authClient = token ? (fixed as VertexOptions['authClient']) : undefined
  const { AnthropicVertex } = await import('@anthropic-ai/vertex-sdk')
  return new AnthropicVertex({ ...transport, region, projectId, baseURL, authClient })
}

async function openFoundry(env: NodeJS.ProcessEnv, transport: Transport): Promise<Client> {
  const baseURL =
    firstSet(env.ANTHROPIC_FOUNDRY_BASE_URL) ??
    `https://${required('Foundry', env, 'ANTHROPIC_FOUNDRY_RESOURCE', 'ANTHROPIC_FOUNDRY_BASE_URL')}.services.ai.azure.com/anthropic/`
  const secret = required('Foundry', env, 'ANTHROPIC_FOUNDRY_API_KEY', 'ANTHROPIC_FOUNDRY_AUTH_TOKEN')
  const access = firstSet(env.ANTHROPIC_FOUNDRY_API_KEY)
    ? { apiKey: secret }
    : { apiKey: '', azureADTokenProvider: async () => secret }
  const { AnthropicFoundry } = await import('@anthropic-ai/foundry-sdk')
  return new AnthropicFoundry({ ...transport, baseURL, resource: '', ...access })
}

function required(cloud: string, env: NodeJS.ProcessEnv, ...names: string[]): string {
  const value = firstSet(...names.map((name) => env[name]))
  if (!value) throw new SetupError(`${cloud} is not fully set up.`, `Set ${names.join(' or ')}.`)
  return value
}
