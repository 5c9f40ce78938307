import pLimit from 'p-limit'
import { Citation, isSerious } from '../finding/claim.ts'
import type { History } from '../finding/facts.ts'
import { factsOf, type Observation } from '../finding/facts.ts'
import { type Finding, hasLapsed } from '../finding/finding.ts'
import { join, withoutRepeatedFacts } from '../finding/join.ts'
import { hasShownBug, twiceAtHead } from '../finding/proof.ts'
import { withoutSpace } from '../finding/quote.ts'
import { PROOFS_AT_ONCE } from '../proof/prover.ts'
import { replay } from '../proof/replay.ts'
import type { Runner } from '../proof/runner.ts'
import { dismissalOf, historiesOf } from '../review/decide.ts'
import type { Memory, Review } from '../review/review.ts'
import type { Place } from '../stages/citations.ts'
import { locateAt } from '../stages/citations.ts'
import type { Step } from '../stages/stage.ts'
import { learnt, type Stage } from '../stages/stage.ts'

/** What the last review knew of the findings that it did not drop, and what maintainers have dismissed since. */
export function remembered({ previous, dismissals }: Memory, at: string): History[] {
  const findings = previous?.findings.filter(({ status }) => status !== 'dropped') ?? []
  const histories = previous ? historiesOf({ ...previous, findings }) : []
  const dismissed = dismissals.filter(({ id }) => findings.some((finding) => finding.id === id))
  return join(histories, dismissed.map(dismissalOf)).map((history) => withoutRepeatedFacts(history, at))
}

/** Of a review that ran beside this one, what must not be lost: its blockers, and what it saw closed. */
export function lasting(review: Review): History[] {
  const findings = review.findings.filter(({ status }) => ['blocking', 'fixed', 'dismissed'].includes(status))
  return historiesOf({ ...review, findings })
}

/** Brings earlier findings to this head, and runs their stored reproducers again with no model call. */
export async function recheck(findings: Finding[], runner: Runner, stage: Stage): Promise<Step> {
  const { run, at } = stage.stamp
  const isDue = (finding: Finding): boolean =>
    hasLapsed(finding) && hasShownBug(finding.proof)
      ? !learnt(finding, stage, 'replayed')
      : !learnt(finding, stage, 'recalled') && factsOf(finding, 'raised').some((fact) => fact.run !== run)
  const observed = await pLimit(PROOFS_AT_ONCE).map(findings.filter(isDue), async (finding): Promise<Observation[]> => {
    const { id, status, secret, proof } = finding
    const leak = factsOf(finding, 'raised').findLast((fact) => fact.at === at)
    const place = secret ? leak && Citation.parse(leak.claim) : (await relocate(finding, stage))?.citation
    const wasFixed = status === 'fixed' || factsOf(finding, 'closed', 'recalled').at(-1)?.type === 'closed'
    const recalled = { id, type: 'recalled', place, wasFixed } as const
    if (secret) return place ? [recalled] : [recalled, { id, type: 'closed', by: 'scan' }]
    if (status === 'dismissed') return [recalled]
    if (hasShownBug(proof)) {
      const stayed = (await stage.repo.read(stage.change.target.head, finding.file)) !== undefined
      const replayed = await replay({ ...finding, ...(stayed ? {} : place), proof }, runner, stage)
      // The same line in another file is where the bug went only if the bug is still there.
      const fails = replayed.some((fact) => fact.type === 'replayed' && twiceAtHead(fact.proof.runs, 'fail'))
      const isOver = status === 'fixed' ? !fails : replayed.some(({ type }) => type === 'closed')
      return [
        isOver && stayed && place?.file !== finding.file ? { ...recalled, place: undefined } : recalled,
        ...replayed,
      ]
    }
    if (place || status === 'fixed') return [recalled]

    // A lesser finding goes with the code that it cited. A serious one needs evidence.
    const remark = { by: 'memory', text: 'The code that this earlier finding quotes is gone.' } as const
    const stays = isSerious(finding.severity) && status !== 'suggestion'
    return [recalled, stays ? { id, type: 'noted', remark } : { id, type: 'rejected', reason: 'off-diff', remark }]
  })
  return { observed: observed.flat() }
}

/** Looks for the quoted code where it was, and then in the other changed files, to which it may have moved. */
async function relocate(finding: Finding, stage: Stage): Promise<Place | undefined> {
  const side = finding.side ?? 'head'
  const here = await locateAt(side, finding, stage)
  if (here || side === 'base') return here
  const quote = withoutSpace(finding.quote)
  const elsewhere = stage.change.files.find(({ hunks }) =>
    hunks.some(({ lines }) =>
      withoutSpace(lines.map((line) => (line.kind === 'added' ? line.text : '\0')).join('')).includes(quote),
    ),
  )
  return elsewhere && locateAt(side, { ...finding, file: elsewhere.path }, stage)
}
