import type { Dismissal } from '../finding/finding.ts'
import { explain } from '../forge/failures.ts'
import { bearsMarker } from '../forge/markers.ts'
import type { Account, Comment, Forge } from '../forge/port.ts'
import type { Warn } from '../review/events.ts'

const COMMAND = /^ {0,3}`?deep-review[ \t]+dismiss[ \t]+`?([\w-]+)(?=$|[\s`:,.])`?[ \t:,.–—-]*(.*)$/i
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,}|>{3}(?=\s*$))/
const REASON_LENGTH = 500

/**
 * The dismissals that people with write access have posted; for each finding, the first. Our own reports are told
 * by their marker and not by their author, who on GitLab may be a person that dismisses findings too.
 */
export async function readDismissals(forge: Forge, comments: Comment[], warn: Warn): Promise<Dismissal[]> {
  const allowed = new Map<string, boolean>()
  const dismissals = new Map<string, Dismissal>()
  for (const { author, body } of comments) {
    const wanted = author.bot || bearsMarker(body) ? [] : commandsIn(body)
    if (wanted.length === 0) continue
    if (!allowed.has(author.id)) allowed.set(author.id, await mayDismiss(forge, author, warn))
    if (!allowed.get(author.id)) continue
    for (const { id, reason } of wanted) {
      if (!dismissals.has(id)) dismissals.set(id, { id, by: author.name, reason })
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
    const reason = (line.trimStart().startsWith('`') ? rest.trim().replace(/`$/, '') : rest).trim()
    return id ? [{ id: id.toLowerCase(), reason: reason.slice(0, REASON_LENGTH) || 'No reason was given.' }] : []
  })
}

/** A maintainer who pastes someone's text or a log into a block has not said what stands in it. */
function ownLines(body: string): string[] {
  let openFence: string | undefined
  return body.split(/\r\n?|\n/).filter((line) => {
    const fence = FENCE.exec(line)?.[1]
    if (openFence === undefined) openFence = fence
    else if (fence?.startsWith(openFence) && line.trim() === fence) openFence = undefined
    return openFence === undefined
  })
}
