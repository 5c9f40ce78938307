import { refusal } from './server.js'
import { dummyToken } from './thread.js'

const ALL = ['pull-requests', 'statuses', 'actions']
const CALLERS = {
  bot: { login: 'github-actions[bot]', writes: ALL },
  app: { login: 'acme-review[bot]', writes: ALL },
  person: { login: 'maintainer', writes: [...ALL, 'contents'] },
  /** The job's token with `contents: write`, and with nothing but `pull-requests: write`. */
  resolver: { login: 'github-actions[bot]', writes: [...ALL, 'contents'] },
  commenter: { login: 'github-actions[bot]', writes: ['pull-requests'] },
  /** The job's token on a fork's pull request, or without `permissions`. */
  readOnly: { login: 'github-actions[bot]', writes: [] },
}

export const TOKENS = Object.fromEntries(Object.keys(CALLERS).map((key) => [key, dummyToken(`github-${key}`)]))

export const notFound = () => refusal(404, { message: 'Not Found' })
export const forbidden = () => refusal(403, { message: 'Resource not accessible by integration' })
export const invalid = (reason) => refusal(422, { message: 'Unprocessable Entity', errors: [reason] })

/** The login behind a request, which must hold `permission` if it is to write. Reading needs no token. */
export function callerOf({ headers }, permission) {
  const token = headers.authorization?.replace(/^(token|bearer) /i, '')
  if (token === undefined && !permission) return undefined
  const caller = CALLERS[Object.keys(TOKENS).find((key) => TOKENS[key] === token)]
  if (!caller) throw refusal(401, { message: 'Bad credentials' })
  if (permission && !caller.writes.includes(permission)) throw forbidden()
  return caller.login
}

export const userOf = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' })

export function checkedBody(thread, body) {
  if (typeof body !== 'string' || !body.trim()) throw invalid('Body cannot be blank')
  if ([...body].length > 65_536) throw invalid('Body is too long (maximum is 65536 characters)')
  thread.forbidQuickActions(body)
  return body
}
