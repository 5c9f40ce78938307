import type { Dismissal } from '../finding/facts.ts'
import { commandsOf, namesFinding, subjectOf } from '../forge/commands.ts'
import { explain } from '../forge/failures.ts'
import type { Account, Comment, Forge } from '../forge/port.ts'
import { findingOfThread, oldestFirst, threadOf } from '../forge/threads.ts'
import type { Warn } from '../review/events.ts'

/** `self` is the account that opened the findings' threads. */
type Rules = { name: string; self: Account; selfDismiss: boolean }

/** Every `dismiss` and `reopen` of people with write access, in the order in which they were written. */
export async function readDismissals(
  forge: Forge,
  comments: Comment[],
  { name, self, selfDismiss }: Rules,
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
  const barred = selfDismiss || heard.length === 0 ? undefined : (await forge.pull()).author.toLowerCase()

  let order = 0
  return heard.flatMap(({ comment, command }): Dismissal[] => {
    const { id, reason } = subjectOf(command, findingOfThread(threadOf(comment, threads), self, name))
    const by = comment.author.name
    order = Math.max(order + 1, comment.createdAt)
    if (!id) return []
    if (command.name === 'reopen') return [{ id, by, reason, order, reopens: true }]
    if (reason) return [{ id, by, reason, order, lesserOnly: by.toLowerCase() === barred || undefined }]
    warn(`Ignored a dismissal of ${id} by ${by}. Give a reason after the id.`)
    return []
  })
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
