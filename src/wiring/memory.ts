import { join, relative } from 'node:path'
import type { Repository } from '../adapters/git/repository.ts'
import type { Forge } from '../core/forge.ts'
import type { Memory } from '../core/review.ts'
import type { Options } from '../options/schema.ts'
import { recall } from '../publish/recall.ts'
import { outOf } from './delivery.ts'
import type { Invocation } from './invocation.ts'
import type { Records } from './records.ts'
import type { Subject } from './subject.ts'

const NO_MEMORY: Memory = { source: 'none', dismissals: [] }

type Stores = { forge?: Forge; subject: Subject; repository: Repository; records: Records }

/** Memory is our own comment where there is one, and otherwise, outside CI, the ledger. */
export async function memoryOf(invocation: Invocation, stores: Stores): Promise<Memory> {
  const { forge, subject, records } = stores
  const { comment, name } = subject.options
  if (forge && comment) return recall(forge, name, records.warn)
  if (!invocation.host.ci) return (await bringsLedger(invocation, stores)) ? NO_MEMORY : records.recall()
  // A later job may keep the comment for this one, through `publish` or `merge`.
  const kept = forge && (await recall(forge, name, () => {}))
  return kept?.previous ? kept : NO_MEMORY
}

export function memoryGaps({ source, shortfall }: Memory, { comment }: Options): string[] {
  if (source !== 'none' || shortfall) return []
  return [
    `This job has no memory of earlier reviews, because ${comment ? 'it cannot read its own comment' : '`comment` is off'}.`,
  ]
}

/** A change could commit a ledger in which its own bugs stand dismissed. */
async function bringsLedger(invocation: Invocation, { repository, subject }: Stores): Promise<boolean> {
  const directory = relative(repository.checkout.root, join(outOf(invocation), 'ledger')).replaceAll('\\', '/')
  if (directory.startsWith('..')) return false
  return (await repository.repo.list(subject.target.head, directory)).length > 0
}
