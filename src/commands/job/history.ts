import pLimit from 'p-limit'
import { SetupError } from '../../errors.ts'
import { explain } from '../../forge/failures.ts'
import { answerMarkOf } from '../../forge/markers.ts'
import type { Account, Forge, ListedPull } from '../../forge/port.ts'
import { claimsToBeSummary } from '../../memory/comment.ts'
import { readDismissals } from '../../memory/dismissals.ts'
import { readStates } from '../../memory/state.ts'
import { openFetch } from '../../network.ts'
import { type Options, resolveOptions } from '../../options/schema.ts'
import { decide } from '../../review/decide.ts'
import type { PullRecord } from '../../review/stats.ts'
import { count } from '../../text/words.ts'
import { locatePull, openForge } from './forge.ts'
import { type Invocation, withRepository } from './invocation.ts'

/** GitHub asks clients not to send many requests at once. */
const PULLS_AT_ONCE = 3

/** A pull request that we have reviewed. */
export type Reviewed = PullRecord & { pull: ListedPull }

/** `read` counts the pull requests that were looked at. `gap` says why that is not all that were asked for. */
type History = { reviewed: Reviewed[]; read: number; gap?: string }

/** The recent pull requests that we have reviewed. It stops at the first that cannot be read. */
export async function readHistory(invocation: Invocation): Promise<History> {
  const options = resolveOptions(invocation.given)
  const { pulls, forgeOf } = await openProject(invocation, options.maxPulls)
  let read = 0
  let cause: string | undefined
  const found = await pLimit(PULLS_AT_ONCE).map(pulls, async (pull): Promise<Reviewed[]> => {
    if (cause) return []
    try {
      invocation.signal.throwIfAborted()
      const reviewed = await readPull(pull, await forgeOf(pull.number), options)
      read++
      return reviewed ? [reviewed] : []
    } catch (error) {
      cause ??= explain(error)
      return []
    }
  })
  const gap = cause && `Only ${read} of ${count(pulls.length, 'pull request')} could be read. ${cause}`
  return { reviewed: found.flat(), read, gap }
}

async function openProject(
  invocation: Invocation,
  most: number,
): Promise<{ pulls: ListedPull[]; forgeOf: (number: number) => Promise<Forge> }> {
  // A host finds the project on the way to one of its pull requests, and any number will do for that.
  const request = { ...invocation.given, pr: invocation.given.pr ?? '1' }
  const { job, forge } = await withRepository(invocation, (open) =>
    locatePull(invocation, request, async () => (await open()).remoteUrl()),
  )
  const { address } = job
  if (!forge || !address) throw new SetupError('This job names no project.', 'Run the command in a clone of it.')
  if (forge.readOnly) throw new SetupError("Reading the project's pull requests needs a token.", forge.readOnly)
  const pulls = await forge.recentPulls(most).catch((error: unknown) => {
    const remedy = `Check that the token can see ${address.project}.`
    throw new SetupError(`The pull requests could not be listed. ${explain(error)}`, remedy)
  })
  const fetch = await openFetch(invocation.env)
  const access = new Map<string, Promise<boolean>>()
  const hasWriteAccess = (account: Account): Promise<boolean> => {
    const answer = access.get(account.id) ?? forge.hasWriteAccess(account)
    access.set(account.id, answer)
    return answer
  }
  return { pulls, forgeOf: async (number) => ({ ...(await openForge({ ...address, number }, fetch)), hasWriteAccess }) }
}

/** The token at hand is seldom the one that posted. A summary counts if a writer or an installed app wrote it. */
async function readPull(pull: ListedPull, forge: Forge, { name, selfDismiss }: Options): Promise<Reviewed | undefined> {
  const comments = await forge.comments()
  for (const { author: self, body } of comments.filter((comment) => claimsToBeSummary(comment, name))) {
    if (!(self.bot && forge.kind === 'github') && !(await forge.hasWriteAccess(self))) continue
    const { review, spent } = readStates([body], name)
    if (!review) continue
    // A dismissal that no job has answered, as one just before a merge, is only in the comments.
    const dismissals = await readDismissals(forge, comments, { name, self, selfDismiss, previous: review }, () => {})
    const answers = comments.flatMap((each) => (each.author.id === self.id && answerMarkOf(each.body, name)) || [])
    return {
      pull,
      merged: pull.state === 'merged',
      review: decide(review, [], dismissals),
      // A comment of release 0.1 knows only what its last review cost.
      spent: spent ?? [[review.usage.costUsd, review.durationMs]],
      answerCosts: answers.map(({ costUsd = 0 }) => costUsd),
    }
  }
  return undefined
}
