import { messageOf } from '../errors.ts'
import type { ModelFailure } from './port.ts'

/** What the SDK's errors may carry. They are read by shape, so that no SDK is loaded before it is needed. */
type Thrown = Error & {
  status?: number
  statusCode?: number | null
  type?: string | null
  errorCode?: string | null
  apiMessage?: string | null
  requestID?: string | null
  headers?: Headers
  code?: string
}

/** These have no code of their own, on the API or on the servers that imitate it. */
const SPEND_LIMIT = /spend_limit_reached|reached your specified|credit balance/i
const NO_WORKSPACE = /anthropic-workspace-id/i
const RETENTION = /data retention/i
const OVERFLOW = /prompt is too long|input is too long|context[ _](length|size|window|limit)|too many tokens/i

const NO_CONNECTION = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/
const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/
const NO_CREDENTIALS = /(acquire|resolve|load) .*credentials/i

/** An error inside a stream has a type and no status. */
const STATUS_OF_TYPE = new Map(
  Object.entries({
    invalid_request_error: 400,
    authentication_error: 401,
    billing_error: 402,
    permission_error: 403,
    not_found_error: 404,
    request_too_large: 413,
    rate_limit_error: 429,
  }),
)

const LONGEST_MESSAGE = 400

/** Says whether another attempt can do better, and what the operator can do. */
export function failureOf(thrown: unknown, model: string): ModelFailure {
  const error: Thrown = thrown instanceof Error ? thrown : new Error(messageOf(thrown))
  if (error.name === 'WorkloadIdentityError') return exchangeFailure(error)
  if (error.status === undefined && !error.type) return connectionFailure(error)

  const status = error.status ?? STATUS_OF_TYPE.get(error.type ?? '') ?? 500
  const words = `${error.errorCode} ${error.message}`
  const fail = (kind: ModelFailure['kind'], advice = ''): ModelFailure => ({
    kind,
    error: `${describe(error)} ${advice}`.trim(),
    retryAfterMs: retryAfterOf(error.headers),
  })
  if (status === 402 || SPEND_LIMIT.test(words)) return fail('fatal', "Check the account's credit and spend limit.")
  if (status < 500 && NO_WORKSPACE.test(words)) {
    return fail('fatal', 'Set `anthropic-workspace-id` to the id of a workspace that the key may use.')
  }
  if (status === 401) return fail('fatal', 'Check the key.')
  if (status === 403 || (status === 400 && RETENTION.test(words)))
    return fail('unserved', `Check that the key may use ${model}.`)
  if (status === 404) return fail('unserved', `Check the model's id (${model}) and \`anthropic-base-url\`.`)
  if (status < 400) return fail('fatal', 'A redirect is not followed; set `anthropic-base-url` to its target.')
  if (status === 429) return fail('throttled', rateAdvice(error.headers))
  if (status === 413 || OVERFLOW.test(words)) {
    return fail('rejected', "Set `context-tokens` to the size of the model's context window.")
  }
  const mayPass = status === 408 || status === 409 || (status >= 500 && status !== 501)
  return fail(mayPass && error.headers?.get('x-should-retry') !== 'false' ? 'transient' : 'rejected')
}

function describe(error: Thrown): string {
  const what = [error.status, error.type].filter(Boolean).join(' ')
  const request = error.requestID ? ` (request ${error.requestID})` : ''
  const message = error.apiMessage ?? error.message.replace(/^\d{3} /, '')
  return `The model's endpoint answered ${what}${request}: ${sentence(message)}`
}

function rateAdvice(headers?: Headers): string {
  const limit = headers?.get('anthropic-ratelimit-input-tokens-limit')
  if (!limit) return 'Lower `concurrency`.'
  return `Lower \`concurrency\`, and keep \`context-tokens\` under the key's ${limit} input tokens a minute: a larger request never fits.`
}

function exchangeFailure({ statusCode, message }: Thrown): ModelFailure {
  const mayPass = statusCode === 429 || (statusCode ?? 0) >= 500
  const kind = message.startsWith('Failed to reach') ? 'unreachable' : mayPass ? 'transient' : 'fatal'
  return { kind, error: `OIDC federation failed: ${sentence(message)}` }
}

function connectionFailure(error: Thrown): ModelFailure {
  const codes = codesOf(error)
  const message = sentence(error.message)
  if (NO_CREDENTIALS.test(message)) return { kind: 'fatal', error: `${message} Check the job's cloud credentials.` }
  if (codes.some((code) => BAD_CERTIFICATE.test(code))) {
    return { kind: 'fatal', error: `${message} For a private certificate authority, set NODE_EXTRA_CA_CERTS.` }
  }
  if (codes.some((code) => NO_CONNECTION.test(code))) {
    return { kind: 'unreachable', error: `${message} Check \`anthropic-base-url\` and the proxy variables.` }
  }
  return { kind: 'transient', error: `The call to the model failed: ${message}` }
}

function codesOf(error: unknown): string[] {
  return error instanceof Error ? [String((error as Thrown).code), ...codesOf(error.cause)] : []
}

function retryAfterOf(headers?: Headers): number | undefined {
  const after = headers?.get('retry-after') ?? ''
  const readings = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ]
  const ms = readings.find(Number.isFinite)
  return ms === undefined ? undefined : Math.max(0, ms)
}

/** A gateway's error can be a whole web page. */
function sentence(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim().slice(0, LONGEST_MESSAGE)
  return /[.!?]$/.test(line) ? line : `${line}.`
}
