import { callerOf, invalid, notFound, userOf } from './gitlab-access.js'
import { paged } from './server.js'

export const SYSTEM_NOTE = { id: 1, body: 'added 1 commit', system: true, type: null, author: userOf('author') }

export function renderNote({ id, place, author, body, createdAt, position }) {
  const type = place === 'inline' ? 'DiffNote' : null
  const at = position && { new_path: position.path, new_line: position.line }
  return { id, body, system: false, type, author: userOf(author), created_at: createdAt, position: at }
}

export function checkedNote(thread, body) {
  if (typeof body !== 'string' || !body.trim()) throw invalid({ note: ["can't be blank"] })
  if (body.length > 1_000_000) throw invalid({ note: ['is too long'] })
  thread.forbidQuickActions(body)
  return body.trimEnd()
}

/** Notes, discussions and draft notes of the merge request at `path`. */
export function noteRoutes(path, thread, hosting) {
  const checked = (body) => checkedNote(thread, body)

  function positionOf(position) {
    const { position_type: type, old_path: oldPath, new_path: newPath, old_line: oldLine, new_line: newLine } = position
    if (type !== 'text' || !oldPath || !newPath) throw invalid({ position: ['is incomplete'] })
    const version = hosting.versions.find(
      ({ head, start, mergeBase }) =>
        head === position.head_sha && start === position.start_sha && mergeBase === position.base_sha,
    )
    if (!version) {
      thread.problems.push('A position names commits that are no version of the diff.')
      throw invalid({ position: ['is invalid'] })
    }
    const matches = (line) =>
      line.path === newPath && line.oldPath === oldPath && line.oldLine === oldLine && line.newLine === newLine
    if (!hosting.linesOf(version).some(matches)) throw invalid({ line_code: ['must be a valid line code'] })
    return { path: newPath, line: newLine ?? oldLine, side: newLine ? 'head' : 'base', commit: version.head }
  }

  function own(request, id, draft) {
    const username = callerOf(request)
    const note = thread.notes.find((candidate) => candidate.id === Number(id) && Boolean(candidate.draft) === draft)
    if (!note) throw notFound()
    if (note.author !== username) thread.problems.push(`${username} changed a note by ${note.author}.`)
    return note
  }

  function list(request) {
    callerOf(request, { openToJobs: true })
    const notes = [SYSTEM_NOTE, ...thread.notes.filter((note) => !note.draft).map(renderNote)]
    return paged(request, request.url.searchParams.get('sort') === 'asc' ? notes : notes.reverse(), 20)
  }

  function listDrafts(request) {
    const username = callerOf(request)
    const drafts = thread.drafts().filter(({ author }) => author === username)
    return paged(
      request,
      drafts.map(({ id, body }) => ({ id, note: body })),
      20,
    )
  }

  function annotate(request, text, draft) {
    const author = callerOf(request)
    return thread.say(author, checked(text), { place: 'inline', draft, position: positionOf(request.body.position) })
  }

  function edit(request, id) {
    const note = own(request, id, false)
    note.body = checked(request.body.body)
    return { body: renderNote(note) }
  }

  function publishDraft(request, id) {
    Object.assign(own(request, id, true), { draft: false, id: thread.nextId() })
    return { status: 204 }
  }

  const remove = (draft) => (request, id) => {
    thread.erase(own(request, id, draft))
    return { status: 204 }
  }
  const created = (body) => ({ status: 201, body })
  return [
    ['GET', `${path}/notes`, list],
    [
      'POST',
      `${path}/notes`,
      (request) => created(renderNote(thread.say(callerOf(request), checked(request.body.body)))),
    ],
    ['PUT', `${path}/notes/(\\d+)`, edit],
    ['DELETE', `${path}/notes/(\\d+)`, remove(false)],
    [
      'POST',
      `${path}/discussions`,
      (request) => created({ notes: [renderNote(annotate(request, request.body.body, false))] }),
    ],
    ['GET', `${path}/draft_notes`, listDrafts],
    ['POST', `${path}/draft_notes`, (request) => created({ id: annotate(request, request.body.note, true).id })],
    ['PUT', `${path}/draft_notes/(\\d+)/publish`, publishDraft],
    ['DELETE', `${path}/draft_notes/(\\d+)`, remove(true)],
  ]
}
