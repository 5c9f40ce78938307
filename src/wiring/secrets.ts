import { credentialsOf } from '../adapters/anthropic/access.ts'
import { reviewerCredentials } from '../adapters/reviewers/reviewers.ts'
import { openSecrets } from '../adapters/secrets.ts'
import type { Secrets } from '../core/ports.ts'
import { resolveOptions } from '../options/resolve.ts'
import type { Invocation } from './invocation.ts'

const TOKEN_VARIABLES = [
  'GITHUB_TOKEN',
  'GH_TOKEN',
  'GH_ENTERPRISE_TOKEN',
  'GITLAB_TOKEN',
  'CI_JOB_TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
]

/** A redactor that knows every credential that the operator gave us. */
export function secretsOf({ given, env }: Invocation): Secrets {
  const options = resolveOptions(given)
  const tokens = [
    options.githubToken,
    options.notifyWebhook,
    options.telegramToken,
    ...TOKEN_VARIABLES.map((name) => env[name]),
  ]
  return openSecrets([
    ...credentialsOf(options, env),
    ...reviewerCredentials(options.reviewers, env),
    ...tokens.filter((token) => token !== undefined),
  ])
}

/** These hold our own fixed words. A change could declare one of them a secret in order to garble the verdict. */
const FIXED_WORDS = new Set(['disposition', 'status', 'dropReason', 'origin', 'severity', 'ruling', 'sandbox', 'id'])

/** A copy of `value` with every string in it redacted. */
export function redacted<T>(value: T, secrets: Secrets): T {
  const redact = (key: string, each: unknown): unknown =>
    typeof each === 'string' && !FIXED_WORDS.has(key) ? secrets.redact(each) : each
  return JSON.parse(JSON.stringify(value, redact))
}
