import { UNCOMMITTED_EDITS } from '../../change/change.ts'
import { isOpen } from '../../finding/finding.ts'
import { digest } from '../../finding/identity.ts'
import { fixLoop } from '../../proof/fix-loop.ts'
import { createRunner } from '../../proof/runner.ts'
import type { ReviewRequest, Services } from '../../stages/stage.ts'
import { decide } from '../decide.ts'
import { rangeOf } from '../draft.ts'
import { review } from '../pipeline.ts'
import type { Review } from '../review.ts'
import { draftOf } from './assemble.ts'

/** The verdict on a change: none if it is empty, the last one if nothing that bears on it has changed, or a new one. */
export async function reviewChange(request: ReviewRequest, services: Services): Promise<Review> {
  const { change, memory } = request
  const draft = draftOf(request, services)
  if (change.files.length === 0)
    return decide({ ...draft, gaps: change.gaps, skipped: 'There are no changes to review.' })

  const fingerprint = await fingerprintOf(request, services)
  const { previous } = memory
  const recalled = { source: memory.source, previousHead: previous?.change.head ?? undefined }
  const same = !memory.afresh && fingerprint && previous?.complete && previous.fingerprint === fingerprint
  if (same && !(await canProveMore(previous, request, services))) {
    // The facts name other commits, but the same content.
    const sameContent = { ...draft.change, range: rangeOf(previous) }
    const gaps = [...previous.gaps.filter((gap) => gap !== UNCOMMITTED_EDITS), ...change.gaps]
    const reused = { ...previous, change: sameContent, gaps, memory: { ...recalled, reused: true } }
    return decide(reused, [], memory.dismissals)
  }

  const reviewed = await review(request, services)
  const blocked = reviewed.review.disposition === 'REQUEST_CHANGES'
  const result =
    services.settings.fix && blocked ? await fixLoop(request, reviewed, { ...services, review }) : reviewed.review
  return { ...result, fingerprint, memory: { ...recalled, reused: false } }
}

async function canProveMore({ findings }: Review, request: ReviewRequest, services: Services): Promise<boolean> {
  const runner = createRunner(request, services)
  const answers = await Promise.all(findings.filter(isOpen).map(({ proof }) => runner.hasMoreFor(proof)))
  return answers.includes(true)
}

async function fingerprintOf({ change }: ReviewRequest, services: Services): Promise<string | undefined> {
  const { repo, settings, prompts, reviewers, conditions } = services
  // What other tools will say cannot be known beforehand, and a stored review may lack its patch.
  if (reviewers.length > 0 || settings.fix) return undefined
  const { head, base, trusted, paths } = change.target
  const trees = await Promise.all([head, base, trusted].map((revision) => repo.treeId(revision)))
  return digest([trees, paths, change.intent?.text, settings, [...prompts.all], conditions])
}
