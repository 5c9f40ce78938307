import type { Result } from '../../errors.ts'
import type { Candidate } from '../../finding/claim.ts'
import { type Finding, isEstablished, isOpen } from '../../finding/finding.ts'
import { hasShownBug } from '../../finding/proof.ts'
import { fixLoop } from '../../proof/fix-loop.ts'
import { anchorAll } from '../../proof/repair.ts'
import { createRunner } from '../../proof/runner.ts'
import { ground } from '../../stages/ground.ts'
import { judge } from '../../stages/judge.ts'
import { findLeaks } from '../../stages/leaks.ts'
import { plan as makePlan } from '../../stages/plan.ts'
import { type Message, type Reply, reply } from '../../stages/reply.ts'
import type { ReviewRequest, Services, Stage } from '../../stages/stage.ts'
import { decide, historiesOf } from '../decide.ts'
import { rangeOf } from '../draft.ts'
import { review as reviewAgain, settle } from '../pipeline.ts'
import type { Review } from '../review.ts'
import { needsDiscussion } from '../verdict.ts'
import { draftOf, type Work, workOn } from './assemble.ts'

/** Stands where a lens's name would, on a finding that a person raised. */
const PERSON = 'maintainer'

/**
 * `review` holds the finding `id` with its runs, and becomes the verdict only if it `counts`. `failure` is what kept
 * the claim from being tried.
 */
export type Trial = { review: Review; id: string; counts: boolean; failure?: string }

/** What a person can ask about a change. No lens reads it again, and a `standing` verdict only gains facts. */
export type Consultation = {
  /** What a link to a line of the change is made from. */
  page: Review
  reply(message: Message): Promise<Result<Reply>>
  /** Takes a claim down the road of any other: ground, judge, prove, audit. */
  prove(standing: Review, claim: Candidate, by: string): Promise<Trial>
  /** Puts a finding that is already there to the proof, however slight it is. */
  test(standing: Review, id: string, by: string): Promise<Trial>
  /** Has the judge rule again. Undefined if it failed to, or if the finding is not the judge's to rule on. */
  object(standing: Review, objection: { id: string; by: string; reason: string }): Promise<Review | undefined>
  fix(standing: Review): Promise<Review>
}

export async function consult(request: ReviewRequest, services: Services): Promise<Consultation> {
  const { change, memory } = request
  // The scan teaches the redactor. What it finds is the review's to report.
  await findLeaks(memory, { ...services, change, emit: () => {} })
  const runner = createRunner(request, services)
  // Only the plan's contexts are wanted, and code alone makes those.
  const planning = { ...services, settings: { ...services.settings, lenses: [] }, agent: undefined, emit: () => {} }
  const plan = await makePlan(change, { memory, canRun: async () => false }, planning)
  const page = { ...decide(draftOf(request, services)), files: plan.files }

  function resume(standing: Review): { work: Work; stage: Stage } {
    const work = workOn(historiesOf(standing), rangeOf(standing))
    return { work, stage: { ...services, change, plan, stamp: work.stamp } }
  }

  /** Judges and tries one finding, and leaves the others as they are. */
  async function weigh(id: string, standing: Review, work: Work, stage: Stage): Promise<Review> {
    const findings = (): Review['findings'] => work.findings().filter((finding) => finding.id === id)
    await work.run('judge', judge(work.findings(), memory, stage))
    await settle({ ...work, findings }, runner, stage)
    await work.run('anchor', anchorAll(findings(), stage))
    const tasks = work.steps.flatMap((step) => step.tasks ?? [])
    const failures = tasks.flatMap(({ name, error }) => (error ? [`${name} failed: ${error}`] : []))
    const shortfalls = [...standing.shortfalls, ...work.steps.flatMap((step) => step.shortfalls ?? []), ...failures]
    const { level } = await runner.used()
    const sandbox = level === 'none' ? standing.sandbox : level
    return decide({ ...standing, tasks: [...standing.tasks, ...tasks], shortfalls, sandbox }, work.findings())
  }

  return {
    page,
    reply: (message) => reply(message, memory.previous?.findings ?? [], resume(page).stage),
    async prove(standing, claim, by) {
      const { work, stage } = resume(standing)
      const raised = [{ task: 'reply', lens: PERSON, candidate: { category: 'bug' as const, ...claim } }]
      const grounded = await ground(raised, work.findings(), stage)
      const id = grounded.observed?.[0]?.id ?? ''
      await work.run('ground', { ...grounded, observed: [...(grounded.observed ?? []), { id, type: 'suspected', by }] })
      return trialOf(id, standing, await weigh(id, standing, work, stage))
    },
    async test(standing, id, by) {
      const { work, stage } = resume(standing)
      await work.run('reply', { observed: [{ id, type: 'suspected', by }] })
      return trialOf(id, standing, await weigh(id, standing, work, stage))
    },
    async object(standing, { id, by, reason }) {
      const finding = standing.findings.find((each) => each.id === id)
      if (!finding || !isOpen(finding) || finding.secret || hasShownBug(finding.proof)) return undefined
      const { work, stage } = resume(standing)
      await work.run('reply', { observed: [{ id, type: 'objected', by, text: reason }] })
      const review = await weigh(id, standing, work, stage)
      // A question must not cost a change its complete review.
      return review.shortfalls.length > standing.shortfalls.length ? undefined : review
    },
    fix: (standing) => fixLoop(request, { review: standing, plan }, { ...services, review: reviewAgain }),
  }
}

/** A claim gates only once it is reproduced. Short of that, it leaves no trace that could fail this job or a later one. */
function trialOf(id: string, standing: Review, review: Review): Trial {
  const claim = review.findings.find((finding) => finding.id === id)
  if (claim && isEstablished(claim)) return { review, id, counts: true }
  const failure = review.shortfalls.find((text) => !standing.shortfalls.includes(text))
  const gates = (finding: Finding): boolean => finding.status === 'blocking' || needsDiscussion(finding)
  const gatesAnew = (finding: Finding): boolean =>
    gates(finding) && !standing.findings.some((before) => before.id === finding.id && before.status === finding.status)
  const isUnsettled = claim && isOpen(claim) && ['not-run', 'inconclusive'].includes(claim.proof?.status ?? 'not-run')
  return { review, id, failure, counts: !failure && !isUnsettled && !review.findings.some(gatesAnew) }
}
