import { SetupError } from '../errors.ts'
import { headerSecrets } from './headers.ts'

export type ModelOptions = {
  provider: 'anthropic' | 'bedrock' | 'vertex' | 'foundry'
  effort: string
  anthropicApiKey?: string
  anthropicBaseUrl?: string
  anthropicAuthToken?: string
  anthropicWorkspaceId?: string
  anthropicHeaders?: string
  federationRuleId?: string
  organizationId?: string
  serviceAccountId?: string
}

export type Federation = { federationRuleId: string; organizationId: string; serviceAccountId?: string }

/** How to reach Anthropic's API, or a server that speaks it. */
type Access = { apiKey: string } | { authToken: string } | { federation: Federation }

/**
 * Any of these shows that a cloud is set up. A region is among them because a role that the machine itself holds
 * leaves no other sign.
 */
const CLOUD_VARIABLES = {
  bedrock: ['AWS_BEARER_TOKEN_BEDROCK', 'AWS_ACCESS_KEY_ID', 'AWS_REGION', 'AWS_DEFAULT_REGION'],
  vertex: ['CLOUDSDK_AUTH_ACCESS_TOKEN', 'GOOGLE_APPLICATION_CREDENTIALS', 'CLOUD_ML_REGION'],
  foundry: ['ANTHROPIC_FOUNDRY_API_KEY', 'ANTHROPIC_FOUNDRY_AUTH_TOKEN'],
}

const SECRET_VARIABLES = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'ANTHROPIC_IDENTITY_TOKEN',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'ANTHROPIC_FOUNDRY_AUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'CLOUDSDK_AUTH_ACCESS_TOKEN',
]

/** The first value that is set. A missing CI secret arrives as an empty string, and a pasted one with a line end. */
export function firstSet(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean)
}

/** What the operator gave comes before what the environment holds. */
export function accessOf(options: ModelOptions, env: NodeJS.ProcessEnv): Access | undefined {
  return (
    choose(options.anthropicApiKey, options.anthropicAuthToken) ??
    choose(env.ANTHROPIC_API_KEY, env.ANTHROPIC_AUTH_TOKEN) ??
    federationOf(options, env)
  )
}

function choose(key?: string, token?: string): Access | undefined {
  const apiKey = firstSet(key)
  const authToken = firstSet(token)
  if (apiKey) return { apiKey }
  return authToken ? { authToken } : undefined
}

function federationOf(options: ModelOptions, env: NodeJS.ProcessEnv): Access | undefined {
  const federationRuleId = firstSet(options.federationRuleId, env.ANTHROPIC_FEDERATION_RULE_ID)
  if (!federationRuleId) return undefined
  const organizationId = firstSet(options.organizationId, env.ANTHROPIC_ORGANIZATION_ID)
  if (!organizationId) throw new SetupError('`federation-rule-id` is set without `organization-id`.', 'Set both.')
  const serviceAccountId = firstSet(options.serviceAccountId, env.ANTHROPIC_SERVICE_ACCOUNT_ID)
  return { federation: { federationRuleId, organizationId, serviceAccountId } }
}

export function hasCredentials(options: ModelOptions, env: NodeJS.ProcessEnv): boolean {
  if (options.provider === 'anthropic') return accessOf(options, env) !== undefined
  return CLOUD_VARIABLES[options.provider].some((name) => firstSet(env[name]))
}

/** `keyAdvice` says where a key belongs on the host. */
export function missingCredentials({ provider }: ModelOptions, keyAdvice: string): SetupError {
  if (provider === 'anthropic') return new SetupError('There is no key for the model.', keyAdvice)
  return new SetupError(
    `Nothing is set up for the provider ${provider}.`,
    `Set one of ${CLOUD_VARIABLES[provider].join(', ')}.`,
  )
}

/** The values that must never be shown, whichever provider is chosen. */
export function credentialsOf(options: ModelOptions, env: NodeJS.ProcessEnv): string[] {
  const values = [options.anthropicApiKey, options.anthropicAuthToken, ...SECRET_VARIABLES.map((name) => env[name])]
  const headers = [options.anthropicHeaders, env.ANTHROPIC_CUSTOM_HEADERS].flatMap(headerSecrets)
  return [...new Set([...values, ...headers].flatMap((value) => firstSet(value) ?? []))]
}
