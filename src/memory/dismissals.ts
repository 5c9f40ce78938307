import { type Dismissal, factsOf } from '../finding/facts.ts'
import { commandsOf, namesFinding, subjectOf } from '../forge/commands.ts'
import { explain } from '../forge/failures.ts'
import type { Account, Comment, Forge } from '../forge/port.ts'
import { findingOfThread, oldestFirst, threadOf } from '../forge/threads.ts'
import type { Warn } from '../review/events.ts'
import type { Review } from '../review/review.ts'

/** `self` is the account that opened the findings' threads, and `previous` the stored review. */
type Rules = { name: string; self: Account; selfDismiss: boolean; previous?: Review }

/** Every `dismiss` and `reopen` of people with write access, in the order in which they were written. */
export async function readDismissals(
  forge: Forge,
  comments: Comment[],
  { name, self, selfDismiss, previous }: Rules,
  warn: Warn,
): Promise<Dismissal[]> {
  const given = comments.toSorted(oldestFirst).flatMap((comment) =>
    commandsOf(comment)
      .filter((command) => command.name === 'dismiss' || command.name === 'reopen')
      .map((command) => ({ comment, command })),
  )
  const allowed = new Map<string, boolean>()
  for (const { author } of given.map(({ comment }) => comment)) {
    if (!allowed.has(author.id)) allowed.set(author.id, await mayDismiss(forge, author, warn))
  }
  const heard = given.filter(({ comment }) => allowed.get(comment.author.id))
  const threads = heard.every(({ command }) => namesFinding(command)) ? [] : await forge.threads()
  const findings = previous?.findings ?? []
  const stored = findings.flatMap((finding) =>
    factsOf(finding, 'dismissed').map((fact) => ({ ...fact, id: finding.id })),
  )
  const barred =
    selfDismiss || heard.length + stored.length === 0 ? undefined : (await forge.pull()).author.toLowerCase()
  const isMoot = (id: string, order: number): boolean =>
    findings.some((finding) => finding.id === id && finding.status === 'fixed') ||
    stored.some((fact) => fact.moot && fact.id === id && fact.order === order)
  // A job with laxer options may have stored the author's dismissal, and its comment may be gone.
  const overruled = stored
    .filter(({ by, lesserOnly, moot }) => by.toLowerCase() === barred && !lesserOnly && !moot)
    .map(({ id, by, reason, order }) => ({ id, by, reason, order, lesserOnly: true }))

  let order = 0
  const unexplained = new Map<string, string>()
  const written = heard.flatMap(({ comment, command }): Dismissal[] => {
    const { id, reason } = subjectOf(command, findingOfThread(threadOf(comment, threads), self, name))
    const by = comment.author.name
    order = Math.max(order + 1, comment.createdAt)
    if (!id) return []
    unexplained.delete(id)
    if (command.name === 'reopen') return [{ id, by, reason, order, reopens: true }]
    const lesserOnly = by.toLowerCase() === barred || undefined
    if (reason) return [{ id, by, reason, order, lesserOnly, moot: isMoot(id, order) || undefined }]
    unexplained.set(id, by)
    return []
  })
  for (const [id, by] of unexplained) warn(`Ignored a dismissal of ${id} by ${by}. Give a reason after the id.`)
  return [...overruled, ...written]
}

async function mayDismiss(forge: Forge, author: Account, warn: Warn): Promise<boolean> {
  try {
    if (await forge.hasWriteAccess(author)) return true
    warn(`Ignored a dismissal by ${author.name}, who has no write access.`)
  } catch (error) {
    warn(`Ignored a dismissal by ${author.name}, whose access could not be checked. ${explain(error)}`)
  }
  return false
}
