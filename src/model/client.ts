import { readFile } from 'node:fs/promises'
import type Anthropic from '@anthropic-ai/sdk'
import type { ClientOptions } from '@anthropic-ai/sdk'
import type { ClientOptions as VertexOptions } from '@anthropic-ai/vertex-sdk'
import { messageOf, SetupError } from '../errors.ts'
import { accessOf, type Federation, firstSet, type ModelOptions } from './access.ts'

export type Surroundings = {
  env: NodeJS.ProcessEnv
  fetch: typeof fetch
  identityToken?: (audience: string) => Promise<string>
  /** How long the endpoint may stay silent. */
  silenceMs?: number
}

const PUBLIC_API = 'https://api.anthropic.com'

export async function openClient(options: ModelOptions, around: Surroundings): Promise<Client> {
  // Each setting is given, since the SDK takes whatever is left out from the process's environment.
  const transport: Transport = {
    fetch: around.fetch,
    fetchOptions: { redirect: 'manual' },
    timeout: around.silenceMs,
    streamIdleTimeout: around.silenceMs,
    maxRetries: 0,
    logLevel: 'off',
    openTelemetry: false,
    webhookKey: null,
  }
  if (options.provider === 'anthropic') return openAnthropic(options, around, transport)
  return withHeaders(await CLOUDS[options.provider](around.env, transport), {})
}

async function openAnthropic(options: ModelOptions, around: Surroundings, transport: Transport): Promise<Client> {
  const access = accessOf(options, around.env)
  if (!access) throw new SetupError('There is no key for the model.', 'Set ANTHROPIC_API_KEY.')
  const baseURL = baseUrlOf(firstSet(options.anthropicBaseUrl, around.env.ANTHROPIC_BASE_URL) ?? PUBLIC_API)
  const { Anthropic } = await import('@anthropic-ai/sdk/client')
  if ('federation' in access) {
    const credentials = await federate(access.federation, baseURL, around)
    return withHeaders(new Anthropic({ ...transport, baseURL, credentials }), {})
  }
  if (!Object.values(access).every((secret) => /^[ -~]+$/.test(secret))) {
    throw new SetupError("The model's key holds a line break or a character outside ASCII.", 'Copy the key again.')
  }
  // The SDK sends a key as a bearer token, and many gateways still look for the older header.
  const older = 'apiKey' in access && baseURL !== PUBLIC_API ? { 'x-api-key': access.apiKey } : undefined
  return withHeaders(new Anthropic({ ...transport, baseURL, ...access }), older ?? {})
}

/** The SDK adds `/v1/messages` by itself. */
function baseUrlOf(value: string): string {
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
  federation: Federation,
  baseURL: string,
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
  const workspaceId = firstSet(around.env.ANTHROPIC_WORKSPACE_ID)
  return oidcFederationProvider({ ...federation, workspaceId, identityTokenProvider, baseURL, fetch: around.fetch })
}

/** Asked for anew at each exchange, since a token can be exchanged only once. */
async function identityOf({ env, identityToken }: Surroundings): Promise<string> {
  const file = firstSet(env.ANTHROPIC_IDENTITY_TOKEN_FILE)
  const token = file ? await readFile(file, 'utf8') : env.ANTHROPIC_IDENTITY_TOKEN
  const identity = firstSet(token) ?? (await identityToken?.(PUBLIC_API))
  if (!identity) throw new Error('none was given.')
  return identity
}

/** No option stops the SDK from merging in ANTHROPIC_CUSTOM_HEADERS, so its result is replaced. */
function withHeaders(client: Client, defaultHeaders: Record<string, string>): Client {
  Object.assign(Reflect.get(client, '_options'), { defaultHeaders })
  return client
}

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
