import type Anthropic from '@anthropic-ai/sdk'
import type { ClientOptions } from '@anthropic-ai/sdk'
import type { ClientOptions as VertexOptions } from '@anthropic-ai/vertex-sdk'
import { SetupError } from '../errors.ts'
import { type Env, firstSet } from './access.ts'

export type Client = { messages: Pick<Anthropic['messages'], 'create'> }

/** The settings that every provider's client takes. */
export type Transport = Pick<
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
export const CLOUDS = { bedrock: openBedrock, vertex: openVertex, foundry: openFoundry }

/** With no key in the environment, the AWS SDK looks for a profile or a role, as it does for any program. */
async function openBedrock(env: Env, transport: Transport): Promise<Client> {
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
async function openVertex(env: Env, transport: Transport): Promise<Client> {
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

async function openFoundry(env: Env, transport: Transport): Promise<Client> {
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

function required(cloud: string, env: Env, ...names: string[]): string {
  const value = firstSet(...names.map((name) => env[name]))
  if (!value) throw new SetupError(`${cloud} is not fully set up.`, `Set ${names.join(' or ')}.`)
  return value
}
