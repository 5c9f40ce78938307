/** Who is who on both fakes: `maintainer` may write, `reporter` may only comment, and anyone else is a stranger. */
export const WRITERS = ['maintainer', 'owner']
export const READERS = ['reporter']

export const dummyToken = (label) => ['dummy', label, 'token'].join('-')

const QUICK_ACTION = /^\/[a-z_]+(\s|$)/i

/** What a pull request holds, in the same shape on both forges, so that one test can look at either. */
export function openThread(fields) {
  let lastId = 100
  let seconds = 0
  const earlier = []
  const thread = {
    pull: {
      title: 'Simplify the cart',
      body: 'No change in behaviour.',
      author: 'author',
      draft: false,
      labels: [],
      fork: false,
      pushedAt: '2025-12-31T00:00:00Z',
      head: '4f2a9c1d7e3b5a6c8d9e0f1a2b3c4d5e6f7a8b9c',
      ...fields,
    },
    /** `{ id, place: 'timeline' | 'inline', author, body, draft?, position?, replyTo?, reaction?, resolved? }` */
    notes: [],
    /** `{ commit, name, state, description, url }`, in the forge's own words. */
    statuses: [],
    /** `{ author, event: 'COMMENT' | 'REQUEST_CHANGES' | undefined while pending }` */
    reviews: [],
    /** What the product must never do. A test with any of these fails. */
    problems: [],
    /** The CI jobs that can be run again, by id: `{ running? }`. `reruns` lists the ids of those that were. */
    jobs: {},
    reruns: [],
    nextId: () => ++lastId,
    /** The forge's clock, which moves a second whenever it is read. */
    now: () => new Date(Date.UTC(2026, 0, 1, 0, 0, ++seconds)).toISOString(),
    /** Every pull request, newest first: `{ number, state: 'open' | 'merged' | 'closed', notes }`. */
    pulls: () => [{ number: 7, state: 'open', notes: thread.notes }, ...earlier],
    /** Moves all comments to another pull request, with a number of two digits or more. */
    archive(state) {
      earlier.unshift({ number: earlier.length + 10, state, notes: thread.notes.splice(0) })
    },
    timeline: () => thread.notes.filter((note) => !note.draft && note.place === 'timeline'),
    inline: () => thread.notes.filter((note) => !note.draft && note.place === 'inline'),
    drafts: () => thread.notes.filter((note) => note.draft),
    /** Someone comments, without going through the API. */
    say(author, body, fields = {}) {
      thread.notes.push({ id: thread.nextId(), place: 'timeline', author, body, createdAt: thread.now(), ...fields })
      return thread.notes.at(-1)
    },
    reply: ({ id, place, position }, author, body) => thread.say(author, body, { place, position, replyTo: id }),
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
