import { decide } from '../core/decide.ts'
import { isOpen } from '../core/finding.ts'
import { digest } from '../core/identity.ts'
import type { Review } from '../core/review.ts'
import { draftOf, type Request } from './account.ts'
import { fixLoop } from './fix.ts'
import { review } from './review.ts'
import type { Services } from './services.ts'
import { createWorkbench, deservesAnotherTry } from './workbench.ts'

/**
 * The verdict on a change: none if it is empty, the last one if nothing that bears on it has changed, or else a new
 * review. `conditions` is whatever the caller knows that could change a verdict, such as this program's version.
 */
export async function reachVerdict(request: Request, conditions: unknown, services: Services): Promise<Review> {
  const { change, memory } = request
  const draft = draftOf(request, services)
  if (change.files.length === 0)
    return decide({ ...draft, gaps: change.gaps, skipped: 'There are no changes to review.' })

  const fingerprint = await fingerprintOf(request, conditions, services)
  const { previous } = memory
  const recalled = { source: memory.source, previousHead: previous?.change.head ?? undefined }
  const same = fingerprint && previous?.complete && previous.fingerprint === fingerprint
  if (same && !(await canProveMore(previous, request, services))) {
    return decide({ ...previous, change: draft.change, memory: { ...recalled, reused: true } }, memory.dismissals)
  }

  const reviewed = await review(request, services)
  const blocked = reviewed.review.disposition === 'REQUEST_CHANGES'
  const result = services.settings.fix && blocked ? await fixLoop(request, reviewed, services) : reviewed.review
  return { ...result, fingerprint, memory: { ...recalled, reused: false } }
}

async function canProveMore({ findings }: Review, { change }: Request, services: Services): Promise<boolean> {
  const workbench = createWorkbench(change, services)
  const answers = await Promise.all(findings.filter(isOpen).map(({ proof }) => deservesAnotherTry(proof, workbench)))
  return answers.includes(true)
}

async function fingerprintOf(
  { change }: Request,
  conditions: unknown,
  services: Services,
): Promise<string | undefined> {
  const { repo, settings, prompts, reviewers } = services
  // What other tools will say cannot be known beforehand, and a stored review may lack its patch.
  if (reviewers.length > 0 || settings.fix) return undefined
  const { head, base, trusted, paths } = change.target
  const trees = await Promise.all([head, base, trusted].map((revision) => repo.treeId(revision)))
  return digest([trees, paths, change.intent?.text, settings, [...prompts.all], conditions])
}
