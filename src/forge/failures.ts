import { z } from 'zod'
import type { Pull } from '../change/pull.ts'
import { messageOf, SetupError } from '../errors.ts'
import { present } from '../text/words.ts'
import { ForgeError, hasFault } from './port.ts'

export type Call = { method: string; path: string }

/** For each call whose answer is read, matched as `METHOD /path`: the parts of the answer that the code relies on. */
export type Answers = [call: RegExp, shape: z.ZodType][]

export type Service = {
  name: 'GitHub' | 'GitLab'
  apiUrl: string
  answers: Answers
  /** What to do about a token that is not accepted at all. */
  tokenAdvice: string
  /** What to grant so that this call is allowed. */
  permissionAdvice(call: Call): string
}

const DETAIL_LENGTH = 300
/** GitHub asks for this long after a secondary rate limit that names no time. */
const UNSTATED_WAIT_MS = 60_000

export function errorOf(service: Service, call: Call, response: Response, text: string): ForgeError {
  const { status, headers } = response
  const detail = detailOf(text)
  const message = `${service.name} answered ${status} to ${call.method} ${call.path}${detail ? `: ${detail}` : ''}.`
  const waitMs = statedWait(headers)
  if (status === 403 && (waitMs !== undefined || /rate limit/i.test(detail))) {
    return new ForgeError('unavailable', message, { waitMs: waitMs ?? UNSTATED_WAIT_MS })
  }
  if (status === 408 || status === 429 || status >= 500) return new ForgeError('unavailable', message, { waitMs })
  if (status === 401) return new ForgeError('denied', message, { remedy: service.tokenAdvice })
  if (status === 403) return new ForgeError('denied', message, { remedy: service.permissionAdvice(call) })
  if (status === 404) return new ForgeError('missing', message)
  return new ForgeError(status === 400 || status === 422 ? 'invalid' : 'failed', message)
}

/** Throws if a successful answer lacks what is read from it. A write that is answered so may have landed. */
export function checkAnswer(service: Service, { method, path }: Call, body: unknown): void {
  const [, shape] = service.answers.find(([call]) => call.test(`${method} ${path}`)) ?? []
  const issue = shape?.safeParse(body).error?.issues[0]
  if (!issue) return
  const fault = present([z.core.toDotPath(issue.path), issue.message.replace(/^Invalid input: /, '')]).join(': ')
  throw new ForgeError(
    method === 'GET' ? 'failed' : 'unavailable',
    `The answer to ${method} ${path} is not in ${service.name}'s form (${fault}).`,
    { remedy: `Check that ${service.apiUrl} is ${service.name}'s API, and that no proxy answers in its place.` },
  )
}

/** Both forges answer 404 for a private project that the token cannot see. */
export function unreadablePull(service: Service, label: string, error: unknown): SetupError {
  const fallback = hasFault(error, 'missing')
    ? `Check the number and the project, and that the token can see it. ${service.tokenAdvice}`
    : `Check that ${service.apiUrl} can be reached from here, then try again.`
  const remedy = error instanceof ForgeError ? error.remedy : undefined
  return new SetupError(`Could not read ${label}. ${messageOf(error)}`, remedy ?? fallback)
}

function statedWait(headers: Headers): number | undefined {
  const after = headers.get('retry-after')?.trim()
  const reset = headers.get('x-ratelimit-remaining') === '0' ? headers.get('x-ratelimit-reset') : null
  let waitMs = Number.NaN
  if (after) waitMs = Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000
  else if (reset) waitMs = Number(reset) * 1000 - Date.now()
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs)
}

/** Each of these fields may be a string, a list or an object. A proxy's HTML page says nothing useful. */
function detailOf(text: string): string {
  try {
    const { message, error, errors } = JSON.parse(text) as Record<string, unknown>
    const parts = [message, error, errors].filter(Boolean)
    const detail = parts.map((part) => (typeof part === 'string' ? part : JSON.stringify(part))).join(' ')
    return detail.slice(0, DETAIL_LENGTH).replace(/\.$/, '')
  } catch {
    return ''
  }
}

const FORK_ADVICE =
  'On a `pull_request` event from a fork the token is read-only, whatever `permissions` says. ' +
  'A maintainer can run the workflow by `workflow_dispatch`.'

/** The cause and the remedy of a failed call to the forge. */
export function explain(error: unknown, pull?: Pull): string {
  if (!(error instanceof ForgeError)) return messageOf(error)
  const forkAdvice = hasFault(error, 'denied') && pull?.forge === 'github' && pull.fork ? FORK_ADVICE : undefined
  return present([error.message, forkAdvice, forkAdvice && error.remedy && 'On any other event:', error.remedy]).join(
    ' ',
  )
}
