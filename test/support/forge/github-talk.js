import { callerOf, checkedBody, forbidden, invalid, notFound, userOf } from './github-access.js'
import { paged, refusal } from './server.js'

const REACTIONS = ['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'rocket', 'eyes']
const THREADS_A_PAGE = 2

export function renderComment({ url }, { id, place, author, body, createdAt, replyTo, position }, number = 7) {
  const fragment = place === 'timeline' ? `issuecomment-${id}` : `discussion_r${id}`
  const said = { id, body, user: userOf(author), created_at: createdAt, in_reply_to_id: replyTo }
  const at = { path: position?.path, line: position?.line }
  return { ...said, ...at, html_url: `${url.origin}/acme/shop/pull/${number}#${fragment}` }
}

/** Replies, reactions, review threads, workflow runs, and the pull requests other than number 7. */
export function talkRoutes(repo, thread) {
  function noteAt(place, id) {
    const note = thread[place]().find((candidate) => candidate.id === Number(id))
    if (!note) throw notFound()
    return note
  }

  function reply(request, id) {
    const author = callerOf(request, 'pull-requests')
    const first = noteAt('inline', id)
    if (first.replyTo) throw invalid('Replies to replies are not supported')
    return {
      status: 201,
      body: renderComment(request, thread.reply(first, author, checkedBody(thread, request.body.body))),
    }
  }

  function react(request, kind, id) {
    callerOf(request, 'pull-requests')
    const { content } = request.body
    if (!REACTIONS.includes(content)) throw invalid('Content is not included in the list')
    const note = noteAt(kind === 'issues' ? 'timeline' : 'inline', id)
    const status = note.reaction === content ? 200 : 201
    note.reaction = content
    return { status, body: { id: thread.nextId(), content } }
  }

  function runOf(request, id) {
    callerOf(request, 'actions')
    if (!thread.jobs[id]) throw notFound()
    return thread.jobs[id]
  }

  const showRun = (request, id) => ({ body: { status: runOf(request, id).running ? 'in_progress' : 'completed' } })

  function rerun(request, id) {
    const run = runOf(request, id)
    if (run.running) throw refusal(403, { message: 'This workflow is already running' })
    run.running = true
    thread.reruns.push(id)
    return { status: 201, body: {} }
  }

  function listThreads(request) {
    callerOf(request)
    const { owner, repo: name, number, after } = request.body.variables
    if (`${owner}/${name}#${number}` !== 'acme/shop#7') throw new Error('The query names another pull request.')
    const firsts = thread.inline().filter(({ replyTo }) => !replyTo)
    const end = Number(after ?? 0) + THREADS_A_PAGE
    const nodes = firsts.slice(end - THREADS_A_PAGE, end).map(({ id, resolved = false }) => {
      return { id: `thread-${id}`, isResolved: resolved, comments: { nodes: [{ fullDatabaseId: String(id) }] } }
    })
    const reviewThreads = { nodes, pageInfo: { hasNextPage: end < firsts.length, endCursor: String(end) } }
    return { body: { data: { repository: { pullRequest: { reviewThreads } } } } }
  }

  function resolve(request) {
    const { query, variables } = request.body
    try {
      callerOf(request, 'contents')
    } catch {
      return { body: { data: null, errors: [{ type: 'FORBIDDEN', ...forbidden().reply.body }] } }
    }
    noteAt('inline', variables.id.replace('thread-', '')).resolved = !query.includes('unresolveReviewThread')
    return { body: { data: {} } }
  }

  function listPulls(request) {
    callerOf(request)
    const all = request.url.searchParams.get('state') === 'all'
    const render = ({ number, state }) => ({
      number,
      html_url: `${request.url.origin}/acme/shop/pull/${number}`,
      state: state === 'open' ? 'open' : 'closed',
      merged_at: state === 'merged' ? '2026-01-01T00:00:00Z' : null,
    })
    return paged(
      request,
      thread
        .pulls()
        .filter(({ state }) => all || state === 'open')
        .map(render),
      30,
    )
  }

  function listOther(request, kind, number, list) {
    callerOf(request)
    const place = list === 'reviews' ? undefined : kind === 'issues' ? 'timeline' : 'inline'
    const pull = thread.pulls().find((each) => each.number === Number(number))
    if (!pull) throw notFound()
    const notes = pull.notes.filter((note) => note.place === place)
    return paged(
      request,
      notes.map((note) => renderComment(request, note, number)),
      30,
    )
  }

  const routes = [
    ['POST', `${repo}/pulls/7/comments/(\\d+)/replies`, reply],
    ['POST', `${repo}/(issues|pulls)/comments/(\\d+)/reactions`, react],
    ['GET', `${repo}/actions/runs/(\\d+)`, showRun],
    ['POST', `${repo}/actions/runs/(\\d+)/rerun`, rerun],
    ['GET', `${repo}/pulls`, listPulls],
    ['GET', `${repo}/(issues|pulls)/(\\d\\d+)/(comments|reviews)`, listOther],
  ]
  return { routes, listThreads, resolve }
}
