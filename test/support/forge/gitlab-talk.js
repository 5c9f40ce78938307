import { callerOf, invalid, notFound } from './gitlab-access.js'
import { checkedNote, renderNote, SYSTEM_NOTE } from './gitlab-notes.js'
import { paged, refusal } from './server.js'

const discussionOf = ({ id, replyTo }) => (replyTo ?? id).toString(16).padStart(40, 'd')

/** Discussions, emoji, jobs, and the merge requests other than number 7. */
export function talkRoutes(project, thread, subPath) {
  const path = `${project}/merge_requests/7`
  const pageOf = ({ url }, number) => `${url.origin}${subPath}/acme/shop/-/merge_requests/${number}`

  function notesOf(request, number) {
    callerOf(request)
    const pull = thread.pulls().find((each) => each.number === Number(number))
    if (!pull) throw notFound()
    return pull.notes.filter(({ draft }) => !draft)
  }

  function listDiscussions(request, number) {
    const notes = notesOf(request, number)
    const discussions = [...new Set(notes.map(discussionOf))].map((id) => ({
      id,
      notes: notes.filter((note) => discussionOf(note) === id).map(renderNote),
    }))
    return paged(request, [{ id: discussionOf(SYSTEM_NOTE), notes: [SYSTEM_NOTE] }, ...discussions], 20)
  }

  function firstOf(request, id) {
    const first = notesOf(request, 7).find((note) => discussionOf(note) === id)
    if (!first) throw notFound()
    return first
  }

  function reply(request, id) {
    const note = thread.reply(firstOf(request, id), callerOf(request), checkedNote(thread, request.body.body))
    return { status: 201, body: renderNote(note) }
  }

  function resolve(request, id) {
    if (typeof request.body.resolved !== 'boolean') throw invalid('resolved is missing')
    firstOf(request, id).resolved = request.body.resolved
    return { body: { id } }
  }

  function award(request, id) {
    const note = notesOf(request, 7).find((candidate) => candidate.id === Number(id))
    if (!note) throw notFound()
    if (note.reaction === request.body.name) throw refusal(404, { message: 'Name has already been taken' })
    note.reaction = request.body.name
    return { status: 201, body: { id: thread.nextId() } }
  }

  function jobOf(request, id) {
    callerOf(request)
    if (!thread.jobs[id]) throw notFound()
    return thread.jobs[id]
  }

  const showJob = (request, id) => ({
    body: { id: Number(id), status: jobOf(request, id).running ? 'running' : 'failed' },
  })

  /** The retry is a new job, and the old one stays as it ended. */
  function retry(request, id) {
    const job = jobOf(request, id)
    if (job.running || job.retried) throw refusal(403, { message: '403 Forbidden - Job is not retryable' })
    job.retried = true
    thread.reruns.push(id)
    return { status: 201, body: { id: thread.nextId() } }
  }

  function listRequests(request) {
    callerOf(request)
    const render = ({ number, state }) => ({
      iid: number,
      state: state === 'open' ? 'opened' : state,
      web_url: pageOf(request, number),
    })
    return paged(request, thread.pulls().map(render), 20)
  }

  function showOther(request, number) {
    notesOf(request, number)
    const about = { title: 'Another change', labels: [], sha: null, target_branch: 'main', target_project_id: 42 }
    return { body: { ...about, web_url: pageOf(request, number) } }
  }

  const listOther = (request, number) => paged(request, notesOf(request, number).map(renderNote), 20)
  return [
    ['GET', `${project}/merge_requests/(\\d+)/discussions`, listDiscussions],
    ['POST', `${path}/discussions/([0-9a-f]{40})/notes`, reply],
    ['PUT', `${path}/discussions/([0-9a-f]{40})`, resolve],
    ['POST', `${path}/notes/(\\d+)/award_emoji`, award],
    ['GET', `${project}/jobs/(\\d+)`, showJob],
    ['POST', `${project}/jobs/(\\d+)/retry`, retry],
    ['GET', `${project}/merge_requests`, listRequests],
    ['GET', `${project}/merge_requests/(\\d\\d+)`, showOther],
    ['GET', `${project}/merge_requests/(\\d\\d+)/notes`, listOther],
  ]
}
