import { callerOf, checkedBody, invalid, notFound, userOf } from './github-access.js'
import { paged } from './server.js'

/** The routes under `/pulls/7/reviews`, and the GraphQL mutation that adds to a pending review. */
export function reviewRoutes(pullPath, thread, hosting) {
  const commentsOf = (review) => thread.notes.filter((note) => note.review === review.id)
  const visibleTo = (login) => thread.reviews.filter((review) => review.event || review.author === login)
  const render = ({ id, author, event, body, commit }) => {
    const state = { COMMENT: 'COMMENTED', REQUEST_CHANGES: 'CHANGES_REQUESTED' }[event] ?? 'PENDING'
    return { id, node_id: `review-${id}`, user: userOf(author), state, body, commit_id: commit }
  }

  function find(login, id) {
    const review = visibleTo(login).find((candidate) => candidate.id === Number(id))
    if (!review) throw notFound()
    return review
  }

  function findPending(request, id) {
    const review = find(callerOf(request, 'pull-requests'), id)
    if (review.event) throw invalid('The review is not pending')
    return review
  }

  function checkEvent(author, { event, body }) {
    if (event === 'APPROVE') thread.problems.push('A review approved the pull request.')
    if (!['COMMENT', 'REQUEST_CHANGES'].includes(event)) throw invalid(`The event ${event} is not permitted`)
    if (event === 'REQUEST_CHANGES' && author === thread.pull.author) {
      throw invalid('Can not request changes on your own pull request')
    }
    checkedBody(thread, body)
  }

  function positionOf(commit, { path, line, side, start_line: startLine, start_side: startSide }) {
    hosting.current()
    const version = hosting.versions.find(({ head }) => head === commit)
    if (!version) throw invalid('The commit is not part of the pull request')
    const at = (number, which) =>
      hosting.linesOf(version).find((entry) => {
        const onSide = { RIGHT: entry.newLine, LEFT: entry.oldLine }[which]
        return entry.path === path && onSide !== undefined && onSide === number
      })
    const end = at(line, side)
    const whole = startLine === undefined || (startLine < line && at(startLine, startSide)?.hunk === end?.hunk)
    return end && whole ? { path, line, side: side === 'LEFT' ? 'base' : 'head', startLine, commit } : undefined
  }

  function add(review, body, position) {
    return thread.say(review.author, body, { place: 'inline', draft: !review.event, review: review.id, position })
  }

  function create(request) {
    const author = callerOf(request, 'pull-requests')
    const { event, body = '', commit_id: commit, comments = [] } = request.body
    if (!commit) thread.problems.push('A review named no commit.')
    if (event !== undefined) checkEvent(author, request.body)
    if (thread.reviews.some((review) => review.author === author && !review.event)) {
      throw invalid('User can only have one pending review per pull request')
    }
    const placed = comments.map((comment) => [checkedBody(thread, comment.body), positionOf(commit, comment)])
    if (placed.some(([, position]) => !position)) throw invalid('Line could not be resolved')
    const review = { id: thread.nextId(), author, event, body, commit }
    thread.reviews.push(review)
    for (const [text, position] of placed) add(review, text, position)
    return { body: render(review) }
  }

  function submit(request, id) {
    const review = findPending(request, id)
    checkEvent(review.author, request.body)
    review.event = request.body.event
    for (const note of commentsOf(review)) note.draft = false
    return { body: render(review) }
  }

  function remove(request, id) {
    const review = findPending(request, id)
    for (const note of commentsOf(review)) thread.erase(note)
    thread.reviews.splice(thread.reviews.indexOf(review), 1)
    return { body: render(review) }
  }

  function addThread(request) {
    const { pullRequestReviewId, body, startLine, startSide, ...place } = request.body.variables.input
    const review = findPending(request, pullRequestReviewId.replace('review-', ''))
    const position = positionOf(review.commit, { ...place, start_line: startLine, start_side: startSide })
    const added = position ? { id: `thread-${add(review, checkedBody(thread, body), position).id}` } : null
    return { body: { data: { addPullRequestReviewThread: { thread: added } } } }
  }

  const list = (request) => paged(request, visibleTo(callerOf(request)).map(render), 30)
  const listComments = (request, id) => paged(request, commentsOf(find(callerOf(request), id)), 30)
  const routes = [
    ['GET', `${pullPath}/reviews`, list],
    ['POST', `${pullPath}/reviews`, create],
    ['GET', `${pullPath}/reviews/(\\d+)/comments`, listComments],
    ['POST', `${pullPath}/reviews/(\\d+)/events`, submit],
    ['DELETE', `${pullPath}/reviews/(\\d+)`, remove],
  ]
  return { routes, addThread }
}
