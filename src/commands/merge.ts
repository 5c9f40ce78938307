import { resolve } from 'node:path'
import { SetupError } from '../errors.ts'
import { resolveOptions } from '../options/schema.ts'
import { readStoredReview } from '../output/stored.ts'
import { mergeShards } from '../review/shards.ts'
import { locatePull } from './job/forge.ts'
import type { Invocation } from './job/invocation.ts'
import { secretsOf, withRepository } from './job/invocation.ts'
import { checkDestination, publishReview } from './job/publishing.ts'
import { openRecords } from './job/records.ts'

/** Joins shards into one verdict, and delivers it as a review's own would be. */
export function mergeCommand(invocation: Invocation, paths: string[]): Promise<number> {
  return withRepository(invocation, async (open) => {
    const shards = await Promise.all(paths.map((path) => readStoredReview(resolve(invocation.cwd, path))))
    const [first, ...rest] = shards
    if (!first) throw new SetupError('There is no review to merge.', 'Name the review.json of each shard.')
    const review = mergeShards([first, ...rest])
    const inherited = shards.find((shard) => shard.delivery)?.delivery
    const options = resolveOptions(invocation.given, { name: review.name, ...inherited })
    const located = await locatePull(invocation, options, async () => (await open()).remoteUrl())
    await checkDestination(invocation, located, options)
    const records = await openRecords(invocation, secretsOf(invocation))
    return publishReview({ ...review, name: options.name }, invocation, { ...located, options, records })
  })
}
