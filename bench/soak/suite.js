import { test } from 'vitest'
import { fakeGithub } from '../../test/support/github.js'
import { fakeGitlab } from '../../test/support/gitlab.js'
import { hasSandbox } from '../../test/support/levels.js'
import { needs } from '../../test/support/needs.js'
import { newChange } from '../../test/support/repository.js'
import { SHOP } from '../../test/support/shop.js'
import { checkBudget, checkEnding, checkFindings, checkForge, checkVerdict } from './checks.js'
import { HANG_MS, runJob } from './job.js'
import { storyOf } from './story.js'

const FAKES = { github: fakeGithub, gitlab: fakeGitlab }

/** Declares a test for each seed. Each leaves what happened in its `meta.reviews`, for the tally. */
export function soak(seeds) {
  test.for(seeds.map(storyOf))('seed $seed, on $forge', { timeout: 3 * HANG_MS }, async (story, context) => {
    needs(context, 'a sandbox', hasSandbox())
    context.task.meta.reviews = await play(story)
  })
}

async function play({ forge, pushes }) {
  const repository = newChange(SHOP, {})
  const server = await FAKES[forge]({ repository })
  const outcomes = []
  for (const planned of pushes) {
    // Lenses may overlook a bug only if an earlier comment holds it: else nothing could know of it.
    const push = { ...planned, quiet: planned.quiet && outcomes.some(({ remembered }) => remembered) }
    repository.commit(push.files)
    outcomes.push(await review(push, repository, server))
  }
  return outcomes
}

async function review(push, repository, server) {
  const before = server.requests.length
  const job = await runJob(push, repository, server)
  checkEnding(job)
  checkVerdict(job, push)
  checkFindings(job)
  const billed = checkBudget(job, push)
  const posted = checkForge(job, server)
  const { disposition, complete, shortfalls } = job.review
  const forgeCalls = server.requests.slice(before).filter(({ path }) => !path.includes('.git/'))
  return {
    disposition,
    cause: complete ? undefined : causeOf(job, shortfalls),
    posted,
    remembered: posted && disposition === 'REQUEST_CHANGES',
    budgetShare: billed / push.budgetUsd,
    model: countOf(job.model.calls),
    forge: countOf(forgeCalls),
  }
}

const countOf = (calls) => ({ calls: calls.length, failed: calls.filter((call) => call.fault).length })

function causeOf({ cancelled }, [first]) {
  if (/budget/.test(first)) return 'the budget'
  return cancelled ? 'a cancel' : first
}
