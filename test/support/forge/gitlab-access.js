import { refusal } from './server.js'
import { dummyToken } from './thread.js'

export const BOT = 'project_42_bot_5f3c'
const CALLERS = {
  bot: { username: BOT, writes: true },
  person: { username: 'maintainer', writes: true },
  /** The `read_api` scope. */
  readOnly: { username: BOT, writes: false },
}

export const TOKENS = Object.fromEntries(Object.keys(CALLERS).map((key) => [key, dummyToken(`gitlab-${key}`)]))
export const JOB_TOKEN = dummyToken('job')

export const notFound = () => refusal(404, { message: '404 Not found' })
export const invalid = (message) => refusal(400, { message })

/** The username behind a request. A job's token has none, and passes only where `openToJobs` is set. */
export function callerOf({ method, headers }, { openToJobs = false } = {}) {
  if (openToJobs && headers['job-token'] === JOB_TOKEN) return undefined
  const caller = CALLERS[Object.keys(TOKENS).find((key) => TOKENS[key] === headers['private-token'])]
  if (!caller) throw refusal(401, { message: '401 Unauthorized' })
  if (method !== 'GET' && !caller.writes) throw refusal(403, { error: 'insufficient_scope' })
  return caller.username
}

const usernames = []

export function userOf(username) {
  if (!usernames.includes(username)) usernames.push(username)
  return { id: usernames.indexOf(username) + 1, username }
}

export const usernameOf = (id) => usernames[id - 1]
