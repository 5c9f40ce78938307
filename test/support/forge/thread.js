/** Who is who on both fakes: `maintainer` may write, `reporter` may only comment, and anyone else is a stranger. */
export const WRITERS = ['maintainer', 'owner']
export const READERS = ['reporter']

export const dummyToken = (label) => ['dummy', label, 'token'].join('-')

const QUICK_ACTION = /^\/[a-z_]+(\s|$)/i

/** What a pull request holds, in the same shape on both forges, so that one test can look at either. */
export function openThread(fields) {
  let lastId = 100
  const thread = {
    pull: {
      title: 'Simplify the cart',
      body: 'No change in behaviour.',
      author: 'author',
      draft: false,
      labels: [],
      fork: false,
      head: '4f2a9c1d7e3b5a6c8d9e0f1a2b3c4d5e6f7a8b9c',
      ...fields,
    },
    /** `{ id, place: 'timeline' | 'inline', author, body, draft?, position? }`; a position has `path` and `line`. */
    notes: [],
    /** `{ commit, name, state, description, url }`, in the forge's own words. */
    statuses: [],
    /** `{ author, event: 'COMMENT' | 'REQUEST_CHANGES' | undefined while pending }` */
    reviews: [],
    /** What the product must never do. A test with any of these fails. */
    problems: [],
    nextId: () => ++lastId,
    timeline: () => thread.notes.filter((note) => !note.draft && note.place === 'timeline'),
    inline: () => thread.notes.filter((note) => !note.draft && note.place === 'inline'),
    drafts: () => thread.notes.filter((note) => note.draft),
    /** Someone comments, without going through the API. */
    say(author, body, fields = {}) {
      thread.notes.push({ id: thread.nextId(), place: 'timeline', author, body, ...fields })
      return thread.notes.at(-1)
    },
    erase(note) {
      thread.notes.splice(thread.notes.indexOf(note), 1)
    },
    /** GitLab would run it, even inside `<details>`. The same text is written for both forges, so both look. */
    forbidQuickActions(body) {
      const action = body
        .replaceAll('\r', '')
        .split('\n')
        .find((line) => QUICK_ACTION.test(line))
      if (action) thread.problems.push(`A quick action was posted: ${action}`)
    },
  }
  return thread
}
