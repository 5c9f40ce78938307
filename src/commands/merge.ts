import { resolve } from 'node:path'
import { readStoredReview } from '../adapters/output/stored.ts'
import { SetupError } from '../core/errors.ts'
import { mergeShards } from '../core/merge.ts'
import { resolveOptions } from '../options/resolve.ts'
import { checkOutlet, deliver } from '../wiring/delivery.ts'
import type { Invocation } from '../wiring/invocation.ts'
import { locatePull } from '../wiring/pull.ts'
import { openRecords } from '../wiring/records.ts'
import { withRepository } from '../wiring/repository.ts'
import { secretsOf } from '../wiring/secrets.ts'

/** Joins shards into one verdict, and delivers it as a review's own would be. */
export function mergeCommand(invocation: Invocation, paths: string[]): Promise<number> {
  return withRepository(invocation, async (open) => {
    const shards = await Promise.all(paths.map((path) => readStoredReview(resolve(invocation.cwd, path))))
    const [first, ...rest] = shards
    if (!first) throw new SetupError('There is no review to merge.', 'Name the review.json of each shard.')
    const review = mergeShards([first, ...rest])
    const options = resolveOptions(invocation.given, {
      name: review.name,
      ...shards.find((shard) => shard.delivery)?.delivery,
    })
    const located = await locatePull(invocation, options, async () => (await open()).remoteUrl())
    await checkOutlet(invocation, located, options)
    const records = await openRecords(invocation, secretsOf(invocation))
    return deliver({ ...review, name: options.name }, invocation, { ...located, options, records })
  })
}
