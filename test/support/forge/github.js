import { artifactRoutes } from './artifacts.js'
import { callerOf, checkedBody, forbidden, invalid, notFound, TOKENS, userOf } from './github-access.js'
import { reviewRoutes } from './github-reviews.js'
import { renderComment, talkRoutes } from './github-talk.js'
import { openHosting } from './hosting.js'
import { paged, serve } from './server.js'
import { openThread, READERS, WRITERS } from './thread.js'

/** The API stands both at the root, as on github.com, and under `/api/v3`, as on Enterprise Server. */
const API = '(?:/api/v3)?'
const REPO = `${API}/repos/acme/shop`

/**
 * GitHub with one pull request, number 7 of acme/shop. `repository` is a real one that it hosts (see `./hosting.js`),
 * and `pull` sets fields of the pull request. Close it, then check that `problems` is empty.
 */
export async function startGithub({ pull, ...hosted } = {}) {
  const thread = openThread(pull)
  const hosting = openHosting(hosted, thread.pull, 'refs/pull/7/head')
  const reviews = reviewRoutes(`${REPO}/pulls/7`, thread, hosting)
  const talk = talkRoutes(REPO, thread)
  const artifacts = []
  const routes = [
    ['GET', `${REPO}/pulls/7`, (request) => pullOf(request, thread.pull, hosting)],
    ['GET', `${API}/repos/[^/]+/[^/]+/pulls/\\d+`, () => notFound().reply],
    ['GET', `${API}/user`, currentUser],
    ['POST', '(?:/api)?/graphql', (request) => graphql(request, reviews, talk)],
    ['GET', `${REPO}/collaborators/([^/]+)/permission`, permission],
    ['POST', `${REPO}/statuses/([0-9a-f]{40})`, (request, commit) => setStatus(request, commit, thread)],
    ...commentRoutes(thread, 'timeline', 'issues'),
    ...commentRoutes(thread, 'inline', 'pulls'),
    ...reviews.routes,
    ...talk.routes,
    ...artifactRoutes(artifacts),
    ...['GET', 'POST'].map((method) => [method, '/acme/shop\\.git/(.+)', hosting.serveGit]),
  ]
  const server = await serve(routes, thread.problems)
  const { url } = server
  return {
    ...thread,
    ...server,
    kind: 'github',
    pullUrl: `${url}/acme/shop/pull/7`,
    cloneUrl: `${url}/acme/shop.git`,
    token: TOKENS.bot,
    tokens: TOKENS,
    botName: 'github-actions[bot]',
    artifacts,
    head: () => hosting.current().head,
    address: (token) => ({
      forge: 'github',
      serverUrl: url,
      apiUrl: `${url}/api/v3`,
      project: 'acme/shop',
      number: 7,
      token,
    }),
  }
}

function pullOf(request, { title, body, author, draft, labels, fork, pushedAt }, hosting) {
  callerOf(request)
  const page = `${request.url.origin}/acme/shop`
  const repo = { id: 42, full_name: 'acme/shop', html_url: page, clone_url: `${page}.git`, default_branch: 'main' }
  const { head, start } = hosting.current()
  const sides = {
    head: {
      sha: head,
      ref: hosting.branch,
      repo: fork ? { id: 77, full_name: 'stranger/shop', pushed_at: pushedAt } : repo,
    },
    base: { sha: start, ref: hosting.base, repo },
  }
  const about = { title, body: body || null, draft, user: userOf(author), labels: labels.map((name) => ({ name })) }
  return { body: { number: 7, html_url: `${page}/pull/7`, ...about, ...sides } }
}

function currentUser(request) {
  const login = callerOf(request)
  if (!login || login.endsWith('[bot]')) throw forbidden()
  return { body: userOf(login) }
}

function graphql(request, reviews, talk) {
  const { query } = request.body
  if (query.includes('reviewThreads(')) return talk.listThreads(request)
  if (query.includes('resolveReviewThread')) return talk.resolve(request)
  if (query.includes('addPullRequestReviewThread')) return reviews.addThread(request)
  if (!query.includes('viewer')) throw new Error(`Unknown query: ${query}`)
  return { body: { data: { viewer: { login: callerOf(request) } } } }
}

function permission(request, login) {
  callerOf(request)
  if (login === 'ghost') throw notFound()
  const level = READERS.includes(login) ? 'read' : 'none'
  return { body: { permission: WRITERS.includes(login) ? 'write' : level } }
}

function setStatus(request, commit, thread) {
  callerOf(request, 'statuses')
  const { state, context: name, description = '', target_url: url } = request.body
  if (!['success', 'failure', 'error', 'pending'].includes(state)) throw invalid('State is not included in the list')
  if (description.length > 140 || /[\u{10000}-\u{10ffff}]/u.test(description)) throw invalid('Description is invalid')
  thread.statuses.push({ commit, name, state, description, url })
  return { status: 201, body: { id: thread.nextId() } }
}

function commentRoutes(thread, place, kind) {
  function own(request, id) {
    const login = callerOf(request, 'pull-requests')
    const note = thread.notes.find((candidate) => candidate.place === place && candidate.id === Number(id))
    if (!note) throw notFound()
    // GitHub would allow it, which is why a test must notice.
    if (note.author !== login) thread.problems.push(`${login} changed a comment by ${note.author}.`)
    return note
  }

  function list(request) {
    callerOf(request)
    const comments = thread[place]().map((note) => renderComment(request, note))
    return paged(request, comments, 30)
  }

  function create(request) {
    const note = thread.say(callerOf(request, 'pull-requests'), checkedBody(thread, request.body.body))
    return { status: 201, body: renderComment(request, note) }
  }

  function edit(request, id) {
    const note = own(request, id)
    note.body = checkedBody(thread, request.body.body)
    return { body: renderComment(request, note) }
  }

  function remove(request, id) {
    thread.erase(own(request, id))
    return { status: 204 }
  }

  return [
    ['GET', `${REPO}/${kind}/7/comments`, list],
    ...(place === 'timeline' ? [['POST', `${REPO}/issues/7/comments`, create]] : []),
    ['PATCH', `${REPO}/${kind}/comments/(\\d+)`, edit],
    ['DELETE', `${REPO}/${kind}/comments/(\\d+)`, remove],
  ]
}
