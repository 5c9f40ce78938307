import { BOT, callerOf, invalid, JOB_TOKEN, notFound, TOKENS, usernameOf, userOf } from './gitlab-access.js'
import { noteRoutes } from './gitlab-notes.js'
import { talkRoutes } from './gitlab-talk.js'
import { openHosting } from './hosting.js'
import { paged, serve } from './server.js'
import { openThread, READERS, WRITERS } from './thread.js'

const PIPELINE = 1001

/**
 * GitLab with one merge request, number 7 of acme/shop, which is project 42. It takes what `startGithub` takes, and a
 * `subPath` such as `/gitlab`. Close it, then check that `problems` is empty.
 */
export async function startGitlab({ pull, subPath = '', ...hosted } = {}) {
  const thread = openThread({ reviewers: ['maintainer'], ...pull })
  const hosting = openHosting(hosted, thread.pull, 'refs/merge-requests/7/head')
  const api = `${subPath}/api/v4`
  const project = `${api}/projects/(?:42|acme%2Fshop)`
  const routes = [
    ...talkRoutes(project, thread, subPath),
    ['GET', `${project}/merge_requests/7`, (request) => mergeRequest(request, subPath, thread.pull, hosting)],
    ['GET', `${api}/projects/[^/]+/merge_requests/\\d+`, () => notFound().reply],
    ['GET', `${project}/merge_requests/7/versions`, (request) => versions(request, hosting, thread.pull)],
    ['GET', `${api}/user`, currentUser],
    ['GET', project, showProject],
    ['GET', `${project}/members/all/(\\d+)`, member],
    ['POST', `${project}/statuses/([0-9a-f]{40})`, (request, commit) => setStatus(request, commit, thread)],
    ['POST', `${subPath}/api/graphql`, (request) => requestChanges(request, thread)],
    ...noteRoutes(`${project}/merge_requests/7`, thread, hosting),
    ...['GET', 'POST'].map((method) => [method, `${subPath}/acme/shop\\.git/(.+)`, hosting.serveGit]),
  ]
  const server = await serve(routes, thread.problems)
  const url = server.url + subPath
  const place = { forge: 'gitlab', serverUrl: url, apiUrl: `${url}/api/v4`, project: '42', number: 7 }
  return {
    ...thread,
    ...server,
    kind: 'gitlab',
    url,
    projectUrl: `${url}/acme/shop`,
    pullUrl: `${url}/acme/shop/-/merge_requests/7`,
    cloneUrl: `${url}/acme/shop.git`,
    token: TOKENS.bot,
    tokens: TOKENS,
    jobToken: JOB_TOKEN,
    botName: BOT,
    head: () => hosting.current().head,
    address: (token) => ({ ...place, token, jobToken: JOB_TOKEN }),
  }
}

function mergeRequest(request, subPath, { title, body, author, draft, labels, fork }, hosting) {
  callerOf(request, { openToJobs: true })
  const { head } = hosting.current()
  const source = fork ? 77 : 42
  const about = { iid: 7, title, description: body || null, draft, labels, author: userOf(author) }
  const sides = {
    sha: head,
    source_branch: hosting.branch,
    target_branch: hosting.base,
    source_project_id: source,
    target_project_id: 42,
    head_pipeline: { id: PIPELINE, sha: head, project_id: source },
  }
  return { body: { ...about, ...sides, web_url: `${request.url.origin}${subPath}/acme/shop/-/merge_requests/7` } }
}

function versions(request, hosting, { pushedAt }) {
  callerOf(request)
  hosting.current()
  const render = ({ head, start, mergeBase }) => {
    return { head_commit_sha: head, start_commit_sha: start, base_commit_sha: mergeBase, created_at: pushedAt }
  }
  return paged(request, hosting.versions.map(render), 20)
}

function currentUser(request) {
  const username = callerOf(request)
  return { body: { ...userOf(username), bot: username === BOT } }
}

function showProject(request) {
  callerOf(request)
  return { body: { id: 42, path_with_namespace: 'acme/shop' } }
}

function member(request, id) {
  callerOf(request)
  const username = usernameOf(Number(id))
  if (READERS.includes(username)) return { body: { access_level: 20 } }
  if (WRITERS.includes(username) || username.startsWith('project_42_bot')) return { body: { access_level: 30 } }
  throw notFound()
}

function setStatus(request, commit, thread) {
  callerOf(request)
  const { state, name, description = '', target_url: url, pipeline_id: pipeline } = request.body
  if (!['pending', 'running', 'success', 'failed', 'canceled'].includes(state)) throw invalid('state is invalid')
  if (description.length > 255) throw invalid('description is too long')
  if (pipeline !== undefined && thread.pull.fork) throw notFound()
  const last = thread.statuses.findLast((status) => status.commit === commit && status.name === name)
  if (state === 'pending' && last?.state === state) throw invalid('Cannot transition status via :enqueue from :pending')
  thread.statuses.push({ commit, name, state, description, url, pipeline })
  return { status: 201, body: { id: thread.nextId() } }
}

function requestChanges(request, thread) {
  const author = callerOf(request)
  const { query, variables } = request.body
  if (!query.includes('mergeRequestRequestChanges') || variables.path !== 'acme/shop' || variables.iid !== '7') {
    throw new Error(`Unknown query: ${JSON.stringify(request.body)}`)
  }
  const errors = thread.pull.reviewers.includes(author) ? [] : ['Reviewer not found']
  if (errors.length === 0) thread.reviews.push({ author, event: 'REQUEST_CHANGES' })
  return { body: { data: { mergeRequestRequestChanges: { errors } } } }
}
