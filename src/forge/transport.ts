import { checkAnswer, errorOf, type Service } from './failures.ts'
import { ForgeError, hasFault } from './port.ts'

const TIMEOUT_MS = 20_000
const MAX_REDIRECTS = 3
/** Far above what one run needs. It ends a listing whose pages never do. */
const MAX_REQUESTS = 1000

export type Transport = (url: string, init: RequestInit) => Promise<Response>

/**
 * What both forges' clients send through. It gives a whole, successful JSON answer of the expected form or throws a
 * `ForgeError`, and it never lets the token leave the API's origin, whatever a redirect or a link to a next page says.
 */
export function openTransport(service: Service, fetch: typeof globalThis.fetch, timeoutMs = TIMEOUT_MS): Transport {
  const { origin } = new URL(service.apiUrl)
  let requests = 0

  async function receive(url: URL, init: RequestInit): Promise<{ response: Response; text: string }> {
    if (url.origin !== origin) {
      throw new ForgeError('failed', `${service.name} at ${origin} pointed to ${url.origin}, which gets no token.`)
    }
    if (++requests > MAX_REQUESTS) {
      throw new ForgeError('failed', `This run has made ${MAX_REQUESTS} requests to ${service.name}, and stops there.`)
    }
    try {
      const response = await fetch(url.href, { ...init, redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) })
      return { response, text: await response.text() }
    } catch (error) {
      throw new ForgeError('unavailable', `${service.name} at ${origin} did not answer: ${causeOf(error)}.`)
    }
  }

  async function send(url: URL, init: RequestInit, redirects = 0): Promise<Response> {
    const { response, text } = await receive(url, init)
    const { status, headers } = response
    const location = headers.get('location')
    if (status >= 300 && status < 400 && location && URL.canParse(location, url.href) && redirects < MAX_REDIRECTS) {
      return send(new URL(location, url), init, redirects + 1)
    }
    const call = { method: init.method ?? 'GET', path: url.pathname }
    if (!response.ok) throw errorOf(service, call, response, text)
    if (text && !isJson(text)) {
      throw new ForgeError('unavailable', `The answer from ${url.origin}${url.pathname} is not ${service.name}'s JSON.`)
    }
    checkAnswer(service, call, text ? JSON.parse(text) : undefined)
    // Octokit parses a body only if it is labelled as JSON.
    const labelled = { ...Object.fromEntries(headers), 'content-type': 'application/json' }
    return new Response(text || null, { status, headers: labelled })
  }

  return (url, init) => (init.method === 'POST' ? send(new URL(url), init) : persist(() => send(new URL(url), init)))
}

/** Node's fetch says only "fetch failed", and keeps the reason in `cause`. */
function causeOf(error: unknown): string {
  if (error instanceof Error && error.name === 'TimeoutError') return 'the time ran out'
  const cause = error instanceof Error ? error.cause : undefined
  return (cause instanceof Error && cause.message) || (cause ? 'the connection failed' : 'the request was not sent')
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

const ATTEMPTS = 5
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 60_000
/** No new attempt begins after this long, so that slow failures do not add up. */
const PATIENCE_MS = 90_000

/**
 * Repeats a call while the forge is unavailable, and waits as long as it asks. `again` tells a write to look
 * first whether it has landed. Giving up is `failed`, so that a caller which persists too does not start over.
 */
export async function persist<T>(attempt: (again: boolean) => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS
  for (let count = 1; ; count++) {
    try {
      return await attempt(count > 1)
    } catch (error) {
      if (!hasFault(error, 'unavailable')) throw error
      const pauseMs = error.waitMs ?? FIRST_PAUSE_MS * 2 ** (count - 1) * (0.5 + Math.random() / 2)
      if (pauseMs > LONGEST_PAUSE_MS) {
        throw new ForgeError('failed', error.message, { remedy: `Try again in ${Math.ceil(pauseMs / 1000)} s.` })
      }
      if (count === ATTEMPTS || Date.now() + pauseMs > deadline) throw new ForgeError('failed', error.message)
      await new Promise((resolve) => setTimeout(resolve, pauseMs))
    }
  }
}
