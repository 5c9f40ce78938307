import { matchesTask } from '../stand-in/script.js'

/** After this long, whoever took a request is presumed gone. */
const CLAIM_MS = 15 * 60_000

/** The unanswered requests, oldest first. A conversation belongs to whoever holds its last request. */
export function waitingIn(folder) {
  const held = (id) => id !== undefined && folder.claims.ageOf(id) < CLAIM_MS
  return folder.waiting
    .keys()
    .flatMap((id) => folder.waiting.get(id) ?? [])
    .filter(({ id }) => !folder.answers.get(id))
    .map((entry) => ({ ...entry, taken: held(entry.id) || held(entry.parent) }))
    .sort((a, b) => a.at - b.at)
}

function claim(folder, id) {
  const age = folder.claims.ageOf(id)
  if (age >= CLAIM_MS && age < Infinity) folder.claims.remove(id)
  return folder.claims.take(id)
}

/**
 * Takes the oldest free request, a prover's first, since its time is limited. `lens` as a filter stands for `lens:*`
 * too. The answerer named `blind` gets one conversation of a review at most; reviews are told apart by their keys.
 */
export function claimNext(folder, filter = '*', blind = undefined) {
  const wanted = (task) => matchesTask(filter, task) || matchesTask(`${filter}:*`, task)
  const markOf = ({ review }) => `${blind} review ${review}`
  const free = waitingIn(folder).filter(
    (each) => !each.taken && wanted(each.task) && !(blind && folder.seen.get(markOf(each))),
  )
  const entry = [...free.filter(({ task }) => task.startsWith('prove:')), ...free].find(({ id }) => claim(folder, id))
  if (entry && blind) folder.seen.take(markOf(entry))
  return entry
}

/** Takes the request that continues the conversation of request `parent`. */
export function claimFollowUp(folder, parent) {
  const entry = waitingIn(folder).find((each) => each.parent === parent)
  if (entry) claim(folder, entry.id)
  return entry
}

/** The answer that `text` holds. Throws an error that says what to mend. */
export function parseAnswer(text, body) {
  let value
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw new Error(`The answer is not JSON: ${error.message}.`)
  }
  const items = Array.isArray(value) ? value : [value]
  if (items.length === 0) throw new Error('The answer is an empty list.')
  const names = (body.tools ?? []).map((tool) => tool.name)
  for (const [index, item] of items.entries()) {
    if (typeof item?.text === 'string' && item.tool === undefined) continue
    if (!names.includes(item?.tool)) throw new Error(`Item ${index + 1} needs a "tool", one of: ${names.join(', ')}.`)
    if (item.input?.constructor !== Object) throw new Error(`Item ${index + 1} needs an object as its "input".`)
  }
  return items
}
