import type { Dismissal } from '../finding/facts.ts'
import { explain } from '../forge/failures.ts'
import { bearsMarker } from '../forge/markers.ts'
import { ownLines } from '../forge/own-words.ts'
import type { Account, Comment, Forge } from '../forge/port.ts'
import type { Warn } from '../review/events.ts'

const COMMAND = /^\s*`?deep-review[ \t]+dismiss[ \t]+`?([\w-]+)(?=$|[\s`:,.])`?[ \t:,.–—-]*(.*)$/i
const REASON_LENGTH = 500

/**
 * The dismissals that people with write access have posted; for each finding, the first. Our own reports are told
 * by their marker and not by their author, who on GitLab may be a person that dismisses findings too.
 */
export async function readDismissals(forge: Forge, comments: Comment[], warn: Warn): Promise<Dismissal[]> {
  const allowed = new Map<string, boolean>()
  const dismissals = new Map<string, Dismissal>()
  for (const { author, body } of comments) {
    const wanted = author.bot || bearsMarker(body) || !/dismiss/i.test(body) ? [] : commandsIn(body)
    if (wanted.length === 0) continue
    if (!allowed.has(author.id)) allowed.set(author.id, await mayDismiss(forge, author, warn))
    if (!allowed.get(author.id)) continue
    for (const { id, reason } of wanted) {
      if (!/[\p{L}\d]/u.test(reason))
        warn(`Ignored a dismissal of ${id} by ${author.name}. Give a reason after the id.`)
      else if (!dismissals.has(id)) dismissals.set(id, { id, by: author.name, reason })
    }
  }
  return [...dismissals.values()]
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

function commandsIn(body: string): Omit<Dismissal, 'by'>[] {
  return ownLines(body).flatMap((line) => {
    const [, id, rest = ''] = COMMAND.exec(line) ?? []
    const reason = line.trimStart().startsWith('`') ? rest.replace('`', '') : rest
    return id ? [{ id: id.toLowerCase(), reason: reason.trim().slice(0, REASON_LENGTH) }] : []
  })
}
