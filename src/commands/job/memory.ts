import { join, relative } from 'node:path'
import type { Forge } from '../../forge/port.ts'
import { recall } from '../../memory/comment.ts'
import type { Memory } from '../../review/review.ts'
import type { Invocation } from './invocation.ts'
import type { Records } from './records.ts'
import type { Resolved } from './target.ts'

const NO_MEMORY: Memory = { source: 'none', dismissals: [] }

/** `gap` tells the verdict's reader why a review has no memory. */
export type Recalled = { memory: Memory; gap?: string; again?: () => Promise<Memory> }

/** Memory is our own comment where there is one, and otherwise, outside CI, the ledger. */
export async function memoryOf({ host }: Invocation, resolved: Resolved, records: Records): Promise<Recalled> {
  const { forge, options } = resolved
  if (forge && options.comment) {
    const memory = await recall(forge, options.name, records.warn, options.selfDismiss)
    return memory.source === 'none' && !memory.shortfall
      ? none('it cannot read its own comment')
      : {
          memory,
          again: memory.shortfall ? undefined : () => recall(forge, options.name, () => {}, options.selfDismiss),
        }
  }
  if (host.ci) return forge ? keptByAnotherJob(forge, options, records) : { memory: NO_MEMORY }
  if (await bringsLedger(resolved, records)) return none('the change itself holds a ledger')
  const memory = records.recall()
  return memory.source === 'none' && !memory.shortfall
    ? none('its ledger cannot be opened')
    : { memory, again: async () => records.recall() }
}

function none(cause: string): Recalled {
  return { memory: NO_MEMORY, gap: `This job has no memory of earlier reviews, because ${cause}.` }
}

/**
 * With `comment` off, a later job may still keep the comment, through `publish` or `merge`. Most workflows have no such
 * job, so a token that may not read comments is no news, and an outage is a warning and a gap but fails no job.
 */
async function keptByAnotherJob(
  forge: Forge,
  { name, selfDismiss }: Resolved['options'],
  { warn }: Records,
): Promise<Recalled> {
  const warnings: string[] = []
  const memory = await recall(forge, name, (message) => warnings.push(message), selfDismiss)
  if (memory.source === 'comment' || memory.shortfall) for (const message of warnings) warn(message)
  if (memory.source === 'comment' && (memory.previous || memory.shortfall)) return { memory }
  return none(memory.shortfall ? '`comment` is off and the comments could not be read' : '`comment` is off')
}

/** A change could commit a ledger in which its own bugs stand dismissed. */
async function bringsLedger({ repository, target }: Resolved, records: Records): Promise<boolean> {
  const directory = relative(repository.checkout.root, join(records.directory, 'ledger')).replaceAll('\\', '/')
  if (directory.startsWith('..')) return false
  return (await repository.repo.list(target.head, directory)).length > 0
}
